"""The running app, and a hand to use it with. The browser benchmarks use these too."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import expect

from harness.waiting import until

ROOT = Path(__file__).resolve().parents[1]
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
HEADLESS_SHELL = "chromium-headless-shell"  # Chromium without its windows, and twice as quick to load
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
UNHINTED = "--font-render-hinting=none"  # or the shell's lines break elsewhere than the browser's
SCREEN = {"width": 1366, "height": 768}
PATIENCE = 120_000  # milliseconds; the first picture may wait for the compiler
IDLE = '[data-testid="stApp"][data-test-script-state="notRunning"]'
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"

expect.set_options(timeout=PATIENCE / 2)  # On a busy machine the workers are the last to be served.


def find_browser():
    """A Chromium or Chrome on PATH. None leaves the choice to Playwright."""
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def launch(playwright, program=None):
    return playwright.chromium.launch(executable_path=program or find_browser(), args=[*QUIET, UNHINTED])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    def __init__(self, *flags, command=(sys.executable, "-m", "streamlit", "run", "app.py"), cwd=ROOT):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*command, "--server.port", str(self.port), "--server.headless", "true", *flags]
        self.cwd = cwd

    def start(self):
        self.output = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(self.command, cwd=self.cwd, stdout=self.output, stderr=self.output)
        until(lambda: self.process.poll() is not None or is_listening(self.port))
        if self.process.poll() is not None:
            raise RuntimeError(self.log())
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()

    def wait_until_idle(self):
        """Until the server and its workers have finished warming up, or whatever else they were at."""
        server = psutil.Process(self.process.pid)

        def is_idle():
            with contextlib.suppress(psutil.NoSuchProcess):
                family = [server, *server.children()]
                before = sum(each.cpu_times().user for each in family)
                time.sleep(1)
                return sum(each.cpu_times().user for each in family) - before < 0.05

        until(is_idle, seconds=600)

    def log(self):
        return os.pread(self.output.fileno(), 10**7, 0).decode()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class Board:
    """One tab on the app. A place runs from (0, 0) at a panel's bottom left to (1, 1) at its top right."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.unfolds = True  # It asks for all the controls, as a newcomer has not.
        self.root = page.locator("[data-board]")

    def open(self, address="/"):
        self.page.goto(self.url + address)
        return self.ready()

    def ready(self):
        self.page.locator("[data-board] [data-layer]").first.wait_for(state="attached", timeout=PATIENCE)
        return self.unfold().settle()

    def unfold(self):
        if self.unfolds:
            self.root.locator('.fold[aria-expanded="false"]').evaluate_all("found => found[0]?.click()")
        return self

    def settle(self):
        """Wait until the board has drawn its Scene."""
        self.page.locator("[data-board]:not([data-busy])").wait_for(state="attached", timeout=PATIENCE)
        return self

    def rest(self):
        """Wait until the page around the board has caught up too."""
        for _ in range(2):  # The first run may bring the board an edit.
            self.page.evaluate(PAINTED)  # by when Streamlit has heard of the last click
            self.page.locator(IDLE + " .rbf[data-synced]").wait_for(state="attached", timeout=PATIENCE)
            self.settle()
        return self

    def visit(self, title):
        self.page.get_by_role("link", name=title, exact=True).click()
        return self.rest().ready()

    def scene(self):
        return self.root.evaluate("board => board.store.state.scene")

    def frames(self):
        return int(self.root.get_attribute("data-frame"))

    def layer(self, name, panel=0):
        return self.root.locator("[data-panel]").nth(panel).locator(f'[data-layer="{name}"]')

    def count(self, name, panel=0):
        return int(self.settle().layer(name, panel).get_attribute("data-count"))

    def shape(self, name, panel=0):
        """A layer's path data, to tell whether it has moved."""
        paths = self.settle().layer(name, panel).locator("path")
        return "".join(paths.evaluate_all("paths => paths.map(path => path.getAttribute('d'))"))

    def table(self, name):
        """{the row's name: its other cells}"""
        rows = self.settle().root.locator(f'[data-table="{name}"] tr:not(.head)').all_inner_texts()
        return {row.split("\t")[0]: row.split("\t")[1:] for row in rows}

    def warnings(self):
        return self.settle().root.locator("[data-warning]").all_inner_texts()

    def pixel(self, place, panel=0):
        box = self.root.locator("[data-panel]").nth(panel).bounding_box()
        return box["x"] + place[0] * box["width"], box["y"] + (1 - place[1]) * box["height"]

    def click(self, *places, panel=0):
        for pixel in [self.pixel(place, panel) for place in places]:
            self.page.mouse.click(*pixel)
        return self.settle()

    def drag(self, start, end, panel=0, steps=8, release=True):
        self.page.mouse.move(*self.pixel(start, panel))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(end, panel), steps=steps)
        if release:
            self.page.mouse.up()
        return self.settle()

    def touch(self, start, *pixels):
        """Put a finger down, move it through the other pixels, and lift it."""
        screen = self.page.context.new_cdp_session(self.page)
        for kind, (x, y) in [("touchStart", start), *(("touchMove", pixel) for pixel in pixels)]:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()
        return self.settle()

    def tab(self, title):
        self.root.locator(".tabs").get_by_role("button", name=title, exact=True).click()
        return self

    def switch(self, name):
        self.root.get_by_label(name, exact=True).click()
        return self.settle()

    def slide(self, name, start, end, steps=10, release=True):
        """Drag a slider between two shares of its length."""
        slider = self.root.locator(f'input[type="range"][name="{name}"]')
        slider.scroll_into_view_if_needed()
        box = slider.bounding_box()
        x, y, length = box["x"] + 8, box["y"] + box["height"] / 2, box["width"] - 16
        self.page.mouse.move(x + start * length, y)
        self.page.mouse.down()
        self.page.mouse.move(x + end * length, y, steps=steps)
        if release:
            self.page.mouse.up()
        return self.settle()

    def type(self, label, text, nth=0):
        box = self.root.get_by_label(f"{label}, typed").nth(nth)
        box.fill(str(text))
        box.press("Enter")
        return self.settle()

    def select(self, label, option):
        """Choose from one of the page's select boxes, or from its thumbnails."""
        box = self.page.get_by_role("combobox", name=label)
        thumbnail = self.page.get_by_role("group", name=label).get_by_role("button", name=option, exact=True)
        box.or_(thumbnail).wait_for()
        if thumbnail.count():
            thumbnail.click()
        else:
            box.click()
            self.page.get_by_role("option", name=option, exact=True).click()
        return self.rest()
