"""A drag sends only what has changed, and its picture is the one that stays."""

from harness.driver import Server

PICTURE = """(board) => [...board.querySelectorAll("[data-panel] [data-layer]:not([opacity='0'])")].map(
    (each) => each.toDataURL?.() ?? each.innerHTML)"""


def test_the_points_travel_once_and_no_draft_differs_from_the_picture_at_rest(new_board):
    sent = []

    def count(socket):
        if socket.url.endswith("/live"):
            socket.on("framesent", lambda text: sent.append(len(text)))

    def is_as_at_rest():
        draft = board.settle().root.evaluate(PICTURE)
        board.page.mouse.up()
        return len(draft) > 3 and draft == board.rest().root.evaluate(PICTURE)

    with Server() as server:
        (board := new_board(server.url)).page.on("websocket", count)
        board.open("/?N=250").click((0.03, 0.97)).rest()
        whole = max(sent)
        sent.clear()
        board.slide("gamma", 0.4, 0.5, release=False)
        assert is_as_at_rest()
        assert max(sent) < whole / 3

        board.slide("gamma", 0.5, 0.6, release=False)
        server.stop()
        server.start()
        board.page.mouse.move(*board.pixel((0.9, 0.5)))
        assert is_as_at_rest()
        assert board.count("points") == 251

        board.slide("gamma", 0.4, 0.5, release=False)
        board.root.evaluate("board => board.store.change({tab: 'curves'})")
        assert is_as_at_rest()
        assert board.press("Undo").press("Undo").press("Undo").press("Undo").count("points") == 250
