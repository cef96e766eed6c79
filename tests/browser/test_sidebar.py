"""The choice of points beside the board."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SIDEBAR = '[data-testid="stSidebarContent"]'


def test_the_keyboard_chooses_a_thumbnail_and_undo_takes_it_back(board):
    sets = board.open().rest().page.get_by_role("group", name="Data set")
    heading = board.page.locator(".thumbnails b")
    sets.get_by_role("button", name="Circles").focus()
    board.page.keyboard.press("Tab")
    expect(heading).to_have_text("Moons")
    board.page.keyboard.press("Enter")
    assert board.rest().scene()["data"] == "moons"
    expect(sets.get_by_role("button", name="Moons", pressed=True)).to_be_focused()
    assert Axe().run(board.page, context=".thumbnails").response["violations"] == []
    board.press("Undo")
    expect(sets.get_by_role("button", pressed=True)).to_have_accessible_name("Wave")
    expect(heading).to_have_text("Wave")


def test_the_thumbnails_come_back_after_a_tab_that_has_none(board):
    board.open().rest().visit("Interpolation")
    expect(board.page.get_by_role("group", name="Data set")).to_have_count(0)
    assert board.press("In the plane").select("Data set", "Spirals").scene()["data"] == "spirals"


@pytest.mark.parametrize("address", ["/", "/?data=iris&standardise=true", "/interpolation?tab=plane"])
def test_the_sidebar_fits_a_laptop(new_board, address):
    page = new_board(viewport={"width": 1366, "height": 657}).open(address).rest().page
    expect(page.get_by_role("button", name="Moons")).to_be_visible()
    assert page.locator(SIDEBAR).evaluate("bar => bar.scrollHeight <= bar.clientHeight")


def test_the_layers_unfold_into_sight_and_a_sliders_value_is_as_bright_as_its_label(new_board):
    page = new_board(viewport={"width": 1366, "height": 657}, color_scheme="dark").open().rest().page
    ink = page.get_by_text("Points, N").evaluate("label => getComputedStyle(label).color")
    expect(page.get_by_test_id("stSliderThumbValue").first).to_have_css("color", ink)
    page.get_by_text("Layers").click()
    expect(page.locator(SIDEBAR).get_by_test_id("stRadio").last).to_be_in_viewport()


def test_a_class_tool_that_means_nothing_shows_only_where_it_is_named(board):
    flip = board.root.get_by_role("button", name="Flip")
    assert board.open("/kernels?tab=similarity").press("Point").click((0.1, 0.1)).count("points") == 31
    expect(flip).to_have_count(0)
    assert board.open("/kernels?tab=similarity&embed=true&controls=flip").warnings() == []
    expect(flip).to_be_visible()
