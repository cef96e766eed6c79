"""The page's runs overlap and cut each other short, since `runner.fastReruns` is on."""

import json

from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from tests.browser.test_files import confirm, dialog, give, saved

TABLE = b"a,b,c\n" + b"".join(b"%d,%d,%d\n" % (n, n * n % 7, n % 2) for n in range(20))

# A change on the board, and in the same instant a press of one of the sidebar's buttons.
CHANGE_AND_PRESS = """(button, patch) => {
    document.querySelector('[data-board]').store.change(patch);
    button.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
    button.click();
}"""
# The board's commit, and in the same task a change in the dialog: Streamlit sends both as the dialog's.
CHANGE_WITH_COMMIT = """(radio) => {
    document.querySelector('[data-board]').store.change({ K: 5 });
    document.querySelector('[data-testid="stSidebar"]').dispatchEvent(new PointerEvent('pointerdown'));
    radio.click();
}"""
END_SLOW_FIT = """({ store }) => {
    const { key, scene, epoch, frame } = store.state;
    const request = { scene, epoch, draft: false };
    for (const pending of [true, false])
        store.dispatch('drawn', { key, request, frame: { ...frame, pending } });
}"""


def change_and_press(board, patch, name):
    board.page.get_by_role("button", name=name).evaluate(CHANGE_AND_PRESS, patch)
    expect(dialog(board)).to_be_visible()


def runs_of(page):
    """A list that grows with each request for a run of the whole page."""
    requests = []

    def note(data):
        message = BackMsg.FromString(data)
        if message.HasField("rerun_script") and not message.rerun_script.fragment_id:
            requests.append(message)

    page.on("websocket", lambda socket: "_stcore" in socket.url and socket.on("framesent", note))
    return requests


def test_nothing_is_lost_or_doubled_and_no_run_disturbs_an_open_form(new_board):
    board = new_board()
    runs = runs_of(board.page)
    page = board.open().rest().page

    change_and_press(board, {"gamma": 2.5}, "Open a file")
    before = len(runs)
    board.settle().root.evaluate(END_SLOW_FIT)
    give(board, "table.csv", TABLE)
    expect(dialog(board)).to_contain_text("20 rows and 3 columns")
    assert len(runs) == before, "A run of the page would have dropped a file that was on its way."

    # A commit that leaves together with a change in the dialog reaches the page all the same.
    dialog(board).get_by_role("radio", name="Cluster").evaluate(CHANGE_WITH_COMMIT)
    board.rest()
    dialog(board).get_by_text("Classify", exact=True).click()
    scene = confirm(board.rest().select("Held-out set", "None")).scene()
    assert len(scene["points"]) == 20
    assert board.press("Undo").count("points") == 100

    for K in range(3, 8):  # Each commit stops the run of the one before.
        board.root.evaluate(
            "({ store }, K) => { store.change({ K }); store.dispatch('connection', { offline: false }); }", K
        )
    change_and_press(board, {"gamma": 4.5}, "Save and share")
    document = json.loads(saved(board.rest(), "Scene file"))
    assert (document["K"], document["gamma"]) == (7, 4.5)
    page.keyboard.press("Escape")
    expect(dialog(board.rest())).to_have_count(0)
