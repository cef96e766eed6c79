"""The widget in a real JupyterLab, and in marimo."""

import base64
import io

import psutil
import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.notebooks import CellBoard, JupyterLab, Marimo
from harness.waiting import until

OPENING = """
from explorer.notebook import explore
X = [[0, 0], [10, 10], [0, 10], [10, 0]]
w = explore(X, ["<b>cat</b>", "<b>cat</b>", "dog", "dog"], K=2)
w
"""
FIRST_POINT, EMPTY = (0.065, 0.065), (0.5, 0.7)
PAGE_STYLE = """() => [document.adoptedStyleSheets.length, document.documentElement.getAttributeNames(),
    [...document.styleSheets].flatMap((each) => [...each.cssRules]).some((r) => /data-board/.test(r.cssText)),
    typeof window.Plotly]"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with JupyterLab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def page(browser):
    """An error in it fails the test."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error.stack))
    yield page
    context.close()
    assert not errors


def stills(notebook, cell=0):
    found = [output.get("data", {}) for output in notebook.saved().cells[cell].outputs]
    return [data["image/png"] for data in found if "image/png" in data]


def test_edits_reach_the_next_cell_and_an_assignment_reaches_the_picture(lab, page):
    read = "print(len(w.points), w.labels[-1], w.points[0].round().tolist(), w.models['network'].gamma)"
    assign = "w.scene |= {'gamma': 0.5}\nw.scene |= {'gamma': 0.25}"
    notebook = lab.open(page, "edits", OPENING, read, assign, "other = explore(N=20)\nother", "w")
    notebook.run(0)
    board = notebook.board()
    expect(board.root.get_by_role("button", name="<b>cat</b>", exact=True)).to_be_visible()
    board.click(EMPTY).drag(FIRST_POINT, (0.24, 0.41)).type("γ", 0.125)
    assert notebook.run(1) == "5 dog [2.0, 4.0] 0.125"

    notebook.run(3)
    other = notebook.board(1)
    notebook.run(2)
    expect(board.root.get_by_label("γ, typed")).to_have_value("0.25")
    assert notebook.run(1).endswith(" 0.25")
    assert (other.ready().click(EMPTY).count("points"), other.scene()["gamma"]) == (21, 1.5)
    assert board.count("points") == 5

    board.ready().type("K", 0)
    assert board.warnings() == ["K must be at least 1."]
    assert board.scene()["K"] == 2

    notebook.run(4)
    assert notebook.board(2).click((0.5, 0.3)).count("points") == 6
    expect(board.layer("points")).to_have_attribute("data-count", "6")


def test_the_dragged_mark_follows_the_pointer_without_waiting_for_the_kernel(lab, page):
    notebook = lab.open(page, "drag", OPENING, "import os\nprint(os.getpid())")
    notebook.run(0)
    kernel = psutil.Process(int(notebook.run(1)))
    board = notebook.board()
    marks, frames = board.layer("points"), board.frames()
    kernel.suspend()
    try:
        page.mouse.move(*board.pixel(FIRST_POINT))
        page.mouse.down()
        before = marks.inner_html()
        page.mouse.move(*board.pixel(EMPTY), steps=3)
        until(lambda: marks.inner_html() != before, seconds=20)
        assert board.frames() == frames
    finally:
        kernel.resume()
    page.mouse.up()
    assert board.settle().scene()["points"][0] == pytest.approx([5, 7.3], abs=0.1)


def test_the_keys_go_to_whichever_has_the_focus(lab, page):
    notebook = lab.open(page, "keys", OPENING, "print(len(w.points))")
    notebook.run(0)
    board = notebook.board().click(EMPTY)
    for key in "abddm":  # Jupyter would insert, delete and convert cells.
        page.keyboard.press(key)
    page.keyboard.press("Control+z")
    assert board.count("points") == 4
    board.root.locator("[data-panel]").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert board.count("points") == 5
    assert [cell.source for cell in notebook.saved().cells] == [OPENING, "print(len(w.points))"]

    notebook.cells.nth(1).locator(".cm-content").click()
    page.keyboard.type("#?")
    page.keyboard.press("Control+z")
    assert notebook.run(1) == "5"
    assert notebook.saved().cells[1].source == "print(len(w.points))"
    expect(board.root.locator("dialog")).to_be_hidden()

    board.ready().root.locator("[data-panel]").focus()
    page.keyboard.press("Shift+Enter")
    expect(notebook.cells.first.locator(".jp-InputPrompt")).to_have_text("[3]:")


def test_a_saved_notebook_shows_the_last_picture(lab, page):
    notebook = lab.open(page, "saved", OPENING)
    notebook.run(0)
    board, picture = notebook.board(), notebook.cells.first.locator(".jp-RenderedImage img")
    [first] = until(lambda: stills(notebook))
    board.click(EMPTY)
    [last] = until(lambda: set(stills(notebook)) - {first})
    image = Image.open(io.BytesIO(base64.b64decode(last)))
    assert image.width == 1280
    assert len(image.getcolors(10**6)) > 100
    expect(picture).to_be_hidden()
    assert board.warnings() == []

    page.reload()
    board = notebook.connected().board()
    assert board.count("points") == 5
    board.click((0.5, 0.3))
    expect(board.root.locator("[data-warning]")).to_contain_text("the saved picture no longer follows")

    page.evaluate("async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel(); }")
    expect(board.root.get_by_text("The kernel has stopped")).to_be_visible()
    notebook.saved()
    page.reload()
    expect(picture).to_be_visible()
    expect(picture).to_have_attribute("src", f"data:image/png;base64,{last}")


def test_charts_slow_work_data_and_the_theme_work_and_leave_the_page_alone(lab, page):
    cells = [
        "from explorer.notebook import explore\nexplore(view='network', tab='learning')",
        "explore(view='experiments', tab='runs', runs=20)",
    ]
    notebook = lab.open(page, "charts", *cells)
    before = page.evaluate(PAGE_STYLE)
    notebook.run(0)
    board = notebook.board()
    expect(board.root.locator("[data-chart] .main-svg").first).to_have_css("position", "absolute")
    board.root.locator(".formulas [data-meaning]").first.hover()
    expect(page.get_by_role("tooltip")).to_be_visible()
    board.root.get_by_text("Data", exact=True).click()
    assert board.press("XOR").scene()["data"] == "xor"
    assert page.evaluate(PAGE_STYLE) == before

    page.emulate_media(color_scheme="dark")
    expect(board.root).to_have_css("color-scheme", "dark")
    notebook.run(1)
    with page.expect_download() as download:
        notebook.board(1).press("Download results")
    assert len(download.value.path().read_text("utf-8").splitlines()) == 21


def test_marimo_shows_the_board_and_follows_its_edits(page, tmp_path):
    cells = [
        "def _():\n    import marimo as mo\n    from explorer.notebook import explore\n"
        "    w = mo.ui.anywidget(explore(N=20))\n    w\n    return mo, w",
        "def _(mo, w):\n    mo.md(f'There are {len(w.points)} points.')\n    return",
    ]
    with Marimo(tmp_path, *cells) as marimo:
        page.goto(marimo.url)
        assert CellBoard(page).ready().click(EMPTY).count("points") == 21
        expect(page.get_by_text("There are 21 points.")).to_be_visible()
        page.close()  # before its server, which marimo's own script would go on calling


def test_a_pick_from_a_kept_table_reaches_the_next_cell(lab, page):
    opening = (
        "from explorer.notebook import explore\n"
        "w = explore([[n, n % 4, 100 + n % 5] for n in range(12)], list('abc') * 4, K=3)\nw"
    )
    notebook = lab.open(page, "table", opening, "print(w.points[4, 1], *w.labels[:3], w.scene['axes'][1])")
    notebook.run(0)
    board = notebook.board()
    board.root.get_by_text("Data", exact=True).click()
    for axis, column in (("x", "x₂"), ("y", "x₁"), ("y", "x₃")):
        board.root.get_by_label(axis, exact=True).select_option(column)
        board.settle()
    assert notebook.run(1) == "104.0 a b c x₃"
