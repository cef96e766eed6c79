"""Courses' exercises on choosing settings, start to finish, as docs/teaching.md sets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_files import choose_classes, confirm, dialog, give, upload
from tests.shared_data import shared_file

LAPTOP = {"width": 1366, "height": 657}
EIGHT = "0.01,0.03,...,30"


def rows_of(board):
    rows = board.settle().root.locator('[data-table="settings"] tr').all_inner_texts()
    return [row.split("\t") for row in rows]


def enter(board, label, text):
    box = board.root.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Enter")
    return board.rest()


def test_ngs_exercise_6_is_chosen_on_xval_with_its_ties(new_board):
    board = new_board(viewport=LAPTOP)
    board.open(f"/experiments?tab=svm-map&grid_in=sigma&grid_widths={EIGHT}&grid_C={EIGHT}").rest()
    confirm(upload(board, "ex6data3.mat"))
    caption = board.root.locator(".caption")
    expect(caption).to_contain_text("The validation error is lowest, 3.5%")
    tied = re.findall(r"σ\s=\s([\d.]+),\sC\s=\s(\d+)", caption.inner_text())
    assert sorted(tied) == [("0.1", "1"), ("0.1", "3"), ("0.3", "1")]
    assert (board.count("best"), board.count("ties")) == (1, 2)
    for view in ("Experiments", "Compare", "Margins"):
        assert not re.search(r"(?i)\btest\b", board.visit(view).page.locator("body").inner_text())


@pytest.mark.slow
def test_caltechs_homework_8_has_its_table_and_its_most_chosen_c(new_board):
    board = new_board(viewport=LAPTOP, permissions=["clipboard-read", "clipboard-write"])
    lists = "grid_degree=2,5&grid_C=0.001,0.01,0.1,1"
    board.open(f"/experiments?tab=svm-map&svm_kernel=polynomial&choose_by=held_out&{lists}").rest()
    upload(board, "digits.train").select("Held-out set", "A second file")
    expect(board.page.get_by_test_id("stFileUploaderDropzoneInput")).to_have_count(2)
    choose_classes(give(board, "digits.test", shared_file("digits.test").read_bytes(), place=1), "5", "1")
    dialog(board).get_by_text("Standardise").click()
    confirm(board.rest()).press("Table").press("Run")
    caption = board.root.locator(".caption")
    expect(caption).to_contain_text("is lowest")
    expect(board.root.locator('[data-table="settings"] tr').last).to_be_in_viewport(ratio=1)

    head, *rows = rows_of(board)
    assert head[:5] == ["degree", "C", "training error", "validation error", "support vectors"]
    mistakes = [[round(float(row[n][:-1]) * N / 100) for row in rows] for n, N in ((2, 1561), (3, 424))]
    assert mistakes == [[7, 7, 7, 5, 7, 6, 5, 5], [7, 8, 8, 8, 9, 9, 8, 9]]
    assert int(rows[4][4]) < int(rows[0][4])  # At C = 0.001, degree 5 has fewer support vectors.
    expect(board.press("Copy table").root.get_by_role("button", name="Copied")).to_be_visible()
    copied = board.page.evaluate("navigator.clipboard.readText()")
    assert [line.split("\t") for line in copied.splitlines()] == [head, *rows]

    enter(enter(board, "degree to try", "2"), "C to try", "0.0001, 0.001, ..., 1")
    board.root.locator(".more summary").click()
    board.press("cross-validation").type("folds", 10).type("runs", 100)
    expect(caption).to_contain_text("Press Run for 100 runs")
    board.root.get_by_role("button", name="Run", exact=True).click()
    expect(caption).to_contain_text("wins the most", timeout=600_000)
    _, *rows = rows_of(board)
    _, C, _, mean, _, wins = max(rows, key=lambda row: int(row[-1]))
    assert (C, sum(int(row[-1]) for row in rows)) == ("0.001", 100)
    assert float(mean[:-1]) == pytest.approx(0.48, abs=0.02)
    expect(caption).to_contain_text(f"wins the most, {wins},")


def test_caltechs_final_has_each_answer_in_sight(new_board):
    board = new_board(viewport=LAPTOP).open("/experiments?tab=runs").rest()

    def answer(question, table):
        expect(board.press(question).root.locator(".caption")).to_contain_text("runs kept")
        expect(board.root.locator(f'[data-table="{table}"]')).to_be_in_viewport(ratio=1)
        return [[float(re.split("[%–]", cell)[0]) for cell in row] for row in board.table(table).values()]

    (wins, *_), (*_, perfect) = answer("SVM or K = 9", "wins")
    assert wins > 75
    assert perfect <= 10
    expect(board.root.get_by_text("The SVM separated every sample.")).to_be_in_viewport()
    assert 60 < answer("SVM or K = 12", "wins")[0][0] < 90
    for question, key, measured in [("K = 9 or 12", "both fall", 53.7), ("γ = 1.5 or 2", "both rise", 35.5)]:
        falls, stays, rises = answer(question, "outcomes")
        offered = {"both fall": falls[0], "both rise": rises[2], "both stay": stays[1]}  # the exam's five
        offered |= {"only training falls": falls[2], "only test falls": rises[0]}
        assert max(offered, key=offered.get) == key
        assert offered[key] == pytest.approx(measured, abs=7)  # three standard errors of 400 runs
