"""Points with no test set get a cross-validated error, and the maps score all classes as Compare does."""

import numpy as np
import pytest
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from core.experiments.folds import deal
from core.samples import sample
from explorer import views
from explorer.compute.jobs import Scheduler
from explorer.datasets.plane import plane_of
from explorer.scene import DEFAULT
from explorer.views.experiments import sweeps
from explorer.views.parts.words import percent
from tests.explorer.views.svm_frames import table
from tests.explorer.views.test_validation import download, revealed

X, Y = sample("moons", 63, noise=0.15)
TWO = {"data": "file", "points": X.tolist(), "labels": Y.astype(int).tolist(), "gamma": 3, "C": 2}
LABELS = np.where(X[:, 0] > 0.4, 2, Y).astype(int)
THREE = TWO | {"labels": LABELS.tolist()}
GRID = {"view": "experiments", "grid_widths": "0.3 3", "grid_C": "2 30", "grid_K": "3 9"}


def peer(model, X, y):
    return percent(1 - cross_val_score(model, X, y, cv=PredefinedSplit(deal(y))).mean())


@pytest.mark.parametrize(
    ("fields", "row", "column"),
    [
        ({}, "SVM", 1),
        ({"view": "margins", "tab": "soft"}, "SVM", 3),
        ({"view": "kernels", "tab": "three"}, "Gaussian", 1),
    ],
)
def test_the_svms_validation_error_is_scikit_learns(fields, row, column):
    frame = views.frame(DEFAULT.edited({**TWO, **fields, "svm_kernel": "gaussian"}))
    scores = next(each for each in frame.tables if each.name == "scores")
    assert (scores.head[column + 1], "5-fold cross-validation" in scores.foot) == ("validation error", True)
    assert table(frame, "scores")[row][column] == peer(SVC(gamma=3, C=2, tol=1e-9), X, Y)


def test_a_pair_among_unlabelled_points_is_validated_on_its_own_rows():
    labels = np.where(np.arange(len(X)) % 7, LABELS, 0)
    frame = views.frame(DEFAULT.edited({**TWO, "labels": labels, "show_pair": True, "class_pair": (1, 2)}))
    kept = labels > 0
    assert table(frame, "scores")["SVM"][1] == peer(SVC(gamma=3, C=2, tol=1e-9), X[kept], labels[kept])


@pytest.mark.parametrize("points", [TWO, THREE, THREE | {"scheme": "one-vs-one", "standardise": True}])
def test_compare_the_maps_and_the_curves_give_a_setting_the_same_errors(points):
    on_compare = table(views.frame(DEFAULT.edited(points)), "scores")
    on_curves = table(views.frame(DEFAULT.edited({**points, **GRID, "tab": "curves"})), "scores")
    assert on_curves == on_compare
    for tab, name in (("network-map", "RBF network"), ("svm-map", "SVM")):
        on_map = table(views.frame(DEFAULT.edited({**points, **GRID, "tab": tab})), "scores")
        assert on_map["□ current"] == on_compare[name]


def test_three_classes_score_as_in_scikit_learn_and_the_download_has_no_test_error():
    rows = download(DEFAULT.edited({**THREE, **GRID, "tab": "svm-map"}))
    for row in rows:
        svm = OneVsRestClassifier(SVC(gamma=float(row["gamma"]), C=float(row["C"]), tol=1e-9))
        assert (percent(float(row["E_val"])), row["E_out"]) == (peer(svm, X, LABELS), "")
    assert len(rows) == 4


def test_the_best_of_a_map_is_tested_on_the_held_out_rows_of_all_classes():
    scene = revealed(DEFAULT.edited({**GRID, "tab": "svm-map", "data": "irises"}))
    on_compare = table(views.frame(scene.edited({"view": "compare", "tab": ""})), "scores")["SVM"][1]
    held = len(plane_of(scene).y_test)
    assert views.frame(scene).caption.endswith(f"on {held} held-out rows, is {on_compare}.")


def test_a_map_can_try_the_hard_margin():
    scene = DEFAULT.edited({**GRID, "tab": "svm-map", "data": "moons", "grid_C": "1, inf", "gamma": 3})
    picks = views.frame(scene).panels[0].picks.values
    scene = scene.edited({name: values[-1] for name, values in picks.items()})
    on_compare = table(views.frame(scene.edited({"view": "compare", "tab": ""})), "scores")["SVM"]
    assert (scene.models.C, percent(sweeps.Sweep(scene).cells["svm"][-1].e_out)) == (None, on_compare[1])
    assert len(next(each for each in views.frame(scene).panels[0].layers if each.name == "current").xy)


@pytest.mark.parametrize("view", ["compare", "interpolation", "centers", "network", "margins", "kernels"])
def test_no_tab_leaves_a_gap_for_a_test_error(view):
    for tab in views.VIEWS[view]:
        frame = views.frame(DEFAULT.edited({**TWO, "view": view, "tab": tab, "K": 4}))
        assert not any("test error" in each.head for each in frame.tables)
        assert not any("test error" in each.title for each in frame.panels)
        for each in frame.tables:
            if "validation error" in each.head:
                assert all(row[each.head.index("validation error")].endswith("%") for row in each.rows)


def test_a_drag_is_not_cross_validated():
    with Scheduler().turn(draft=True):
        frame = views.frame(DEFAULT.edited({**TWO, "gamma": 2.345}), draft=True)
    assert ([row[1] for row in table(frame, "scores").values()], frame.pending) == (["…", "…"], False)
