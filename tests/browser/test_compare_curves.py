"""Compare's Curves tab, by hand."""

import pytest


def place(board, xy):
    """Of a point in the example's window."""
    left, right, bottom, top = board.root.evaluate("board => board.store.state.frame.panels[0].box")
    return (xy[0] - left) / (right - left), (xy[1] - bottom) / (top - bottom)


@pytest.mark.bare
def test_a_bump_and_the_sliders_follow_the_hand(board):
    board.open("/").tab("Curves").settle()
    top = board.root.evaluate("board => [...board.store.state.frame.panels[0].layers.at(-1).xy.slice(2, 4)]")
    network, svr = board.shape("network-curve"), board.shape("svr-curve", 1)
    board.drag(place(board, top), place(board, (-0.55, top[1])), release=False)
    assert (board.shape("network-curve") != network, board.shape("svr-curve", 1) == svr) == (True, True)
    board.page.mouse.up()
    assert board.settle().scene()["curve_centers"][1][0] == pytest.approx(-0.55, abs=0.01)
    assert board.press("Reset bumps").shape("network-curve") == network

    assert board.slide("epsilon", 0.1, 0.9, release=False).count("support-vectors", 1) == 0
    board.page.mouse.up()
    assert board.type("ε", 0).count("support-vectors", 1) == 45
    assert board.type("K", 4).count("centers") == 4
    for name in ("gamma", "C"):
        svr = board.shape("svr-curve", 1)
        assert board.slide(name, 0.5, 0.2, release=False).shape("svr-curve", 1) != svr
        board.page.mouse.up()


def test_edits_go_to_interpolation_and_back_and_the_same_points_stay_held_out(board):
    def held_out():
        scene = board.scene()
        return [point for point, held in zip(scene["curve"], scene["curve_held"], strict=True) if held]

    board.open("/?tab=curves").rest().click((0.5, 0.95), panel=1).press("Held out").click((0.3, 0.95))
    assert (board.count("points"), len(before := held_out())) == (62, 16)
    assert board.visit("Interpolation").count("points") == 62
    board.press("Erase").click(place(board, board.scene()["curve"][0])).press("Point").click((0.7, 0.05))
    assert board.visit("Compare").count("points", 1) == 62
    assert board.scene()["curve"][-1][1] == pytest.approx(-1.8, abs=0.03)
    assert held_out() == before
    board.rest().page.reload()
    assert board.ready().rest().select("Held out", "1 point in 2").count("held-out") == 30
    assert board.press("Undo").count("held-out") == 16
