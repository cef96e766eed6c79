"""The static site in headless Chromium: how soon it shows and refits, what it fetches, and its redraws."""

import gzip
import statistics
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from playwright.sync_api import sync_playwright

from benchmarks.redraws import Drag, drags, redraws
from benchmarks.timing import print_head, print_row
from explorer.views import VIEWS
from harness.driver import PATIENCE, SCREEN, launch
from harness.site import PATH, SiteBoard, StaticHost, publish

VISITS = 5
PICTURE_SECONDS, REFIT_SECONDS, MEGABYTES = 1, 6, 15
GAMMA_RATE, COMPARE_RATE, TAB_RATE = 55, 40, 15

# Notes when each of these is first painted, in seconds since the page was asked for.
WATCH = """{
    const marks = {
        picture: '[data-board] [data-layer]',
        refit: '[data-board]:not([data-busy]) [data-layer="points"][data-count="101"]',
    };
    window.seen = {};
    new MutationObserver(() => {
        for (const [name, selector] of Object.entries(marks)) {
            if (!document.querySelector(selector)) continue;
            delete marks[name];
            requestAnimationFrame(() => setTimeout(() => { seen[name] = performance.now() / 1000; }));
        }
    }).observe(document, { subtree: true, childList: true, attributes: true });
}"""


def first_visit(browser: Any, root: Path) -> list[float]:
    """Seconds to the picture and to the refit of a point added at once, and the MB fetched by then."""
    # The service worker would fetch the rest of the site, as soon as the engine is ready.
    with StaticHost(root) as host, browser.new_page(viewport=SCREEN, service_workers="block") as page:
        page.add_init_script(WATCH)
        board = SiteBoard(page, host.url).open()
        page.mouse.click(*board.pixel((0.5, 0.9)))
        seen = page.wait_for_function("seen.refit && seen", polling=250, timeout=PATIENCE).json_value()
        return [seen["picture"], seen["refit"], compressed_megabytes(root, host.requests)]


def compressed_megabytes(root: Path, requests: list[str]) -> float:
    paths = (root / unquote(path).lstrip("/") for path in set(requests))
    files = (path / "index.html" if path.is_dir() else path for path in paths)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def slowest_opening(browser: Any, root: Path) -> tuple[float, str]:
    """Each tab is opened in a fresh profile."""
    times = []
    with StaticHost(root) as host:
        for view, tab in ((view, tab) for view, tabs in VIEWS.items() for tab in tabs):
            with browser.new_page(viewport=SCREEN, service_workers="block") as page:
                page.add_init_script(WATCH)
                page.goto(f"{host.url}/{view}/?tab={tab}")
                times.append((page.wait_for_function("seen.picture").json_value(), f"{view}, {tab}"))
    return max(times)


def report_start(browser: Any, root: Path) -> bool:
    print_head("A first visit", "Figure", "Worst", "Target", "Verdict")
    pictures, refits, sizes = zip(*(first_visit(browser, root) for _ in range(VISITS)), strict=True)
    slowest, tab = slowest_opening(browser, root)
    met = []
    for name, figures, target in [
        (f"Compare's picture, s, median of {VISITS}", pictures, PICTURE_SECONDS),
        (f"The slowest tab's picture, s ({tab})", [slowest], PICTURE_SECONDS),
        (f"The first refit, s, median of {VISITS}", refits, REFIT_SECONDS),
        ("Fetched by then, MB with gzip", sizes, MEGABYTES),
    ]:
        met.append((figure := statistics.median(figures)) <= target)
        print_row(name, f"{figure:.2f}", f"{max(figures):.2f}", str(target), "met" if met[-1] else "MISSED")
    return all(met)


def site_drags() -> list[Drag]:
    """The app's drags on each tab's example, outside Experiments."""
    tabs = [each for each in drags() if "?tab=" in each.address and "/experiments" not in each.address]
    gamma = Drag("Compare, γ, N=100", "/", slider="gamma", target=GAMMA_RATE)
    return [
        replace(gamma, name=f"{gamma.name}: the first drag, as soon as the engine is ready"),
        Drag("Compare, a point, N=100", "/", target=COMPARE_RATE),
        replace(gamma, name=f"{gamma.name}: a later drag"),
        *(replace(each, target=TAB_RATE) for each in tabs),
    ]


def report_redraws(browser: Any, root: Path, only: str) -> bool:
    print_head("Drag", "Redraws/s", "Target", "Verdict")
    met = []
    with StaticHost(root) as host, browser.new_page(viewport=SCREEN) as page:  # with its service worker
        board = SiteBoard(page, host.url).open().rest()
        board.open = board.follow  # The engine stays, as for a visitor who goes from tab to tab.
        for drag in (each for each in site_drags() if only in each.name):
            met.append((rate := redraws(board, drag)) >= drag.target)
            print_row(drag.name, f"{rate:.0f}", str(drag.target), "met" if met[-1] else "TOO SLOW")
    return all(met)


def main(only: str = "") -> bool:
    """`only` is a part of the names of the drags to time, with no first visits."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        if (done := publish(Path(folder, PATH))).returncode:
            sys.exit(done.stderr)
        browser = launch(playwright)
        started = bool(only) or report_start(browser, Path(folder))
        print()
        return report_redraws(browser, Path(folder), only) and started


if __name__ == "__main__":
    raise SystemExit(not main(*sys.argv[1:]))
