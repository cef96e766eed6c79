"""The error curves along γ, K and C."""

import json
import threading

import numpy as np
import pytest
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.svm import SVC

from core.experiments.folds import deal
from core.samples import sample
from explorer import views
from explorer.answers.dispatch import answer
from explorer.board.wire import decode
from explorer.compute import jobs
from explorer.frame import Slider
from explorer.scene import DEFAULT
from explorer.views.parts.words import percent
from explorer.views.slider_errors import HARD

MOONS = {"data": "moons", "N": 40, "noise": 0.1, "seed": 5, "gamma": 2.7, "K": 11, "C": 4}
X, Y = sample("moons", 40, noise=0.15)
OWN = {"data": "file", "points": X.tolist(), "labels": Y.astype(int).tolist(), "gamma": 3, "C": 2}


def ask(fields, along, scheduler=None):
    return answer(json.dumps({"ask": "errors", "scene": {"version": 1, **fields}, "along": along}), scheduler)


def line(fields, field, model):
    while not (found := decode(ask(fields, [[field, model]]))["curves"][0])["whole"]:
        pass
    return found


def sliders(frame):
    return [each for each in frame.controls if isinstance(each, Slider) and each.traces]


def keys(fields):
    frame = views.frame(DEFAULT.edited(fields), draft=True)
    return {(each.field, trace.model): trace.key for each in sliders(frame) for trace in each.traces}


@pytest.mark.parametrize(
    "fields",
    [
        MOONS,
        OWN,
        OWN | {"labels": np.where(X[:, 0] > 0.4, 2, Y).astype(int).tolist()},
        MOONS | {"step": 1},
        MOONS | {"N": 12, "exact": True, "C": None},
        MOONS | {"view": "margins", "tab": "soft"},
        MOONS | {"view": "network", "tab": "weights", "network_lam": 0.5},
    ],
)
def test_each_line_spans_its_slider_and_has_the_readout_at_the_marked_value(fields):
    frame = views.frame(DEFAULT.edited(fields))
    table = next(each for each in frame.tables if each.name == "scores")
    column = table.head.index("training error")
    readouts = {"svm" if row[0] == "SVM" else "network": row[column : column + 2] for row in table.rows}
    marked = [(each, trace.model) for each in sliders(frame) for trace in each.traces if trace.marked]
    assert {model for _, model in marked} == set(readouts)
    for slider, model in marked:
        found = line(fields, slider.field, model)
        assert found["values"][0] <= slider.low
        assert found["values"][-1] >= slider.high
        at = found["values"].index(fields.get(slider.field, slider.value) or HARD)
        assert [percent(found["training"][at]), percent(found["test"][at])] == list(readouts[model])


def test_own_data_is_cross_validated_as_by_scikit_learn_whatever_the_test_rows_are():
    held = {"test_points": X[:9].tolist(), "test_labels": (-Y[:9]).astype(int).tolist()}
    found = line(OWN | held, "C", "svm")
    assert found == line(OWN, "C", "svm")
    for C in 1, 10, 100:
        score = cross_val_score(SVC(gamma=3, C=C, tol=1e-8), X, Y, cv=PredefinedSplit(deal(Y))).mean()
        assert found["test"][found["values"].index(C)] == pytest.approx(1 - score)


@pytest.mark.parametrize(
    ("change", "stale"),
    [
        ({"gamma": 9}, {("K", "network"), ("C", "svm")}),
        ({"K": 3}, {("gamma", "network")}),
        ({"C": 50}, {("gamma", "svm")}),
        ({"step": 0}, {("gamma", "network"), ("K", "network")}),
        ({"seed": 6}, {("gamma", "network"), ("gamma", "svm"), ("K", "network"), ("C", "svm")}),
        ({"show_truth": True}, set()),
    ],
)
def test_a_change_outdates_just_the_lines_that_depend_on_it(change, stale):
    before, after = keys(MOONS), keys(MOONS | change)
    assert {name for name in before if before[name] != after[name]} == stale


def test_a_large_board_leaves_its_curves_to_background_jobs():
    scheduler = jobs.Scheduler(seconds=0)
    reply = decode(ask({"N": 2000}, [["C", "svm"]], scheduler))
    assert reply["pending"]
    assert not reply["curves"][0]["whole"]
    assert {job.background for job in scheduler.jobs} == {True}


def test_a_notebook_answers_while_a_background_job_runs():
    scheduler, release = jobs.ThreadedScheduler(1), threading.Event()
    with scheduler.turn():
        assert jobs.results([(release.wait, 60)], background=True) == []
        assert jobs.result(abs, -2) == 2
        release.set()
        while not (done := jobs.results([(release.wait, 60)], background=True)):
            pass
    assert done == [True]


def test_one_class_has_only_gaps_and_a_line_that_is_not_there_is_refused():
    assert set(line(OWN | {"labels": [1] * len(X)}, "gamma", "network")["test"]) == {None}
    assert "no error curve" in ask(MOONS, [["K", "svm"]])
