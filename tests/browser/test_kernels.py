"""The Kernels view, by hand."""

import pytest
from playwright.sync_api import expect

from harness.driver import PATIENCE


@pytest.mark.bare
def test_a_row_placed_by_hand_is_lifted_until_a_line_cuts_it(board):
    board.open("/kernels?tab=lift&step=0").press("Clear")
    board.click((0.45, 0.1), (0.55, 0.1)).press("−1").click((0.1, 0.1), (0.9, 0.1))
    assert board.table("errors") == {"The best threshold on x": ["1"], "A line on (x, x²)": ["0"]}
    flat = board.shape("points")
    assert board.press("Step forward").shape("points") != flat
    cut = board.press("To the end").shape("cut")
    board.drag((0.55, 0.12), (0.7, 0.2))
    assert board.scene()["row"][1][0] == pytest.approx(0.8, abs=0.02)
    assert board.shape("cut") != cut


@pytest.mark.bare
def test_a_new_point_reaches_all_three_kernels_and_the_matrix(board):
    board.open("/kernels")
    before = [board.shape("svm-boundary", panel) for panel in range(3)]
    board.click((0.6, 0.35), panel=1)  # among the other class
    assert all(board.shape("svm-boundary", panel) != before[panel] for panel in range(3))
    assert board.tab("Kernel matrix").settle().press("Polynomial").count("positive", 2) == 6
    assert board.tab("Not a kernel").count("negative", 2) > 0
    assert board.slide("near", 0.6, 1).count("negative", 2) == 0


@pytest.mark.bare
def test_the_probe_and_the_pair_follow_the_hand(board):
    board.open("/kernels?tab=similarity")
    levels = board.shape("levels")
    assert board.drag((0.7, 0.65), (0.3, 0.4), release=False).shape("levels") != levels
    board.page.mouse.up()

    board.press("The kernel trick").drag((0.875, 0.625), (1.1, 0.9))
    (a, b), (c, d) = board.scene()["pair"]
    assert a == 2
    long_way = board.table("features")["φ(x)·φ(x′)"][2]
    assert float(long_way) == pytest.approx((1 + a * c + b * d) ** 2, abs=1e-3)
    assert board.table("kernel")["K(x, x′) = (1 + x·x′)²"] == [long_way]


@pytest.mark.bare
def test_the_plane_joins_the_bowl_when_a_worker_has_found_it(board):
    board.open("/kernels?tab=bowl&data=circles&N=2001")
    cut = "document.querySelector('[data-board]').store.state.frame.chart?.figure.solid.parts.length === 5"
    board.page.wait_for_function(cut, timeout=PATIENCE)
    expect(board.root.locator('[data-chart="bowl"] canvas')).to_be_visible()
    expect(board.root).to_contain_text("A flat plane")


def test_the_irises_in_centimetres_get_their_polynomial_of_degree_10(board):
    board.open("/kernels?data=iris&degree=10&C=1000000")
    expect(board.root.locator(".caption")).to_contain_text("the polynomial 1 and")
    assert board.table("scores")["Polynomial"][-1] == "7"
    assert board.warnings() == []
    board.rest().page.get_by_role("button", name="Save and share").click()
    expect(board.page.get_by_role("dialog")).to_contain_text("beyond the digits of float64")
