"""From starting a server to its first fitted picture, beside a Streamlit app that shows one word."""

import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.timing import print_head, print_row
from harness.driver import PATIENCE, SCREEN, Server, launch

TARGET = 5.0  # seconds
ROUNDS = 3
PICTURE = '[data-layer="svm-boundary"]'


def seconds_to(selector: str, server: Any, browser: Any, *, then_wait: bool = False) -> float:
    page = browser.new_page(viewport=SCREEN)
    start = time.perf_counter()
    with server:
        page.goto(server.url)
        page.wait_for_function(f"document.querySelector('{selector}')", timeout=PATIENCE)
        took = time.perf_counter() - start
        if then_wait:
            server.wait_until_idle()
    page.close()
    return took


def main() -> bool:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch(playwright)
        seconds_to(PICTURE, Server(), browser, then_wait=True)  # The first start may compile.
        (script := Path(folder) / "word.py").write_text("import streamlit\nstreamlit.text('word')\n")
        peer = Server(command=[sys.executable, "-m", "streamlit", "run", script])
        ours = sorted(seconds_to(PICTURE, Server(), browser) for _ in range(ROUNDS))[ROUNDS // 2]
        theirs = sorted(seconds_to('[data-testid="stText"]', peer, browser) for _ in range(ROUNDS))[
            ROUNDS // 2
        ]
    print_head("Case", "Ours, s", "Peer, s", "Ratio", "Target, s", "Verdict")
    cells = f"{ours:.1f}", f"{theirs:.1f}", f"{ours / theirs:.1f}×", f"{TARGET:g}"
    print_row("Restart to the first picture", *cells, "met" if ours <= TARGET else "TOO SLOW")
    return ours <= TARGET


if __name__ == "__main__":
    raise SystemExit(not main())
