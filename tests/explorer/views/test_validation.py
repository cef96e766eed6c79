"""Settings are chosen by validation, and the test set is seen only for the choice."""

import csv
import io
import re

import numpy as np
import pytest
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.svm import SVC

from core.experiments.folds import deal
from core.samples import sample
from explorer import views
from explorer.board.wire import encode
from explorer.datasets.plane import plane_of
from explorer.files.results.script import write_script
from explorer.files.results.sheets import points_csv
from explorer.scene import DEFAULT
from explorer.views.experiments import sweeps
from explorer.views.experiments.pieces import limited
from explorer.views.parts.words import percent
from explorer.views.results import results_of
from explorer.views.sharing import list_of
from tests.explorer.views.svm_frames import AWKWARD, check_says_something, table
from tests.shared_data import shared_file

EXERCISE = {"grid_in": "sigma", "grid_widths": "0.01, 0.03, …, 30", "grid_C": "0.01, 0.03, …, 30"}
EIGHT = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30]
SMALL = {"grid_widths": "0.3 3 30", "grid_C": "1 30", "grid_K": "3 8", "grid_degree": "1 2 3"}
TABS = [{"tab": "svm-map"}, {"tab": "network-map"}] + [
    {"tab": "curves", "against": each} for each in ("gamma", "K", "C", "N", "degree")
]
OF_OWN_POINTS = [
    (view, tab)
    for view, tabs in views.VIEWS.items()
    for tab in tabs
    if list_of(view, tab) == "points" and tab != "runs"
]


def fields_of(X, y, prefix=""):
    return {f"{prefix}points": X.tolist(), f"{prefix}labels": np.where(y > 0, 1, -1).tolist()}


(X, Y), (X_TEST, Y_TEST) = sample("moons", 43, noise=0.1), sample("moons", 37, noise=0.1, seed=1)
OWN = {"data": "file", **fields_of(X, Y), **fields_of(X_TEST, Y_TEST, "test_")}


def scene_of(tab="svm-map", **fields):
    return DEFAULT.edited({"view": "experiments", "tab": tab, **fields})


def download(scene):
    return list(csv.DictReader(io.StringIO(views.tab_of(scene).download(views.shown(scene)))))


def actions(frame):
    return {each.name: each for each in frame.actions}


def revealed(scene):
    button = actions(views.frame(scene))["reveal_test"]
    assert not button.disabled
    return scene.edited(button.patch)


def searched(scene, peer, *names):
    """GridSearchCV on the download's own settings and folds, once its scores are seen to be ours."""
    rows, plane = download(scene), plane_of(views.shown(scene))
    folds = PredefinedSplit([int(fold) for fold in rows[0]["folds"].split()])
    grid = [{name: [(int if name == "degree" else float)(row[name])] for name in names} for row in rows]
    search = GridSearchCV(peer, grid, cv=folds).fit(plane.X, plane.y)
    ours = [float(row["E_val"]) for row in rows]
    assert ours == pytest.approx(1 - search.cv_results_["mean_test_score"], abs=1e-12)
    return search


def shared(name, **options):
    rows = np.loadtxt(shared_file(name), **options)
    return rows[:, :2], rows[:, 2]


@pytest.mark.slow
@pytest.mark.parametrize(("way", "splits"), [({}, 5), ({"folds": 10}, 10), ({"choose_by": "share"}, 1)])
def test_the_exercises_scores_are_those_of_grid_search(way, splits):
    scene = scene_of(data="file", **fields_of(*shared("ex2data2.txt", delimiter=",")), **EXERCISE, **way)
    search = searched(scene, SVC(tol=1e-9), "gamma", "C")
    tried = np.array([(each["gamma"], each["C"]) for each in search.cv_results_["params"]])
    np.testing.assert_allclose(tried, [(1 / (2 * sigma**2), C) for sigma in EIGHT for C in EIGHT])
    assert search.n_splits_ == splits
    assert f"lowest, {percent(1 - search.best_score_)}, at σ = " in views.frame(scene).caption


@pytest.mark.slow
def test_ripleys_test_error_is_that_of_the_chosen_model():
    train, test = (shared(f"ripley.{part}", skiprows=1) for part in ("tr", "te"))
    scene = scene_of(data="file", **fields_of(*train), **fields_of(*test, "test_"), **EXERCISE)
    search, scene = searched(scene, SVC(tol=1e-9), "gamma", "C"), revealed(scene)
    chosen = search.cv_results_["params"].index(
        pytest.approx({"gamma": scene.models.gamma, "C": scene.models.C})
    )
    assert search.cv_results_["mean_test_score"][chosen] == pytest.approx(search.best_score_)
    error = 1 - SVC(gamma=scene.models.gamma, C=scene.models.C, tol=1e-9).fit(*train).score(*test)
    assert table(views.frame(scene), "scores")["★ best"][2] == percent(error)
    assert {n: float(row["E_out"]) for n, row in enumerate(download(scene)) if row["E_out"]} == {
        chosen: pytest.approx(error)
    }


@pytest.mark.parametrize(
    ("fields", "peer", "names"),
    [
        ({"svm_kernel": "polynomial"}, {"kernel": "poly", "gamma": 1, "coef0": 1}, ["degree", "C"]),
        ({"tab": "curves", "against": "degree"}, {"kernel": "poly", "gamma": 1, "coef0": 1}, ["degree", "C"]),
        ({"svm_kernel": "linear", "choose_by": "share"}, {"kernel": "linear"}, ["C"]),
        ({"tab": "curves", "against": "C", "folds": 7}, {}, ["gamma", "C"]),
    ],
)
def test_other_kernels_and_curves_agree_with_grid_search_too(fields, peer, names):
    searched(scene_of(**OWN, **SMALL, **fields), SVC(tol=1e-9, **peer), *names)


@pytest.mark.parametrize("way", ["test", "folds", "share"])
@pytest.mark.parametrize("tab", TABS, ids=str)
def test_nothing_depends_on_the_test_rows_until_they_are_asked_about(tab, way):
    def seen(scene):
        frame = views.frame(scene)
        picture = frame.panels, frame.tables, frame.notes, frame.caption, frame.chart
        return encode({"frame": picture}), download(scene), points_csv(results_of(scene))

    scene = scene_of(**tab, **OWN, **SMALL, choose_by=way)
    other = scene.edited(fields_of(X_TEST, -Y_TEST, "test_"))
    assert seen(scene) == seen(other)

    captions = [views.frame(revealed(each)).caption for each in (scene, other)]
    assert captions[0] != captions[1]
    assert "on 37 held-out rows" in captions[0]
    rows = download(revealed(scene))
    assert sum(bool(row["E_out"]) for row in rows) == len({row["model"] for row in rows})


def test_the_test_error_stays_with_the_chosen_cell_and_goes_when_the_choice_is_made_anew():
    scene = revealed(scene_of(**OWN, **SMALL))
    best = table(views.frame(scene), "scores")["★ best"]
    clicked = table(views.frame(scene.edited({"gamma": 30, "C": 0.7})), "scores")
    assert best[2].endswith("%")
    assert (clicked["★ best"], clicked["□ current"][2]) == (best, "")
    for change in ({"folds": 4}, {"grid_C": "5"}, {"svm_kernel": "linear"}, {"tab": "network-map"}):
        assert table(views.frame(scene.edited(change)), "scores")["★ best"][2] == "?"


def test_a_crowd_of_ties_is_counted_and_not_starred():
    frame = views.frame(scene_of(**(OWN | fields_of(X, X[:, 0])), grid_widths="0.5 1 2", grid_C="30 100 300"))
    marks = {layer.name: layer for layer in frame.panels[0].layers}
    assert "that tie" in frame.caption
    assert (len(marks["best"].xy), len(marks["ties"].xy)) == (1, 0)
    assert "☆" not in frame.tables[0].foot


def test_a_map_that_was_cut_short_has_no_choice_to_test():
    scene = scene_of(N=301, choose_by="folds", reveal_test=True, **SMALL)
    with limited(dict.fromkeys(views.frame(scene).actions[0].limits, 5)):
        frame = views.frame(scene)
    assert (actions(frame)["reveal_test"].disabled, table(frame, "scores")["★ best"][2]) == (True, "?")


def test_generated_points_are_validated_only_on_request():
    frame = views.frame(scene := scene_of(**SMALL))
    assert (frame.caption[:14], list(actions(frame))) == ("The test error", ["table"])
    scene = revealed(scene.edited(dict(frame.more[0].options)["cross-validation"]))
    on_compare = views.frame(scene.edited({"view": "compare", "tab": ""}))
    assert views.frame(scene).caption.endswith(f"is {table(on_compare, 'scores')['SVM'][1]}.")


def test_the_curve_against_n_keeps_to_the_pair_on_show():
    scene = views.shown(scene_of("curves", data="pinwheel", against="N", class_pair=(2, 1), show_pair=True))
    whole, part = plane_of(scene), plane_of(sweeps.with_points(scene, 20))
    labelled = [{(*xy, y) for xy, y in zip(each.X, each.y, strict=True)} for each in (whole, part)]
    assert (len(part.y), part.classes) == (20, whole.classes)
    assert labelled[1] < labelled[0]


@pytest.mark.slow
@pytest.mark.parametrize("points", AWKWARD)
def test_awkward_points_give_a_picture_or_a_reason_however_they_are_validated(points):
    for tab in TABS:
        for way in ({"choose_by": "share", "grid_in": "sigma"}, {"folds": 20, "svm_kernel": "linear"}):
            scene = scene_of(**tab, **AWKWARD[points] | way, **SMALL, reveal_test=True)
            check_says_something(views.frame(scene))


def test_repeated_validation_counts_the_wins_and_means_of_grid_search():
    scene = scene_of(**OWN, **SMALL, repeats=6, map_of="table")
    grid = [{"gamma": [gamma], "C": [C]} for gamma in (0.3, 3, 30) for C in (1, 30)]
    searches = [
        GridSearchCV(SVC(tol=1e-9), grid, cv=PredefinedSplit(deal(Y, seed=run))).fit(X, Y) for run in range(6)
    ]
    errors = np.round([1 - each.cv_results_["mean_test_score"] for each in searches], 12)
    wins = np.bincount(errors.argmin(axis=1), minlength=6).tolist()
    assert views.frame(scene).instruction == "Press Run for 6 runs."
    with limited({(work := sweeps.Sweep(scene).progress.work): 15}):
        assert views.frame(scene).caption == "Stopped at 2 of 6 runs."
    with limited({work: 36}):
        rows, saved = views.frame(scene).tables[0].rows, download(scene)
    assert [row[3] for row in rows] == [f"{mean:.2%}" for mean in errors.mean(axis=0)]
    assert [int(row[-1]) for row in rows] == [int(row["wins"]) for row in saved] == wins


@pytest.mark.parametrize(("view", "tab"), OF_OWN_POINTS)
def test_a_validation_set_is_nowhere_called_a_test_set(view, tab):
    scene = scene_of(tab, view=view, choose_by="held_out", show_test=True, **OWN, **SMALL)
    frame, results = views.frame(scene), results_of(scene)
    words = [frame.caption, frame.instruction, *(title for title, _ in frame.formulas)]
    words += [each.label for each in (*frame.actions, *frame.layers)]
    words += [text for each in frame.tables for text in (*each.head, each.foot)]
    for panel in frame.panels:
        words += [panel.title, *(getattr(layer, "legend", "") for layer in panel.layers)]
    words += [note.text for each in (frame, *frame.panels) for note in each.notes]
    if results:
        words += [points_csv(results).decode(), write_script(results), *results.scope, *results.remarks]
    assert not [text for text in words if re.search(r"(?i)\btest\b", text)]
