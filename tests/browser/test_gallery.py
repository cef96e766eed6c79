"""The Lessons page."""

import json

from playwright.sync_api import expect

from harness.driver import PATIENCE
from harness.waiting import until

LAPTOP = {"width": 1366, "height": 657}
SOFT = "What if some points may enter the margin?"


def open_gallery(board):
    board.page.goto(f"{board.url}/lessons")
    board.page.locator(".preview[data-drawn]").first.wait_for(timeout=PATIENCE)
    return board.page


def test_a_newcomer_sees_what_this_is_and_a_first_step(new_board):
    board = new_board(viewport=LAPTOP)
    page = open_gallery(board)
    page.get_by_role("heading", level=1).click(position={"x": 5, "y": 2})  # Nothing covers it.
    expect(page.get_by_text("radial basis functions (RBF)").first).to_be_in_viewport()
    page.get_by_role("link", name="Start lesson 1").click()
    board.ready().type("γ", 3)
    board.rest().page.go_back()
    page.get_by_role("link", name="Go on with lesson 1").click()
    assert board.ready().page.url.endswith("lesson=gamma-k-and-c&step=2")


def test_pictures_are_asked_for_as_they_come_near_and_only_once(new_board):
    board, asked = new_board(viewport=LAPTOP), []

    def note(text):
        if (message := json.loads(text)).get("ask") == "preview":
            asked.append(message["query"])

    board.page.on("websocket", lambda socket: socket.url.endswith("/live") and socket.on("framesent", note))
    page = open_gallery(board)
    expect(page.locator(".idea .preview").first).to_have_attribute("data-drawn", "")
    assert "view=margins&tab=soft" not in asked
    for card in page.locator(".preview").all():
        card.scroll_into_view_if_needed()
        expect(card).to_have_attribute("data-drawn", "", timeout=PATIENCE)
    assert page.locator(".idea").count() == 36

    asked.clear()
    page.get_by_role("link", name=SOFT).click()
    board.ready().rest().page.go_back()
    expect(page.get_by_role("link", name=SOFT).locator("[data-drawn]")).to_be_visible()
    assert asked == []


def test_a_card_takes_the_visitors_points_along_and_back_returns_to_it(board):
    points = (
        board.open("/?data=blank").click((0.3, 0.3)).press("−1").click((0.7, 0.6)).rest().scene()["points"]
    )
    board.page.get_by_role("link", name="Start here").click()
    expect(board.page).to_have_url(f"{board.url}/lessons?lesson=gamma-k-and-c&step=1")
    board.page.get_by_role("button", name="All lessons").click()
    (card := board.page.get_by_role("link", name=SOFT)).click()
    expect(board.rest().root.locator(".question")).to_have_text(SOFT)
    assert (board.scene()["points"], board.count("points")) == (points, 2)
    assert "/margins?" in board.page.url
    expect(board.page.get_by_role("group", name="Data set")).to_be_visible()

    board.page.go_back()
    expect(card).to_be_focused()
    expect(card).to_be_in_viewport()
    for _ in ("the story", "the visitor's own page"):
        board.page.go_back()
    assert board.rest().scene()["points"] == points


def test_a_late_answer_for_a_page_that_was_left_adds_nothing_to_the_history(new_board):
    board, held = new_board(), None

    def relay(socket):
        socket.connect_to_server().on_message(
            lambda message: socket.send(message) if held is None else held.append((socket, message))
        )

    board.page.route_web_socket("**/_stcore/stream", relay)
    board.open().rest()
    held = []
    board.page.get_by_role("link", name="Start here").click()
    board.page.get_by_role("button", name="All lessons").click()
    expect(card := board.page.get_by_role("link", name=SOFT)).to_be_visible()
    until(lambda: board.page.title() and held)
    card.click()
    entries = board.page.evaluate("history.length")
    late, held = held, None
    for socket, message in late:
        socket.send(message)
    expect(board.rest().page.locator('[aria-current="page"]')).to_contain_text("Margins")
    assert board.page.evaluate("history.length") == entries
    board.page.go_back()
    expect(card).to_be_focused()


def test_a_card_opens_its_tabs_own_example_for_a_visitor_with_no_work(board):
    open_gallery(board).get_by_role("link", name=SOFT).click()
    assert board.ready().rest().count("points") == 50
    assert board.page.url == f"{board.url}/margins?tab=soft"


def test_the_pictures_follow_the_theme(new_board):
    board = new_board()
    page = open_gallery(board)
    bump = page.locator(".card .preview").first
    expect(bump.locator('[stroke="#b0277f"]').first).to_be_attached()
    page.emulate_media(color_scheme="dark")
    expect(bump.locator('[stroke="#f58ccb"]').first).to_be_attached()


def test_the_gallery_fits_a_phone(new_board):
    page = open_gallery(new_board(viewport={"width": 390, "height": 720}))
    expect(page.get_by_role("link", name="Start lesson 1")).to_be_in_viewport()
    assert page.locator(".gallery").evaluate("page => page.scrollWidth <= page.clientWidth + 1")
