"""The story of γ, K and C, as a newcomer meets it."""

import re

from playwright.sync_api import expect

STORY = "/lessons?lesson=gamma-k-and-c&step="


def test_on_a_laptop_the_story_fits_holds_still_and_shows_nothing_that_it_does_not_use(new_board):
    board = new_board(viewport={"width": 1366, "height": 657})
    board.unfolds = False
    page = board.open(f"{STORY}1").rest().page
    words, onward = page.locator("[data-reader] .words"), page.locator('[data-key="next"]')
    place = onward.bounding_box()["y"]
    expect(page.get_by_role("button", name="All controls")).to_be_hidden()
    for step in range(8):
        page.locator(f'[data-key="step-{step}"]').click()
        board.rest()
        assert "support vectors" not in board.root.inner_text()
        assert onward.bounding_box()["y"] == place
        for answer in page.locator(".answers button").all():
            answer.click()
            assert words.evaluate("words => words.scrollHeight - words.clientHeight") == 0


def test_on_a_phone_a_wrong_guess_sees_the_picture_move_too(new_board):
    board = new_board(viewport={"width": 390, "height": 420}).open(f"{STORY}2").rest()
    picture = board.root.locator("[data-panel]").first
    expect(picture).not_to_be_in_viewport(ratio=0.9)
    board.page.get_by_role("button", name="Both", exact=True).click()
    expect(picture).to_be_in_viewport(ratio=0.99)


def test_a_question_gives_nothing_away_and_start_here_goes_on_after_it(board):
    page = board.open(f"{STORY}1").page
    page.get_by_role("button", name="Show a solution").click()
    expect(page.locator(".outcome")).to_contain_text("Solved")
    page.locator('[data-key="next"]').click()
    expect(page.locator(".answers")).to_be_visible()
    picture = board.rest().root.get_by_role("application")
    assert "overfitting" not in picture.get_attribute("aria-label")
    name, track = (board.root.locator(each).bounding_box() for each in (".slider .name", "[type=range]"))
    assert track["y"] - name["y"] < 2 * name["height"]
    page.locator(".answers [data-right]").click()
    expect(picture).to_have_attribute("aria-label", re.compile("overfitting"))

    board.rest().visit("Compare").root.locator(".caption").get_by_text("overfit", exact=True).hover()
    expect(page.get_by_role("tooltip")).to_contain_text("by heart")
    page.get_by_role("link", name="Start here").click()
    expect(page.locator(".words h2")).to_have_text("K: how many bumps")
