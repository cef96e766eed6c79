"""Seeded sequences of gestures on every tab. Each must end in a picture or a plain message."""

import os
import random

import pytest

from explorer.views import VIEWS

GESTURES = int(os.environ.get("GESTURES", 8))  # on each tab
TYPED = ["0", "-1", "1e-9", "1e9", "3", "0,5", "many"]


def gesture(board, chance):
    def one_of(selector):
        found = board.root.locator(f"{selector}:visible")
        return found.nth(chance.randrange(found.count())) if found.count() else None

    def place():
        return chance.random(), chance.random()

    panel = chance.randrange(board.root.locator("[data-panel]").count())
    match chance.choice(["click", "drag", "press", "press", "slide", "type"]):
        case "click":
            board.page.mouse.click(*board.pixel(place(), panel))
        case "drag":
            board.page.mouse.move(*board.pixel(place(), panel))
            board.page.mouse.down()
            board.page.mouse.move(*board.pixel(place(), panel), steps=3)
            board.page.mouse.up()
        case "press" if control := one_of(":is(button:enabled, .switch):not(.bar *)"):
            control.evaluate("control => control.click()")
        case "slide" if slider := one_of('input[type="range"]'):
            slider.focus()
            board.page.keyboard.press(chance.choice(["Home", "End", "PageUp", "PageDown"]))
        case "type" if box := one_of('input[type="text"]'):
            box.focus()
            board.page.keyboard.press("Control+a")
            board.page.keyboard.type(chance.choice(TYPED) + "\n")


def wait_for_the_frame(board):
    """Unlike `settle`, this does not wait for work that has gone to a worker."""
    drawn = "({ store: { state } }) => state.drawn === state.scene"
    board.page.wait_for_function(drawn, arg=board.root.element_handle())


@pytest.mark.bare
@pytest.mark.parametrize("view", VIEWS)
def test_random_gestures_end_in_a_picture_or_a_plain_message(board, view):
    chance = random.Random(view)
    board.open("/" if view == "compare" else f"/{view}")
    for tab in VIEWS[view].values():
        if len(VIEWS[view]) > 1:
            board.tab(tab.title)
        for _ in range(GESTURES):
            wait_for_the_frame(board)
            gesture(board, chance)
        wait_for_the_frame(board)
        assert "fault in RBF Explorer" not in board.page.inner_text("body"), (tab.title, board.scene())
        assert "NaN" not in board.root.inner_html(), (tab.title, board.scene())
