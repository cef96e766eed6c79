"""How long the first 3-D chart keeps the page from answering, in headless Chromium, which has no GPU.

`python -m benchmarks.charts http://127.0.0.1:8501` measures a server that is already running.
"""

import sys
from functools import partial
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks import release
from harness.driver import PAINTED, PATIENCE, SCREEN, Board, launch

TARGET = 200  # milliseconds, up to which an answer to a press counts as good on the web
CHARTS = {"surface": "/interpolation?tab=plane", "bowl": "/kernels?tab=lift"}  # and a tab with no chart

# A timer that is due at once comes late by as long as the main thread is blocked.
WATCH = """(tab) => {
    let last = performance.now();
    window.longest = 0;
    setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    });
    document.querySelector('[data-board]').store.change({ tab });
}"""


def longest_block(browser: Any, tab: str, address: str) -> float:
    """In milliseconds, in a fresh profile, from turning to the tab until its chart is painted."""
    with browser.new_page(viewport=SCREEN) as page:
        Board(page, address).open(CHARTS[tab]).rest()
        page.evaluate(WATCH, tab)
        page.locator(f'[data-chart$="{tab}"] canvas').first.wait_for(timeout=PATIENCE)
        page.evaluate(PAINTED)
        page.wait_for_timeout(500)
        return float(page.evaluate("longest"))


def report(addresses: dict[str, str]) -> bool:
    def measure(tab: str, address: str) -> float:
        with launch(playwright) as browser:  # One that has drawn a chart keeps its compiled shaders.
            return longest_block(browser, tab, address)

    release.print_columns("The longest block of the page, ms")
    met = []
    with sync_playwright() as playwright:
        for tab in CHARTS:
            figures = release.alternate(addresses, partial(measure, tab), rounds=1)
            met.append(figures[release.TODAY] <= TARGET)
            release.print_figures(f"The first 3-D chart: {tab}", figures, str(TARGET), met[-1])
    return all(met)


def main(address: str = "") -> bool:
    if address:
        return report({release.TODAY: address.rstrip("/")})
    with release.servers() as servers:
        return report({side: server.url for side, server in servers.items()})


if __name__ == "__main__":
    raise SystemExit(not main(*sys.argv[1:]))
