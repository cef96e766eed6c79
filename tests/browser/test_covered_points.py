"""A point that is dragged under a handle still decides the margin, so it must stay in sight."""

from playwright.sync_api import expect


def test_the_ends_of_your_line_let_a_point_show_through(board):
    expect(board.open("/margins").layer("line-ends").locator("path")).to_have_css("fill", "none")
