"""What a newcomer sees, and what unfolds on request."""

import pytest
from playwright.sync_api import expect

LAPTOP, PHONE = {"width": 1366, "height": 657}, {"width": 390, "height": 664}
MAX_CONTROLS = 36
IN_SIGHT = """() => [...document.querySelectorAll("a[href], button, input, select, summary, [tabindex='0']")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => each.getBoundingClientRect().width > 1 && !each.matches("[data-testid=stMain]"))
    .map((each) => each.ariaLabel || each.textContent.slice(0, 30) || each.outerHTML.slice(0, 60))"""


@pytest.fixture
def newcomer(new_board):
    board = new_board(viewport=LAPTOP)
    board.unfolds = False
    return board


def button(board, name):
    return board.page.get_by_role("button", name=name, exact=True)


def test_the_first_screen_is_calm_and_the_rest_stays_unfolded_for_whoever_asked(newcomer):
    page = newcomer.open().rest().page
    for name in ("+1", "−1", "Erase", "Play"):
        expect(button(newcomer, name)).to_be_in_viewport()
    expect(page.get_by_role("button", name="Open a file")).to_be_in_viewport()
    controls = page.evaluate(IN_SIGHT)
    assert len(controls) <= MAX_CONTROLS, controls

    page.get_by_role("button", name="Data set: Wave").click()
    assert newcomer.select("Data set", "Moons").scene()["data"] == "moons"
    rare = [button(newcomer, name) for name in ("Spray", "Zoom in", "Step back", "Present")]
    rare += [page.get_by_label("σ, typed"), page.get_by_label("Speed"), page.get_by_text("Layers")]
    for control in rare:
        expect(control).to_be_hidden()
    newcomer.press("All controls").page.reload()
    for control in rare:
        expect(control).to_be_visible()
    assert len(page.evaluate(IN_SIGHT)) > MAX_CONTROLS


def test_what_is_in_use_or_is_the_subject_is_never_folded(newcomer):
    newcomer.open("/?exact=true").click((0.5, 0.9)).page.keyboard.press("Control+z")
    expect(button(newcomer, "Redo")).to_be_visible()
    expect(newcomer.root.get_by_role("checkbox", name="a center on every point")).to_be_visible()
    newcomer.page.mouse.wheel(0, -200)
    expect(button(newcomer, "Fit")).to_be_visible()
    expect(button(newcomer.open("/centers"), "Step forward")).to_be_visible()
    newcomer.open("/?embed=true&controls=spray,timeline")
    for name in ("Spray", "Step forward"):
        expect(button(newcomer, name)).to_be_visible()


def test_the_sliders_stay_while_more_opens_beside_three_classes(newcomer):
    root = newcomer.open("/?data=irises").rest().root
    for part in (".legend", ".more summary"):
        expect(root.locator(part)).to_be_in_viewport(ratio=1)
    before = root.locator(".inputs").bounding_box()
    root.locator(".more summary").click()
    root.locator(".more button").last.focus()
    assert root.locator(".inputs").bounding_box() == before


def test_a_phone_opens_on_the_whole_picture(newcomer):
    newcomer.page.set_viewport_size(PHONE)
    expect(newcomer.open().rest().root.locator(".plot")).to_be_in_viewport(ratio=1)
    expect(newcomer.open("/lessons?lesson=kernels").root.locator(".plot").first).to_be_in_viewport(ratio=1)
