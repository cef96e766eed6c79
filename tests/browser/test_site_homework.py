"""Homework on a teacher's published tables, from the link that a class is handed to the answer."""

import re

import pytest
from playwright.sync_api import expect

from harness.site import StaticHost, visitor
from tests.browser.test_homework import EIGHT, LAPTOP, rows_of
from tests.shared_data import shared_file


@pytest.fixture(scope="module")
def student(browser, site_root):
    with StaticHost(site_root) as host:
        for board in visitor(browser, host):
            board.page.set_viewport_size(LAPTOP)
            yield board.open().rest()


def pickers(board):
    if not board.root.locator(".pickers").is_visible():
        board.root.get_by_text("Data", exact=True).click()
    return board.root.locator(".pickers")


def test_a_table_is_found_in_the_menu_and_has_its_pickers(student):
    student.follow("/lessons/").page.get_by_label("Course data").select_option(label="marks-may")
    expect(student.layer("points")).to_have_attribute("data-count", "30")
    assert student.scene()["axes"][0] == "hours"
    pickers(student).get_by_label("x", exact=True).select_option("coffee")
    assert student.settle().scene()["axes"][0] == "coffee"
    student.page.get_by_role("link", name="Lessons", exact=True).click()
    expect(student.page.locator('.card[href$="?table=marks-may"] .preview[data-drawn]')).to_be_visible()


def test_on_a_phone_nothing_covers_the_pickers(student):
    student.page.set_viewport_size({"width": 390, "height": 750})
    try:
        pickers(student.follow("/?table=marks-may")).get_by_label("x", exact=True).click(trial=True)
    finally:
        student.page.set_viewport_size(LAPTOP)


def test_ngs_exercise_6(student):
    shared_file("ex6data3.mat")
    student.follow(
        f"/experiments/?table=ex6data3&tab=svm-map&grid_in=sigma&grid_widths={EIGHT}&grid_C={EIGHT}"
    )
    caption = student.root.locator(".caption")
    expect(caption).to_contain_text("The validation error is lowest, 3.5%")
    tied = re.findall(r"σ\s=\s([\d.]+),\sC\s=\s(\d+)", caption.inner_text())
    assert sorted(tied) == [("0.1", "1"), ("0.1", "3"), ("0.3", "1")]


def test_ngs_exercise_7(student):
    shared_file("ex7data2.mat")
    assert student.follow("/centers/?table=ex7data2&tab=starts").unfold().count("centers") == 3
    box = student.press("By hand").root.get_by_label("Type them")
    box.fill("(3, 3), (6, 2), (8, 5)")
    box.press("Enter")
    centers = student.settle().press("Table").table("centers")
    assert centers["1"][:2] == ["2.4283", "3.1579"]
    assert list(centers.values())[-1][:2] == ["1.9540", "5.0256"]


def test_islrs_threshold(student):
    shared_file("penguins.csv")
    pickers(student.follow("/?table=penguins")).get_by_label("Classes", exact=True).select_option(
        "body_mass_g, high or low"
    )
    assert student.settle().scene()["classes"] == ["body_mass_g ≤ 4050", "body_mass_g > 4050"]


@pytest.mark.slow
def test_caltechs_homework_8(student):
    shared_file("digits.train")
    link = "tab=svm-map&svm_kernel=polynomial&map_of=table&choose_by=held_out&grid_degree=2,5"
    student.follow(f"/experiments/?table=digits&{link}&grid_C=0.001,0.01,0.1,1")
    classes = pickers(student).get_by_role("group", name="Classes on the board")
    for name in set(student.scene()["classes"]) - {"1"}:
        classes.get_by_role("button", name=name, exact=True).click()
        student.settle()
    for name in ("5", "the rest"):
        classes.get_by_role("button", name=name, exact=True).click()
        student.settle()
    assert (student.scene()["classes"], len(student.scene()["points"])) == (["1", "5"], 1561)
    student.switch("Standardise").page.keyboard.press("Escape")
    student.root.get_by_role("button", name="Run", exact=True).click()
    expect(student.root.locator(".caption")).to_contain_text("is lowest")
    _, *rows = rows_of(student)
    mistakes = [[round(float(row[n][:-1]) * N / 100) for row in rows] for n, N in ((2, 1561), (3, 424))]
    assert mistakes == [[7, 7, 7, 5, 7, 6, 5, 5], [7, 8, 8, 8, 9, 9, 8, 9]]
