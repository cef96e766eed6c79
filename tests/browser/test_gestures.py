"""Gestures that are easily taken for others."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.test_access import PHONE, swipe_up
from tests.browser.test_files import dialog, press, saved
from tests.browser.test_lessons import place

LAPTOP = {"width": 1366, "height": 657}


def test_after_enter_on_present_space_plays_and_r_returns_to_the_start_of_the_talk(board):
    began = board.open().click((0.1, 0.1)).type("γ", 7).scene()
    board.root.get_by_role("button", name="Present").press("Enter")
    board.page.keyboard.press("Space")
    expect(board.root.get_by_role("button", name="Pause")).to_be_visible()
    expect(board.root.get_by_role("button", name="Exit")).to_be_visible()
    board.page.keyboard.press("Space")
    board.click((0.9, 0.9)).page.keyboard.press("r")
    assert board.settle().scene() == began


def test_a_click_on_the_picture_applies_a_typed_number_and_undo_goes_to_the_board(board):
    box = board.open().root.get_by_label("γ, typed")
    box.fill("7")
    assert (board.click((0.1, 0.1)).scene()["gamma"], board.count("points")) == (7, 101)
    board.page.keyboard.press("Control+z")
    assert (board.count("points"), box.input_value()) == (100, "7")


@pytest.mark.parametrize("text", ["inf", "∞"])
def test_an_infinite_c_is_the_hard_margin(board, text):
    assert board.open().type("C", text).scene()["C"] is None
    expect(board.root.get_by_label("hard margin")).to_be_checked()


def test_a_drag_takes_the_center_and_flip_reaches_the_point_under_it(board):
    board.open("/network?data=blank").click((0.3, 0.3), (0.7, 0.3)).press("−1").click((0.5, 0.8))
    points, centers = board.scene()["points"], board.shape("centers")
    assert board.count("centers") == 3
    assert board.drag((0.7, 0.3), (0.9, 0.9)).scene()["points"] == points
    assert board.shape("centers") != centers

    assert board.press("Flip").click((0.3, 0.3)).scene()["labels"] == [-1, 1, -1]
    moved = board.drag((0.3, 0.3), (0.1, 0.6)).scene()["points"][0]
    np.testing.assert_allclose(place(moved), (0.1, 0.6), atol=0.01)


def test_a_double_click_in_the_deck_editor_counts_once(board):
    board.open().rest().root.locator(".to-deck").dblclick(delay=60)
    steps = board.page.get_by_role("list", name="Steps of my deck").get_by_role("listitem")
    expect(steps).to_have_count(1)
    for name, count in ("Add a text step", 2), ("Add a build", 3), ("Delete", 2):
        board.page.get_by_role("button", name=name, exact=True).dblclick(delay=60)
        expect(steps).to_have_count(count)


def test_a_click_on_the_diagram_moves_the_probe(board):
    scene = board.open("/network?tab=diagram").click((0.05, 0.05)).scene()
    np.testing.assert_allclose(place(scene["probe"][0]), (0.05, 0.05), atol=0.01)
    assert "points" not in scene


def test_a_finger_that_slips_six_pixels_flips_or_erases_one_point(new_board):
    board = new_board(has_touch=True).open("/?data=blank")
    x, y = board.pixel((0.5, 0.5))
    for dx, dy in (0, 0), (15, 0), (0, 15), (-15, 0):
        board.page.mouse.click(x + dx, y + dy)
    points = board.settle().scene()["points"]
    board.press("Flip").touch((x, y), (x + 3, y), (x + 6, y))
    assert (board.rest().scene()["labels"], board.scene()["points"]) == ([-1, 1, 1, 1], points)
    board.press("Erase").touch((x, y), (x + 3, y), (x + 6, y))
    assert board.rest().scene()["points"] == points[1:]


@pytest.mark.parametrize("address", ["/?N=1000", "/experiments?tab=svm-map"])
def test_a_swipe_to_scroll_drags_no_point_and_picks_no_cell(new_board, address):
    board = new_board(**PHONE).open(address).rest()
    before = board.scene()
    assert swipe_up(board, (0.5, 0.5)) > 50
    assert board.scene() == before


def test_a_double_click_on_run_runs(board):
    board.open("/experiments?tab=runs&runs=2000&N=1000&noise=0.1&a_hard=false&a_gamma=40")
    board.root.get_by_role("button", name="Run", exact=True).dblclick(delay=120)
    expect(board.root.locator(".caption")).to_contain_text("Computing…")
    expect(board.root.get_by_role("button", name="Cancel")).to_be_visible()


def test_escape_closes_save_and_share_after_a_download(board):
    saved(press(board.open().rest(), "Save and share"), "Scene file")
    board.page.keyboard.press("Escape")
    expect(dialog(board)).to_have_count(0)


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
