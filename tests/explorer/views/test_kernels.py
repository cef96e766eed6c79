import numpy as np
import pytest
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.svm import SVC

from core import InputError
from explorer import views
from explorer.datasets.plane import plane_of
from explorer.scene import DEFAULT
from explorer.views.kernels import TABS, bowl, lift, matrix
from tests.explorer.views.svm_frames import AWKWARD, check_says_something, layer, numbers, places, table

PEERS = {
    "linear": ("linear", {}),
    "polynomial": ("poly", {"degree": 2, "gamma": 1, "coef0": 1}),
    "gaussian": ("rbf", {"gamma": 1.5}),
}


def scene(tab, **fields):
    return views.shown(DEFAULT.edited({"view": "kernels", "tab": tab, **fields}))


def draw(tab, **fields):
    return views.frame(scene(tab, **fields))


def row(xs, labels):
    return {"row": [(x, 0) for x in xs], "row_labels": labels}


def similarities(kernel, A, B):
    name, settings = PEERS[kernel]
    return pairwise_kernels(A, B, name, **settings)


@pytest.mark.parametrize("tab", TABS)
def test_each_tab_opens_with_a_caption_a_formula_and_no_complaint(tab):
    frame = draw(tab)
    assert frame.caption
    assert frame.formulas
    assert not any(note.warning for holder in (frame, *frame.panels) for note in holder.notes)


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("points", AWKWARD)
def test_awkward_points_get_a_picture_or_a_plain_line(points):
    fields = AWKWARD[points]
    for C in (100, None):
        check_says_something(draw("three", **fields, C=C))
        check_says_something(views.frame(scene("bowl", **fields, C=C)))
    for kernel in PEERS:
        for probe in ([], [(0, 0)]):
            check_says_something(draw("similarity", **fields, kernel=kernel, probe=probe))
        check_says_something(draw("matrix", **fields, kernel=kernel))
    check_says_something(draw("invalid", **fields))


def test_the_three_boundaries_and_their_errors_are_scikit_learns():
    plane, frame = plane_of(scene("three")), draw("three", C=10)
    for panel, (kernel, (name, settings)) in enumerate(PEERS.items()):
        svc = SVC(C=10, kernel=name, tol=1e-9, **settings).fit(plane.X, plane.y)
        assert svc.decision_function(places(frame, "svm-boundary", panel)) == pytest.approx(0, abs=5e-3)
        assert abs(svc.decision_function(places(frame, "svm-margins", panel))) == pytest.approx(1, abs=0.02)
        errors = (svc.predict(plane.X) != plane.y).sum()
        assert table(frame, "scores")[kernel.title()][0].startswith(f"{errors} of 100")


def test_the_row_rises_step_by_step_to_the_parabola_where_a_line_cuts_it():
    x, y = lift.row_of(scene("lift"))
    for step, share in ((0, 0), (2, 0.5), (4, 1), (None, 1)):
        np.testing.assert_allclose(
            places(draw("lift", step=step), "points"), np.column_stack([x, share * x**2])
        )
    assert "the best gets 2 points wrong" in draw("lift", step=0).caption
    assert (lift.cut_of(scene("lift")).predict(np.column_stack([x, x**2])) == y).all()


def test_the_thresholds_are_where_the_cut_meets_the_parabola():
    frame = draw("lift", **row([-2, 0, 2], [-1, 1, -1]))
    assert places(frame, "cut")[:, 1] == pytest.approx(2)
    assert numbers(frame.caption) == [-1.41, 1.41]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("xs", "labels", "words"),
    [
        ([], [], "both classes"),
        ([1], [1], "both classes"),
        ([1, 1], [1, -1], "even when lifted"),
        ([-1, 0, 1, 2], [1, -1, 1, -1], "even when lifted"),
        ([-1, 1], [1, -1], "changes at x = 0."),
    ],
)
def test_an_awkward_row_is_explained(xs, labels, words):
    for step in range(7):
        check_says_something(frame := draw("lift", **row(xs, labels), step=step))
    assert words in frame.caption + "".join(note.text for note in frame.notes)


@pytest.mark.parametrize("fields", [row([3], [1]), row([1], []), {"pair": [(0, 0), (0, 9)]}])
def test_points_that_could_not_be_drawn_are_refused(fields):
    with pytest.raises(InputError):
        scene("lift", **fields)


def test_the_plane_in_3d_is_scikit_learns_and_cuts_the_bowl_at_the_boundary():
    plane, cut = plane_of(scene("bowl")), bowl.cut_of(scene("bowl"))
    svc = SVC(C=100, kernel="linear", tol=1e-9).fit(np.column_stack([plane.X, (plane.X**2).sum(1)]), plane.y)
    _, sheet, curve, *_ = views.frame(scene("bowl")).chart.figure["solid"]["parts"]
    for part in (sheet, curve):
        assert svc.decision_function(part["xyz"].reshape(-1, 3)) == pytest.approx(0, abs=5e-3)
    assert cut.fit.errors == 0


def test_circles_far_from_the_origin_are_lifted_about_their_own_middle():
    plane = plane_of(scene("bowl"))
    far = scene("bowl", points=(50 * plane.X + 1e8).tolist(), labels=plane.y.astype(int).tolist())
    assert bowl.cut_of(far).fit.errors == 0


@pytest.mark.parametrize("kernel", PEERS)
def test_each_contour_of_similarity_is_labelled_with_the_kernels_value(kernel):
    spot = [(0.5, -0.2)]
    frame = draw("similarity", kernel=kernel, probe=spot)
    labels = layer(frame, "levels-labels")
    assert similarities(kernel, spot, labels.xy)[0] == pytest.approx(
        numbers(" ".join(labels.words)), abs=2e-3
    )
    X = places(frame, "points")
    np.testing.assert_array_equal(places(frame, "most-similar")[0], X[similarities(kernel, spot, X).argmax()])


def test_the_long_way_and_the_short_way_agree_with_a_sum_by_hand():
    frame = draw("trick", pair=[(1, 2), (2, -0.5)])
    products = [cells[2] for cells in table(frame, "features").values()]
    assert numbers(" ".join(products)) == [1, 4, -2, 4, 1, -4, 4]
    assert list(table(frame, "kernel").values()) == [["1.000"], ["4.000"]]


@pytest.mark.parametrize(
    ("kernel", "words"), [("linear", "2 dim"), ("polynomial", "6 dim"), ("gaussian", "Every")]
)
def test_the_matrix_is_sorted_by_class_and_its_rank_is_told(kernel, words):
    found, frame = matrix.matrix_of(scene("matrix", kernel=kernel)), draw("matrix", kernel=kernel)
    K = similarities(kernel, found.X, found.X)
    assert (np.diff(found.y) >= 0).all()
    np.testing.assert_allclose(found.K, K, atol=1e-12)
    values, shares = np.linalg.svd(K, compute_uv=False), places(frame, "positive", 2)[:, 1]
    np.testing.assert_allclose(shares, values[: len(shares)] / values[0], atol=1e-12)
    assert words in frame.caption


def test_a_large_matrix_is_a_subset_and_says_so():
    assert "200 of the 10,000" in draw("matrix", N=10_000).panels[1].notes[0].text


def test_being_near_fails_on_three_points_in_a_row_and_passes_when_all_are_near():
    three = {"points": [(-0.5, 0), (0, 0), (0.5, 0)], "labels": [1, 1, -1]}
    frame = draw("invalid", **three)
    assert places(frame, "negative", 2)[:, 1] == pytest.approx([(1 - 2**0.5) / (1 + 2**0.5)])
    assert places(frame, "chain")[1].tolist() == [0, 0]
    assert "happen to pass" in draw("invalid", **three, near=1).caption
    assert "negative eigenvalues" in draw("invalid").caption
