"""Work that leaves the screen is offered back, in any tab, until it is forgotten."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from playwright.sync_api import expect

from harness.driver import Board
from tests.browser.test_files import confirm, dialog, press, upload
from tests.browser.test_history import go
from tests.browser.test_lessons import open_list, reader

VERSION_1 = json.loads((Path(__file__).parents[1] / "board/samples/storage-1.json").read_text("utf-8"))


def another_tab(board):
    return Board(board.page.context.new_page(), board.url)


def recent(board):
    return board.press("Recent").root.get_by_role("dialog", name="Recent")


def stored(board):
    return board.page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])")


def test_points_left_behind_come_back_in_this_tab_and_in_a_lessons(board):
    board.open("/?data=blank").rest().visit("Centers").click((0.2, 0.8), (0.7, 0.3), (0.5, 0.1)).rest()
    points = board.scene()["points"]
    assert not go(board, "back").visit("Centers").scene().get("points")
    for tab in (board, another_tab(board).open("/lessons?lesson=slack&step=1")):
        recent(tab).get_by_role("button", name="3 points").click()
        assert tab.rest().scene()["points"] == points
        assert "/centers?" in tab.page.url
    assert not go(board, "back").scene().get("points")


def test_a_table_that_fits_no_link_reaches_other_tabs_whole_until_it_is_forgotten(new_board):
    board = new_board(permissions=["clipboard-read", "clipboard-write"]).open("/centers").rest()
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 40)).round(4)).add_prefix("c")
    table = confirm(upload(board, "wide.csv", frame.to_csv(index=False).encode())).scene()["table"]
    press(press(board, "Save and share"), "Copy link")
    expect(dialog(board)).to_contain_text("without the table")
    board.page.keyboard.press("Escape")
    address = board.rest().page.url.removeprefix(board.url)
    assert "table" not in new_board().open(address).scene()
    assert another_tab(board).open(address).scene()["table"] == table

    with board.page.context.expect_page() as opened:
        board.page.get_by_role("link", name="Network", exact=True).click(button="middle")
    clicked = Board(opened.value, board.url)
    clicked.page.bring_to_front()
    scene = clicked.ready().scene()
    assert (scene["view"], scene["table"]) == ("network", table)

    last = another_tab(board).open()
    expect(recent(last)).to_contain_text("Forget deletes it for good")
    last.press("Forget")
    assert table[32:] not in stored(last)
    assert "wide.csv" not in stored(last)
    for tab in (board, clicked):  # They showed it, and would save it at their next change.
        tab.page.wait_for_function("!document.querySelector('[data-board]').store.state.scene.table")
        tab.root.evaluate("board => board.store.change({ K: 4 })")
        assert "wide.csv" not in stored(tab)


def test_what_version_1_stored_opens_and_can_all_be_forgotten(board):
    board.page.goto(f"{board.url}/_stcore/health")
    board.page.evaluate(
        """({ local, session }) => {
        for (const [area, documents] of [[localStorage, local], [sessionStorage, session]])
            for (const key in documents) area.setItem(key, JSON.stringify(documents[key]));
    }""",
        VERSION_1,
    )
    open_list(board)
    for words in ("2 of", "Week 3", "Mine"):
        expect(reader(board)).to_contain_text(words)
    board.open("/lessons?lesson=slack&step=3")
    expect(reader(board).locator(".answers button").first).to_have_attribute("aria-pressed", "true")
    board.press("Present")
    expect(reader(board).locator('.answers [aria-pressed="true"]')).to_have_count(0)
    board.page.keyboard.press("Escape")
    assert board.rest().visit("Centers").scene()["source"] == "trees.csv"

    other = another_tab(board).open("/?data=blank").click((0.5, 0.5))
    board.page.bring_to_front()
    expect(recent(board)).to_contain_text("2 points")
    board.press("Forget everything…")
    with board.page.expect_navigation(), other.page.expect_navigation(url=f"{board.url}/"):
        board.root.get_by_role("button", name="Yes, forget everything").click()
    assert "points" not in other.ready().scene()
    assert "points" not in board.ready().rest().scene()
    assert not [words for words in ("trees", "Week 3", "Mine", "done/", "points") if words in stored(board)]
