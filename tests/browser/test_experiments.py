"""Experiments, with real workers."""

import csv
import re

from playwright.sync_api import expect

from core.samples import sample
from explorer.datasets import EDGE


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

    board.press("Nine pictures").drag((0.55, 0.22), (0.555, 0.22))  # a click that slips
    assert (board.scene()["gamma"], board.scene()["C"]) == (scene["gamma"] / 10, scene["C"] / 100)
    nine = board.shape("boundaries")
    x, y = (sample("wave", 100, noise=0.1)[0][0] / EDGE + 1) / 2
    board.drag((x, y), (1 - x, 1 - y), panel=1, release=False)
    assert board.shape("boundaries") != nine
    board.page.mouse.up()

    board.press("Undo").press("Error curves").press("N").drag((0.5, 0.5), (0.1, 0.5))
    assert board.count("points", 1) == 10


def test_a_clicked_run_opens_beside_the_scatter_and_on_compare(board):
    board.open("/experiments?tab=runs&runs=100")
    first = board.shape("points", 1)
    board.click((0.8, 0.5)).rest()
    assert board.scene()["run"] > 1
    assert board.shape("points", 1) != first
    board.root.locator(".more summary").click()
    said = board.table("run")

    board.page.get_by_role("button", name="Take this run's B to Compare").click()
    expect(board.root.locator('[data-table="scores"]')).to_be_visible()
    scores = board.rest().table("scores")
    assert said == {"A": scores["SVM"][:2], "B": scores["RBF network"][:2]}


def test_many_runs_leads_with_its_answer_and_readable_plots(new_board):
    board = new_board(viewport={"width": 1366, "height": 657})
    board.unfolds = False
    board.open("/experiments?tab=runs&runs=50").rest()
    expect(board.root.locator(".caption")).to_contain_text(re.compile(r"^A \(SVM\) wins \d+ of"))
    assert board.root.get_by_role("slider").count() == 0
    assert all(panel.bounding_box()["width"] > 320 for panel in board.root.locator("[data-panel]").all())
    board.root.locator(".more summary").click()
    assert board.rest().slide("b_K", 0.2, 0.5).scene()["b_K"] > 20
    expect(board.root.get_by_role("button", name="Run", exact=True)).to_be_in_viewport()


def test_a_folded_control_is_in_sight_where_a_figure_names_it(board):
    board.open("/experiments?tab=spread&embed=true&controls=b_K,start")
    expect(board.root.get_by_role("slider")).to_have_attribute("name", "b_K")
    assert board.warnings() == []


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
    stopped = caption.inner_text()
    board.press("Many boundaries")
    board.press("Run")
    expect(caption).not_to_contain_text("Press Run")
    board.press("Who wins")
    expect(caption).to_have_text(stopped)


def test_a_typed_grid_is_validated_and_only_its_best_is_tested(new_board):
    board = new_board(viewport={"width": 1366, "height": 657})
    board.open("/experiments?tab=svm-map&data=iris&grid_in=sigma&grid_widths=0.01,0.03,...,30").rest()
    board.root.locator(".more summary").click()
    box = board.root.get_by_label("C to try")
    box.fill("0.01, 0.03, ..., 31")
    box.press("Enter")
    expect(board.root.locator(".entry").get_by_text("does not reach 31")).to_be_in_viewport()
    expect(box).to_have_value("0.01, 0.03, ..., 31")

    box.fill("0.01, 0.03, ..., 30")
    box.press("Enter")
    assert [row["E_out"] for row in download(board)] == [""] * 64
    expect(board.root.get_by_text("does not reach 31")).to_be_hidden()
    assert board.table("scores")["★ best"][2] == "?"

    tested = board.press("Test the best").rest().table("scores")["★ best"][2]
    (row,) = (row for row in download(board) if row["E_out"])
    assert (float(row["C"]), f"{float(row['E_out']):.0%}") == (board.scene()["C"], tested)
    board.page.reload()
    assert board.ready().rest().table("scores")["★ best"][2] == tested
    board.root.locator(".more summary").click()
    assert board.type("folds", "3").rest().table("scores")["★ best"][2] == "?"

    box.fill("1, 2")
    box.press("Enter")
    board.rest().press("Undo")
    expect(box).to_have_value("0.01, 0.03, ..., 30")
