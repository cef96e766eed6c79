import numpy as np
import pytest
from sklearn.svm import SVC

from core.samples import sample
from explorer import views
from explorer.datasets import DATA_SETS
from explorer.datasets.plane import plane_of
from explorer.scene import DEFAULT


def draw(**fields):
    return views.frame(DEFAULT.edited(fields))


def layer(frame, name):
    return next(each for each in frame.panels[0].layers if each.name == name)


def on_line(frame, name):
    xy = layer(frame, name).xy
    return xy[~np.isnan(xy[:, 0])]


def notes(frame):
    return " ".join(note.text for note in frame.notes)


@pytest.mark.parametrize("name", [name for name in DATA_SETS if name not in ("blank", "file")])
def test_every_data_set_opens_with_both_boundaries_and_an_e_out(name):
    frame = draw(data=name)
    assert len(on_line(frame, "svm-boundary"))
    assert len(on_line(frame, "network-boundary"))
    assert all(row[2].endswith("%") for row in frame.tables[0].rows)
    assert not any(note.warning for note in frame.notes)


def test_the_lines_are_scikit_learns_0_and_1_contours_and_e_out_is_its_error():
    plane = plane_of(DEFAULT.edited({"data": "noisy-wave"}))
    peer = SVC(C=10, gamma=1.5, tol=1e-9).fit(plane.X, plane.y)
    frame = draw(data="noisy-wave", C=10, show_margins=True)
    np.testing.assert_allclose(peer.decision_function(on_line(frame, "svm-boundary")), 0, atol=0.005)
    np.testing.assert_allclose(np.abs(peer.decision_function(on_line(frame, "svm-margins"))), 1, atol=0.005)
    e_out = float(frame.tables[0].rows[1][2].rstrip("%")) / 100
    assert e_out == pytest.approx(1 - peer.score(*sample("wave", 50_000, 0.1, seed=99)), abs=0.006)
    assert "10% noise included" in frame.tables[0].foot


def test_the_true_boundary_is_the_lectures():
    x1, x2 = on_line(draw(show_truth=True), "true-boundary").T
    np.testing.assert_allclose(x2 - x1 + 0.25 * np.sin(np.pi * x1), 0, atol=1e-3)


def test_disagreement_is_shaded_where_the_signs_differ():
    signals = [layer(draw(background=model), "signal").values for model in ("network", "svm")]
    shaded = layer(draw(show_disagreement=True), "disagreement").values
    assert shaded.any()
    np.testing.assert_array_equal(shaded, signals[0] * signals[1] < 0)


def test_a_bump_narrower_than_the_grid_still_gets_its_boundary():
    points = [(0.001, 0.002), (0.5, 0.5), (-0.5, 0.5), (0.5, -0.5)]
    line = on_line(draw(points=points, labels=[1, -1, -1, -1], gamma=1e7), "svm-boundary")
    assert (line.min(axis=0) < points[0]).all()
    assert (line.max(axis=0) > points[0]).all()


def test_raising_k_keeps_the_starts():
    few, more = (layer(draw(K=K, step=0), "centers").xy for K in (4, 9))
    np.testing.assert_array_equal(few, more[:4])


@pytest.mark.parametrize("data", ["wave", "iris"])
def test_replacing_a_recipe_with_its_points_changes_nothing(data):
    recipe = draw(data=data)
    patch = {name: np.asarray(value).tolist() for name, value in recipe.own["points"].items()}
    explicit = draw(**patch)
    assert explicit.tables == recipe.tables
    assert explicit.panels[0].box == recipe.panels[0].box
    np.testing.assert_array_equal(layer(explicit, "centers").xy, layer(recipe, "centers").xy)


TWO_PLACES = {"points": [(0, 0)] * 3 + [(0.5, 0.5)] * 3, "labels": [1] * 3 + [-1] * 3}
CLASH = {"points": [(0, 0), (0, 0), (0.5, 0.5)], "labels": [1, -1, 1], "K": 2}


@pytest.mark.parametrize(
    ("fields", "words", "drawn"),
    [
        ({"data": "blank"}, "empty", []),
        ({"points": [(0, 0), (1, 1)], "labels": [1, 1], "K": 1}, "both classes", []),
        ({"points": [(0, 0), (1, 1)], "K": 1}, "no labels", []),
        ({**TWO_PLACES, "K": 4}, "only 2 centers", ["network", "svm"]),
        ({**CLASH, "C": None}, "(0, 0)", ["network"]),
        ({**CLASH, "exact": True}, "(0, 0)", ["svm"]),
        ({"data": "noisy-wave", "gamma": 0.01, "C": None}, "Do not trust", ["network", "svm"]),
        ({"gamma": 1e-9}, "cannot tell its 9 centers apart", ["network", "svm"]),
        ({"N": 1000, "exact": True}, "at most 500", ["svm"]),
    ],
)
def test_awkward_input_gets_one_line_and_the_rest_is_drawn(fields, words, drawn):
    frame = draw(**fields)
    one_class = fields.get("gamma") == 1e-9 or fields == {**CLASH, "exact": True}
    assert ["calls every point" in note.text for note in frame.notes] == [False] + [True] * one_class
    assert words in notes(frame)
    names = [each.name for each in frame.panels[0].layers]
    assert [model for model in ("network", "svm") if f"{model}-boundary" in names] == drawn
    assert len(layer(frame, "points").xy) == len(plane_of(DEFAULT.edited(fields)).points)


def test_centers_do_not_hide_the_first_few_points():
    few = DEFAULT.edited({"points": [(0, 0), (0.5, 0.5), (0.5, 0)], "labels": [1, -1, 1]})
    for view in ("compare", "centers", "network"):
        for scene, hollow in ((few, True), (DEFAULT, False)):
            drawn = views.frame(scene.edited({"view": view})).panels[0].layers
            assert [layer.hollow for layer in drawn if layer.name == "centers"] == [hollow]


def test_the_errors_of_a_fit_that_cannot_be_trusted_are_marked():
    network, svm = (
        views.frame(DEFAULT.edited({"data": "noisy-wave", "gamma": 0.01, "C": None})).tables[0].rows
    )
    assert (network[1][-1], svm[1][-1]) == ("%", "?")
    X, y = sample("wave", 100, noise=0.1)
    svm = draw(points=X.tolist(), labels=y.astype(int).tolist(), gamma=0.01, C=None).tables[0].rows[1]
    assert (svm[1][-1], svm[2]) == ("?", "–")


@pytest.mark.parametrize("where", [{"exact": True}, {"view": "interpolation", "tab": "plane"}])
def test_clashing_points_are_named_in_the_users_units_and_can_be_removed(where):
    points = [(32, 117000), (32, 117000), (20, 50000.1), (50, 90000)]
    scene = DEFAULT.edited({"points": points, "labels": [1, -1, 1, -1], "standardise": True} | where)
    frame = views.frame(scene)
    assert "(32, 117000)" in [*frame.notes, *frame.panels[0].notes][0].text
    (patch,) = [each.patch for each in frame.actions if "clashing" in each.label]
    assert scene.edited(patch).sample.points == tuple(points[2:])


@pytest.mark.parametrize("name", ["wave", "moons", "circles"])
def test_the_boundaries_names_cover_nothing(name):
    frame = draw(data=name)
    lines = ("svm-boundary", "network-boundary")
    drawn = np.vstack([on_line(frame, each) for each in ("points", "centers", *lines)])
    for line in lines:
        text = layer(frame, f"{line}-label")
        half = (0.01 * len(text.words[0]), 0.022) * np.diff(frame.panels[0].box)[::2]  # of the words
        assert not (np.abs(drawn - text.xy) < half).all(axis=1).any()
        assert np.linalg.norm(on_line(frame, line) - text.xy, axis=1).min() < 0.35


def test_clear_and_example_drop_a_files_gamma_and_keep_any_other():
    file = draw(data="file", points=[(0, 0), (90, 70)], labels=[1, -1], gamma=0.003)
    assert file.clear["gamma"] == file.example["gamma"] == DEFAULT.models.gamma
    moons = draw(data="moons", gamma=7)
    assert "gamma" not in {**moons.clear, **moons.example}


def test_models_that_call_everything_one_class_say_so_by_its_name():
    X = sample("wave", 300)[0]
    frame = draw(points=X.tolist(), labels=[1] * 8 + [-1] * 292, classes=("healthy", "ill"), C=1)
    assert frame.caption == "Both models call every point “healthy”, so they miss 8 points of class “ill”."
    assert "The network calls every point “healthy”." in notes(frame)
    assert "The SVM calls every point “healthy”." in notes(frame)
    assert "Raise" not in notes(frame)  # The labels are random, so no setting would help on new points.


@pytest.mark.parametrize("fields", [{"C": None}, {"exact": True}])
@pytest.mark.parametrize(("age", "words"), [(42, "(42, 80000)"), (0, "(0, 80000)")])
def test_a_clash_is_named_in_the_users_units(fields, age, words):
    points = [(age, 80_000), (age, 80_000), (20.3, 15_000), (61, 150_000)]
    frame = draw(points=points, labels=[1, -1, 1, -1], standardise=True, K=2, **fields)
    assert f"Both classes have a point at {words}" in notes(frame)
    sliders = draw(view="interpolation", tab="neighbour", points=points, standardise=True).controls
    assert sliders[0].hint.endswith("standard deviations")


def test_points_that_have_left_their_generator_are_the_users_own():
    X, y = sample("wave", 50)
    frame = draw(data="wave", points=(X * 20 + (170, 70)).tolist(), labels=y.astype(int).tolist())
    assert frame.tables[0].head[2] == "validation error"
    assert "learnt" not in frame.caption
    menu = frame.data[0]
    assert menu.options[menu.selected][0] == "Your own points"
    assert "standardise" in [getattr(each, "name", "") for each in frame.data]


def test_the_n_control_counts_the_points_on_the_board():
    X, y = sample("wave", 103)
    fields = {"data": "wave", "points": X.tolist(), "labels": y.astype(int).tolist()}
    for place, shown in (({}, "103"), ({"view": "experiments", "tab": "runs", "runs": 1}, "100")):
        count = draw(**fields, **place).data[1]
        assert count.options[count.selected][0] == shown


def test_a_point_outside_the_window_is_pointed_out_in_the_users_units():
    X, y = sample("wave", 40)
    fields = {"points": [*X.tolist(), (99, 99)], "labels": [*y.astype(int).tolist(), 1], "standardise": True}
    assert "Outside the picture, but counted: 1 point, at (99, 99)." in notes(
        draw(**fields, window=(-2, 2, -2, 2))
    )
    assert "Outside" not in notes(draw(**fields))
