"""The home page, used as a teacher would use it."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn.svm import SVC

from harness.waiting import until

PLUS = [(0.2, 0.8), (0.35, 0.7), (0.5, 0.85), (0.7, 0.9), (0.15, 0.55), (0.55, 0.62)]
MINUS = [(0.8, 0.2), (0.6, 0.35), (0.45, 0.15), (0.85, 0.55), (0.3, 0.25), (0.7, 0.45)]


def place_both_classes(board):
    return board.click(*PLUS).press("−1").click(*MINUS)


def play_to_the_end(board):
    """The labels that the timeline showed on the way."""
    board.root.get_by_label("Speed").select_option("4×")
    board.page.evaluate("""() => {
        const label = document.querySelector('.timeline .label');
        window.labels = [];
        const observer = new MutationObserver(() => labels.push(label.textContent));
        observer.observe(label, {characterData: true, subtree: true});
    }""")
    board.press("Play")
    board.page.wait_for_function("labels.at(-1)?.includes('settled')")
    expect(board.root.get_by_role("button", name="Play")).to_be_visible()
    return board.page.evaluate("labels")


def demonstrate(board):
    """Play Lloyd, read support vectors against centers, and slide γ from small to large."""
    labels = play_to_the_end(board)
    assert "starting centers" in labels[0]
    assert ["assign points" in labels[1], "move centers" in labels[2]] == [True, True]
    assert [int(re.search(r"step (\d+)", label)[1]) for label in labels] == list(range(len(labels)))

    scene, scores = board.scene(), board.table("scores")
    peer = SVC(C=100, gamma=scene.get("gamma", 1.5), tol=1e-9).fit(scene["points"], scene["labels"])
    assert board.count("support-vectors") == len(peer.support_)
    assert scores["SVM"][2] == f"{len(peer.support_)} support vectors"
    assert scores["RBF network"][2] == f"{board.count('centers')} centers"

    board.slide("gamma", 0.5, 0, steps=2)
    small, frames = (board.shape("svm-boundary"), board.shape("network-boundary")), board.frames()
    board.slide("gamma", 0, 1, steps=20, release=False)
    assert board.frames() > frames + 1, "it redraws while the slider is still held"
    board.page.mouse.up()
    assert board.shape("svm-boundary") != small[0]
    assert board.shape("network-boundary") != small[1]
    peer = SVC(C=100, gamma=board.scene()["gamma"], tol=1e-9).fit(scene["points"], scene["labels"])
    assert board.count("support-vectors") == len(peer.support_)


def test_the_demonstration_on_a_blank_board(board):
    board.open("/?data=blank&K=3")
    assert board.warnings() == ["The board is empty: click it to place points of both classes."]
    place_both_classes(board)
    assert board.count("points") == 12
    assert "No test error" in board.root.inner_text()
    demonstrate(board)

    board.visit("Interpolation")
    assert board.shape("curve", 0) != board.shape("curve", 1), "Compare's large γ has not followed"
    board.press("Clear").click((0.2, 0.6), (0.4, 0.3), (0.6, 0.7), (0.8, 0.4))
    assert board.count("points", 0) == board.count("points", 1) == 4
    right = board.shape("curve", 1)
    wide = board.slide("gamma", 0.6, 0).shape("curve")
    assert board.slide("gamma", 0, 1).shape("curve") != wide
    assert board.shape("curve", 1) == right
    assert board.slide("gamma_large", 0.8, 1).shape("curve", 1) == board.shape("curve", 0)
    assert board.visit("Compare").count("points") == 12


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_first_screen_shows_both_models_and_needs_no_scrolling(new_board, scheme):
    board = new_board(color_scheme=scheme)
    requests = []
    board.page.on("request", lambda request: requests.append(request.url))
    board.open().rest()
    assert (board.count("points"), board.count("centers")) == (100, 9)
    assert board.shape("svm-boundary")
    assert board.shape("network-boundary")
    assert (
        board.layer("svm-boundary").locator("path").get_attribute("stroke")
        == ({"light": "#1a1c23", "dark": "#fafafa"}[scheme])
    )
    expect(board.root.locator('.formulas > :has([aria-label^="h(x)"])')).to_have_text(["RBF network", "SVM"])
    assert board.page.get_by_test_id("stMain").evaluate("main => main.scrollHeight <= main.clientHeight")
    assert [url for url in requests if not url.startswith((board.url, "data:", "blob:"))] == []


@pytest.mark.bare
def test_each_tool_edits_and_each_edit_can_be_undone(board):
    place_both_classes(board.open("/?data=blank&K=3"))
    scenes = [board.scene()]

    before = board.shape("svm-boundary")
    board.drag(PLUS[5], (0.4, 0.5), release=False)
    assert board.shape("svm-boundary") != before, "it redraws while the point is still held"
    board.page.mouse.up()
    scenes.append(board.settle().scene())
    assert scenes[-1]["points"][5] == pytest.approx([-0.23, 0], abs=0.01)

    scenes.append(board.press("Flip").click(PLUS[0]).scene())
    assert scenes[-1]["labels"][0] == -1
    scenes.append(board.press("Erase").click(PLUS[1]).scene())
    assert scenes[-1]["points"] == scenes[-2]["points"][:1] + scenes[-2]["points"][2:]
    scenes.append(board.press("Spray").drag((0.6, 0.1), (0.9, 0.1)).scene())
    assert len(scenes[-1]["labels"]) > 20
    assert set(scenes[-1]["labels"][11:]) == {-1}
    assert board.press("Clear").count("points") == 0

    for scene in reversed(scenes):
        assert board.press("Undo").scene() == scene
    assert board.press("Redo").scene() == scenes[1]


def test_thirty_quick_clicks_give_thirty_points_and_a_sidebar_change_between_them_is_kept(board):
    board.open("/?data=blank&K=1").click(PLUS[0]).press("−1").click(PLUS[2]).rest()
    board.page.get_by_text("Layers").click()
    margins = board.page.get_by_text("SVM margins, ±1")
    expect(margins).to_be_visible()
    pixels = [board.pixel((x, y)) for x in np.linspace(0.05, 0.95, 15) for y in (0.05, 0.2)]
    for n, pixel in enumerate(pixels):
        board.page.mouse.click(*pixel)
        if n == 15:
            margins.click()
    assert board.rest().count("points") == 32
    assert board.shape("svm-margins")


@pytest.mark.bare
def test_editing_and_rewinding_keep_the_start_and_new_start_changes_it(board):
    starts = board.open().press("Rewind").shape("centers")
    assert board.layer("svm-boundary").get_attribute("opacity") == "0.2"
    before = board.shape("network-boundary")
    assert board.press("Step forward").press("Step forward").shape("network-boundary") != before
    assert board.click((0.05, 0.05)).press("To the end").press("Rewind").shape("centers") == starts
    assert board.press("New start").shape("centers") != starts


def test_changing_the_data_during_play_starts_the_new_data_from_its_first_step(board):
    board.open().rest().root.get_by_label("Speed").select_option("0.5×")
    board.press("Rewind").press("Play")
    board.page.get_by_role("button", name="XOR").click()
    board.page.wait_for_url(re.compile("data=xor&step=0"))
    assert board.warnings() == []


def test_the_link_gives_the_same_picture_on_reload_and_to_somebody_else(board, new_board):
    place_both_classes(board.open("/?data=blank&K=4")).type("γ", "2,5").switch("hard margin").press(
        "Pin"
    ).rest()
    assert "gamma=2.5" in board.page.url
    picture = [board.shape(name) for name in ("points", "centers", "svm-boundary", "pinned-svm")]
    other = new_board().open(board.page.url.removeprefix(board.url))
    board.page.reload()
    for each in (board.ready(), other):
        assert [each.shape(name) for name in ("points", "centers", "svm-boundary", "pinned-svm")] == picture


@pytest.mark.bare
def test_a_pin_keeps_the_old_boundary_and_its_numbers(board):
    before, scores = board.open().shape("svm-boundary"), board.table("scores")
    board.press("Pin").type("γ", 40)
    assert board.shape("pinned-svm") == before != board.shape("svm-boundary")
    assert board.table("scores")["pinned SVM"] == scores["SVM"]


@pytest.mark.bare
def test_the_probe_adds_up(board):
    rows = board.open().press("Probe").click((0.3, 0.8)).table("probe")
    assert list(rows) == ["RBF network", "SVM"]
    for cells in rows.values():
        plus, minus, bias, total = (float(cell.replace("−", "-")) for cell in cells)
        assert plus > 0 > minus
        assert total > 0
        assert plus + minus + bias == pytest.approx(total, abs=0.01 * plus)
    assert board.count("points") == 100


@pytest.mark.bare
def test_a_damaged_link_and_a_value_past_its_limit_each_get_one_line(board):
    (line,) = board.open("/?K=5&z=eJx1Vct").warnings()
    assert "damaged" in line
    assert board.count("centers") == 5
    assert board.click((0.5, 0.5)).type("K", 5000).warnings() == ["K must be at most 200."]
    assert (board.count("points"), board.count("centers")) == (101, 5)


def test_without_its_live_connection_the_board_redraws_when_a_gesture_ends(new_board):
    board = new_board()
    board.page.route_web_socket("**/live", lambda socket: socket.close())
    before = board.open().shape("svm-boundary")
    assert board.click((0.8, 0.2)).count("points") == 101
    assert board.shape("svm-boundary") != before


def test_five_thousand_points_are_refitted_during_a_drag_and_settle_as_their_link_opens(board):
    board.open("/?N=5000&noise=0.05").rest()
    before = board.shape("svm-boundary")
    board.slide("gamma", 0.4, 0.45, release=False)
    until(lambda: board.layer("svm-boundary").count() and board.shape("svm-boundary") != before)
    board.page.mouse.up()
    settled = board.rest().shape("svm-boundary")
    inked = "canvas => canvas.getContext('2d').getImageData(0, 0, 400, 400).data.filter(Boolean).length"
    assert board.count("points") == 5000
    assert board.layer("points").evaluate(inked) > 50_000
    assert board.open(board.page.url.removeprefix(board.url)).rest().shape("svm-boundary") == settled
