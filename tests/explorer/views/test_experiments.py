import contextlib
import csv
import io
import math
from urllib.parse import parse_qsl

import numpy as np
import pytest
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.svm import SVC

from core.experiments.folds import deal
from core.experiments.tally import tally
from core.samples import sample
from explorer import views
from explorer.board.wire import encode
from explorer.compute import cache, jobs
from explorer.compute.jobs import Scheduler
from explorer.files.links import from_link, to_link
from explorer.scene import DEFAULT
from explorer.views.compare.fitted import models_of
from explorer.views.experiments import TABS, contests, downloads, sweeps
from explorer.views.experiments.contestants import PRESETS
from explorer.views.experiments.pieces import limited
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import percent

X, Y = sample("wave", 40, noise=0.1)
OWN = {"points": X.tolist(), "labels": Y.astype(int).tolist()}


def scene_of(tab, **fields):
    return views.shown(DEFAULT.edited({"view": "experiments", "tab": tab, **fields}))


def layer(frame, name):
    return next(each for panel in frame.panels for each in panel.layers if each.name == name)


def notes(frame):
    return " ".join(note.text for holder in (frame, *frame.panels) for note in holder.notes)


def pick(scene, n):
    """The Scene after a click on place n of the first panel."""
    return scene.edited({name: each[n] for name, each in views.frame(scene).panels[0].picks.values.items()})


def on_compare(scene):
    return models_of(scene, Remarks())


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.mark.parametrize("fields", [{}, {"data": "iris", "init": "k-means++", "start_seed": 4}])
@pytest.mark.parametrize("model", ["network", "svm"])
def test_a_cell_holds_the_errors_of_the_model_that_it_opens(model, fields):
    scene = scene_of(f"{model}-map", **fields)
    found = sweeps.Sweep(scene)
    assert len(found.progress.items) == 400
    for n in (0, 87, 210, 399):
        fit = getattr(on_compare(pick(scene, n)), model)
        assert (found.progress.items[n].e_in, found.progress.items[n].size) == (
            fit.e_in,
            len(fit.model.weights),
        )
        assert fields or found.progress.items[n].e_out == fit.e_out  # The irises' cells are validated.


def test_the_map_marks_and_shades_each_cell_where_a_click_picks_it():
    scene = scene_of("svm-map")
    found, frame = sweeps.Sweep(scene), views.frame(scene)
    places, e_out = frame.panels[0].picks.xy, np.array([cell.e_out for cell in found.progress.items])
    np.testing.assert_allclose(layer(frame, "best").xy, places[[e_out.argmin()]])
    np.testing.assert_allclose(
        layer(frame, "current").xy[:4].mean(axis=0), places[found.grid.index((1.5, 100))]
    )
    assert percent(e_out.min()) in frame.caption

    shades = [each for each in frame.panels[0].layers if each.name.startswith("shade")]
    least, *between, greatest = layer(frame, "key").words
    assert (least, greatest) == (percent(e_out.min()), percent(e_out.max()))
    key = [e_out.min(), *(float(words.rstrip("%")) / 100 for words in between), e_out.max()]
    middles = [shade.xy.reshape(-1, 6, 2)[:-1, :4].mean(axis=1) for shade in shades]
    assert sum(map(len, middles)) == 400
    for n, xy in enumerate(middles):
        values = e_out[np.linalg.norm(xy[:, None] - places, axis=2).argmin(axis=1)]
        assert key[n] - 1e-9 <= values.min() <= values.max() <= key[n + 1] + 1e-9


def test_points_with_no_generator_and_no_test_set_are_cross_validated():
    frame = views.frame(scene_of("svm-map", **OWN))
    assert "5-fold cross-validation" in notes(frame)
    assert frame.tables[0].rows[0][2].endswith("%")


@pytest.mark.parametrize("against", ["gamma", "K", "C", "N"])
def test_a_curve_holds_the_errors_of_the_models_that_it_opens_and_stays_as_it_is(against):
    scene = scene_of("curves", against=against)
    found = sweeps.Sweep(scene)
    for n in (1, -1):
        models = on_compare(picked := pick(scene, n))
        for name, cells in found.cells.items():
            assert cells[n][:2] == (getattr(models, name).e_in, getattr(models, name).e_out)
        again = sweeps.Sweep(picked)
        assert (again.axes, again.progress, again.validation) == (
            found.axes,
            found.progress,
            found.validation,
        )


def test_the_curve_against_n_takes_ever_more_of_the_users_own_points():
    scene = scene_of("curves", against="N", **OWN)
    drawn = [set(map(tuple, layer(views.frame(pick(scene, n)), "points").xy)) for n in (0, 2, -1)]
    assert list(map(len, drawn)) == [10, 20, 40]
    assert drawn[0] < drawn[1] < drawn[2]


def assert_share(count, total, expected):
    """Within three standard errors of a reference of 1,500 runs."""
    assert count / total == pytest.approx(
        expected, abs=3 * math.sqrt(expected * (1 - expected) * (1 / total + 1 / 1500))
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "counted", "expected", "discarded"),
    [
        ("SVM or K = 9", np.s_[:, 2], 0.928, 0.084),
        ("SVM or K = 12", np.s_[:, 2], 0.837, 0.196),
        ("K = 9 or 12", np.s_[0, 0], 0.537, 1 - (1 - 0.084) * (1 - 0.196)),
        ("γ = 1.5 or 2", np.s_[2, 2], 0.355, 0.084),
    ],
)
def test_the_presets_reproduce_the_lectures_experiment(preset, counted, expected, discarded):
    scene = views.shown(scene_of("runs", data="moons", N=30, runs=1000).edited(PRESETS[preset]))
    found = tally(contests.results(scene).items)
    assert_share(found.outcomes[counted].sum(), len(found.kept), expected)
    assert_share(found.discarded["an empty cluster"], 1000, discarded)
    choice = views.frame(scene).controls[0]
    assert choice.options[choice.selected][0] == preset


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"data": "line", "seed": 2**31 - 1, "noise": 0.1, "a_hard": False, "a_gamma": 4},
        {"a_model": "network", "b_K": 12, "contest_starts": "points"},
    ],
)
def test_a_clicked_run_is_that_very_run_here_and_through_a_link_to_compare(fields):
    scene = pick(scene_of("runs", runs=50, **fields), 30)
    run, frame = contests.results(scene).items[scene.experiments.run - 1], views.frame(scene)
    np.testing.assert_array_equal(layer(frame, "current").xy, layer(frame, "runs").xy[[30]])
    for side, errors in enumerate([run[:2], run[2:4]]):
        assert frame.tables[-1].rows[side] == ["AB"[side], *map(percent, errors)]
        assert f"{percent(errors[1])} for {'AB'[side]}" in frame.panels[1].title
        link, whole = to_link(scene.edited(contests.on_compare(scene, side)))
        models = on_compare(from_link(dict(parse_qsl(link)), "compare")[0])
        fit = getattr(models, (scene.a.model, scene.b.model)[side])
        assert (whole, fit.e_in, fit.e_out) == (True, *errors)
        np.testing.assert_array_equal(models.plane.points, layer(frame, "points").xy)


def test_an_old_link_to_many_boundaries_opens_them_on_many_runs():
    scene, notice = from_link({"tab": "spread", "b_K": "12"}, "experiments")
    assert (to_link(scene)[0], notice) == ("tab=runs&runs_as=boundaries&b_K=12", "")
    assert [panel.name for panel in views.frame(scene).panels] == ["a", "b"]
    assert views.frame(scene.edited({"tab": "runs", "runs": 5})).panels[0].name == "scatter"


@pytest.mark.parametrize(
    ("fields", "answers"),
    [({}, ["wins"]), ({"a_model": "network"}, ["outcomes"]), ({"runs_as": "boundaries"}, [])],
)
def test_a_contest_shows_its_questions_and_its_answer_and_folds_the_rest(fields, answers):
    frame = views.frame(scene_of("runs", runs=20, **fields))
    assert [each.name for each in (*frame.controls, *frame.actions)] == ["preset", "runs_as", "start"]
    assert not any(panel.controls for panel in frame.panels)
    assert [table.name for table in frame.tables if not table.folded] == answers
    assert "test error" in frame.caption


@pytest.mark.parametrize(
    ("fields", "winner", "loser"),
    [
        ({}, "A (SVM)", "B (RBF network)"),
        ({"a_model": "network", "a_K": 2, "b_K": 8}, "B (K = 8)", "A (K = 2)"),
    ],
)
def test_the_answer_names_the_winner_first_by_what_sets_it_apart(fields, winner, loser):
    scene = scene_of("runs", runs=50, **fields)
    found, caption = tally(contests.results(scene).items), views.frame(scene).caption
    fewer, more = sorted(np.bincount(found.winners, minlength=2)[:2])
    assert caption.startswith(f"{winner} wins {more} of the {len(found.kept)} runs kept")
    assert f"{loser} wins {fewer}" in caption


def test_a_discarded_run_can_be_opened_and_says_why():
    scene = scene_of("runs", runs=50)
    n = next(n for n, run in enumerate(contests.results(scene).items, 1) if run.discarded)
    assert f"Run {n} was discarded for an empty cluster." in notes(views.frame(scene.edited({"run": n})))


def test_a_boundary_is_laid_over_for_each_run_that_is_kept():
    scene = scene_of("spread")
    traced = contests.boundaries(scene).items
    assert repr([run for run, _ in traced]) == repr(contests.results(scene_of("runs")).items[:50])
    xy = layer(views.frame(scene), "b-boundary").xy
    assert np.isfinite(xy).sum() == sum(np.isfinite(lines[1]).sum() for _, lines in traced if lines)
    last = max(n for n, (run, _) in enumerate(traced) if not run.discarded)
    line = traced[last][1][1]
    network = contests.opened(scene.edited({"run": last + 1})).entries[1].model
    np.testing.assert_allclose(network.decision_function(line[np.isfinite(line[:, 0])]), 0, atol=0.01)


@pytest.mark.parametrize("tab", TABS)
def test_a_download_is_the_finished_screen_whatever_the_cache_has_lost(tab):
    scene, download = scene_of(tab, N=20, runs=20), TABS[tab].download
    with (scheduler := Scheduler()).turn():
        assert views.frame(scene).download
        shown = download(scene)
    assert downloads.UNFINISHED not in shown

    cache.RESULTS.clear()
    with scheduler.turn():
        assert download(scene) == shown
    # Another board has none of its jobs.
    with Scheduler(seconds=0).turn(), contextlib.suppress(jobs.Pending):
        assert download(scene) == shown


def test_a_picked_setting_takes_its_data_to_compare():
    fresh = DEFAULT.edited({"view": "experiments", "tab": "svm-map"})
    frame, found = views.frame(fresh), sweeps.Sweep(views.shown(fresh))
    slid = fresh.edited({**frame.controls[1].also, **frame.controls[2].also, "gamma": 5, "C": 5})
    for chosen in (pick(fresh, found.grid.index((5, 5))), slid):
        compared = views.frame(chosen.edited({"view": "compare", "tab": ""}))
        assert compared.tables[0].rows[1][2] == views.frame(chosen).tables[0].rows[0][2] == "14.5%"


def test_the_example_comes_back_after_an_n_is_picked():
    picked = pick(DEFAULT.edited({"view": "experiments", "tab": "curves", "against": "N"}), -1)
    for scene in (picked, DEFAULT.edited({"N": 500}), DEFAULT.edited({"noise": 0.2})):
        elsewhere = scene.edited({"view": "margins", "tab": ""})
        back = views.frame(elsewhere.edited(views.frame(elsewhere).example))
        assert (len(layer(back, "points").xy), back.example) == (20, None)


def test_taking_a_run_to_compare_leaves_the_contest_as_it_was():
    scene = scene_of("runs", runs=50, run=6, data="line")
    before = views.frame(scene)
    taken = scene.edited(before.more[-1].patch)
    assert (before.more[-1].label, taken.view) == ("Take this run's B to Compare", "compare")
    assert views.frame(taken).tables[0].rows[0][1:3] == before.tables[-1].rows[1][1:]
    assert views.frame(taken.edited({"view": "experiments", "tab": "runs"})).tables == before.tables


def test_a_preset_says_that_it_replaces_a_file_and_leaves_its_gamma_behind():
    scene = scene_of("runs", **OWN, data="file", source="ages.csv", gamma=1e-4, runs=5)
    frame = views.frame(scene)
    assert "replaces ages.csv" in notes(frame)
    after = scene.edited(frame.controls[0].options[0][1])
    assert (after.sample.points, after.models.gamma) == (None, DEFAULT.models.gamma)
    assert "replaces" not in notes(views.frame(after))


@pytest.mark.parametrize("tab", ["svm-map", "curves"])
def test_the_current_e_out_is_cross_validated_between_cells(tab):
    frame = views.frame(scene_of(tab, **OWN, gamma=1.7, C=33))
    folds = PredefinedSplit(deal(Y))
    predicted = cross_val_predict(SVC(C=33, gamma=1.7, tol=1e-9), X, Y, cv=folds)
    assert frame.tables[0].rows[tab == "curves"][2] == percent(np.mean(predicted != Y))


def test_the_csv_of_the_runs_can_be_checked_from_its_own_columns():
    scene = scene_of("runs", runs=60, seed=3)
    with limited({contests.results(scene).work: 50}):
        table, runs = rows(downloads.runs_table(scene)), contests.results(scene).items
    assert {row["status"] for row in table[:50]} == {"ok", "discarded for an empty cluster"}
    assert [(row["status"], row["A_E_out"]) for row in table[50:]] == [("not computed", "")] * 10
    assert [float(row["B_E_out"]) for row in table if row["B_E_out"]] == tally(runs).e_out[:, 1].tolist()
    points, _ = sample(table[7]["data"], int(table[7]["N"]), seed=int(table[7]["sample_seed"]))
    np.testing.assert_array_equal(points, contests.opened(scene.edited({"run": table[7]["run"]})).X)


def test_each_row_of_a_maps_or_a_curves_csv_names_its_model():
    tables = [downloads.sweep_table(scene_of(f"{model}-map")) for model in ("network", "svm")]
    tables += [downloads.sweep_table(scene_of("curves", against=each)) for each in ("gamma", "K", "C", "N")]
    for row in (rows(table)[n] for table in tables for n in (3, -2)):
        settings = {name: row[name] for name in ("N", "gamma", "K", "C") if row[name]}
        fit = getattr(on_compare(scene_of("curves", **settings)), row["model"])
        size = row["centers"] or row["support_vectors"]
        assert (float(row["E_in"]), float(row["E_out"]), int(size)) == (
            fit.e_in,
            fit.e_out,
            len(fit.model.weights),
        )


def test_cells_that_could_not_be_fitted_are_said_to_be():
    frame = views.frame(scene_of("curves", C=None))
    assert "could not be fitted" in notes(frame)
    assert np.isnan(layer(frame, "svm-e-out").xy[0, 1])


FEW = [[0, 0], [1, 0], [0, 1], [1, 1], [2, 0], [2, 2]]
LABELS = [1, -1, 1, -1, 1, -1]
AGES = [[20, 15e3], [25, 9e4], [33, 4e4], [41, 15e4], [52, 3e4], [60, 11e4]]
AWKWARD = {
    "no points": {"data": "blank"},
    "N of 0": {"data": "wave", "N": 0},
    "one point": {"data": "wave", "N": 1},
    "K above N": {"data": "wave", "N": 5, "K": 200, "b_K": 200},
    "one class": {"points": FEW, "labels": [1] * 6},
    "one of a class": {"points": FEW, "labels": [1] * 5 + [-1]},
    "unlabelled": {"points": FEW},
    "partly labelled": {"points": FEW, "labels": [1, -1, 1, -1, 0, 0], "subset": 3},
    "repeated": {"points": [[1, 1]] * 6, "labels": LABELS, "C": None},
    "collinear": {"points": [[n, 2 * n] for n in range(6)], "labels": LABELS},
    "near 1e8": {"points": (np.array(FEW) + 1e8).tolist(), "labels": LABELS},
    "salary": {"points": AGES, "labels": LABELS, "classes": ["<b>x</b>", "$y$"]},
    "standardised": {"points": AGES, "labels": LABELS, "standardise": True, "subset": 4},
    "held-out rows": {"data": "iris", "subset": 30},
    "one run": {"data": "xor", "N": 10, "runs": 1, "run": 9, "a_gamma": 1e-36, "b_gamma": 1e36},
}


@pytest.mark.slow
@pytest.mark.parametrize("fields", AWKWARD.values(), ids=AWKWARD)
def test_awkward_points_give_a_picture_or_a_plain_line(fields):
    scenes = [scene_of(tab, **{"runs": 20} | fields) for tab in TABS]
    for scene in scenes + [scene_of("curves", against=each, **fields) for each in ("K", "C", "N")]:
        frame = views.frame(scene)
        encode({"frame": frame})
        words = " ".join(
            [frame.caption, notes(frame), *(" ".join(row) for t in frame.tables for row in t.rows)]
        )
        assert frame.caption or notes(frame)
        assert "nan" not in words
        assert not frame.pending
