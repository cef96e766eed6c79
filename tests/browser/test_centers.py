"""The Centers view, used as a student would use it."""

import pytest
from playwright.sync_api import expect

from core.samples import MINUS_BLOBS, PLUS_BLOBS

BLOBS = [(0.5 + x / 2.3, 0.5 + y / 2.3) for x, y in PLUS_BLOBS + MINUS_BLOBS]  # as places on the panel


def caption(board):
    return board.settle().root.locator(".caption")


@pytest.mark.bare
def test_the_five_stages_and_their_chart_follow_the_timeline(board):
    board.open("/centers").press("2 Inputs")
    expect(caption(board)).to_contain_text("never sees a label")
    expect(board.layer("centers")).to_have_count(0)
    board.press("Step forward")
    assert board.count("centers") == 9
    board.press("Step forward").press("Step forward")
    expect(board.page.locator(".js-plotly-plot .scatterlayer .point")).to_have_count(2)
    expect(caption(board.press("5 Centers"))).to_contain_text("Clusters are not classes")


@pytest.mark.parametrize(("motion", "fades"), [("no-preference", True), ("reduce", False)])
def test_the_labels_fade_when_only_the_inputs_are_left(new_board, motion, fades):
    board = new_board(reduced_motion=motion).open("/centers").press("1 Data")
    board.root.evaluate("root => root.addEventListener('animationend', () => { window.faded = true })")
    expect(board.press("2 Inputs").layer("fading")).to_have_css("opacity", "0")
    assert board.rest().page.evaluate("Boolean(window.faded)") == fades


@pytest.mark.bare
def test_starts_are_placed_dragged_and_removed_by_hand(board):
    board.open("/centers?tab=starts").press("By hand").click(*BLOBS)
    assert board.count("starts") == board.count("centers") == 6
    _, end, best = board.table("objective")["Objective"]
    assert end == best

    before = board.shape("centers")
    board.drag(BLOBS[0], (0.97, 0.03), release=False)
    assert board.shape("centers") != before, "Lloyd runs again while the start is still held"
    board.page.mouse.up()
    expect(caption(board)).to_contain_text("Stuck")
    assert board.count("empty-centers") == 1

    board.press("Remove start").click((0.97, 0.03))
    assert (board.count("centers"), board.count("empty-centers")) == (5, 0)


@pytest.mark.bare
def test_a_click_loads_a_local_minimum_or_a_K(board):
    board.open("/centers?tab=minima")
    worst = board.root.locator(".title").nth(2).inner_text().split()[-1]
    assert board.press("Replay the worst").table("objective")["Objective"][1] == worst

    board.press("How many centers?").click((3 / 15.5, 0.3), panel=1)
    assert board.count("centers") == 3

    board.open("/centers?tab=error")
    before = board.shape("network-boundary")
    board.click((0.5, 0.08), panel=1)  # nearest to the run with the lowest error
    assert board.shape("network-boundary") != before
    rings = (board.layer(name, 1).bounding_box() for name in ("loaded", "best-network"))
    loaded, best = (box["x"] + box["width"] / 2 for box in rings)
    assert loaded == pytest.approx(best, abs=1)
