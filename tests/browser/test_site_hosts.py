"""The site on stand-ins for real hosts, published again, and as a figure in somebody's page."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.site import MARKUP, PATH, StaticHost, publish, visitor
from harness.waiting import until

TESTS = Path(__file__).parents[1]
GITHUB_PAGES = {"Cache-Control": "max-age=600", "Access-Control-Allow-Origin": "*"}
NEW_TITLE = "Week 3, corrected"
ENGINE = ("pyodide", "libraries", "offline.js")
NEW_WORKER = "navigator.serviceWorker.controller !== window.firstWorker"


@pytest.fixture(scope="module")
def republished(site_root, course, installed, tmp_path_factory):
    """The same site, with a new title and a new picture in the teacher's lesson."""
    folder = tmp_path_factory.mktemp("again")
    site, own = shutil.copytree(site_root / PATH, folder / "site"), shutil.copytree(course, folder / "own")
    lesson = own / "Übung 3.toml"
    text = lesson.read_text("utf-8").replace(MARKUP, NEW_TITLE).replace("N=30", "N=33")
    lesson.write_text(text, "utf-8")
    done = publish(site, *own.iterdir(), installed=installed)
    assert done.returncode == 0, done.stderr
    return site


def deploy(site, place):
    place.parent.mkdir(parents=True, exist_ok=True)
    place.unlink(missing_ok=True)
    place.symlink_to(site)


def note_workers(board):
    board.page.context.add_init_script("window.firstWorker = navigator.serviceWorker?.controller")


def go_offline(board, host):
    host.down = True
    board.page.context.new_cdp_session(board.page).send("Network.clearBrowserCache")


def engine_requests(host):
    return [path for path in host.requests if any(name in path for name in ENGINE)]


def test_a_changed_lesson_costs_little_shows_at_once_and_outlasts_the_host(
    browser, site_root, republished, tmp_path
):
    deploy(site_root / PATH, tmp_path / PATH)
    with StaticHost(tmp_path, headers=GITHUB_PAGES) as host:
        for board in visitor(browser, host, "allow"):
            page = board.page
            note_workers(board)
            board.open("/lessons/?lesson=ubung-3&step=1").rest()
            page.wait_for_function(NEW_WORKER, polling=100)
            assert sum(host.sent) > 30e6

            deploy(republished, tmp_path / PATH)
            host.sent.clear()
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")  # as after some days
            assert board.open("/lessons/?lesson=ubung-3&step=1").rest().count("points") == 33
            page.wait_for_function(NEW_WORKER, polling=100)
            assert sum(host.sent) < 1e6

            for host.refusal in (429, 503):
                page.reload()
                assert board.ready().count("points") == 33
            go_offline(board, host)
            page.goto(f"{host.url}/lessons/")
            expect(page.get_by_role("link", name=NEW_TITLE)).to_be_visible()
            assert board.follow("/interpolation/?tab=plane&N=12&gamma=0.001").warnings() == []  # python-flint
            assert board.follow("/centers/?N=40").count("points") == 40
            expect(board.root.locator("[data-chart] .scatterlayer")).to_be_attached()


def test_a_page_that_the_browser_has_cached_shows_the_new_site(browser, site_root, republished, tmp_path):
    deploy(site_root / PATH, tmp_path / PATH)
    with StaticHost(tmp_path, headers=GITHUB_PAGES) as host:
        host.hold("pyodide.asm.wasm")
        for board in visitor(browser, host):
            for site, title in (site_root / PATH, MARKUP), (republished, NEW_TITLE):
                deploy(site, tmp_path / PATH)
                board.page.goto("about:blank")
                board.page.goto(f"{host.url}/lessons/", wait_until="commit")
                expect(board.page.get_by_role("link", name=title)).to_be_visible()
            assert len([path for path in host.requests if path.endswith("/lessons/")]) == 1


def test_it_takes_over_from_the_service_worker_of_release_7a28cde(browser, site_root, tmp_path):
    stored = json.loads((TESTS / "board/samples/storage-1.json").read_text("utf-8"))["local"]
    listed = json.dumps({"version": "1", "files": ["lessons/index.html", "files-1/flint.zip"]})
    for name, text in {
        "lessons/index.html": "<script>navigator.serviceWorker.register('../offline.js')</script>",
        "files-1/flint.zip": "old",
        "offline.js": f"self.site = {listed};\n{(TESTS / 'released/offline.js').read_text('utf-8')}",
    }.items():
        (tmp_path / "old" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "old" / name).write_text(text, "utf-8")
        os.utime(tmp_path / "old" / name, (0, 0))  # or the host would say that nothing has changed since
    deploy(tmp_path / "old", tmp_path / PATH)
    with StaticHost(tmp_path) as host:
        for board in visitor(browser, host, "allow"):
            note_workers(board)
            old = board.page.context.new_page()
            old.goto(f"{host.url}/lessons/")
            old.wait_for_function(NEW_WORKER, polling=100)
            old.evaluate(
                "all => { for (const key in all) localStorage[key] = JSON.stringify(all[key]); }", stored
            )

            deploy(site_root / PATH, tmp_path / PATH)
            board.page.goto(f"{host.url}/index.html")
            board.page.wait_for_function(NEW_WORKER, polling=100)
            go_offline(board, host)
            board.page.goto(f"{host.url}/lessons/")
            for words in ("2 of", "Week 3", "Mine"):
                expect(board.page.locator("[data-reader]")).to_contain_text(words)
            assert old.evaluate("async () => (await fetch('../files-1/flint.zip')).text()") == "old"
            old.close()
            board.page.reload()
            until(lambda board=board: len(board.page.evaluate("caches.keys()")) == 1)


def test_it_works_on_canvas_whose_file_store_allows_no_other_origin(browser, site_root):
    with StaticHost(site_root) as store, StaticHost(site_root, indexes=False, store=store) as host:
        for board in visitor(browser, host):
            board.open("/index.html?download=1&inline=1&sf_verifier=secret")
            assert (board.warnings(), board.page.url) == ([], f"{host.url}/index.html")
            assert board.click((0.03, 0.97)).count("points") == 101
            board.visit("Centers")
            expect(board.page).to_have_url(re.compile(r"/centers/index\.html\?"))
            expect(board.root.locator("[data-chart] .scatterlayer")).to_be_attached()
            assert len(store.sent) > 10
            assert len(host.sent) == 1


def test_work_outlasts_an_upload_to_moodle_which_changes_the_address(browser, site_root, tmp_path):
    resource = "pluginfile.php/7/mod_resource/content"
    with StaticHost(tmp_path, indexes=False) as host:
        host.url = f"{host.origin}/{resource}"
        host.missing.add("pyodide.asm.wasm")
        for board in visitor(browser, host):
            for revision in "12":
                deploy(site_root / PATH, tmp_path / resource / revision)
            board.open("/1/lessons/index.html?lesson=slack&step=1")
            answer = board.page.get_by_role("button", name="On the edges, as now")
            answer.click()
            board.page.goto(f"{host.url}/2/lessons/index.html?lesson=slack&step=1")
            expect(answer).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("headers", "missing", "words"),
    [
        (
            {"Content-Security-Policy": "sandbox"},
            "",
            "JavaScript is turned off, or this host or frame forbids it",
        ),
        ({"Content-Security-Policy": "script-src 'self' 'unsafe-inline'"}, "", "Content Security Policy"),
        ({}, "site.js", "site.js could not be fetched"),
        ({}, "board", "board could not be fetched"),
    ],
)
def test_a_page_that_cannot_start_says_why(browser, site_root, headers, missing, words):
    with StaticHost(site_root, headers=headers) as host:
        host.missing.add(missing)
        for board in visitor(browser, host):
            board.page.goto(f"{host.url}/index.html")
            expect(board.page.get_by_role("status")).to_contain_text(words)


def figure_in(board, code):
    board.page.goto(f"{board.url}/licences.txt")
    board.page.evaluate("code => document.body.innerHTML = code", code)
    figure = board.page.frame_locator("iframe").first
    expect(figure.locator('[data-board]:not([data-busy]) [data-layer="points"]')).to_be_attached()
    return figure


def test_a_figure_starts_nothing_until_it_is_touched_and_loses_no_gesture(browser, site_root):
    with StaticHost(site_root) as host:
        host.missing.add("pyodide.asm.wasm")
        for board in visitor(browser, host):
            board.open("/margins/?scene=soft").page.get_by_role("button", name="Save and share").click()
            expect(board.press("Copy embed code").root.get_by_text("Embed code copied.")).to_be_visible()
            code = board.page.evaluate("navigator.clipboard.readText()")

    with StaticHost(site_root) as figures:
        for board in visitor(browser, figures):
            figure = figure_in(board, code.replace(host.url, figures.url))
            expect(figure.get_by_role("slider")).to_have_count(1)
            expect(figure.locator("body > header")).to_be_hidden()
            expect(figure.locator("#progress")).to_be_hidden()
            assert figure.locator("html").evaluate("page => page.scrollHeight <= innerHeight")
            assert (engine_requests(figures), board.page.workers) == ([], [])
            assert sum(figures.sent) < 1e6

            engine, box = figures.hold("libraries.zip"), figure.locator("[data-panel]").bounding_box()
            boundary = figure.locator('[data-layer="svm-boundary"] path')
            before = boundary.get_attribute("d")
            x, y = box["x"] + 0.63 * box["width"], box["y"] + 0.335 * box["height"]  # a support vector
            board.touch((x, y), (x - 15, y), (x - 30, y - 10))
            expect(figure.get_by_role("progressbar")).to_be_visible()
            engine.set()
            expect(figure.locator('[data-engine="ready"]:not([data-busy])')).to_be_attached()
            expect(boundary).not_to_have_attribute("d", before)


@pytest.mark.parametrize("by", ["pointer", "keyboard"])
def test_a_figure_in_a_sandbox_shows_and_wakes(browser, site_root, by):
    with StaticHost(site_root) as host:
        if by == "pointer":
            host.missing.add("pyodide.asm.wasm")
        for board in visitor(browser, host, None):
            link = f"{host.url}/margins/?tab=soft&embed=true&controls=C"
            figure = figure_in(board, f'<iframe sandbox="allow-scripts" src="{link}" width=960 height=560>')
            assert engine_requests(host) == []
            if by == "pointer":
                figure.locator("[data-panel]").hover()
                expect(figure.locator("#progress")).to_contain_text("pyodide.asm.wasm could not be fetched")
                continue
            board.page.keyboard.press("Tab")
            expect(figure.locator('[data-engine="ready"]')).to_be_attached()
            figure.get_by_label("C, typed").fill("0.02")
            figure.get_by_label("C, typed").press("Enter")
            until(lambda figure=figure: "C=0.02" in figure.locator("html").evaluate("() => location.search"))
