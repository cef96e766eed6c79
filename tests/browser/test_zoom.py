"""Zooming and panning by wheel, buttons and keyboard."""

import pytest

from harness.waiting import until


def zoom_of(board):
    until(lambda: not board.root.evaluate("board => board.store.state.gesture"))
    return board.settle().scene().get("zoom")


def test_the_wheel_the_buttons_and_the_keys_zoom_and_change_no_number(board):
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
    assert zoom_of(board.press("Zoom in"))[1] == pytest.approx(1.15 / 1.5, abs=0.01)

    board.press("Fit").root.locator("[data-panel]").focus()
    board.page.keyboard.press("+")
    before = zoom_of(board)
    assert before[1] == pytest.approx(1.15 / 1.5, abs=0.01)
    for _ in range(10):
        board.page.keyboard.press("Shift+ArrowRight")
    assert zoom_of(board)[0] > before[0]
    board.page.keyboard.press("0")
    assert zoom_of(board) is None
