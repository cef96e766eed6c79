"""A newcomer makes a first deck, and presents it."""

from playwright.sync_api import expect

from explorer.lessons.packing import packed
from tests.browser.test_deck import add_picture, editor, press, reopen


def test_make_a_deck_leads_to_a_slide_that_has_the_curves_that_the_board_had(board):
    board.unfolds = False
    reopen(board)
    press(board, "Set up a picture")
    board.ready().rest().page.reload()
    add_picture(board.ready(), {})
    editor(board).locator("summary").click()
    curves = editor(board).get_by_label("error curves")
    expect(curves).to_be_checked()
    press(board, "Preview")
    expect(board.page.locator(".pager")).to_be_visible()
    expect(board.rest().root.locator("[data-errors-of]")).to_have_count(3)
    assert board.page.locator("[data-warning]").all_inner_texts() == []


def test_a_slide_that_names_no_readouts_has_no_curves_until_they_are_ticked(board):
    board.open("/lessons?lesson=file-0&z=" + packed('title = "-"\n[[step]]\ntitle = "-"\nlink = "/"'))
    expect(board.rest().root.locator("[data-errors-of]")).to_have_count(0)
    board.page.get_by_role("button", name="Edit a copy").click()
    editor(board).locator("summary").click()
    expect(editor(board).get_by_label("error curves")).not_to_be_checked()
    editor(board).get_by_label("error curves").check()
    press(board, "Preview")
    expect(board.root.locator("[data-errors-of]")).to_have_count(3)


def test_the_picture_keeps_its_side_and_a_press_too_many_changes_nothing(board):
    texts = ["One line.", "", "Many words. " * 30]
    steps = "".join(f'[[step]]\ntitle = "-"\nlink = "/"\ntext = "{text}"\n' for text in texts)
    page = board.open("/lessons?lesson=file-0&z=" + packed(f'title = "-"\n{steps}')).rest().page
    scene = board.press("Present").scene()
    sizes = [
        page.locator(each).evaluate("each => parseFloat(getComputedStyle(each).fontSize)")
        for each in (".words p", ".caption")
    ]
    assert sizes[0] >= 0.99 * sizes[1]
    expect(page.locator(".words p")).to_be_in_viewport(ratio=1)
    page.keyboard.press("PageUp")
    assert board.rest().scene() == scene

    left = board.root.locator(".panels").bounding_box()["x"]
    for number in (2, 3):
        page.get_by_role("button", name="Next", exact=True).click()
        expect(page.locator(".counter span")).to_have_text(f"{number} / 3")
        assert board.rest().root.locator(".panels").bounding_box()["x"] == left
    page.keyboard.press("PageDown")
    assert board.rest().scene() == scene
