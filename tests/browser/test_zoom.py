"""Zooming and panning by mouse, keyboard and touch."""

import pytest

from harness.waiting import until


def zoom_of(board):
    until(lambda: not board.root.evaluate("board => board.store.state.gesture"))
    return board.settle().scene().get("zoom")


def test_the_wheel_zooms_around_the_pointer_and_changes_no_number(board):
    scores, boundary = board.open("/").rest().table("scores"), board.shape("svm-boundary")
    board.page.mouse.move(*board.pixel((0.75, 0.5)))
    for _ in range(4):
        board.page.mouse.wheel(0, -200)
    until(lambda: (zoom := zoom_of(board)) and zoom[1] - zoom[0] < 1.1)
    left, right, bottom, top = zoom_of(board)
    assert right - left == pytest.approx(2.3 / 1.5**2, rel=0.01) == top - bottom
    assert left + 0.75 * (right - left) == pytest.approx(0.575, abs=0.01)
    assert board.shape("svm-boundary") != boundary
    assert board.table("scores") == scores

    board.rest().page.reload()
    assert zoom_of(board.ready().rest().visit("Network")) == [left, right, bottom, top]
    assert zoom_of(board.press("Fit")) is None


def test_once_zoomed_a_drag_on_empty_space_pans_and_a_click_still_places_a_point(board):
    board.open("/?data=blank").drag((0.3, 0.5), (0.6, 0.5))
    assert zoom_of(board) is None
    before = zoom_of(board.press("Zoom in"))
    after = zoom_of(board.drag((0.3, 0.5), (0.55, 0.5)))
    assert after[0] == pytest.approx(before[0] - 0.25 * (before[1] - before[0]), abs=0.01)
    assert board.count("points") == 0
    [point] = board.click((0.5, 0.5)).scene()["points"]
    assert point == pytest.approx([(after[0] + after[1]) / 2, 0], abs=0.01)
    assert (zoom_of(board.press("Undo")), board.count("points")) == (after, 0)
    assert board.press("Zoom in").press("Redo").count("points") == 1


def test_the_keyboard_zooms_pans_and_fits(board):
    board.open("/").root.locator("[data-panel]").focus()
    board.page.keyboard.press("+")
    before = zoom_of(board)
    assert before[1] == pytest.approx(1.15 / 1.5, abs=0.01)
    for _ in range(10):
        board.page.keyboard.press("Shift+ArrowRight")
    assert zoom_of(board)[0] > before[0]
    board.page.keyboard.press("0")
    assert zoom_of(board) is None


def test_two_fingers_zoom_and_place_no_point(new_board):
    board = new_board(has_touch=True).open("/").rest()
    screen, (x, y) = board.page.context.new_cdp_session(board.page), board.pixel((0.5, 0.5))
    for kind, gap in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80)]:
        fingers = [{"x": x + side * gap, "y": y, "id": side + 1} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert zoom_of(board) == pytest.approx([-0.575, 0.575] * 2, abs=0.01)
    assert board.scene().get("points") is None
