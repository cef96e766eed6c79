"""The static site, published once by the installed command, and served under a path by a plain host."""

import csv
import gzip
import json
import re
import subprocess
import sys
from base64 import b64decode
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.spatial import KDTree
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from explorer.answers.dispatch import answer
from explorer.board.wire import decode
from explorer.datasets import irises
from explorer.files.picking import picked
from explorer.files.scenes import read_scene, write_scene
from explorer.files.table_patches import table_patch
from explorer.lessons import EXAMPLE, library
from explorer.scene import DEFAULT, parse
from explorer.scene.fields import MAX_POINTS_ON_SITE
from explorer.site.fetch import wheel_pins
from explorer.views import VIEWS
from harness.driver import PATIENCE
from harness.site import MARKUP, PATH, SiteBoard, StaticHost, visitor
from harness.waiting import until

TABS = [(view, tab) for view, tabs in VIEWS.items() for tab in tabs]
FRAME = """board => JSON.stringify(board.store.state.frame, (_, v) => ArrayBuffer.isView(v) ? [...v] : v)"""
LONG_WORK = "/experiments/?tab=runs&runs=2000&N=300&noise=0.1&a_hard=false"


@pytest.fixture
def host(site_root):
    with StaticHost(site_root) as running:
        yield running


@pytest.fixture
def board(browser, host):
    yield from visitor(browser, host)


@pytest.fixture(scope="module")
def running_board(browser, site_root):
    """One page for many tests, since each page starts an engine."""
    with StaticHost(site_root) as host:
        for board in visitor(browser, host):
            yield board.open().rest()


def in_the_app(view, query):
    scene = decode(answer(json.dumps({"ask": "link", "view": view, "query": query})))["scene"]
    frame = decode(answer(json.dumps({"scene": scene})))["frame"]
    for menu in (
        control for control in frame["data"] if control.get("name") == "N"
    ):  # The site's ends sooner.
        menu["options"] = [each for each in menu["options"] if each[1]["N"] <= MAX_POINTS_ON_SITE]
    return frame


def segments(xy):
    points = np.array(xy, float).reshape(-1, 2)
    pairs = np.hstack([points[:-1], points[1:]])
    return pairs[~np.isnan(pairs).any(axis=1)]


def assert_same_lines(ours, apps, place):
    """The compiled tracer and the plain one draw the same segments, each in its own order."""
    ours, apps = segments(ours), segments(apps)
    assert len(ours) == len(apps), place
    for some, others in (ours, apps), (apps, ours):
        gaps, _ = KDTree(others).query(some, p=np.inf)
        assert (gaps <= 1e-6 * (1 + np.abs(some).max(axis=1))).all(), place


def assert_same(ours, apps, place="frame"):
    """Words exactly, and numbers to within rounding."""
    if isinstance(apps, dict):
        assert ours.keys() == apps.keys(), place
        for name in apps:
            check = assert_same_lines if (apps.get("kind"), name) == ("lines", "xy") else assert_same
            check(ours[name], apps[name], f"{place}.{apps.get('name') or ''}.{name}")
    elif isinstance(apps, np.ndarray):
        # A wash is rounded down to one of 255 shades.
        tolerance = 1 if apps.dtype == np.int8 else 1e-6
        np.testing.assert_allclose(np.array(ours, float), apps.ravel(), 1e-6, tolerance, err_msg=place)
    elif isinstance(apps, list):
        assert len(ours) == len(apps), place
        for n, pair in enumerate(zip(ours, apps, strict=True)):
            assert_same(*pair, f"{place}[{n}]")
    else:
        assert ours == (pytest.approx(apps, 1e-6, 1e-6) if isinstance(apps, float) else apps), place


def assert_as_in_the_app(board, view, query):
    board.follow(f"/{view}/?{query}")
    assert_same(json.loads(board.root.evaluate(FRAME)), in_the_app(view, query))


def saved(board, name):
    with board.page.expect_download() as started:
        board.page.get_by_role("button", name=name, exact=True).click()
    return started.value.path().read_bytes()


def open_file(board, name, content):
    with board.page.expect_file_chooser() as chooser:
        board.page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_every_tab_opens_with_the_apps_picture_before_the_engine_has_come(board, host):
    host.hold("libraries.zip")
    board.open()
    for view, tab in TABS:
        assert_as_in_the_app(board, view, f"tab={tab}")
    board.page.get_by_role("link", name="Margins").click()
    assert board.press("Soft margin").count("support-vectors") > 0
    board.open("/lessons/?lesson=gamma-k-and-c&step=1")
    expect(board.page.locator(".outcome")).to_contain_text("Not yet")
    expect(board.root).to_have_attribute("data-engine", "loading")


@pytest.mark.parametrize(("view", "tab"), TABS)
def test_the_engine_gives_the_apps_numbers(running_board, view, tab):
    """No answer to this link is ready."""
    # Of 20 points, two with opposite labels share a center. At the curve's γ = 70 their signal is 10⁻¹²,
    # so rounding decides their class, and with it E_in.
    N = 30 if tab == "curves" else 20
    assert_as_in_the_app(running_board, view, f"tab={tab}&seed=3&N={N}&runs=40&C=3")


@pytest.mark.parametrize(
    ("view", "query"),
    [
        ("interpolation", "tab=plane&N=30&gamma=0.01"),  # in multi-precision
        ("compare", "N=1000&noise=0.05"),
        ("compare", "data=iris&standardise=true&C=inf"),
        ("kernels", "tab=three&data=circles&N=40"),
    ],
)
def test_the_engine_gives_the_apps_numbers_off_the_beaten_track(running_board, view, query):
    assert_as_in_the_app(running_board, view, query)


def test_an_edit_made_while_the_engine_loads_is_kept(board, host):
    engine = host.hold("libraries.zip")
    board.open("/margins/?tab=soft")
    N, boundary = board.count("points"), board.shape("svm-boundary")
    expect(board.page.get_by_role("progressbar")).to_be_visible()
    for place in [(0.2, 0.15), (0.85, 0.12)]:
        board.page.mouse.click(*board.pixel(place))
    expect(board.root).to_have_attribute("data-busy", "")
    engine.set()
    assert board.rest().count("points") == N + 2
    assert board.shape("svm-boundary") != boundary
    expect(board.page.get_by_role("progressbar")).to_be_hidden()

    assert board.press("Undo").count("points") == N + 1
    assert board.visit("Kernels").count("points") == N + 1
    expect(board.page).to_have_url(re.compile(r"/kernels/\?.*z="))
    board.page.go_back()
    expect(board.page.get_by_role("link", name="Margins")).to_have_attribute("aria-current", "page")
    board.press("Present")
    expect(board.page.get_by_role("navigation", name="Views")).to_be_hidden()


def test_an_engine_that_cannot_be_fetched_says_so_and_is_tried_again(board, host):
    host.missing.add("pyodide.asm.wasm")
    board.open()
    expect(board.page.locator("#progress")).to_contain_text("pyodide.asm.wasm could not be fetched")
    assert "could not be computed" in board.click((0.3, 0.3)).warnings()[0]
    assert board.count("points") == 100
    host.missing.clear()
    assert board.click((0.3, 0.3)).count("points") == 101


def test_a_whole_lesson(running_board):
    board = running_board.follow("/compare/")
    board.page.get_by_role("link", name="Lessons", exact=True).click()
    reader = board.page.locator("[data-reader]")
    reader.get_by_role("link", name="8. Slack and its price").click()
    for step in library()["slack"].steps:
        expect(reader.locator(".words h2")).to_have_text(step.written.title)
        if step.written.question:
            right = next(each.text for each in step.written.answer if each.right)
            reader.get_by_role("button", name=right, exact=True).click()
            expect(reader.locator(".outcome").first).to_contain_text("Right")
            assert parse(board.settle().scene()) == step.reveal
        if step.written.task:
            expect(reader.locator(".outcome").last).to_contain_text("Not yet")
            board.type("C", 3)
            expect(reader.locator(".outcome").last).to_contain_text("Solved")
        reader.locator('[data-key="next"]').click()
    expect(board.page).to_have_url(f"{board.url}/lessons/?lesson=kernels&step=1")
    board.page.get_by_role("link", name="Lessons", exact=True).click()
    expect(reader.get_by_role("link", name="8. Slack and its price")).to_contain_text("done")

    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": EXAMPLE.read_bytes()}
    reader.locator("input[type=file]").set_input_files(file)
    expect(board.page).to_have_url(re.compile(r"lesson=file-\w+&step=1"))
    assert board.ready().count("points") == 30


def test_a_teachers_files_have_short_links_and_stay_text(board):
    board.page.goto(f"{board.url}/lessons/")
    board.page.get_by_role("link", name=MARKUP).click()
    expect(board.page).to_have_url(f"{board.url}/lessons/?lesson=ubung-3&step=1")
    board.page.locator('[data-key="step-2"]').click()
    board.page.get_by_role("button", name="Twist to fit the noise").click()
    board.page.get_by_role("button", name="Show a solution").click()
    expect(board.page.locator(".outcome").last).to_contain_text("Solved", timeout=PATIENCE)
    assert board.page.evaluate("window.ran") is None
    board.page.get_by_role("link", name="Lessons", exact=True).click()
    link = board.page.get_by_role("link", name="Margins: Soft margin")
    expect(link).to_have_attribute("href", f"{board.url}/margins/?scene=soft")
    link.click()
    assert board.ready().count("points") == 17


def test_long_work_fills_in_leaves_the_board_in_use_and_can_be_cancelled(running_board):
    board, caption = running_board.follow(LONG_WORK), running_board.root.locator(".caption")
    board.root.get_by_role("button", name="Run", exact=True).click()
    expect(caption).to_contain_text(re.compile(r"Computing… [1-9]\d* of 2,000"), timeout=PATIENCE)
    board.press("Cancel")
    done = int(re.search(r"Stopped at (\d+) of 2,000", caption.inner_text())[1])
    assert len(list(csv.DictReader(saved(board, "Download results").decode().splitlines()))) >= done > 0


def test_one_long_job_is_stopped_when_nobody_waits_for_it(running_board):
    board = running_board.follow("/centers/?tab=minima&seed=8")
    helper = board.page.workers[-1]
    with helper.expect_event("close", timeout=PATIENCE):
        board.root.evaluate("board => board.store.change({ tab: 'elbow', N: 1000, K: 200 })")
        expect(board.root).to_contain_text("Computing…")
        board.root.get_by_role("button", name="Five stages").click()
    assert_as_in_the_app(board, "centers", "tab=minima&seed=9")


def test_the_limits_are_stated_and_kept(running_board):
    board = running_board.follow("/?N=5000")
    assert board.warnings() == ["Part of this link could not be used. N must be at most 2,000."]
    expect(board.page.locator("footer")).to_contain_text("more than 2,000 points need the app")
    large = {"version": 1, "points": [[0, n] for n in range(2001)]}
    for name, content, words in [
        ("large.json", json.dumps(large).encode(), "can hold at most 2,000 entries"),
        ("table.csv", b"x,y,label\n1,2,a\n", "a table only in the app"),
    ]:
        open_file(board, name, content)
        expect(board.root.locator("[data-warning]")).to_contain_text(words)
    assert board.count("points") == 100


def test_files_go_out_and_a_scene_comes_back(running_board, tmp_path):
    board = running_board.follow("/?data=moons&N=30").click((0.2, 0.2))
    scene, scores = parse(board.scene()), board.table("scores")
    board.page.get_by_role("button", name="Save and share").click()
    file = saved(board, "Scene file")
    assert read_scene(file) == scene
    assert len(saved(board, "Points, CSV").splitlines()) == 32
    assert saved(board, "PNG").startswith(b"\x89PNG")
    assert b"RBF network" in saved(board, "SVG")
    assert saved(board, "Animated GIF").startswith(b"GIF89a")
    (tmp_path / "fit.py").write_bytes(saved(board, "Python script"))
    subprocess.run([sys.executable, tmp_path / "fit.py"], check=True, capture_output=True)
    board.press("Copy link")
    expect(board.root.get_by_text("Link copied.")).to_be_visible()
    assert board.page.evaluate("navigator.clipboard.readText()") == board.page.url
    board.press("QR code")
    expect(board.root.get_by_role("img", name="QR code")).to_be_visible()

    board.press("Close").visit("Kernels").press("Clear")
    open_file(board, "mine.json", file)
    expect(board.root).to_have_attribute("data-view", "compare")
    assert (parse(board.scene()), board.table("scores")) == (scene, scores)


def test_a_laptop_shows_the_whole_legend_and_each_knob_under_its_marker(board, host):
    host.hold("libraries.zip")
    board.page.set_viewport_size({"width": 1366, "height": 657})
    board.unfolds = False
    assert board.open().root.locator(".side").evaluate("side => side.scrollHeight <= side.clientHeight")
    assert board.page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]
    for slider in board.root.locator(".slider.curved").all():
        track, marker = (slider.locator(each) for each in ("[type=range]", "line.present"))
        share, box = track.evaluate("at => (at.value - at.min) / (at.max - at.min)"), track.bounding_box()
        knob = box["x"] + 8 + share * (box["width"] - 16)
        assert marker.evaluate("line => line.getBoundingClientRect().x") == pytest.approx(knob, abs=1)


def test_the_site_has_the_licences_and_no_path_of_this_computer(site_root):
    notices = (site_root / PATH / "licences.txt").read_text("utf-8")
    for name in [
        "Pyodide",
        "Plotly",
        "gifenc",
        "LESSER GENERAL",
        *(f"{pin.name} {pin.version}" for pin in wheel_pins()),
    ]:
        assert name in notices
    files = [path.read_bytes() for path in site_root.rglob("*") if path.is_file()]
    files += [
        gzip.decompress(b64decode(file.split(b'"')[1])) for file in files if file.startswith(b"document.")
    ]
    assert any(b"explorer/site/engine.pyc" in file for file in files)
    for home in (f"{EXAMPLE.parents[3]}/".encode(), f"{site_root.parent}/".encode()):
        assert not any(home in file for file in files)


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_refit_slow_work_and_a_chart_in_another_browser(name, host, request):
    driver = request.getfixturevalue(name)

    def find(selector):
        return until(lambda: driver.find_elements(By.CSS_SELECTOR, selector), seconds=PATIENCE / 1000)[0]

    driver.set_window_size(1366, 800)
    driver.get(f"{host.url}/")
    until(lambda: driver.execute_script("return innerWidth") > 1300)
    find('[data-board]:not([data-busy]) [data-layer="points"]')
    ActionChains(driver).move_to_element_with_offset(find("[data-panel]"), -20, 150).click().perform()
    find('[data-engine="ready"]:not([data-busy]) [data-layer="points"][data-count="101"]')
    query = until(lambda: urlsplit(driver.current_url).query)
    assert find(".caption").text.startswith(in_the_app("compare", query)["caption"])

    driver.find_element(By.LINK_TEXT, "Centers").click()
    find("[data-chart] .scatterlayer")
    driver.find_element(By.XPATH, "//button[.='Local minima']").click()
    query = until(lambda: "tab=minima" in driver.current_url and urlsplit(driver.current_url).query)
    find("[data-board]:not([data-busy])")
    assert find(".caption").text.startswith(in_the_app("centers", query)["caption"])


def test_a_scene_files_table_can_be_picked_from_saved_and_found_after_a_reload(board):
    scene = DEFAULT.edited(table_patch(DEFAULT, irises.table(), irises.first_choice(0)))
    page = board.open().rest().page
    file = {"name": "kept.json", "mimeType": "application/json", "buffer": write_scene(scene).encode()}
    page.locator('input[type="file"]').set_input_files(file)
    expect(board.root.get_by_text("On all 4 columns")).to_be_visible()
    page.reload()
    board.ready().rest().root.get_by_text("Data", exact=True).click()
    page.get_by_label("x", exact=True).select_option("Principal component 1")
    expected = scene.edited(picked(scene, {"components": True}))
    assert np.allclose(board.settle().scene()["points"], expected.sample.points, atol=1e-5)
    page.get_by_role("button", name="Save and share").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Scene file").click()
    assert read_scene(download.value.path().read_bytes()).file.table == scene.file.table


def test_points_reach_a_middle_clicked_tab_and_wait_under_recent(board):
    points = board.open().rest().click((0.03, 0.97)).scene()["points"]
    with board.page.context.expect_page() as opened:
        board.page.get_by_role("link", name="Margins", exact=True).click(button="middle")
    other = SiteBoard(opened.value, board.url)
    board.page.close()
    assert other.ready().scene()["points"] == points
    other.press("Example").press("Recent").root.get_by_role("button", name="101 points").click()
    assert other.settle().scene()["points"] == points
