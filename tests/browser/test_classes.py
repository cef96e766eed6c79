"""More than two classes, by hand and across pages."""

from playwright.sync_api import expect

SPOTS = [(0.1, 0.9), (0.15, 0.85), (0.12, 0.8)]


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


def test_a_cell_of_the_confusion_matrix_lights_up_its_points(board):
    board.open("/?data=pinwheel").rest()
    cell = board.root.locator('[data-table="confusion-network"] tr').nth(1).locator("td").last
    cell.hover()
    expect(board.root.locator("[data-lit]")).to_have_attribute("data-count", cell.inner_text())
    expect(board.layer("points")).to_have_css("opacity", "0.2")
