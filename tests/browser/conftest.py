import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver

from harness.driver import HEADLESS_SHELL, PATIENCE, SCREEN, Board, Server, find_browser, launch
from harness.programs import find, require


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
    assert "Traceback" not in running.log(), running.log()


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


@pytest.fixture
def board(new_board):
    return new_board()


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
