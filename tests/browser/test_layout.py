"""Every tab at every size of screen: room for the picture, and nothing in the way."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from explorer.views import VIEWS
from harness.driver import PAINTED

FAULTS = Path(__file__).with_name("layout.js").read_text("utf-8").partition("export ")[2]
SCROLLING = """() => [...document.querySelectorAll('[data-testid="stMain"], [data-board] *')]
    .filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowY))
    .filter((each) => each.scrollHeight > each.clientHeight + 2).map((each) => each.className)"""
SIZES = [(390, 720), (1024, 768), (1366, 657), (1920, 1080)]
LAPTOP = 1366
CHARTS_FIT = """() => [...document.querySelectorAll("[data-board] .chart:not([hidden])")]
    .every((chart) => chart.querySelector(".main-svg, canvas")?.clientWidth === chart.clientWidth)"""


def every_tab(board):
    for view, tabs in VIEWS.items():
        for tab in tabs:
            board.root.evaluate("(board, patch) => board.store.change(patch)", {"view": view, "tab": tab})
            board.settle().page.evaluate(PAINTED)
            board.page.wait_for_function(CHARTS_FIT)
            yield f"{view}/{tab}"


def cramped(board, alone, in_a_row):
    """What scrolls, and the panels that are smaller than they should be."""
    sides = board.root.locator("[data-panel]").evaluate_all(
        "panels => panels.map((each) => Math.min(each.offsetWidth, each.offsetHeight))"
    )
    small = min(sides) < (alone if len(sides) == 1 else in_a_row)
    return [f"{name} scrolls" for name in board.page.evaluate(SCROLLING)] + [f"panels of {sides} px"] * small


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_nothing_overlaps_is_clipped_or_is_covered(new_board, width, height):
    found, board = [], new_board(viewport={"width": width, "height": height}).open("/").rest()
    for tab in every_tab(board):
        faults = board.root.evaluate(FAULTS) + (cramped(board, 480, 260) if width >= LAPTOP else [])
        found += [f"{tab}: {fault}" for fault in faults]
    assert not found, "\n".join(found)


def test_the_projector_gets_large_pictures(new_board):
    found, board = [], new_board(viewport={"width": 1280, "height": 720}).open("/").rest().press("Present")
    board.page.mouse.move(1279, 719)
    for tab in every_tab(board):
        found += [f"{tab}: {fault}" for fault in board.root.evaluate(FAULTS) + cramped(board, 600, 370)]
    assert not found, "\n".join(found)


def test_the_projector_shows_the_tabs_and_tools_when_the_pointer_asks(board):
    board.open("/margins").rest().press("Present").page.mouse.move(600, 400)
    for part in (".bar", ".toolbar"):
        expect(board.root.locator(part)).to_have_css("opacity", "0")
    assert board.click((0.2, 0.995)).count("points") == 21, "nothing unseen lies over the picture"
    board.page.mouse.move(600, 20)
    expect(board.root.locator(".toolbar")).to_have_css("opacity", "1")
    board.press("Erase").page.mouse.move(600, 400)
    assert board.click((0.2, 0.995)).count("points") == 20


def test_a_mouse_left_on_present_does_not_keep_the_bar_over_the_heading(board):
    bar = board.open("/margins").rest().press("Present").root.locator(".bar")
    expect(bar).to_have_css("opacity", "0")
    board.page.mouse.move(600, 20)
    expect(bar).to_have_css("opacity", "1")
    board.page.keyboard.press("PageDown")
    expect(bar).to_have_css("opacity", "0")


def test_the_rarer_tabs_unfold_with_all_controls_and_the_one_on_show_stays(board):
    board.unfolds = False
    tabs = board.open("/margins").root.locator(".tabs")
    expect(tabs.get_by_role("button", name="Losses")).to_be_hidden()
    board.press("All controls").press("Losses").press("All controls").rest().page.reload()
    expect(tabs.get_by_role("button", name="Losses")).to_be_visible()
    expect(board.root.locator(".question")).to_have_text(VIEWS["margins"]["losses"].question)


def test_a_small_laptop_has_room_for_every_tab_confusion_matrices_and_a_task_after_a_question(new_board):
    board = new_board(viewport={"width": 1366, "height": 657}).open("/?data=irises").rest()
    for _ in ("unfolded", "folded"):
        expect(board.root.locator("[data-counts] tr").last).to_be_in_viewport(ratio=1)
        board.press("All controls")
    board.open("/lessons?lesson=slack&step=3").page.locator(".answers [data-right]").click()
    expect(board.rest().page.locator(".outcome")).to_have_count(2)
    assert board.page.locator(".words").evaluate("words => words.scrollHeight <= words.clientHeight")

    board.page.set_viewport_size({"width": 1280, "height": 657})
    for view in VIEWS:
        tabs = board.visit(view.title()).root.locator(".tabs button")
        assert len({tab.bounding_box()["y"] for tab in tabs.all()}) == 1, view


def test_the_check_finds_each_kind_of_fault(board):
    board.open("/").rest().page.add_style_tag(
        content=""".legend > span { position: absolute } .inputs { overflow: clip }
        .timeline { width: 900px }
        .bar::after { content: ""; position: absolute; inset: 0 0 auto; height: 40px }"""
    )
    found = " | ".join(board.root.evaluate(FAULTS))
    assert "“center” overlaps" in found
    assert "“New start” is clipped" in found
    assert "“Present” is covered" in found
