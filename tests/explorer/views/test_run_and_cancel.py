"""Long work, through the messages that a board sends."""

import csv
import json

import pytest

from explorer.answers.dispatch import answer
from explorer.board.wire import decode
from explorer.compute.jobs import Scheduler
from explorer.files.links import from_link
from explorer.scene import DEFAULT, parse

GRID = {"grid_widths": "1 2 3", "grid_K": "3 5", "grid_C": "1 10"}


class Visitor:
    def __init__(self, **fields):
        self.scene, self.limits = {"version": 1, "view": "experiments", **fields}, {}

    def ask(self, ask, scheduler=None, **fields):
        message = {"ask": ask, "scene": self.scene | fields, "limits": self.limits}
        return decode(answer(json.dumps(message), scheduler))

    def frame(self, scheduler=None, **fields):
        return self.ask("frame", scheduler, **fields)["frame"]

    def statuses(self, scheduler=None):
        return [row["status"] for row in csv.DictReader(self.ask("download", scheduler)["csv"].splitlines())]

    def press(self, frame, label):
        button = frame["actions"][0]
        assert (button["label"], button["disabled"], button["patch"]) == (label, False, {})
        self.limits |= button["limits"]

    def after_two_pieces(self):
        scheduler = Scheduler(seconds=1e-9)
        self.frame(scheduler)
        return self.frame(scheduler)


def test_a_finished_map_stays_after_run_on_the_other_map():
    visitor = Visitor(tab="network-map", N=500, **GRID)
    visitor.press(visitor.frame(), "Run")
    finished = visitor.frame()["caption"]
    visitor.press(visitor.frame(tab="svm-map"), "Run")
    assert "is lowest" in visitor.frame(tab="svm-map")["caption"]
    assert "is lowest" in visitor.frame()["caption"] == finished
    assert visitor.statuses() == ["ok"] * 6


@pytest.mark.parametrize(
    ("fields", "other"),
    [({"tab": "runs", "runs": 150, "N": 300}, {"b_model": "svm"}), ({"N": 501}, {"tab": "svm-map"})],
)
def test_long_work_waits_for_run_and_cancel_keeps_what_is_done_of_that_work_alone(fields, other):
    visitor = Visitor(**fields, seed=41)
    waiting = visitor.frame(scheduler := Scheduler())
    assert (waiting["instruction"][:9], scheduler.jobs) == ("Press Run", [])
    visitor.press(waiting, "Run")
    assert visitor.frame(**other)["instruction"].startswith("Press Run for")
    running = visitor.after_two_pieces()
    assert running["pending"]
    assert visitor.ask("download", Scheduler(seconds=0))["pending"]

    visitor.press(running, "Cancel")
    stopped, statuses = visitor.frame(Scheduler(seconds=0)), visitor.statuses(Scheduler(seconds=0))
    assert not stopped["pending"]
    assert running["caption"].split()[1:4] == stopped["caption"].split()[2:5]
    assert sum(status != "not computed" for status in statuses) == int(stopped["caption"].split()[2])
    assert visitor.frame(**other)["instruction"].startswith("Press Run for")
    visitor.press(stopped, "Run")
    assert visitor.frame()["actions"][0]["disabled"]


def test_cancel_does_not_stop_a_quick_contest_of_other_models():
    visitor = Visitor(tab="runs", runs=150, seed=42)
    visitor.press(visitor.after_two_pieces(), "Cancel")
    assert visitor.frame()["caption"] == "Stopped at 100 of 150 runs."
    assert "runs kept" in visitor.frame(b_model="svm")["caption"]


@pytest.mark.parametrize("limits", [[1], {"a": -1}, {"a": "all"}])
def test_limits_that_are_no_counts_are_refused(limits):
    assert "limits" in json.loads(answer(json.dumps({"scene": {"version": 1}, "limits": limits})))["error"]


def test_a_stored_scene_or_link_that_holds_limits_opens_without_a_word():
    stored = {"version": 1, "cell_limit": 400, "run_limit": None, "limit_of": "0a1b2c3d"}
    assert parse({**stored, "pin": stored}) == DEFAULT.edited({"pin": DEFAULT})
    link = {"N": "500", "cell_limit": "400", "run_limit": "0", "limit_of": "0a1b2c3d"}
    assert from_link(link, "compare") == (DEFAULT.edited({"N": 500}), "")
