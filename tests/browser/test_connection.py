"""The server as a class meets it: a restart, several visitors at once, and programs that talk to /live."""

import contextlib
import json

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from explorer.answers.dispatch import MAX_MESSAGE
from explorer.board.wire import decode
from harness.driver import PATIENCE, Server
from tests.browser.test_experiments import download


def live(server, **options):
    return connect(
        f"ws://127.0.0.1:{server.port}/live",
        proxy=None,
        open_timeout=120,
        max_size=None,
        max_queue=None,
        **options,
    )


def test_a_restart_is_announced_and_loses_no_point(new_board):
    with Server() as app:
        board = new_board(app.url).open("/?data=blank&K=2").click((0.2, 0.8), (0.4, 0.9)).rest()
        app.stop()
        expect(board.root).to_contain_text("Reconnecting; your points are kept")
        board.root.get_by_role("button", name="Undo").click()
        expect(board.layer("points")).to_have_attribute("data-count", "1")
        for place in [(0.4, 0.9), (0.3, 0.6)]:
            board.page.mouse.click(*board.pixel(place))
        expect(board.layer("points")).to_have_attribute("data-count", "3")
        app.start()
        assert board.count("points") == 3
        expect(board.root).not_to_contain_text("Reconnecting")

        expect(board.page.get_by_role("button", name="Open a file")).to_be_enabled()
        assert board.rest().press("−1").click((0.8, 0.2)).visit("Margins").count("points") == 4
        board.select("Data set", "XOR")
        board.page.get_by_role("button", name="New sample").click()
        scene = board.rest().scene()
        assert (scene["data"], scene["seed"]) == ("xor", 1), "the page's controls reach the board again"


def test_visitors_see_only_their_own_points(board, new_board):
    board.open("/?data=blank").click((0.2, 0.8)).rest()
    other = new_board().open("/?data=blank")
    assert other.count("points") == 0
    other.click((0.7, 0.7), (0.5, 0.1)).rest()
    assert (board.visit("Margins").count("points"), other.visit("Margins").count("points")) == (1, 2)


def test_live_refuses_a_page_from_another_origin(server):
    with pytest.raises(InvalidStatus, match="403"), live(server, origin="http://elsewhere.invalid"):
        pass


def test_live_answers_bad_messages_in_words_and_stays_open(server):
    with live(server, origin=server.url) as socket:
        for message, words in [
            (b"bytes", "must be JSON"),
            (" " * (MAX_MESSAGE + 1), "at most"),
            (json.dumps({"id": 1, "scene": {"version": 1, "K": 0}}), "K must be"),
        ]:
            socket.send(message)
            assert words in json.loads(socket.recv())["error"]
        socket.send(json.dumps({"id": 2, "scene": {"version": 1}}))
        assert decode(socket.recv())["id"] == 2


def test_one_connections_queue_is_answered_in_turn_and_does_not_block_another(server):
    with live(server) as greedy, live(server) as modest:
        for n in range(300):
            greedy.send(json.dumps({"id": n, "scene": {"version": 1, "gamma": 1 + n}}))
        answered = [decode(greedy.recv())["id"]]
        modest.send(json.dumps({"id": "mine", "scene": {"version": 1}}))
        assert decode(modest.recv())["id"] == "mine"
        with contextlib.suppress(TimeoutError):
            while True:
                answered.append(decode(greedy.recv(timeout=0))["id"])
        assert len(answered) < 150, "it was answered while most of the queue was still waiting"
        answered += [decode(greedy.recv())["id"] for _ in range(300 - len(answered))]
        assert answered == list(range(300))


def test_work_done_while_the_server_is_down_outlasts_a_refusal_and_nothing_covers_it(new_board):
    with Server() as app:
        board = new_board(app.url).open("/?data=blank").click((0.2, 0.8)).press("−1").rest()
        board.page.evaluate("""() => new MutationObserver((changes) => {
            const added = changes.flatMap((change) => [...change.addedNodes]);
            window.complained ||= added.some((node) => node.textContent.includes("Connection error"));
        }).observe(document.body, { childList: true, subtree: true })""")
        app.stop()
        board.page.wait_for_function("window.complained", timeout=PATIENCE)
        expect(board.page.get_by_text("Connection error")).to_be_hidden()
        board.page.mouse.click(*board.pixel((0.3, 0.6)))
        box = board.root.get_by_label("K, typed")
        box.fill("5000")
        box.press("Enter")
        board.page.mouse.click(*board.pixel((0.6, 0.6)))
        app.start()
        assert board.warnings() == ["K must be at most 200."]
        assert board.count("points") == 3


def test_results_download_after_a_restart(new_board):
    with Server() as app:
        board = new_board(app.url).open("/experiments?tab=runs&runs=100").rest()
        before = download(board)
        app.stop()
        app.start()
        assert download(board) == before
