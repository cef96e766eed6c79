"""What answers to the pointer: a point's tip, the lights, and γ's bump."""

import pytest
from playwright.sync_api import expect


def lit(board):
    return board.root.locator("[data-lit]").evaluate_all("all => all.map((each) => each.dataset.layer)")


@pytest.mark.bare
def test_a_point_tells_its_place_class_cluster_and_multiplier(board):
    board.open("/?data=blank&K=2&gamma=1000&C=0.25").click((0.25, 0.5)).press("−1").click((0.75, 0.5))
    x, y = board.scene()["points"][0]
    board.page.mouse.move(*board.pixel((0.255, 0.5)))
    tip = board.root.locator(".tip")
    expect(tip).to_contain_text("α = 0.25, ξ = 0.75")  # Two bumps far apart, each held down by C.
    expect(tip).to_contain_text(f"({x:g}, {y + 0:g})class +1cluster".replace("-", "−"))
    board.page.mouse.move(*board.pixel((0.5, 0.9)))
    expect(tip).to_be_hidden()


@pytest.mark.bare
def test_the_legend_a_row_and_a_formula_light_up_their_marks(board):
    board.open("/").root.locator(".legend > span", has_text="support vector").hover()
    assert lit(board) == ["support-vectors"]
    expect(board.layer("points")).to_have_css("opacity", "0.2")
    board.root.locator("tr", has_text="RBF network").hover()
    assert {"network-boundary", "centers"} <= set(lit(board))
    assert "svm-boundary" not in lit(board)
    board.root.locator('.formulas [data-meaning^="Mu"]').hover()
    assert lit(board) == ["centers"]
    board.root.locator(".question").hover()
    expect(board.layer("points")).to_have_css("opacity", "1")


@pytest.mark.bare
def test_the_bumps_reach_shows_while_gamma_moves(board):
    reach, bump = board.open("/").layer("reach").first, board.root.locator(".bump path")
    outline = bump.get_attribute("d")
    expect(reach).to_have_css("opacity", "0")
    board.slide("gamma", 0.4, 0.8, release=False)
    expect(reach).to_have_css("opacity", "0.8")
    expect(board.layer("points")).to_have_css("opacity", "1")
    assert bump.get_attribute("d") != outline
    board.page.mouse.up()
    board.page.mouse.move(*board.pixel((0.5, 0.5)))
    expect(reach).to_have_css("opacity", "0")


@pytest.mark.bare
def test_gamma_can_be_read_and_typed_as_sigma(board):
    sigma = board.open("/?gamma=2").root.get_by_label("σ, typed")
    expect(sigma).to_have_value("0.5")
    assert board.type("σ", "0,1").scene()["gamma"] == pytest.approx(50)
    assert board.type("σ", "0").warnings() == ["σ must be a number above 0, such as 0.5."]
    expect(sigma).to_have_value("0.1")
