"""The Margins view, by hand."""

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn.svm import SVC

from core.samples import sample

X, y = sample("line", 20)
PEER = SVC(C=1e6, kernel="linear", tol=1e-9).fit(X, y)


def place(point):
    """Where a point of the lecture's square lies in the panel."""
    return np.asarray(point) / 2.3 + 0.5


@pytest.mark.bare
def test_dragging_your_line_onto_the_widest_ties_with_it(board):
    board.open("/margins")
    first = float(board.table("lines")["Your line"][2])
    (w1, w2), b = PEER.coef_[0], PEER.intercept_[0]
    handles = board.root.evaluate("board => [...board.store.state.frame.own.line_ends.line_ends]")
    for start in np.reshape(handles, (2, 2)):
        board.drag(place(start), place((-(b + w2 * start[1]) / w1, start[1])))
    lines = board.switch("reveal the widest line").table("lines")
    widest = 2 / np.hypot(w1, w2)
    assert lines["Widest line"][2] == f"{widest:.3f}"
    assert first < 0.95 * widest < float(lines["Your line"][2]) <= widest + 5e-4
    assert board.count("points") == 20

    boundary = board.tab("Rescaling w and b").shape("boundary")
    at_one = board.shape("unit-lines")
    board.slide("rescale", 0.3, 0.9)
    assert board.shape("boundary") == boundary
    assert board.shape("unit-lines") != at_one


@pytest.mark.bare
def test_only_the_support_vectors_hold_the_boundary(board):
    board.open("/margins?tab=support")
    boundary = board.shape("svm-boundary")
    idle = X[np.abs(PEER.decision_function(X)).argmax()]
    board.drag(place(idle), place(0.8 * idle))
    assert "points" in board.scene()
    assert board.shape("svm-boundary") == boundary

    assert board.press("support vectors").count("points") == 3
    assert board.shape("svm-boundary") == boundary
    board.click(place(PEER.support_vectors_[-1]))
    assert board.count("points") == 2
    assert board.shape("svm-boundary") != boundary


def test_a_smaller_c_lets_points_into_the_margin_and_the_dual_follows(board):
    board.open("/margins?tab=soft")
    inside = board.count("inside-margin")
    board.slide("C", 0.67, 0.15, release=False)
    assert board.count("inside-margin") > inside, "it redraws while the slider is still held"
    board.page.mouse.up()

    primal, dual, *_ = board.press("Primal and dual").table("problems").values()
    assert primal[0].split()[-1] == dual[0].split()[-1]
    board.rest().page.get_by_text("Numerics", exact=True).click()
    expect(board.page.get_by_test_id("stDataFrame")).to_be_visible()

    hinge = board.tab("Losses").shape("charged", 1)
    assert board.press("squared").shape("charged", 1) != hinge
