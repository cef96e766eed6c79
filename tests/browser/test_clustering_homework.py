"""Exercises on clustering, thresholds and curves, from the file to the answer."""

from playwright.sync_api import expect

from tests.browser.test_files import confirm, dialog, upload


def test_ngs_exercise_7_and_a_random_partition(new_board):
    board = new_board(permissions=["clipboard-read", "clipboard-write"])
    confirm(upload(board.open().rest(), "ex7data2.mat"))
    assert board.count("centers") == 3
    box = board.tab("Starts").press("By hand").root.get_by_label("Type them")
    box.fill("(3, 3), (6 2 8), (5)")
    box.press("Enter")
    assert "“6 2 8” is not two numbers" in "".join(board.warnings())
    box.fill("[3 3; 6 2; 8 5]")
    box.press("Enter")
    expect(box).to_have_value("(3, 3), (6, 2), (8, 5)")
    assert not any(board.root.locator("[data-warning]:visible").all_inner_texts())
    board.press("Table").press("Copy table")
    expect(board.root.get_by_role("button", name="Copied")).to_be_visible()
    lines = board.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[2] == "1\t2.4283\t3.1579\t5.8135\t2.6337\t7.1194\t3.6167"
    assert lines[-1].endswith("\t1.9540\t5.0256\t3.0437\t1.0154\t6.0337\t3.0005")

    first = board.press("Partition").table("centers")["0"]
    assert all(abs(float(x) - 3.7) < 0.5 for x in first[::2])  # near the mean of all the points


def test_a_column_gives_classes_by_a_threshold_and_a_curve_has_pickers(board):
    page = upload(board.open().rest(), "penguins.csv").page
    board.select("Label", "body_mass_g, high or low")
    expect(dialog(board).get_by_placeholder("the median")).to_be_visible()
    assert confirm(board).scene()["classes"] == ["body_mass_g ≤ 4050", "body_mass_g > 4050"]
    page.get_by_label("Above", exact=True).select_option("4750, the upper quartile")
    assert board.rest().scene()["classes"][1] == "body_mass_g > 4750"

    confirm(upload(board, "mcycle.csv"))
    x, y = board.scene()["curve_axes"]
    page.get_by_label("x", exact=True).select_option(y)
    assert board.rest().scene()["curve_axes"] == [y, x]
    expect(page.get_by_role("group", name="Data set")).to_be_hidden()
