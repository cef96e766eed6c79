"""Opening files, editing points as a table, and taking the results away."""

import io
import json
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_compare import demonstrate
from tests.shared_data import shared_file

SVG = "{http://www.w3.org/2000/svg}"
PICTURE = ("points", "centers", "svm-boundary", "network-boundary")


def press(board, name):
    board.page.get_by_role("button", name=name).first.click()
    return board.rest()


def dialog(board):
    return board.page.get_by_role("dialog")


def give(board, name, data, place=0):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    board.page.get_by_test_id("stFileUploaderDropzoneInput").nth(place).set_input_files(file)
    chip = board.page.get_by_test_id("stFileChip").nth(place)
    expect(chip).to_be_visible()
    expect(chip.get_by_test_id("stFileChipIconSpinner")).to_have_count(0)
    return board.rest()


def upload(board, name, data=None):
    data = shared_file(name).read_bytes() if data is None else data
    return give(press(board, "Open a file"), name, data)


def confirm(board, name="Show these points"):
    press(board, name)
    expect(dialog(board)).to_have_count(0)
    return board.rest().ready()


def choose_classes(board, *names):
    dialog(board).get_by_role("button", name="Clear all").click()
    expect(dialog(board.rest())).to_contain_text("Choose up to six classes")
    for name in names:
        box = dialog(board).get_by_role("combobox", name="Classes")
        box.fill(name)
        board.page.get_by_role("option", name=name, exact=True).click()
        board.rest()
    dialog(board).get_by_text("Open a file").click()  # which folds the list
    return board.rest()


def previewed(board):
    """Each class's entry in the key, its shape, and its number of marks."""
    plot = dialog(board).locator('[data-chart="preview"] .js-plotly-plot')
    return plot.evaluate("plot => plot.data.map((each) => [each.name, each.marker.symbol, each.x.length])")


def saved(board, name):
    with board.page.expect_download() as download:
        board.page.get_by_role("button", name=name, exact=True).click()
    return download.value.path().read_bytes()


def test_the_demonstration_on_ripleys_points_and_a_wrong_file_keeps_them(board):
    table = pd.read_csv(shared_file("ripley.tr"), sep=r"\s+")
    upload(board.open().rest(), "ripley.csv", table.to_csv(index=False).encode())
    confirm(board.select("Held-out set", "None"))
    assert board.count("points") == 250
    np.testing.assert_array_equal(board.scene()["points"], table[["xs", "ys"]])
    demonstrate(board)

    before = board.rest().scene()
    picture = io.BytesIO()
    Image.new("RGB", (9, 9)).save(picture, "PNG")
    upload(board, "holiday.csv", picture.getvalue())
    (line,) = board.page.locator(".st-key-refusal").get_by_test_id("stText").inner_text().splitlines()
    assert "holiday.csv" in line
    board.page.keyboard.press("Escape")
    expect(dialog(board)).to_have_count(0)
    assert board.rest().scene() == before


def test_the_digits_one_against_five_give_the_courses_errors(board):
    upload(board.open("/kernels").rest(), "digits.train")
    board.select("Held-out set", "A second file")
    expect(board.page.get_by_test_id("stFileUploaderDropzoneInput")).to_have_count(2)
    give(board, "digits.test", shared_file("digits.test").read_bytes(), place=1)
    expect(dialog(choose_classes(board, "5"))).to_contain_text("the rest (6,735)")
    choose_classes(board, "5", "1")
    expect(dialog(board)).to_contain_text("1,561 points to train on, and 424 held out")
    expect(dialog(board)).to_contain_text("other classes: 7,313 rows")
    dialog(board).get_by_text("Standardise").click()
    board.rest()
    confirm(board).type("γ", 1)
    expect(board.page.get_by_text("Unscaled")).to_be_visible()

    known = [
        ("Polynomial", 2, {0.001: (7, 7), 0.01: (7, 8), 0.1: (7, 8), 1: (5, 8)}),
        ("Polynomial", 5, {0.001: (7, 9), 0.01: (6, 9), 0.1: (5, 8), 1: (5, 9)}),
        ("Gaussian", 2, {0.01: (6, 10), 1: (7, 9), 100: (5, 8), 1e4: (4, 10)}),
    ]
    for kernel, degree, errors in known:
        board.type("degree", degree)
        for C, expected in errors.items():
            cells = [cell.split() for cell in board.type("C", C).table("scores")[kernel][:2]]
            assert [cell[2] for cell in cells] == ["1,561", "424"]
            # The known counts are scikit-learn's, from which an exact solver may differ by one.
            assert [int(cell[0]) for cell in cells] == pytest.approx(expected, abs=1)


@pytest.mark.parametrize(
    ("name", "said", "axis", "worst"),
    [
        ("penguins.csv", "gap in a chosen column: 2 rows", "bill_length_mm", 5),  # LDA gets 4.3% wrong
        ("Social_Network_Ads.csv", "300 points to train on, and 100 held out", "EstimatedSalary", 12),
    ],
)
def test_one_click_after_the_upload_there_is_a_sensible_boundary(board, name, said, axis, worst):
    expect(dialog(upload(board.open().rest(), name))).to_contain_text(said)
    scores = confirm(board).table("scores")
    assert [float(scores[model][0].rstrip("%")) < worst for model in ("RBF network", "SVM")] == [True, True]
    expect(board.root).to_contain_text(axis)
    expect(board.page.get_by_text("Standardised:")).to_be_visible()


def test_the_penguins_are_previewed_as_three_species_in_a_dialog_that_fits_a_laptop(new_board):
    board = new_board()
    board.page.set_viewport_size({"width": 1366, "height": 657})
    upload(board.open().rest(), "penguins.csv")
    species = [["Adelie (113)", "triangle-up", 113], ["Chinstrap (51)", "circle", 51]]
    assert previewed(board) == [*species, ["Gentoo (92)", "square", 92]]
    box = dialog(board).bounding_box()
    assert box["y"] + box["height"] <= 657
    expect(dialog(board.select("Up, y", "body_mass_g")).locator(".ytitle")).to_have_text("body_mass_g")
    scene = confirm(board).scene()
    assert (scene["classes"], scene["axes"][1]) == (["Adelie", "Chinstrap", "Gentoo"], "body_mass_g")
    assert (len(scene["points"]), len(scene["test_points"]), bool(scene["table"])) == (256, 86, True)


def test_pasted_cells_without_labels_open_centers_and_a_target_opens_a_curve(board):
    press(board.open().rest(), "Open a file").page.get_by_role("textbox", name="paste").fill(
        "My survey\n\nwidth\theight\n5\t1\n1\t7\n4\t2.5\n2\t9\n8\t3"
    )
    board.page.keyboard.press("Control+Enter")
    expect(dialog(board)).to_contain_text("5 rows and 2 columns")
    expect(dialog(board)).to_contain_text("above")
    assert "/centers" in confirm(board).page.url
    assert board.scene()["points"] == [[5, 1], [1, 7], [4, 2.5], [2, 9], [8, 3]]

    scene = confirm(upload(board, "mcycle.csv")).scene()
    assert (scene["view"], scene["tab"], len(scene["curve"])) == ("compare", "curves", 133)

    board.visit("Interpolation")
    confirm(upload(board, "crash.csv", b"time,accel\n1,0.5\n2,-3\n2,-4.5\n3,1.5\n5,0.25\n"))
    assert "/interpolation" in board.page.url
    assert board.scene()["tab"] == "smoothing"
    assert (board.count("points"), board.warnings()) == (5, [])


def test_the_user_says_whether_the_first_row_is_a_header(board):
    upload(board.open().rest(), "years.csv", b"geo,2021,2020\nAA,81.5,80.5\nBB,72.5,73.1\nCC,83.5,84.0")
    expect(dialog(board).get_by_role("checkbox", name="first row")).to_be_checked()
    expect(dialog(board)).to_contain_text("3 rows and 3 columns")
    dialog(board).get_by_text("The first row names the columns").click()
    expect(dialog(board)).to_contain_text("4 rows and 3 columns")
    assert confirm(board.rest()).scene()["points"][0] == [2021, 2020]


def test_a_long_table_is_sampled_and_its_link_says_that_it_has_no_points(new_board):
    xy = np.random.default_rng(0).normal(size=(12_000, 2)).round(4)
    board = new_board(permissions=["clipboard-read", "clipboard-write"]).open("/centers").rest()
    upload(board, "long.csv", pd.DataFrame(xy).to_csv(header=["a", "b"], index=False).encode())
    expect(dialog(board)).to_contain_text("keeps 10,000 of its 12,000 rows")
    assert len(confirm(board).scene()["points"]) == 10_000
    press(press(board, "Save and share"), "Copy link")
    expect(dialog(board)).to_contain_text("do not fit 8,000 characters")
    assert json.loads(saved(board, "Scene file"))["points"] == board.scene()["points"]


def test_the_file_and_the_link_both_restore_the_picture_and_its_view(new_board):
    board = new_board(permissions=["clipboard-read", "clipboard-write"]).open("/network?data=moons&K=5")
    board.click((0.1, 0.9)).type("γ", 4).rest()
    picture = [board.shape(name) for name in ("points", "centers", "network-boundary")]
    scene = saved(press(board, "Save and share"), "Scene file")
    expect(dialog(press(board, "Copy link"))).to_contain_text("Link copied. Only this computer")
    link = board.page.evaluate("navigator.clipboard.readText()")

    press(board, "QR code")
    expect(board.page.get_by_text("Scene file")).to_have_count(0)
    expect(board.page.get_by_role("img", name="QR code")).to_be_visible()
    board.press("Close").visit("Compare").press("Clear").rest()
    confirm(upload(board, "scene.json", scene), "Open this scene")
    for each in (board, new_board().open(link.removeprefix(board.url))):
        assert "/network" in each.page.url
        assert [each.shape(name) for name in ("points", "centers", "network-boundary")] == picture


def test_the_pictures_and_results_download_and_awkward_names_stay_text(board, tmp_path):
    names = ["<b>x</b>", "$x$", "=1+1", '"); print("']
    xy = np.random.default_rng(0).normal(size=(30, 2)).round(2)
    table = pd.DataFrame(xy, columns=names[:2]).assign(label=np.where(xy[:, 0] > 0, *names[2:]))
    upload(board.open("/?K=2").rest(), "$x$ *y*.csv", table.to_csv(index=False).encode())
    expect(dialog(board)).to_contain_text(names[3])
    expect(dialog(board).locator(".xtitle, .ytitle")).to_have_text(names[:2])
    confirm(board)
    for name in [*names, "Data set: $x$ *y*.csv"]:
        expect(board.page.locator("body")).to_contain_text(name)
    steps = int(board.root.locator('input[name="step"]').get_attribute("max")) + 1

    svg = ElementTree.fromstring(saved(press(board, "Save and share"), "SVG"))
    assert set(names) <= {"".join(text.itertext()) for text in svg.iter(f"{SVG}text")}
    assert set(PICTURE) <= {group.get("data-layer") for group in svg.iter(f"{SVG}g")}
    png = Image.open(io.BytesIO(saved(board, "PNG")))
    assert png.size == (2560, 1440)
    assert (0x00, 0x72, 0xB2) in {color for _, color in png.convert("RGB").getcolors(10**6)}
    assert Image.open(io.BytesIO(saved(board, "Animated GIF"))).n_frames == steps

    expect(dialog(board)).to_contain_text("RBF network with K = 2")
    np.testing.assert_array_equal(pd.read_csv(io.BytesIO(saved(board, "Points, CSV")))[names[:2]], xy)
    assert set(pd.read_csv(io.BytesIO(saved(board, "Centers, CSV")))["model"]) == {"lloyd", "network", "svm"}
    (script := tmp_path / "models.py").write_bytes(saved(board, "Python script"))
    printed = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-1] == "svm: 0 of 30 wrong (RBF Explorer: 0)"


def test_the_keyboard_alone_edits_a_point_in_the_table_and_undo_takes_it_back(board):
    with board.page.expect_websocket(lambda socket: "_stcore/stream" in socket.url) as streamlit:
        before = board.open("/?N=5&K=2").rest().shape("points")
    board.page.get_by_role("button", name="Edit as a table").press("Enter")
    grid = board.page.get_by_test_id("data-grid-canvas")
    expect(grid).to_be_visible()
    board.rest()
    grid.focus()
    board.page.keyboard.press("Control+Home")
    board.page.keyboard.press("Enter")
    board.page.locator(".gdg-input").fill("0.123456789")
    # Streamlit sends a cell's edit only after a delay.
    with streamlit.value.expect_event("framesent", lambda message: b"0.123456789" in message):
        board.page.keyboard.press("Enter")
    board.rest().page.get_by_role("button", name="Apply").press("Enter")
    expect(dialog(board)).to_have_count(0)
    points = board.rest().scene()["points"]
    assert (len(points), points[0][0]) == (5, 0.123456789)
    assert board.press("Undo").shape("points") == before


def test_rows_pasted_into_the_new_row_spread_out_and_a_refusal_is_in_the_window(new_board):
    board = new_board(viewport={"width": 1366, "height": 657})
    press(board.open("/?N=3&K=2").rest(), "Edit as a table")
    grid = board.page.get_by_test_id("data-grid-canvas")
    expect(grid).to_be_visible()
    box = grid.bounding_box()
    board.page.mouse.click(box["x"] + 100, box["y"] + 35 * 4.5)
    board.page.locator(".gdg-input").fill("0.5\t0.25\t+1\n0.75\ttall\t-1")
    board.page.keyboard.press("Enter")
    expect(grid.get_by_test_id("glide-cell-2-4")).to_have_text("tall")
    press(board, "Apply")
    refusal = board.page.locator(".st-key-refusal")
    expect(refusal).to_contain_text("Row 5 of 5")
    for each in (refusal, board.page.get_by_role("button", name="Apply")):
        expect(each).to_be_in_viewport(ratio=1)


def test_a_file_past_the_limit_is_refused_in_words_that_can_be_seen(board):
    upload(board.open().rest(), "big.csv", b"1,2\n" * 6_000_000)
    refusal = dialog(board).get_by_role("alert").filter(has_text="20")
    assert refusal.bounding_box()["width"] > 100
    assert board.count("points") == 100
