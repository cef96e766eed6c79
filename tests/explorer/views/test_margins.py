import numpy as np
import pytest
from sklearn.metrics import hinge_loss, log_loss
from sklearn.svm import SVC

from core.separators import nearest_on
from explorer import views
from explorer.datasets.plane import plane_of
from explorer.scene import DEFAULT
from explorer.views.margins import TABS, support, widest
from explorer.views.parts import shared_fits
from tests.explorer.views.svm_frames import (
    AWKWARD,
    FAR,
    XOR,
    check_says_something,
    layer,
    numbers,
    places,
    table,
)

POSTS = {"points": [(-0.5, 0), (0.5, 0), (0.9, 0.6)], "labels": [-1, 1, 1]}


def scene(tab, **fields):
    return views.shown(DEFAULT.edited({"view": "margins", "tab": tab, **fields}))


def draw(tab, **fields):
    return views.frame(scene(tab, **fields))


def peer(tab, C=100, kernel="linear"):
    plane = plane_of(scene(tab))
    return SVC(C=C, kernel=kernel, gamma=1.5, tol=1e-10).fit(plane.X, plane.y), plane.X, plane.y


@pytest.mark.parametrize("tab", TABS)
def test_each_tab_opens_with_a_caption_a_formula_and_no_complaint(tab):
    frame = draw(tab)
    assert frame.caption
    assert frame.formulas
    assert not frame.notes


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("points", AWKWARD)
def test_awkward_points_get_a_picture_or_a_plain_line(points):
    for tab in TABS:
        for C in (100, None):
            check_says_something(draw(tab, **AWKWARD[points], C=C, reveal=True))
    for kernel in ("linear", "polynomial", "gaussian"):
        check_says_something(draw("soft", **AWKWARD[points], svm_kernel=kernel))
        for kept in ("support", "fewer"):
            check_says_something(draw("support", **AWKWARD[points], svm_kernel=kernel, kept=kept, dropped=99))


def test_the_widest_line_is_scikit_learns_and_hidden_until_revealed():
    assert table(draw("widest"), "lines")["Widest line"] == ["?"] * 3
    svc, _, _ = peer("widest", C=1e6)
    frame = draw("widest", reveal=True)
    expected = [*svc.coef_[0], svc.intercept_[0], 2 / np.linalg.norm(svc.coef_)]
    assert numbers(" ".join(table(frame, "lines")["Widest line"])) == pytest.approx(expected, rel=5e-3)
    assert svc.decision_function(places(frame, "widest-line")) == pytest.approx(0, abs=1e-4)
    assert sorted(places(frame, "support-vectors").tolist()) == sorted(svc.support_vectors_.tolist())


@pytest.mark.parametrize(
    ("x", "width", "words"),
    [(0.25, "0.5", "50% as wide"), (0, "1", "within 1%"), (0.7, "–", "1 point on the wrong")],
)
def test_your_margin_is_set_by_the_nearest_point_whichever_way_the_line_runs(x, width, words):
    for ends in ([(x, -1), (x, 1)], [(x, 1), (x, -1)]):
        frame = draw("widest", **POSTS, line_ends=ends)
        assert table(frame, "lines")["Your line"][2] == width
        assert words in frame.caption


def test_handles_left_behind_by_other_data_come_back_into_the_window():
    far = scene("widest", **FAR, line_ends=[(0, 0), (1, 1)])
    plane = plane_of(far)
    assert (widest.own_line(far).predict(plane.X) == plane.y).all()


def test_your_line_starts_with_room_to_improve_even_in_unequal_units():
    assert 30 <= numbers(draw("widest", **AWKWARD["people"]).caption)[0] < 90


def test_handles_on_one_spot_are_no_line():
    assert "pull its handles apart" in draw("widest", line_ends=[(0, 0), (0, 0)]).notes[0].text


def test_rescaling_moves_only_the_lines_at_one():
    frame = draw("rescale", **POSTS, rescale=4)
    assert places(frame, "boundary")[:, 0] == pytest.approx(0)
    assert np.abs(places(frame, "unit-lines")[:, 0]) == pytest.approx(0.125)
    assert frame.tables[0].rows[0] == ("w", "(2, 0)", "(8, 0)")


@pytest.mark.parametrize(("kernel", "name"), [("linear", "linear"), ("gaussian", "rbf")])
def test_statuses_slack_and_sizes_are_scikit_learns(kernel, name):
    svc, X, y = peer("soft", 3, name)
    m = y * svc.decision_function(X)
    frame = draw("soft", C=3, svm_kernel=kernel)
    inside = (m > 0) & (m < 0.999)
    for each, rows in (("on-margin", abs(m - 1) < 1e-3), ("inside-margin", inside), ("misclassified", m < 0)):
        assert rows.any()
        np.testing.assert_array_equal(places(frame, each), X[rows])
    starts, ends = places(frame, "slack").reshape(-1, 2, 2).swapaxes(0, 1)
    np.testing.assert_array_equal(starts, X[m < 0.999])
    assert svc.decision_function(ends) == pytest.approx(y[m < 0.999], abs=5e-3)
    alpha = np.abs(svc.dual_coef_[0])[svc.support_.argsort()]
    assert np.corrcoef(layer(frame, "support-vectors").size, np.sqrt(alpha))[0, 1] > 0.9999


def test_the_example_runs_from_misclassified_points_through_slack_alone_to_the_hard_margin():
    def occupied(**settings):
        return [cells[0] != "0" for cells in table(draw("soft", **settings), "standings").values()]

    assert occupied(C=10) == [True, True, True, True]
    assert occupied() == [True, True, True, False]
    assert occupied(C=None) == [True, True, False, False]


def test_a_larger_c_buys_less_slack_with_a_narrower_margin():
    widths, slacks = np.array([table(draw("soft", C=C), "scores")["SVM"][:2] for C in (0.1, 1, 100)], float).T
    assert (np.diff(widths) < 0).all()
    assert (np.diff(slacks) < 0).all()


def test_xor_has_no_line_and_says_so():
    frame = draw("soft", **XOR)
    assert "w = 0" in frame.notes[0].text
    assert "svm-boundary" not in [each.name for each in frame.panels[0].layers]


@pytest.mark.parametrize("kernel", ["linear", "polynomial", "gaussian"])
def test_only_deleting_a_support_vector_moves_the_fit(kernel):
    alone = support.refit_of(scene("support", svm_kernel=kernel, kept="support"))
    assert len(alone.fit.model.alpha) == len(alone.whole.model.support) < 20
    np.testing.assert_allclose(alone.fit.signal, alone.whole.signal, atol=1e-7)
    assert not alone.moved
    assert support.refit_of(scene("support", svm_kernel=kernel, kept="fewer")).moved


def test_each_pick_deletes_the_support_vector_under_it():
    picks = draw("support", kept="support").panels[0].picks
    for place, dropped in zip(picks.xy, picks.values["dropped"], strict=True):
        frame = draw("support", kept="fewer", dropped=dropped)
        np.testing.assert_array_equal(places(frame, "dropped"), [place])
    assert "only support vector" in frame.notes[0].text


def test_a_bias_that_no_support_vector_pins_is_pointed_out():
    points = {"points": [(-0.1, 0), (0.1, 0), (1, 0)], "labels": [-1, 1, 1]}
    assert "only b has moved" in draw("support", **points, C=5, kept="support").caption


def test_the_two_problems_and_the_multipliers_are_scikit_learns():
    svc, X, y = peer("dual", 3)
    m, alpha = y * svc.decision_function(X), np.zeros(len(y))
    alpha[svc.support_] = np.abs(svc.dual_coef_[0])
    slack = np.maximum(0, 1 - m)
    frame = draw("dual", C=3)
    primal, dual, w, balance = (numbers(cells[0]) for cells in table(frame, "problems").values())
    assert primal[-1] == dual[-1] == pytest.approx((svc.coef_**2).sum() / 2 + 3 * slack.sum(), rel=1e-3)
    assert w == pytest.approx([*svc.coef_[0], svc.intercept_[0]], rel=5e-3)
    assert balance == pytest.approx([alpha.sum() / 2, alpha.sum() / 2, 0], rel=1e-3)
    for name, cells in table(frame, "multipliers").items():
        n = int(name) - 1
        assert numbers(" ".join(cells)) == pytest.approx([y[n], alpha[n], slack[n], m[n]], abs=6e-3)
    assert numbers(frame.caption)[-2:] == pytest.approx([slack.sum(), (m < 0).sum()], rel=5e-3)


def test_the_points_lie_on_the_chosen_loss_and_the_means_are_scikit_learns():
    svc, X, y = peer("losses")
    h = svc.decision_function(X)
    frame = draw("losses", loss="absolute")
    np.testing.assert_allclose(places(frame, "charged", 1), np.column_stack([y * h, abs(h - y)]), atol=1e-3)
    bits = log_loss(y, 1 / (1 + np.exp(-h))) / np.log(2)
    expected = [1 - svc.score(X, y), np.mean((h - y) ** 2), np.mean(abs(h - y)), hinge_loss(y, h), bits]
    assert numbers(" ".join(table(frame, "losses")["mean"])) == pytest.approx(expected, rel=0.05)


def test_points_beyond_the_chart_of_losses_are_counted():
    frame = draw("losses", data="line", N=100, noise=0, C=None)
    assert numbers(frame.panels[1].notes[0].text) == [100 - len(places(frame, "charged", 1))]


@pytest.mark.parametrize("gamma", [30, 300, 1000])
@pytest.mark.parametrize("place", [{"view": "margins", "tab": "soft"}, {"view": "compare"}])
def test_the_drawn_margins_pass_through_their_support_vectors(place, gamma):
    fields = {"data": "wave", "gamma": gamma, "svm_kernel": "gaussian", "show_margins": True}
    frame, svm = views.frame(chosen := DEFAULT.edited(place | fields)), shared_fits.svm(chosen).model
    line, free = layer(frame, "svm-margins").xy, svm.support_vectors[svm.alpha[svm.support] < svm.C]
    assert len(free) > 30
    dense = np.linspace(line[:-1], line[1:], 20).reshape(-1, 2)
    assert np.linalg.norm(nearest_on(dense, free) - free, axis=1).max() < 2.3 / 500  # a pixel


@pytest.mark.parametrize("tab", ["soft", "support"])
def test_the_seven_points_are_said_to_have_other_multipliers(tab):
    points = [(1, 0), (0, 1), (0, -1), (-1, 0), (0, 2), (0, -2), (-2, 0)]
    frame = draw(tab, points=points, labels=[-1] * 3 + [1] * 4, C=None, svm_kernel="polynomial")
    assert [note.text[:15] for note in frame.notes] == ["α is not unique"]
    assert not draw(tab, svm_kernel="polynomial").notes


def test_in_a_crowd_only_the_rare_marks_show_and_the_table_lights_the_others():
    def showing(frame):
        return {each.name for each in frame.panels[0].layers if each.opacity} & kinds

    kinds = {"support-vectors", "slack", "on-margin", "inside-margin", "misclassified"}
    assert showing(draw("soft", C=0.01)) == kinds
    assert showing(draw("soft", data="line", N=1500, C=1)) == {"on-margin", "misclassified"}
    noisy = draw("soft", data="line", N=1500, noise=0.1, C=1)
    assert showing(noisy) == {"on-margin"}
    standings = noisy.tables[0]
    for row, (name,) in list(zip(standings.rows, standings.lights, strict=True))[1:]:
        assert len(places(noisy, name)) == int(row[1].replace(",", ""))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("points", AWKWARD)
def test_awkward_points_get_a_fan_and_inner_products_or_a_plain_line(points):
    check_says_something(draw("widest", **AWKWARD[points], show_fan=True))
    check_says_something(draw("dual", **AWKWARD[points], show_products=True, product_row=99))
