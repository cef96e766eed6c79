"""More than two classes: on Compare and Centers, on the tabs about two, and in what is saved."""

import io
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix
from sklearn.svm import SVC

from explorer import views
from explorer.datasets.plane import plane_of
from explorer.files import edits
from explorer.files.results.script import write_script
from explorer.files.results.sheets import centers_csv, points_csv
from explorer.files.units import framing
from explorer.scene import DEFAULT
from explorer.views.compare.fitted import svm_of
from explorer.views.results import points_of, results_of

LABELS = np.resize([-1, 1, 2, 3, 4, 5], 150)
TURNS = np.resize(np.arange(6) * np.pi / 3, 150)
XY = 0.6 * np.column_stack([np.cos(TURNS), np.sin(TURNS)]) + np.random.default_rng(0).normal(
    0, 0.17, (150, 2)
)
NAMES = ["<b>ant</b>", "=bee", "cat", "dog", "eel", "fox"]
SIX = DEFAULT.edited(
    {"data": "file", "classes": NAMES, "points": XY[:96], "labels": LABELS[:96]}
    | {"test_points": XY[96:], "test_labels": LABELS[96:]}
)
TABS = [(view, name) for view, tabs in views.VIEWS.items() for name, tab in tabs.items() if tab.example]


def layer(frame, name):
    return next(each for panel in frame.panels for each in panel.layers if each.name == name)


def table(frame, name):
    return next(each for each in frame.tables if each.name == name)


def counts(frame, name):
    return [[int(cell) for cell in row[1:]] for row in table(frame, name).rows]


def control(controls, name):
    return next(each for each in controls if each.name == name)


def test_each_class_has_its_own_shape_colour_and_tool():
    frame = views.frame(SIX)
    points, tools = layer(frame, "points"), [tool for tool in frame.tools if tool.action == "add"]
    looks = [(points.shapes[n], points.colors[n]) for n in points.style[:6]]
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [6, 6]
    assert [(each.label, each.label_value, each.mark) for each in tools] == list(
        zip(NAMES, LABELS, looks, strict=False)
    )


@pytest.mark.parametrize("show_test", [False, True])
def test_the_confusion_matrix_is_scikit_learns_and_its_cells_light_their_points(show_test):
    frame = views.frame(SIX.edited({"scheme": "one-vs-one", "C": 1, "show_test": show_test}))
    rows = slice(96, None) if show_test else slice(96)
    answers = SVC(C=1, gamma=1.5).fit(XY[:96], LABELS[:96]).predict(XY[rows])
    assert counts(frame, "confusion-svm") == confusion_matrix(LABELS[rows], answers).tolist()
    for label, lights in zip(LABELS, table(frame, "confusion-svm").cell_lights, strict=False):
        for answer, name in zip(LABELS, lights, strict=False):
            own = XY[rows][(LABELS[rows] == label) & (answers == answer)]
            assert (layer(frame, name).xy.tolist() if name else []) == own.tolist()
    if show_test:
        assert layer(frame, "svm-mistakes").xy.tolist() == XY[rows][answers != LABELS[rows]].tolist() != []


@pytest.mark.parametrize("scheme", ["one-vs-rest", "one-vs-one"])
def test_the_boundary_runs_where_the_answer_changes_and_everywhere_that_it_does(scheme):
    fit = svm_of(SIX.edited({"scheme": scheme}))
    box = plane_of(SIX).box
    xs, ys = np.linspace(*box[:2], 160), np.linspace(*box[2:], 160)
    cell, line = xs[1] - xs[0], fit.boundary[~np.isnan(fit.boundary[:, 0])]
    around = [fit.model.predict(line + cell * np.array(step)) for step in [(1, 0), (-1, 0), (0, 1), (0, -1)]]
    assert np.ptp(around, axis=0).all()
    rows, columns = np.nonzero(np.diff(fit.regions))
    changes = np.column_stack([xs[columns], ys[rows]])
    assert np.linalg.norm(changes[:, None] - line, axis=2).min(axis=1).max() < 3 * cell


@pytest.mark.parametrize("scheme", ["one-vs-rest", "one-vs-one"])
def test_each_problem_on_request_is_one_of_the_svms_own(scheme):
    scene = SIX.edited({"scheme": scheme})
    options = control(views.frame(scene).controls, "class_pair").options[1:]
    for (_, patch), model in zip(options, svm_of(scene).model.models, strict=True):
        np.testing.assert_array_equal(svm_of(views.shown(scene.edited(patch))).model.alpha, model.alpha)


@pytest.mark.parametrize(("view", "tab"), TABS)
def test_a_tab_shows_all_the_classes_or_names_its_pair(view, tab):
    scene = SIX.edited({"view": view, "tab": tab, "class_pair": (2, 4), "runs": 5})
    frame, plane = views.frame(scene), plane_of(views.shown(scene))
    assert len(points_of(scene).xy) == 96
    if (view, tab) == ("experiments", "runs"):  # It draws its own samples.
        assert "class_pair" not in [each.name for each in frame.controls]
    elif plane.many:
        assert view in ("compare", "centers", "experiments")
        assert len(set(layer(frame, "points").style)) == 6
    else:
        menu = control(frame.controls, "class_pair")
        assert menu.options[menu.selected][0] == "eel against cat"
        assert plane.X.tolist() == XY[:96][np.isin(LABELS[:96], (2, 4))].tolist()


def test_a_pair_keeps_its_looks_and_its_edits_go_to_the_right_points():
    frame = views.frame(SIX.edited({"view": "margins", "tab": "soft", "class_pair": (2, 4)}))
    points = layer(frame, "points")
    assert {(points.shapes[n], points.colors[n]) for n in points.style} == {
        ("square", "class-2"),
        ("plus", "class-4"),
    }
    np.testing.assert_array_equal(XY[points.index], points.xy)
    assert [tool.label_value for tool in frame.tools if tool.action == "add"] == [4, 2]
    assert len(layer(frame, "other-classes").xy) == 64


def test_removing_a_pairs_clashes_keeps_the_other_classes():
    scene = DEFAULT.edited(
        {"points": [[0, 0], [1, 1], [0.5, 0], [0.5, 0], [0, 1]], "labels": [2, 1, -1, 1, -1]}
    )
    scene = scene.edited({"exact": True, "show_pair": True})
    assert scene.edited(control(views.frame(scene).actions, "remove_clashes").patch).sample.labels == (
        2,
        1,
        -1,
    )


def test_a_class_is_added_by_hand_and_takes_the_generators_test_error_away():
    three = DEFAULT.edited(control(views.frame(DEFAULT).more, "add_class").patch)
    frame = views.frame(three)
    assert [tool.label for tool in frame.tools[:3]] == ["−1", "+1", "+2"]
    assert table(frame, "scores").head[2] == "validation error"
    two = views.frame(three.edited(control(frame.more, "remove_class").patch))
    assert two.tables == views.frame(DEFAULT).tables
    assert "add_class" not in [each.name for each in views.frame(SIX).more]


@pytest.mark.parametrize("patch", [{}, {"show_pair": True}])
def test_more_classes_keep_the_timeline_the_formulas_and_the_probe(patch):
    two, six = views.frame(DEFAULT), views.frame(SIX.edited(patch))
    assert six.timeline.at == six.timeline.count - 1 > 1
    assert [tex for _, tex in six.formulas] == [tex for _, tex in two.formulas]
    assert control(six.tools, "probe") == control(two.tools, "probe")


@pytest.mark.parametrize("spot", XY[96:102].tolist())
def test_the_probe_shows_the_winners_closest_duel_as_scikit_learn_has_it(spot):
    frame = views.frame(SIX.edited({"scheme": "one-vs-one", "C": 1, "probe": [spot]}))
    svc = SVC(C=1, gamma=1.5, tol=1e-9, decision_function_shape="ovo").fit(XY[:96], LABELS[:96])
    winner = list(svc.classes_).index(svc.predict([spot])[0])
    duels = dict(zip(combinations(range(6), 2), -svc.decision_function([spot])[0], strict=True))
    minus, plus = min((pair for pair in duels if winner in pair), key=lambda pair: abs(duels[pair]))
    *parts, total = (float(cell.replace("−", "-")) for cell in table(frame, "probe").rows[1][1:])
    assert f"SVM: {NAMES[plus]} against {NAMES[minus]}." in table(frame, "probe").foot
    assert total == pytest.approx(duels[minus, plus], abs=0.006)
    assert total == pytest.approx(sum(parts), abs=0.02)
    assert layer(frame, "svm-pulls-plus-6").color == frame.tools[plus].mark[1]


def test_the_clusters_are_counted_against_the_classes():
    scene = SIX.edited({"view": "centers", "K": 5})
    expected = pd.crosstab(LABELS[:96], results_of(scene).clusters.run.labels)
    assert counts(views.frame(scene), "clusters") == expected.to_numpy().tolist()
    assert f"{100 * expected.max().sum() / 96:.1f}% of the points" in views.frame(scene).caption


@pytest.mark.parametrize("patch", [{}, {"scheme": "one-vs-one"}, {"exact": True, "gamma": 30, "C": None}])
def test_the_script_and_the_points_file_give_the_pages_answers(patch):
    found, names = results_of(SIX.edited(patch)), {}
    exec(write_script(found), names)
    rows = pd.read_csv(io.BytesIO(points_csv(found)))
    written = dict(zip(LABELS, ["<b>ant</b>", "'=bee", *NAMES[2:]], strict=False))
    for name, model in found.models.items():
        assert list(names["models"][name](XY)) == list(model.predict(XY))
        assert list(rows[f"{name}_prediction"]) == [written[each] for each in model.predict(XY)]
    terms = pd.read_csv(io.BytesIO(centers_csv(found)))
    assert (terms["term"] == "bias").sum() == sum(len(each.models) for each in found.models.values())


def test_the_table_editor_keeps_all_the_classes_on_a_tab_about_two():
    points = points_of(SIX.edited({"view": "margins"}))
    assert edits.as_patch(edits.as_table(points), points, (-2, 2, -2, 2))["labels"] == list(SIX.sample.labels)


@pytest.mark.parametrize("standardise", [False, True])
def test_a_new_window_holds_the_test_points_and_an_old_one_names_those_outside(standardise):
    far = SIX.edited(
        {"test_points": [[3, 0]], "test_labels": [2], "show_test": True, "standardise": standardise}
    )
    assert "Outside the picture, but counted: 1 point, at (3, 0)." in [n.text for n in views.frame(far).notes]
    framed = far.edited(framing(far))
    assert not views.frame(framed).notes
    assert plane_of(framed).units == plane_of(far).units
