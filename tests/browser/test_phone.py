"""On a phone, what is asked is in sight, and so is the picture while a slider is used."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import PHONE

# Neither off the screen, nor under the header, the pinned picture or the pinned outcome.
IN_SIGHT = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const found = [top + 8, bottom - 8].map((y) => document.elementFromPoint((left + right) / 2, y));
    return found.every((each) => element.contains(each));
}"""


@pytest.fixture
def phone(new_board):
    board = new_board(**PHONE | {"viewport": {"width": 390, "height": 750}})
    board.unfolds = False
    return board


def test_each_step_of_the_first_lesson_opens_on_what_it_asks_and_on_its_picture(phone):
    page = phone.open("/lessons?lesson=gamma-k-and-c").rest().page
    for step in range(8):
        page.locator(f'[data-key="step-{step}"]').tap()
        page.locator(f'[data-key="step-{step}"][aria-current]').wait_for()
        phone.rest()
        parts = [*page.locator(".words h2, .ask, .answers button").all(), page.locator("[data-panel]").first]
        if step in (0, 3, 7):  # Their task is to move it.
            parts.append(page.get_by_role("slider").first)
        assert [part for part in parts if not part.evaluate(IN_SIGHT)] == [], step


def test_the_picture_stays_in_sight_at_every_slider(phone):
    assert phone.open().rest().root.get_by_role("slider").first.evaluate(IN_SIGHT)
    for address in ("/?data=irises", "/network", "/kernels"):
        sliders = phone.open(address).rest().root.get_by_role("slider").all()
        assert len(sliders) >= 3
        for slider in sliders:
            slider.evaluate("slider => slider.scrollIntoView()")
            assert slider.evaluate(IN_SIGHT), address
            assert phone.root.locator("[data-panel]").last.evaluate(IN_SIGHT), address


def test_an_experiment_opens_on_its_result_and_a_row_of_buttons(phone):
    root = phone.open("/experiments?tab=svm-map&data=iris&reveal_test=true").rest().root
    root.locator(".caption", has_text="test error").wait_for()
    assert root.locator(".caption").evaluate(IN_SIGHT)
    assert len({each.bounding_box()["y"] for each in root.locator(".toolbar button:visible").all()}) == 1


def test_a_finger_scrolls_from_a_slider_or_a_symbol_and_still_taps_and_drags(phone):
    def along(share):
        box = slider.bounding_box()
        return box["x"] + share * box["width"], box["y"] + box["height"] / 2

    slider = phone.open().rest().root.get_by_role("slider").first
    start, (x, y) = slider.input_value(), along(0.85)
    phone.touch(*((x + rise / 10, y - rise) for rise in range(0, 120, 10)))
    assert along(0.85)[1] < y - 50
    assert (phone.rest().scene().get("gamma", 1.5), slider.input_value()) == (1.5, start)

    phone.open().rest().page.touchscreen.tap(*along(0.85))
    assert phone.rest().scene()["gamma"] > 20
    phone.touch(*(along(share / 100) for share in range(85, 10, -5)))
    assert phone.rest().scene()["gamma"] < 1

    symbol = phone.root.locator(".slider [data-meaning]").first.bounding_box()
    phone.touch(*((symbol["x"] + 4, symbol["y"] + 8 - rise) for rise in range(0, 120, 10)))
    expect(phone.page.get_by_role("tooltip")).to_be_hidden()
    expect(phone.page.locator("[data-lighting]")).to_have_count(0)


def test_typing_replaces_a_value_and_a_refusal_is_in_sight(phone):
    box = phone.open().rest().root.get_by_label("γ, typed")
    for typing in ("3", "abc"):
        box.tap()
        phone.page.keyboard.type(f"{typing}\n")
        box.blur()
        assert phone.rest().scene()["gamma"] == 3
    assert phone.root.get_by_text("γ must be a number").evaluate(IN_SIGHT)
