"""The Interpolation view, used as a teacher would use it."""

import pytest
from playwright.sync_api import expect

from harness.driver import PAINTED

LOADED = "performance.getEntriesByType('resource').map(({ name }) => name)"


def chart(board, name):
    return board.page.locator(f'[data-chart$="{name}"] .js-plotly-plot')


def wait_for_chart(board, name, condition):
    plot = f"document.querySelector('[data-chart$={name}] .js-plotly-plot')"
    board.page.wait_for_function(f"(plot => plot?.data && {condition})({plot})")


@pytest.mark.bare
def test_a_point_dragged_on_one_side_moves_both_curves_and_follows_to_smoothing(board):
    board.open("/interpolation")
    before = [board.shape("curve", panel) for panel in (0, 1)]
    board.drag((0.5, 0.6), (0.5, 0.25), panel=1, release=False)
    assert [board.shape("curve", panel) != before[panel] for panel in (0, 1)] == [True, True]
    board.page.mouse.up()
    assert board.settle().scene()["curve"][2] == pytest.approx([0, -1], abs=0.02)

    assert board.press("Smoothing with λ").count("points") == 5
    misfit = "misfit, Σ (h(xₙ) − yₙ)²"
    assert board.slide("lambda", 0.6, 0).table("objective")[misfit] == ["0"]
    flat = float(board.slide("lambda", 0, 1).table("objective")[misfit][0])
    assert flat == pytest.approx(sum(y**2 for _, y in board.scene()["curve"]), rel=0.01)


@pytest.mark.bare
def test_the_plane_keeps_a_placed_point_from_tab_to_tab_and_a_row_finds_its_point(board):
    board.open("/interpolation?tab=plane")
    left = board.shape("boundary", 0)
    assert board.click((0.9, 0.1), panel=1).shape("boundary", 0) != left

    assert board.press("The matrix Φ").count("points") == 31
    ring = board.shape("chosen")
    assert board.click((0.3, 0.01), panel=1).shape("chosen") != ring
    scene = board.scene()
    minus = [point for point, label in zip(scene["points"], scene["labels"], strict=True) if label < 0]
    assert scene["probe"] == [max(minus)]

    rims = board.tab("Cylinder or Gaussian").shape("rims")
    assert board.slide("gamma", 0.73, 0.6).shape("rims") != rims


@pytest.mark.bare
def test_agreement_with_the_nearest_neighbour_nears_all_of_the_plane(board):
    def share():
        ((cell,),) = board.table("agreement").values()
        return float(cell.strip(">%"))

    board.open("/interpolation?tab=neighbour")
    assert share() < 95
    board.slide("gamma", 0.6, 1)
    assert share() > 99.5
    wait_for_chart(board, "agreement", "plot.data[0].y.length === 25 && plot.data[0].y[0] > 0.995")


@pytest.mark.bare
def test_the_surface_turns_and_stays_turned_when_gamma_changes(board):
    def picture():
        board.rest().page.evaluate(PAINTED)
        return canvas.evaluate("canvas => canvas.toDataURL()")

    def turn(by):
        box = canvas.bounding_box()
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        board.page.mouse.move(x, y)
        board.page.mouse.down()
        board.page.mouse.move(x + by, y)
        board.page.mouse.up()
        return picture()

    canvas = board.open("/interpolation?tab=surface").rest().root.locator('[data-chart="surface"] canvas')
    expect(canvas).to_be_visible()
    start, gamma = picture(), board.root.get_by_label("γ, typed").input_value()
    assert (turned := turn(80)) != start
    board.type("γ", 50)
    assert picture() != turned
    board.type("γ", gamma)
    assert picture() == turned
    expect(canvas).not_to_be_focused()
    board.root.get_by_role("img", name="h as a landscape").press("ArrowLeft")
    assert picture() != turned
    assert not [each for each in board.page.evaluate(LOADED) if "plotly.min" in each]


def test_numerics_give_the_condition_number_the_sweeps_and_the_plain_solve(board):
    board.open("/interpolation?gamma=0.001").rest().page.get_by_text("Numerics").click()
    expect(board.page.get_by_text("At γ = 0.001, the condition number of Φ is")).to_be_visible()
    wait_for_chart(board, "condition", "plot.data[0].y.length === 25")
    wait_for_chart(board, "lambda", "plot.data[1].y.length === 37")
    expect(chart(board, "gamma")).to_be_visible()
    board.page.get_by_text("Layers").click()
    board.page.get_by_text("What a plain float64 solve would draw").click()
    expect(board.layer("plain")).to_be_attached()
    expect(board.root.get_by_text("Plain float64 is off by")).to_be_visible()
