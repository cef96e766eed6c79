"""On a phone, by keyboard alone, and for those who see the page differently or not at all."""

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from explorer.frame.glossary import GLOSSARY
from explorer.views import VIEWS
from tests.browser.test_files import confirm, upload

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TABLET = {**PHONE, "viewport": {"width": 820, "height": 1180}}
PAGES = ["Compare", *(view.title() for view in list(VIEWS)[1:])]


def press(board, *keys):
    for key in keys:
        board.page.keyboard.press(key)
    return board.settle()


@pytest.mark.bare
def test_the_keyboard_alone_places_and_moves_a_point(board):
    board.open("/?data=blank").root.get_by_role("button", name="Fit").focus()
    press(board, "Tab", "Enter", "Shift+ArrowRight", "Shift+ArrowRight", "Enter")
    first, second = np.array(board.scene()["points"])
    np.testing.assert_allclose(first, 0, atol=0.01)
    assert second[0] > 0.2

    moved = press(board, "n", "Space", "Shift+ArrowUp", "Space").scene()["points"]
    assert moved[0][1] > 0.1
    assert moved[1] == second.tolist()
    assert press(board, "Control+z").scene()["points"][0] == first.tolist()


@pytest.mark.bare
def test_the_board_describes_itself(board):
    description = board.open().root.get_by_role("application").get_attribute("aria-label")
    for words in ("x₁ from -1.15 to 1.15", "points: 100", "centers: 9", "Both models are about right"):
        assert words in description


@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_every_view_fits_the_width_of_a_touch_screen(new_board, device):
    board = new_board(**device).open("/?data=blank").rest()
    board.page.touchscreen.tap(*board.pixel((0.3, 0.6)))
    assert board.count("points") == 1
    for view in list(VIEWS)[1:] if device is PHONE else ():
        board.open(f"/{view}")
        assert board.root.evaluate("root => root.scrollWidth <= root.clientWidth + 4"), view
    assert board.root.locator("[data-panel]").first.bounding_box()["width"] > 280


@pytest.mark.parametrize("start", ["/", "/lessons"])
def test_choosing_a_page_on_a_phone_puts_the_drawer_away(new_board, start):
    board = new_board(**PHONE)
    board.page.goto(board.url + start)
    board.page.locator("[data-layer], a.card").first.wait_for(state="attached")
    board.page.get_by_test_id("stExpandSidebarButton").tap()
    board.visit("Margins")
    expect(board.page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")


def test_opening_a_file_on_a_phone_puts_the_drawer_away(new_board):
    board = new_board(**PHONE).open().rest()
    board.page.get_by_test_id("stExpandSidebarButton").tap()
    confirm(upload(board, "four.csv", b"x,y,kind\n0,0,a\n0,1,a\n1,0,b\n1,1,b\n"))
    expect(board.page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    assert board.scene()["classes"] == ["a", "b"]


def test_a_tap_beside_the_drawer_closes_it_and_places_no_point(new_board):
    board = new_board(**PHONE).open("/?data=blank").rest()
    board.page.get_by_test_id("stExpandSidebarButton").tap()
    board.rest().page.touchscreen.tap(*board.pixel((0.9, 0.5)))
    expect(board.page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    assert board.rest().count("points") == 0
    board.page.touchscreen.tap(*board.pixel((0.9, 0.5)))
    assert board.count("points") == 1


def serious_faults(page):
    found = Axe().run(page, context=".rbf").response
    assert found["passes"]
    return [
        (fault["id"], fault["nodes"][0]["html"])
        for fault in found["violations"]
        if fault["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(new_board, scheme):
    board = new_board(color_scheme=scheme).open()
    for title in PAGES:
        assert serious_faults(board.visit(title).page) == [], title
    board.page.get_by_role("link", name="Lessons", exact=True).click()
    (first_lesson := board.page.locator("a.card").first).wait_for()
    assert serious_faults(board.page) == []
    first_lesson.click()
    assert serious_faults(board.ready().rest().page) == []


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_centers_glide_unless_motion_is_reduced(new_board, motion, glides):
    board = new_board(reduced_motion=motion).open("/?step=1").rest()
    board.layer("centers").evaluate("""layer => {
        window.places = new Set();
        const note = () => places.add(layer.firstChild.getAttribute('d'));
        new MutationObserver(note).observe(layer, {attributeFilter: ['d'], subtree: true});
    }""")
    board.press("Step forward").rest()
    assert (board.page.evaluate("places.size") > 1) == glides


def test_a_symbol_explains_itself_on_hover_focus_and_tap(new_board):
    board = new_board(has_touch=True).open().rest()
    bubble, symbols = board.page.get_by_role("tooltip"), board.root.locator(".symbol")
    symbols.get_by_text("γ", exact=True).first.hover()
    expect(bubble).to_have_text(GLOSSARY["γ"])
    symbols.get_by_text("K", exact=True).first.focus()
    expect(bubble).to_have_text(GLOSSARY["K"])
    symbols.get_by_text("C", exact=True).first.tap()
    expect(bubble).to_have_text(GLOSSARY["C"])
    board.root.locator('.formulas [data-meaning^="Alpha"]').last.hover()
    expect(bubble).to_have_text(GLOSSARY["α"])
