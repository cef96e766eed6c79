"""At the projector."""

import io
import re
import sys

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from harness.driver import Server
from tests.browser.test_files import press


def type_size_and_line_width(board):
    size = board.root.evaluate("root => parseFloat(getComputedStyle(root).fontSize)")
    return size, float(board.layer("svm-boundary").locator("path").get_attribute("stroke-width"))


def step_after(board, *keys):
    for key in keys:
        board.page.keyboard.press(key)
    return int(board.settle().root.get_by_label("Step", exact=True).input_value())


def test_presenting_enlarges_the_board_and_hides_the_page(new_board):
    board = new_board(viewport={"width": 1920, "height": 1080}).open().rest()
    size, width = type_size_and_line_width(board)
    board.press("Present").rest()
    expect(board.page.get_by_test_id("stSidebar")).to_be_hidden()
    larger, thicker = type_size_and_line_width(board)
    assert min(larger / size, thicker / width) > 1.5
    assert board.root.bounding_box()["width"] > 1850
    assert board.page.get_by_test_id("stMain").evaluate("main => main.scrollHeight <= main.clientHeight")
    board.page.keyboard.press("Escape")
    expect(board.page.get_by_test_id("stSidebar")).to_be_visible()


def test_a_clicker_steps_plays_resets_and_lists_its_keys(board):
    opened = board.open("/?step=0&K=5").press("Present").rest().shape("points")
    assert step_after(board, "PageDown", "ArrowRight", "ArrowDown") == 3
    assert step_after(board, "PageUp", "ArrowLeft") == 1
    board.page.keyboard.press("Space")
    expect(board.root.get_by_role("button", name="Pause")).to_be_visible()
    board.page.keyboard.press("Space")

    board.click((0.5, 0.5)).slide("gamma", 0.4, 0.9).rest()
    gamma = board.scene()["gamma"]
    step_after(board, "ArrowLeft")
    assert board.scene()["gamma"] == gamma, "a slider used with the mouse does not keep the keys"
    assert step_after(board, "r") == 0
    assert (board.shape("points"), board.scene().get("gamma")) == (opened, None)

    board.page.keyboard.press("?")
    expect(board.page.get_by_role("dialog")).to_contain_text("Page Down")


def test_the_link_and_the_qr_code_hold_the_scene_at_the_classroom_address(new_board):
    # The network's address is made up, and the later flag keeps the server on loopback.
    script = (
        "from streamlit import net_util; from explorer import cli;"
        "net_util.get_internal_ip = lambda: 'teacher.invalid'; cli.main()"
    )
    with Server(
        "--classroom", "--server.address", "127.0.0.1", command=[sys.executable, "-c", script]
    ) as app:
        board = new_board(app.url, permissions=["clipboard-read", "clipboard-write"])
        press(press(board.open("/centers?K=4").click((0.5, 0.5)).rest(), "Save and share"), "Copy link")
        link = board.page.url.replace("127.0.0.1", "teacher.invalid")
        assert board.page.evaluate("navigator.clipboard.readText()") == link
        board.page.keyboard.press("Escape")
        board.rest().press("Present").rest()
        board.page.keyboard.press("q")
        picture = Image.open(io.BytesIO(board.page.get_by_role("img", name="QR code").screenshot()))
        assert zxingcpp.read_barcode(picture).text == link
        assert "z=" in board.page.url


def test_points_that_fit_no_qr_code_are_refused_in_words(board):
    board.open("/?N=500").click((0.5, 0.5)).press("Present").rest().press("QR code")
    expect(board.page.get_by_role("dialog")).to_contain_text("do not fit a QR code")


def test_an_embedded_view_stays_embedded_as_its_link_changes(board):
    board.open("/margins?embed=true").click((0.5, 0.5)).rest()
    expect(board.page.get_by_test_id("stSidebar")).to_be_hidden()
    assert "embed=true" in board.page.url
    assert "z=" in board.page.url


def test_a_chart_beside_the_board_grows_with_it(new_board):
    board = new_board(viewport={"width": 1920, "height": 1080}).open("/centers").rest()
    tick = board.page.locator(".chart .xtick text").first
    expect(tick).to_have_css("font-size", "15px")
    board.press("Present")
    expect(tick).to_have_css("font-size", re.compile(r"^2\d"))
