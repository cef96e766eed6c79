"""Gestures that are easily taken for others."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.test_access import PHONE
from tests.browser.test_files import dialog, press, saved
from tests.browser.test_lessons import place

LAPTOP = {"width": 1366, "height": 657}


@pytest.mark.bare
def test_after_enter_on_present_space_plays_and_r_returns_to_the_start_of_the_talk(board):
    began = board.open().click((0.1, 0.1)).type("γ", 7).scene()
    board.root.get_by_role("button", name="Present").press("Enter")
    board.page.keyboard.press("Space")
    expect(board.root.get_by_role("button", name="Pause")).to_be_visible()
    expect(board.root.get_by_role("button", name="Exit")).to_be_visible()
    board.page.keyboard.press("Space")
    board.click((0.9, 0.9)).page.keyboard.press("r")
    assert board.settle().scene() == began


@pytest.mark.bare
def test_a_click_on_the_picture_applies_a_typed_number_and_undo_goes_to_the_board(board):
    box = board.open().root.get_by_label("γ, typed")
    box.fill("7")
    assert (board.click((0.1, 0.1)).scene()["gamma"], board.count("points")) == (7, 101)
    board.page.keyboard.press("Control+z")
    assert (board.count("points"), box.input_value()) == (100, "7")


@pytest.mark.bare
@pytest.mark.parametrize("text", ["inf", "∞"])
def test_an_infinite_c_is_the_hard_margin(board, text):
    assert board.open().type("C", text).scene()["C"] is None
    expect(board.root.get_by_label("hard margin")).to_be_checked()


@pytest.mark.bare
def test_the_mouse_takes_a_center_flips_the_point_under_it_and_moves_the_probe(board):
    board.open("/network?data=blank").click((0.3, 0.3), (0.7, 0.3)).press("−1").click((0.5, 0.8))
    points, centers = board.scene()["points"], board.shape("centers")
    assert board.count("centers") == 3
    assert board.drag((0.7, 0.3), (0.9, 0.9)).scene()["points"] == points
    assert board.shape("centers") != centers

    assert board.press("Flip").click((0.3, 0.3)).scene()["labels"] == [-1, 1, -1]
    moved = board.drag((0.3, 0.3), (0.1, 0.6)).scene()["points"][0]
    np.testing.assert_allclose(place(moved), (0.1, 0.6), atol=0.01)

    points = board.scene()["points"]
    scene = board.tab("The diagram").settle().click((0.05, 0.05)).scene()
    np.testing.assert_allclose(place(scene["probe"][0]), (0.05, 0.05), atol=0.01)
    assert scene["points"] == points


@pytest.mark.bare
def test_a_double_click_in_the_deck_editor_counts_once(board):
    board.open().rest().root.get_by_role("button", name="to my deck").dblclick(delay=60)
    steps = board.page.get_by_role("list", name="Steps of my deck").get_by_role("listitem")
    expect(steps).to_have_count(1)
    for name, count in ("Add a text step", 2), ("Add a build", 3), ("Delete", 2):
        board.page.get_by_role("button", name=name, exact=True).dblclick(delay=60)
        expect(steps).to_have_count(count)


def swipe_up(board, start):
    """How far the page scrolls."""
    x, y = board.pixel(start)
    board.touch(*((x, y - rise) for rise in range(0, 100, 10)))
    return y - board.rest().pixel(start)[1]


def test_a_finger_places_drags_pinches_and_scrolls(new_board):
    """The wiring only. What each press means is tested in tests/board."""
    board = new_board(**PHONE).open("/?data=blank").rest()
    x, y = board.pixel((0.5, 0.5))
    board.page.touchscreen.tap(x, y)
    assert board.count("points") == 1
    assert swipe_up(board.rest(), (0.5, 0.5)) == 0
    points = board.scene()["points"]
    np.testing.assert_allclose(board.pixel(place(points[0])), (x, y - 90), atol=2)

    screen = board.page.context.new_cdp_session(board.page)
    for kind, gap in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80)]:
        fingers = [{"x": x + side * gap, "y": y, "id": side + 1} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    before = board.rest().scene()
    assert before["zoom"] == pytest.approx([-0.575, 0.575] * 2, abs=0.01)
    assert before["points"] == points

    assert swipe_up(board, (0.2, 0.2)) > 50
    assert board.scene() == before


@pytest.mark.bare
def test_a_double_click_on_run_runs(board):
    board.open("/experiments?tab=runs&runs=2000&N=1000&noise=0.1&a_hard=false&a_gamma=40")
    board.root.get_by_role("button", name="Run", exact=True).dblclick(delay=120)
    expect(board.root.locator(".caption")).to_contain_text("Computing…")
    expect(board.root.get_by_role("button", name="Cancel")).to_be_visible()


def test_escape_closes_save_and_share_after_a_download(board):
    saved(press(board.open().rest(), "Save and share"), "Scene file")
    board.page.keyboard.press("Escape")
    expect(dialog(board)).to_have_count(0)


@pytest.mark.bare
def test_a_misspelt_setting_in_a_link_is_named(board):
    (line,) = board.open("/?k=3&Gamma=9").warnings()
    assert "“K”" in line
    assert "“gamma”" in line


@pytest.mark.parametrize("screen", [LAPTOP, {"width": 1024, "height": 768}], ids=["laptop", "projector"])
@pytest.mark.parametrize("address", ["/", "/centers"])
def test_nothing_covers_a_button_on_a_small_screen(new_board, screen, address):
    board = new_board(viewport=screen).open(address).rest()
    expect(board.root.get_by_role("button", name="Present")).to_be_in_viewport()
    for button in board.root.locator("button:visible:enabled").all():
        button.click(trial=True, timeout=5_000)
