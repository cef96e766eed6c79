"""A figure in somebody's slide or course page."""

import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from harness.driver import PATIENCE
from harness.programs import REVEAL
from harness.waiting import until
from tests.browser.test_files import press

DECK = """<!doctype html>
<link rel="stylesheet" href="reveal/reveal.css">
<div class="reveal"><div class="slides">
  <section>Before</section><section>{figure}</section><section>After</section>
</div></div>
<script src="reveal/reveal.js"></script>
<script>Reveal.initialize({{ transition: "none" }})</script>
"""
OUTSIDE = """board => [...board.querySelectorAll("[data-panel], input, button, .caption, [data-chart]")]
    .filter((each) => each.checkVisibility())
    .filter((each) => {
        const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
        const small = each.matches("[data-panel]") && Math.min(width, height) < 80;
        return small || left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    })
    .map((each) => each.outerHTML.slice(0, 80))"""


@pytest.fixture
def publish_deck(tmp_path):
    """Serves a reveal.js deck from another origin, with the given HTML on its second slide."""
    if not REVEAL.exists():
        pytest.skip("reveal.js is not installed. `make test` installs it where npm has a registry.")
    (tmp_path / "reveal").symlink_to(REVEAL / "dist")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def publish(figure):
            (tmp_path / "index.html").write_text(DECK.format(figure=figure), "utf-8")
            return f"http://localhost:{server.server_port}/"

        yield publish
        server.shutdown()


def clicks_through(page, url, steps):
    """From the first slide, through the figure's timeline, to the last slide, and back into the figure."""
    page.goto(url)
    board = page.frame_locator("iframe").locator("[data-board]")
    board.locator("[data-layer]").first.wait_for(state="attached", timeout=PATIENCE)

    def click(key, slide):
        page.keyboard.press(key)
        page.wait_for_function(f"Reveal.getIndices().h === {slide}")
        until(lambda: board.evaluate("() => document.hasFocus()") == (slide == 1), seconds=20)

    click("PageDown", 1)
    board.get_by_role("slider", name="γ").click()
    expect(board).not_to_have_attribute("data-busy", "", timeout=PATIENCE)
    gamma, step = board.get_by_label("γ, typed").input_value(), board.get_by_label("Step", exact=True)
    assert board.evaluate(OUTSIDE) == []
    for _ in range(steps):
        before = int(step.input_value())
        click("PageDown", 1)
        expect(step).to_have_value(str(before + 1))
    assert step.input_value() == step.get_attribute("max")
    click("PageDown", 2)
    click("PageUp", 1)
    click("PageUp", 1)
    expect(step).to_have_value(str(steps - 1))
    assert board.get_by_label("γ, typed").input_value() == gamma


def test_the_embed_code_makes_a_figure_that_a_clicker_goes_through(new_board, publish_deck):
    board = new_board(permissions=["clipboard-read", "clipboard-write"]).open("/?K=2&step=0").rest()
    steps = int(board.root.get_by_label("Step", exact=True).get_attribute("max"))
    press(board, "Save and share").page.get_by_text("Choose its controls").click()
    choice = board.page.get_by_role("group", name="Controls to embed")
    choice.get_by_label("K", exact=True).uncheck()
    choice.get_by_label("The timeline").check()
    expect(press(board, "Copy embed code").page.get_by_role("dialog")).to_contain_text("Embed code copied.")
    code = board.page.evaluate("navigator.clipboard.readText()")
    assert "controls=gamma,C,timeline" in code
    clicks_through(board.page, publish_deck(code), steps)


def test_a_figure_has_only_the_chosen_controls_and_keeps_them_through_a_reload(board):
    board.open("/?embed=true&controls=gamma,C").type("γ", 5)
    until(lambda: "gamma=5" in board.page.url, seconds=20)
    board.page.reload()
    assert board.ready().scene()["gamma"] == 5
    names = board.root.get_by_role("slider").evaluate_all("all => all.map((each) => each.name)")
    assert names == ["gamma", "C"]
    expect(board.page.get_by_role("button")).to_have_count(0)
    expect(board.root.locator(".caption")).to_contain_text("The network has too few centers")
    assert board.click((0.02, 0.02)).count("points") == 100


def test_a_figure_names_the_classes_in_its_legend(board):
    legend = board.open("/?data=iris&embed=true&controls=gamma").root.locator(".legend")
    expect(legend).to_contain_text("versicolor", ignore_case=True)
    expect(legend).to_contain_text("other species")


def test_a_control_that_the_picture_lacks_is_named(board):
    (line,) = board.open("/?embed=true&controls=gama").warnings()
    assert line.startswith("There is no control “gama”. This picture has: gamma, ")


@pytest.mark.parametrize(
    "address", ["/?controls=gamma,K,timeline", "/kernels?controls=C", "/centers?controls=timeline"]
)
def test_a_figure_fits_any_frame(new_board, address):
    board = new_board()
    board.open(f"{address}&embed=true")
    for width, height in (360, 560), (500, 400), (650, 500), (960, 560), (1600, 900):
        board.page.set_viewport_size({"width": width, "height": height})
        assert board.rest().root.evaluate(OUTSIDE) == [], (width, height)


def test_a_lesson_in_a_narrow_frame_has_lines_of_full_width(new_board):
    board = new_board(viewport={"width": 650, "height": 560}).open("/lessons?lesson=slack&embed=true")
    assert board.page.locator("[data-reader] .words").bounding_box()["width"] > 580
    expect(board.page.get_by_role("button", name="Next")).to_be_in_viewport()
