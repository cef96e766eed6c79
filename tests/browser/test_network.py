"""The Network view, used as a student would use it."""

import pytest
from playwright.sync_api import expect

from explorer.scene import DEFAULT
from explorer.views.network.model import layout_of

FIRST_CENTER = tuple(0.5 + layout_of(DEFAULT).centers[0] / 2.3)  # as a place on the panel


def words(board, layer, panel=0):
    return board.settle().layer(layer, panel).locator("text").all_text_contents()


def test_the_weights_and_the_matrix_follow_a_dragged_center(board):
    before = words(board.open("/network"), "weights")
    board.drag(FIRST_CENTER, (0.1, 0.1), release=False)
    assert words(board, "weights") != before
    board.page.mouse.up()
    assert board.switch("bias").table("scores")["RBF network"][-1] == "–"
    assert words(board.switch("bias").press("Reset centers"), "weights") == before
    board.page.get_by_text("Numerics").click()
    expect(board.page.get_by_text("has rank 10")).to_be_visible()

    weights = board.press("The matrix Φ").shape("w-plus", 1)
    assert board.drag(FIRST_CENTER, (0.1, 0.1)).shape("w-plus", 1) != weights
    board.click((0.62, 0.5), panel=1)
    expect(board.root.locator(".caption")).to_contain_text("Column 9")


@pytest.mark.bare
def test_the_diagram_follows_the_probe(board):
    board.open("/network?tab=diagram").drag((0.2, 0.8), FIRST_CENTER, release=False)
    assert words(board, "column-2", 1)[0] == "1.000"
    board.page.mouse.move(*board.pixel((0.2, 0.8)))
    assert words(board, "sum", 1)[0].startswith("+")
    board.page.mouse.move(*board.pixel((0.8, 0.2)))
    assert words(board, "sum", 1)[0].startswith("−")


@pytest.mark.bare
def test_gamma_is_learnt_on_the_timeline_from_where_the_slider_is_put(board):
    board.open("/network?tab=learning").slide("gamma_start", 0.9, 0.8)
    rows = board.table("learning")
    assert rows["Now"] == rows["Start"]
    stepped = board.press("Step forward").table("learning")["Now"]
    learnt = board.press("To the end").table("learning")["Now"]
    assert float(learnt[0]) < 2 < float(stepped[0]) < float(rows["Start"][0])
    expect(board.page.locator(".js-plotly-plot .scatterlayer .point")).to_have_count(2)


@pytest.mark.bare
def test_the_neural_network_arrives_and_is_trained_again_after_an_edit(board):
    board.open("/network?tab=neural")
    boundary, edge = board.shape("neural-boundary", 1), board.shape("unit-edge", 1)
    assert board.type("unit", 2).shape("unit-edge", 1) != edge
    assert board.shape("neural-boundary", 1) == boundary
    board.click((0.95, 0.95), panel=1)
    assert board.count("points") == 101
    assert board.shape("neural-boundary", 1) not in ("", boundary)
