"""The lessons and decks, by hand."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from explorer.lessons import EXAMPLE, library
from explorer.lessons.packing import packed
from explorer.scene import parse

MARKUP = "<b>x</b> <script>window.ran = 1</script> <img src=x onerror='window.ran = 1'> $x$ **y**"
OWN = f'''
title = """{MARKUP}"""
summary = """{MARKUP}"""

[[step]]
title = "First"
link = "/"

[[step]]
title = """{MARKUP}"""
link = "https://example.org/margins?tab=soft&N=17"
text = """{MARKUP}"""
question = """{MARKUP}"""
answer = [
  {{ text = """{MARKUP}""", reason = """{MARKUP}""" }},
  {{ text = "B", reason = "So.", right = true }},
]
task = "Lower C."
require = [{{ measure = "support_vectors", at_least = 17, otherwise = """{MARKUP}""" }}]
'''


def reader(board):
    return board.page.locator("[data-reader]")


def press(board, name):
    reader(board).get_by_role("button", name=name, exact=True).click()
    return board.rest()


def open_list(board):
    board.page.goto(f"{board.url}/lessons")
    reader(board).locator(".card").first.wait_for()


def open_file(board, text):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
    reader(board).locator("input[type=file]").set_input_files(file)


def place(point):
    return np.asarray(point) / 2.3 + 0.5


def test_a_step_without_tools_has_a_key_to_many_classes(board):
    board.open("/lessons?lesson=many-classes&step=1").rest()
    expect(board.root.locator(".legend > span").filter(has_text=re.compile("^[ABC]$"))).to_have_count(3)


def test_a_wrong_answer_gets_its_reason_and_only_the_right_one_counts(board):
    board.open("/lessons?lesson=one-bump&step=1").rest()
    outcome, first = reader(board).locator(".outcome"), reader(board).locator('[data-key="step-0"]')
    expect(board.root.locator(".caption")).to_be_hidden()
    expect(board.root.get_by_role("slider")).to_have_count(0)
    wide = board.shape("curve", panel=1)

    press(board, "Get wider")
    expect(outcome).to_contain_text("Not so: try anotherγ is no radius")
    expect(board.root.locator(".caption")).to_be_visible()
    expect(first).not_to_have_attribute("data-done", re.compile(".*"))
    assert board.shape("curve", panel=1) != wide

    press(board, "Get narrower")
    expect(outcome).to_contain_text("Right")
    board.page.reload()
    expect(outcome).to_contain_text("Right")
    assert parse(board.ready().scene()).interpolation.gamma_large == 100
    expect(first).to_have_attribute("data-done", re.compile(".*"))


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_a_reveal_glides_unless_motion_is_reduced(new_board, motion, glides):
    board = new_board(reduced_motion=motion).open("/lessons?lesson=gamma-k-and-c&step=3").rest()
    assert list(board.table("scores")) == ["RBF network"]
    board.root.evaluate("""board => {
        window.counts = new Set();
        const centers = () => Number(board.querySelector('[data-layer="centers"]').dataset.count);
        board.store.watch(() => counts.add(centers()));
    }""")
    assert press(board, "Fall, then rise").count("centers") == 50
    assert bool(set(board.page.evaluate("[...counts]")) - {2, 50}) == glides
    board.page.keyboard.press("Control+z")
    assert board.count("centers") == 2


def test_a_chart_that_would_give_the_answer_away_waits_for_it(board):
    board.open("/lessons?lesson=a-bump-on-every-point&step=2").rest()
    title, formula = board.page.get_by_text("Agreement against γ"), board.root.locator(".formulas svg").first
    expect(title).to_be_attached()
    expect(title).to_be_hidden()
    expect(formula).to_be_hidden()
    press(board, "Stay as they are")
    expect(title).to_be_visible()
    expect(formula).to_be_visible()


def test_a_task_is_solved_by_dragging_and_stays_so_after_a_reload(board):
    board.open("/lessons?lesson=the-widest-margin&step=3").rest()
    outcome, boundary = reader(board).locator(".outcome"), board.shape("svm-boundary")
    board.drag(place((0.3009, 0.3769)), place((0.9, -0.4)))  # a support vector
    expect(outcome).to_contain_text("The boundary has moved")
    press(board, "Start again")
    expect(outcome).to_contain_text("gone 0%")

    board.drag(place((0.779, 0.8681)), place((0.8, -0.7)))
    expect(outcome).to_contain_text("Solved")
    assert board.shape("svm-boundary") == boundary
    points = board.rest().scene()["points"]
    board.page.reload()
    assert board.ready().scene()["points"] == points
    expect(outcome).to_contain_text("Solved")
    open_list(board)
    expect(reader(board).get_by_role("link", name=". The widest margin")).to_contain_text("1 of 3")


def test_lloyd_is_trapped_by_one_drag(board):
    board.open("/lessons?lesson=starts-and-ends&step=2").rest()
    board.drag(place((0.9, -0.6)), place((-0.7, 0.45)))
    expect(reader(board).locator(".outcome")).to_contain_text("Solved")


def test_each_step_has_a_link_that_opens_it_for_someone_else(board, new_board):
    board.open("/lessons?lesson=kernels").rest()
    for number, step in enumerate(library()["kernels"].steps, 1):
        expect(reader(board).locator(".words h2")).to_have_text(step.written.title)
        expect(board.page).to_have_url(f"{board.url}/lessons?lesson=kernels&step={number}")
        reader(board).locator('[data-key="next"]').click()
    expect(board.page).to_have_url(re.compile("lesson=centers-against-support-vectors&step=1"))
    other = new_board().open("/lessons?lesson=kernels&step=3")
    expect(reader(other).locator(".words h2")).to_have_text("The kernel trick")
    assert other.count("pair") == 2


def test_a_teachers_file_stays_text_and_survives_a_reload(board):
    open_list(board)
    open_file(board, OWN)
    expect(reader(board).locator(".words h2")).to_have_text("First")
    press(board.ready(), "Next")
    expect(reader(board).locator(".words h2")).to_have_text(MARKUP)
    expect(reader(board)).not_to_contain_text("Lower C.")
    press(board, MARKUP)
    expect(reader(board)).to_contain_text("Lower C.")
    board.page.reload()
    assert board.ready().rest().count("points") == 17
    assert reader(board).inner_text().count(MARKUP) == 7
    assert board.root.locator(".guide-title").text_content() == MARKUP
    assert board.page.evaluate("window.ran") is None


def test_a_faulty_file_gets_its_line_and_the_example_opens(board):
    open_list(board)
    open_file(board, OWN.replace('reason = "So.", ', ""))
    expect(reader(board).get_by_role("alert")).to_have_text("Step 2, answer 2, reason: is missing.")
    with board.page.expect_download() as download:
        reader(board).get_by_role("link", name="Download an example").click()
    text = download.value.path().read_text("utf-8")
    assert text == EXAMPLE.read_text("utf-8")
    open_file(board, text)
    expect(reader(board).locator(".words h2")).to_have_text("A soft margin")


def test_the_visitors_own_points_come_back_after_a_lesson(board):
    points = board.open("/?data=blank").click((0.3, 0.3), (0.7, 0.6)).rest().scene()["points"]
    board.page.get_by_role("link", name="Lessons", exact=True).first.click()
    reader(board).get_by_role("link", name="Slack and its price").click()
    expect(board.layer("points")).to_have_attribute("data-count", "30")
    assert board.rest().visit("Compare").scene()["points"] == points
    assert board.count("points") == 2


@pytest.mark.parametrize(
    ("reload_on", "view"), [("list", "Compare"), ("step", "Compare"), ("step", "Centers")]
)
def test_the_visitors_own_points_outlast_a_reload_among_the_lessons(board, reload_on, view):
    before = board.open("/?data=blank&K=2").click((0.3, 0.3), (0.7, 0.6)).rest().scene()
    board.page.get_by_role("link", name="Lessons", exact=True).first.click()
    reader(board).locator(".card").first.wait_for()
    if reload_on == "step":
        reader(board).get_by_role("link", name="Slack and its price").click()
        expect(board.layer("points")).to_have_attribute("data-count", "30")
    board.page.reload()
    reader(board).locator(".card, .words").first.wait_for()
    after = (board.ready().rest() if reload_on == "step" else board).visit(view).scene()
    assert (after["points"], after["K"], after.get("view", "compare")) == (before["points"], 2, view.lower())
    assert board.count("points") == 2
    expect(board.root.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_clicker_answers_a_question_before_it_turns_the_page(board):
    board.open("/lessons?lesson=one-bump&step=1").rest().press("Present").page.keyboard.press("PageDown")
    expect(reader(board).locator(".outcome")).to_contain_text("Right")
    assert (parse(board.rest().scene()).interpolation.gamma_large, board.page.url[-6:]) == (100, "step=1")
    board.page.keyboard.press("PageDown")
    expect(board.page).to_have_url(re.compile("step=2"))


def test_a_clicker_runs_a_timeline_to_its_end_and_leaves_a_long_one_in_six_presses(board):
    links = {"Long": "/network?tab=learning&step=0", "Short": "/kernels?tab=lift&step=0", "Last": "/"}
    steps = "".join(f'[[step]]\ntitle = "{title}"\nlink = "{link}"\n' for title, link in links.items())
    board.open("/lessons?lesson=file-0&z=" + packed(f'title = "-"\n{steps}'))
    board.rest().press("Present")
    for title in 6 * ["Long"] + 7 * ["Short"]:
        expect(board.root.locator(".guide-title")).to_have_text(title)
        board.rest().page.keyboard.press("PageDown")
    expect(board.root.locator(".guide-title")).to_have_text("Last")


def test_on_a_phone_the_next_step_starts_at_its_top(new_board):
    board = new_board(viewport={"width": 390, "height": 844}).open("/lessons?lesson=one-bump&step=1").rest()
    picture = board.root.locator("[data-panel]").first
    press(board, "Get narrower")
    reader(board).locator(".extras").scroll_into_view_if_needed()
    expect(picture).not_to_be_in_viewport(ratio=1)
    press(board, "Next")
    expect(reader(board).locator(".words h2")).to_have_text("Bumps add up")
    expect(picture).to_be_in_viewport(ratio=0.99)


def test_page_down_steps_through_a_deck_and_poses_a_question_before_it_answers(board):
    board.open("/lessons?lesson=support-vector-machines&step=6&build=3").rest().press("Present")
    expect(reader(board)).to_be_hidden()
    board.page.wait_for_function("() => Boolean(window.Plotly)")  # ahead of the deck's first chart
    board.page.keyboard.press("PageDown")
    expect(reader(board).locator(".ask")).to_contain_text("We raise C")
    assert (board.rest().scene()["C"], reader(board).locator(".outcome").count()) == (0.5, 0)
    board.page.keyboard.press("PageDown")
    expect(reader(board).locator(".outcome")).to_be_in_viewport(ratio=1)
    assert board.rest().scene()["C"] == 1000
    board.page.keyboard.press("PageDown")
    expect(board.root.locator(".guide-title")).to_have_text("Three kinds of point")
    board.rest().page.keyboard.press("PageUp")
    expect(reader(board).locator(".outcome")).to_contain_text("Right")


def test_the_browsers_back_returns_to_a_step_as_it_was_left(board):
    open_list(board)
    reader(board).get_by_role("link", name=". One bump").click()
    press(board.ready().rest(), "Get narrower")
    press(board, "Next")
    assert "step=2" in board.page.url
    board.page.go_back()
    expect(reader(board).locator(".outcome")).to_contain_text("Right")
    assert parse(board.rest().scene()).interpolation.gamma_large == 100
    assert "lesson=one-bump&step=1" in board.page.url
    assert parse(press(board, "Start again").scene()).interpolation.gamma_large != 100
    board.page.go_back()
    expect(reader(board).locator(".card").first).to_be_visible()
