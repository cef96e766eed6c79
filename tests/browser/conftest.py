import os
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright
from selenium import webdriver

from core import InputError
from explorer.lessons import EXAMPLE
from explorer.site.fetch import fetch, run_node
from harness.bare import EMPTY_PAGE, BareBoard
from harness.driver import HEADLESS_SHELL, PATIENCE, SCREEN, Board, Server, find_browser, launch
from harness.programs import find, require
from harness.site import MARKUP, PATH, publish
from harness.wheel import install
from tests.shared_data import FOLDER


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
    assert "Traceback" not in running.log(), running.log()


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """One wheel for the whole run, so its loops are compiled once too."""
    own = tmp_path_factory.getbasetemp()
    return install((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "package")


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    """A teacher's files."""
    own = tmp_path_factory.mktemp("teacher")
    (own / "Übung 3.toml").write_text(
        EXAMPLE.read_text("utf-8").replace("Slack and its price", MARKUP), "utf-8"
    )
    (own / "soft.json").write_text('{"version": 1, "view": "margins", "tab": "soft", "N": 17}')
    rows = (f"Student {n},{n % 7 + 9 * (n % 2)},{n / 4},{n % 5},{'ny'[n % 2]}" for n in range(30))
    (own / "Marks (May).csv").write_text("\n".join(["name,hours,sleep,coffee,class", *rows]))
    for name in ("ex6data3.mat", "ex7data2.mat", "digits.train", "digits.test", "penguins.csv"):
        if (FOLDER / name).exists():
            (own / name).symlink_to(FOLDER / name)
    return own


@pytest.fixture(scope="session")
def site_root(installed, course):
    """The site at PATH in this folder is published once for the whole run, by the installed command."""
    root = installed.parent.with_name("host")
    with FileLock(root.with_suffix(".lock")):
        try:
            fetch()
            run_node("node", "--version")
        except InputError as error:
            if "wrong hash" in str(error):
                raise
            pytest.skip(str(error))
        if not root.exists():
            done = publish(root / PATH, *course.iterdir(), installed=installed)
            assert done.returncode == 0, done.stderr
            assert {"lessons/?lesson=ubung-3", "margins/?scene=soft"} <= set(done.stdout.split())
    return root


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        program = find(HEADLESS_SHELL) or find_browser()
        if not (program or Path(playwright.chromium.executable_path).exists()):
            pytest.skip("No Chromium is on PATH, and Playwright's is not installed.")
        yield launch(playwright, program)


@pytest.fixture
def new_board(browser, server):
    """Opens a visitor with a browser profile of their own. An error in any visitor's page fails the test."""
    contexts, errors = [], []

    def visitor(url=server.url, **options):
        contexts.append(browser.new_context(**{"viewport": SCREEN, **options}))
        contexts[-1].set_default_timeout(PATIENCE)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        return Board(page, url)

    yield visitor
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="session")
def used_page(browser):
    """One tab for many tests, since it has the scripts compiled already."""
    context = browser.new_context(viewport=SCREEN)
    context.set_default_timeout(PATIENCE)
    return context.new_page()


@pytest.fixture
def board(used_page, server, request):
    """A visitor with no history and nothing stored. To route, resize or close the tab, take `new_board`."""
    errors = []

    def note(error):
        errors.append(error.stack)

    used_page.on("pageerror", note)
    yield (BareBoard if request.node.get_closest_marker("bare") else Board)(used_page, server.url)
    forget_visit(used_page, server.url)
    used_page.remove_listener("pageerror", note)
    assert not errors


def forget_visit(page, origin):
    for other in page.context.pages:
        if other is not page:
            other.close()
    page.goto(origin + EMPTY_PAGE)  # first, since the board saves as it leaves
    page.mouse.up()
    page.mouse.move(0, 0)
    page.evaluate("sessionStorage.clear()")
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    tools.send("Page.resetNavigationHistory")
    tools.detach()


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(require("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit():
    command = [require("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    program = require("WebKitWebDriver")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()
