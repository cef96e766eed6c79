"""A teacher makes a deck, and hands it out."""

import re
import tomllib

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from explorer.lessons import library
from tests.browser.test_files import confirm, upload

MARKUP = '<img src=x onerror="window.ran = 1"> "quoted" \\ **y**'


def editor(board):
    return board.page.get_by_role("dialog", name="My deck")


def press(board, name):
    editor(board).get_by_role("button", name=name, exact=True).click()


def fill(board, fields):
    for label, text in fields.items():
        editor(board).get_by_role("textbox", name=label, exact=True).fill(text)


def add_picture(board, fields):
    board.rest().press("Add this picture to my deck")
    fill(board, fields)


def expect_steps(board, *titles):
    expect(editor(board).get_by_role("list", name="Steps of my deck").locator("span")).to_have_text(titles)


def download(board):
    with board.page.expect_download() as saved:
        press(board, "Download")
    return saved.value.path().read_text("utf-8")


def reopen(board):
    board.page.goto(f"{board.url}/lessons")
    board.page.get_by_role("button", name="Make a deck").click()


@pytest.fixture
def teacher(board):
    """With two pictures in the draft, the second of them with a point of their own and a question."""
    add_picture(board.open("/centers?K=3"), {"Deck title": "Week 5", "Title": "Three centers"})
    press(board, "Close")
    board.open("/margins?tab=soft&N=17").click((0.2, 0.9))
    question = {"Question": "Is it wider?", "Answer 1": "Yes", "Answer 2": "No"}
    add_picture(board, {"Title": MARKUP, "Text": "The margin is $1/\\|w\\|$.", **question})
    return board


def test_the_draft_is_ordered_outlives_a_reload_and_downloads_as_a_lesson_file(teacher):
    press(teacher, "Move up")
    reopen(teacher)
    expect_steps(teacher, f"1. {MARKUP}", "2. Three centers")
    text = download(teacher)
    deck = tomllib.loads(text)
    assert (deck["title"], [step["title"] for step in deck["step"]]) == ("Week 5", [MARKUP, "Three centers"])
    assert deck["step"][0]["answer"] == [{"text": "Yes", "right": True}, {"text": "No"}]

    press(teacher, "Delete all")
    file = {"name": "week-5.toml", "mimeType": "text/plain", "buffer": text.encode()}
    editor(teacher).locator("input[type=file]").set_input_files(file)
    expect_steps(teacher, f"1. {MARKUP}", "2. Three centers")
    assert download(teacher) == text


def test_a_link_carries_the_whole_deck_to_a_student(teacher, new_board):
    press(teacher, "Copy link")
    address = editor(teacher).get_by_label("Link to the deck")
    expect(address).to_be_visible()
    expect(editor(teacher).get_by_role("status")).to_contain_text("Only this computer can open")
    student = new_board().open(address.input_value().removeprefix(teacher.url)).rest()
    assert student.scene()["K"] == 3
    reader = student.page.locator("[data-reader]")
    reader.locator('[data-key="step-1"]').click()
    expect(reader).to_contain_text(MARKUP)
    student.rest().page.reload()
    assert student.ready().count("points") == 18
    reader.get_by_role("button", name="Yes", exact=True).click()
    expect(reader.locator(".outcome")).to_contain_text("Right")
    expect(reader).not_to_contain_text("$")
    assert student.page.evaluate("window.ran") is None


def test_the_preview_opens_at_the_chosen_step_and_back_finds_the_board(teacher):
    press(teacher, "Preview")
    expect(teacher.page.locator("[data-reader]")).to_contain_text("Is it wider?")
    teacher.rest().page.go_back()
    expect(teacher.root.get_by_role("button", name="Add this picture to my deck")).to_be_visible()
    assert teacher.count("points") == 18


def test_a_deletion_is_put_back_and_a_second_tab_follows(teacher):
    second = type(teacher)(teacher.page.context.new_page(), teacher.url)
    reopen(second)
    press(teacher, "Delete")
    expect_steps(second, "1. Three centers")
    press(teacher, "Put back")
    expect_steps(second, "1. Three centers", f"2. {MARKUP}")


def test_a_fault_is_named_and_keeps_the_draft(teacher):
    fill(teacher, {"Answer 2": ""})
    press(teacher, "Download")
    expect(editor(teacher).get_by_role("status")).to_contain_text("answer")
    fill(teacher, {"Answer 2": "No"})
    expect(editor(teacher).get_by_role("status")).to_be_empty()
    assert len(tomllib.loads(download(teacher))["step"]) == 2


def test_a_step_says_that_its_table_does_not_fit(board):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(600, 90))).add_prefix("c")
    confirm(upload(board.open("/centers").rest(), "wide.csv", frame.to_csv(index=False).encode()))
    add_picture(board, {})
    expect(editor(board)).to_contain_text("not their table's other columns")
    press(board, "Add a text step")
    expect(editor(board)).not_to_contain_text("not their table's other columns")


def test_a_copy_of_a_lesson_replaces_a_draft_only_when_asked_and_the_draft_says_if_it_is_downloaded(teacher):
    lesson = library()["slack"]
    mine = ["1. Three centers", f"2. {MARKUP}"]
    backup = editor(teacher).locator(".backup")
    expect(backup).to_contain_text("Never downloaded")
    download(teacher)
    expect(backup).to_be_empty()

    teacher.open("/lessons?lesson=slack&step=2").page.get_by_role("button", name="Edit a copy").click()
    expect_steps(teacher, *mine)
    press(teacher, "Replace my draft")
    expect_steps(teacher, *(f"{n}. {step.written.title}" for n, step in enumerate(lesson.steps, 1)))
    expect(backup).to_contain_text("Never downloaded")
    copy = tomllib.loads(download(teacher))
    assert [step.get("task", "") for step in copy["step"]] == [step.written.task for step in lesson.steps]
    press(teacher, "Put back")
    expect(backup).to_be_empty()

    teacher.open("/network").press("Edit my deck")
    expect_steps(teacher, *mine)
    fill(teacher, {"Text": "One\nTwo\n$$" + "+".join("abcdefghijklmn") + "$$"})
    expect(backup).to_contain_text("Changed since")
    press(teacher, "Preview")
    words = teacher.rest().page.locator("[data-reader] .words")
    expect(words).to_contain_text("Two")
    assert words.locator("p").inner_text().startswith("One\nTwo")
    share = (
        "svg => svg.clientWidth / parseFloat(svg.style.width) / parseFloat(getComputedStyle(svg).fontSize)"
    )
    assert words.locator(".math").evaluate(share) == pytest.approx(1, abs=0.01)


def test_a_talk_is_numbered_and_jumps_and_prints_a_light_page_for_each_slide(new_board):
    board = new_board(color_scheme="dark")
    page = board.page
    add_picture(board.open("/centers?K=3"), {"Title": "First"})
    press(board, "Add a build")
    press(board, "Add a text step")
    press(board, "Preview")
    page.locator("[data-reader]").get_by_role("button", name="Present").click()
    counter = page.locator(".counter span")
    expect(counter).to_have_text("2 / 2")
    page.keyboard.type("1.1\n")
    expect(counter).to_have_text("1.1 / 2")
    page.get_by_label("Go to a step").select_option("2. Text")
    expect(counter).to_have_text("2 / 2")

    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.keyboard.press("Control+p")
    page.wait_for_function("window.printed")
    ink = page.locator(".printed-deck .picture text").first.evaluate("text => getComputedStyle(text).fill")
    assert max(map(int, re.findall(r"\d+", ink))) < 128
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 3
    expect(page.locator(".printed-deck")).to_have_count(0)

    page.keyboard.type("1\n")
    board.settle().page.evaluate("addEventListener('beforeprint', () => (printed = document.body.lastChild))")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1, "the browser's menu"
    assert re.match("First.*For every step", page.evaluate("printed.textContent"))
    expect(page.locator(".printed-deck")).to_have_count(0)
