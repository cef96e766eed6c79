"""Experiments, with real workers."""

import csv
import re

from playwright.sync_api import expect


def download(board):
    with board.page.expect_download() as started:
        board.rest().page.get_by_role("button", name="Download results").click()
    return list(csv.DictReader(started.value.path().read_text().splitlines()))


def test_a_click_on_the_map_shows_that_cells_model(board):
    board.open("/experiments?tab=svm-map")
    boundary, mark = board.shape("svm-boundary", 1), board.shape("current")
    scene = board.click((0.8, 0.85)).scene()
    assert scene["gamma"] >= 30
    assert scene["C"] >= 1000
    assert board.shape("svm-boundary", 1) != boundary
    assert board.shape("current") != mark

    table = download(board)
    (row,) = (row for row in table if (float(row["gamma"]), float(row["C"])) == (scene["gamma"], scene["C"]))
    assert len(table) == 400
    assert board.count("support-vectors", 1) == int(row["support_vectors"])
    assert board.table("scores")["□ current"][0] == "0%"

    board.press("Error curves").press("N").drag((0.5, 0.5), (0.1, 0.5))
    assert board.count("points", 1) == 10


def test_a_clicked_run_opens_beside_the_scatter_and_on_compare(board):
    board.open("/experiments?tab=runs&runs=100")
    first = board.shape("points", 1)
    board.click((0.8, 0.5)).rest()
    assert board.scene()["run"] > 1
    assert board.shape("points", 1) != first
    said = board.root.locator(".panel .notes").all_inner_texts()

    board.page.get_by_role("button", name="Take this run's B to Compare").click()
    expect(board.root.locator('[data-table="scores"]')).to_be_visible()
    scores = board.rest().table("scores")
    for words, model in zip(said, ("SVM", "RBF network"), strict=True):
        assert [word.rstrip(",") for word in words.split() if "%" in word] == scores[model][:2]


def test_long_work_shows_progress_leaves_others_free_and_can_be_cancelled(new_board):
    board = new_board().open("/experiments?tab=runs&runs=2000&N=1000&noise=0.1&a_hard=false&a_gamma=50")
    caption = board.root.locator(".caption")
    expect(caption).to_contain_text("Press Run")
    board.root.get_by_role("button", name="Run", exact=True).click()
    expect(caption).to_have_text(re.compile("Computing… [1-9]"))

    other = new_board().open("/experiments?seed=5")
    expect(other.root.locator(".caption")).to_contain_text("is lowest")

    board.press("Cancel")
    expect(caption).to_contain_text("Stopped at")
    assert 0 < board.count("runs") < 2000
