"""Every tab at every size of screen: room for the picture, and nothing in the way."""

from pathlib import Path

import pytest

from explorer.views import VIEWS
from harness.driver import PAINTED

FAULTS = Path(__file__).with_name("layout.js").read_text("utf-8").partition("export ")[2]
SCROLLING = """() => [...document.querySelectorAll('[data-testid="stMain"], [data-board] *')]
    .filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowY))
    .filter((each) => each.scrollHeight > each.clientHeight + 2).map((each) => each.className)"""
SIZES = [(390, 720), (1024, 768), (1366, 657), (1920, 1080)]
LAPTOP = (1366, 657)


def resize(board, width, height):
    board.page.set_viewport_size({"width": width, "height": height})
    for _ in range(2):  # The panels follow their room, and the charts follow the panels.
        board.page.evaluate(PAINTED)
    board.page.wait_for_function("""() => !document.getAnimations().length &&
        [...document.querySelectorAll("[data-board] .chart:not([hidden])")]
            .every((chart) => chart.querySelector(".main-svg")?.clientWidth === chart.clientWidth)""")


def tabs_of(board, view):
    for tab in VIEWS[view]:
        board.root.evaluate("(board, tab) => board.store.change({ tab, step: null })", tab)
        yield tab, board.settle().rest()


def sides(board):
    return board.root.locator("[data-panel]").evaluate_all(
        "panels => panels.map((each) => Math.min(each.offsetWidth, each.offsetHeight))"
    )


@pytest.mark.parametrize("view", VIEWS)
def test_nothing_overlaps_is_clipped_or_is_covered(new_board, view):
    found = []
    for size in SIZES:
        board = new_board(viewport=dict(zip(("width", "height"), size, strict=True))).open(f"/{view}")
        for tab, _ in tabs_of(board, view):
            resize(board, *size)
            faults = board.root.evaluate(FAULTS)
            if size[0] >= LAPTOP[0]:
                faults += [f"{name} scrolls" for name in board.page.evaluate(SCROLLING)]
                if len(panels := sides(board)) == 1 and panels[0] < 480:
                    faults.append(f"the plane has {panels[0]} px")
            found += [f"{tab} at {size}: {fault}" for fault in faults]
        board.page.close()
    assert not found, "\n".join(found)


@pytest.mark.parametrize("view", VIEWS)
def test_the_projector_gets_large_pictures(new_board, view):
    found, board = [], new_board(viewport={"width": 1280, "height": 720}).open(f"/{view}").press("Present")
    board.page.mouse.move(1279, 719)
    for tab, _ in tabs_of(board, view):
        resize(board, 1280, 720)
        faults = board.root.evaluate(FAULTS) + [f"{name} scrolls" for name in board.page.evaluate(SCROLLING)]
        if min(panels := sides(board)) < (600 if len(panels) == 1 else 370):
            faults.append(f"the panels have {panels} px")
        found += [f"{tab}: {fault}" for fault in faults]
    assert not found, "\n".join(found)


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
