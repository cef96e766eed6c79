"""The error curves along the sliders, under a mouse, the keys and a finger."""

import pytest
from playwright.sync_api import expect


def test_a_student_reads_points_at_and_takes_settings_on_the_curves(new_board):
    board = new_board(has_touch=True).open("/?data=moons&N=80&noise=0.1&seed=5&gamma=3&K=9&C=3")
    page = board.page
    gamma, K, C = (page.locator(f'[data-errors-of="{name}"]') for name in ("gamma", "K", "C"))
    filled = page.locator('[data-errors-of][aria-busy="false"]')
    expect(filled).to_have_count(3)
    marked = float(C.locator(".dot").get_attribute("data-error"))
    assert 100 * marked == pytest.approx(float(board.table("scores")["SVM"][1][:-1]), abs=0.05)

    # While γ is held, its own line stays and C's follows.
    own, other = gamma.locator('[data-model="svm"] .training'), C.locator(".valley")
    before = own.get_attribute("d"), other.get_attribute("d")
    board.slide("gamma", 0.5, 0.2, release=False)
    expect(other).not_to_have_attribute("d", before[1])
    assert set(before[0].split("L")) <= set(own.get_attribute("d").split("L"))
    page.mouse.up()
    board.settle()
    expect(filled).to_have_count(3)

    frames, end = board.frames(), {"x": C.bounding_box()["width"] * 0.75, "y": 20}
    C.hover(position=end)
    ghost = board.layer("ghost-svm-boundary").locator("path").first
    outline = ghost.get_attribute("d")
    assert (board.frames(), board.scene()["C"]) == (frames, 3)
    C.click(position=end)
    assert board.settle().scene()["C"] == 10_000
    assert board.shape("svm-boundary") == outline
    expect(ghost).to_have_count(0)

    K.press("ArrowLeft")
    expect(board.layer("ghost-network-boundary")).to_have_count(1)
    K.press("Enter")
    assert board.settle().scene()["K"] == 8
    K.tap(position={"x": K.bounding_box()["width"] - 2, "y": 20})
    assert board.settle().scene()["K"] == 50

    # At this C the SVM is as bad at every γ, so none is marked as best.
    board.type("C", 0.01)
    expect(gamma.locator('[data-model="svm"] .valley')).to_have_attribute("d", "")
    expect(filled).to_have_count(3)
    assert gamma.locator('[data-model="svm"] .valley').get_attribute("d") == ""
    assert gamma.locator('[data-model="network"] .valley').get_attribute("d")
