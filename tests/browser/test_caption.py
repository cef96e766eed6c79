"""Compare's caption and its move, on the page."""

from playwright.sync_api import expect

FITS = "caption => caption.scrollHeight <= caption.clientHeight"


def test_the_caption_holds_still_in_a_drag_and_its_move_mends_the_picture(new_board):
    board = new_board(viewport={"width": 1366, "height": 657})
    board.open("/?data=moons&N=80&noise=0.1&seed=5&gamma=3&C=3").rest()
    caption, panel = board.root.locator(".caption"), board.root.locator("[data-panel]")
    before, place = caption.text_content(), panel.bounding_box()
    assert "about right" in before

    board.slide("C", 0.3, 0.9, release=False)
    assert caption.text_content() == before
    expect(caption).to_have_css("opacity", "0")
    board.page.mouse.up()
    expect(caption).to_contain_text("flipped labels")
    assert caption.evaluate(FITS)
    assert panel.bounding_box() == place

    board.press("Lower C to 10")
    expect(caption).to_contain_text("about right")
    assert board.scene()["C"] == 10

    board.open("/?step=4").rest()
    expect(caption).to_contain_text("need not classify better")
    assert caption.evaluate(FITS)
