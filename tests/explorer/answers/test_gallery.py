"""The gallery's cards and their pictures."""

import json

import numpy as np
import pytest

from explorer import views
from explorer.answers import gallery
from explorer.answers.dispatch import answer
from explorer.answers.miniature import DETAIL, miniature
from explorer.board.wire import decode
from explorer.compute.jobs import Scheduler
from explorer.frame import Frame, Lines, Panel
from explorer.lessons import EXAMPLE, library
from explorer.scene import DEFAULT


def ask_once(card, scheduler=None, **more):
    return answer(json.dumps({"ask": "preview", "query": card, **more}), scheduler)


def ask(card, **more):
    scheduler = Scheduler()
    while decode(reply := ask_once(card, scheduler, **more))["pending"]:
        pass
    return reply


def test_every_tab_and_lesson_has_a_card():
    tabs = [tab for view in gallery.ideas() for tab in view["tabs"]]
    assert len(tabs) == sum(map(len, views.VIEWS.values()))
    assert all(tab["question"].endswith("?") for tab in tabs)
    assert len(list(gallery.cards())) == len(tabs) + len(library())


@pytest.mark.slow
@pytest.mark.parametrize("card", list(gallery.cards()))
def test_a_card_is_small_and_drawn_only_once(card, monkeypatch):
    reply = ask(card)
    layers = decode(reply)["panel"]["layers"]
    assert any(len(layer.get("xy", ())) for layer in layers)
    assert all(layer["kind"] != "text" for layer in layers)
    assert len(reply) < 100_000
    monkeypatch.setattr(views, "frame", None)
    assert ask_once(card) == reply


def test_a_card_shows_the_points_that_its_tab_opens_with():
    def points(layers):
        return next(each["xy"] for each in layers if each["name"] == "points")

    frame = views.frame(DEFAULT.edited({"view": "margins", "tab": "soft"}))
    card = decode(ask("view=margins&tab=soft"))["panel"]
    np.testing.assert_array_equal(points(card["layers"]), points(map(vars, frame.panels[0].layers)))


def test_an_unfinished_picture_is_not_kept(monkeypatch):
    slow = DEFAULT.edited({"view": "experiments", "tab": "runs", "runs": 200, "seed": 4711})
    monkeypatch.setattr(gallery, "cards", lambda: {"scene=slow": slow})
    assert decode(ask_once("scene=slow", Scheduler(seconds=0)))["pending"]
    layers = {each["name"]: each for each in decode(ask("scene=slow"))["panel"]["layers"]}
    assert len(layers["runs"]["xy"]) > 100


def test_a_coarser_line_keeps_its_ends_and_its_breaks():
    line = np.linspace((0, 0), (1, 1), 1000)
    xy = np.vstack([line, [(np.nan, np.nan)], line[::-1]])
    coarse = miniature(Frame([Panel("plane", (0, 1, 0, 1), [Lines("line", xy)])])).layers[0].xy
    (gap,) = np.flatnonzero(np.isnan(coarse[:, 0]))
    assert len(coarse) < 3 * DETAIL
    assert coarse[[0, gap - 1, gap + 1, -1], 0].tolist() == [0, 1, 1, 0]


def test_a_teachers_file_has_a_picture_too():
    assert ask("lesson=file-1", file=EXAMPLE.read_text("utf-8")) == ask("lesson=slack")


@pytest.mark.parametrize("card", ["", "lesson=none", "view=margins&tab=soft&N=10000"])
def test_no_other_picture_can_be_asked_for(card):
    assert json.loads(ask_once(card))["error"] == gallery.NO_CARD
