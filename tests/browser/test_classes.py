"""More than two classes, by hand and across pages."""

from PIL import Image
from playwright.sync_api import expect

SPOTS = [(0.348, 0.696), (0.522, 0.652), (0.37, 0.848)]  # clear of every mark, which would take the press


def test_a_third_class_is_placed_and_outlasts_a_tab_about_two(board):
    board.open("/").root.locator(".more summary").click()
    board.press("Add a class").click(*SPOTS)
    assert sum(map(int, board.table("confusion-svm")["+2"])) == 3

    board.visit("Margins").tab("Soft margin")
    assert (board.count("points"), board.count("other-classes")) == (100, 3)
    board.root.get_by_role("combobox", name="Classes").select_option(label="+2 against +1")
    board.settle().press("Flip").click(SPOTS[0]).press("Erase").click(SPOTS[1])
    assert board.scene()["labels"][100:] == [1, 2]

    board.rest().page.reload()
    assert board.ready().visit("Compare").count("points") == 102


def test_three_classes_have_a_confusion_matrix_that_lights_up_a_probe_and_a_gif(board):
    board.open("/?data=pinwheel").rest()
    cell = board.root.locator('[data-table="confusion-network"] tr').nth(1).locator("td").last
    cell.hover()
    expect(board.root.locator("[data-lit]")).to_have_attribute("data-count", cell.inner_text())
    expect(board.layer("points")).to_have_css("opacity", "0.2")

    board.press("Probe").click((0.1, 0.2))
    assert set(board.table("probe")) >= {"RBF network", "SVM"}

    steps = int(board.root.locator('input[name="step"]').get_attribute("max")) + 1
    board.rest().page.get_by_role("button", name="Save and share").click()
    with board.page.expect_download() as download:
        board.page.get_by_role("button", name="Animated GIF").click()
    assert Image.open(download.value.path()).n_frames == steps > 2
