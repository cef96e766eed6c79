"""From starting a server to its first fitted picture, beside a Streamlit app that shows one word."""

import contextlib
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import psutil
from playwright.sync_api import sync_playwright

from benchmarks.timing import print_head, print_row
from harness.driver import PATIENCE, SCREEN, Server, launch

RESTART, FIRST_START = 5.0, 6.0  # the targets, in seconds
ROUNDS = 3
PICTURE = '[data-layer="svm-boundary"]'


def seconds_to(selector: str, server: Any, browser: Any, *, then_wait: bool = False) -> float:
    page = browser.new_page(viewport=SCREEN)
    start = time.perf_counter()
    with contextlib.ExitStack() as stack, server:
        page.goto(server.url)
        page.wait_for_function(f"document.querySelector('{selector}')", timeout=PATIENCE)
        took = time.perf_counter() - start
        if then_wait:
            server.wait_until_idle()
        for compiler in psutil.Process(server.process.pid).children():
            compiler.suspend()  # It would outlive the server, and share the cores with the next.
            stack.callback(compiler.kill)
    page.close()
    return took


def first_start(browser: Any) -> float:
    """With none of the loops on disk."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty,
        patch.dict(os.environ, NUMBA_CACHE_DIR=empty),
    ):
        return seconds_to(PICTURE, Server(), browser)


def main() -> bool:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch(playwright)
        seconds_to(PICTURE, Server(), browser, then_wait=True)  # The first start may compile.
        (script := Path(folder) / "word.py").write_text("import streamlit\nstreamlit.text('word')\n")
        peer = Server(command=[sys.executable, "-m", "streamlit", "run", script])
        theirs = np.median([seconds_to('[data-testid="stText"]', peer, browser) for _ in range(ROUNDS)])
        restart = np.median([seconds_to(PICTURE, Server(), browser) for _ in range(ROUNDS)])
        first = np.median([first_start(browser) for _ in range(ROUNDS)])
    rows = [
        ("Restart to the first picture", restart, f"{theirs:.2f}", RESTART),
        ("First start ever to the first picture", first, f"{theirs:.2f}", FIRST_START),
    ]
    print_head("Case", "Ours, s", "Peer, s", "Target, s", "Verdict")
    for name, ours, beside, target in rows:
        print_row(name, f"{ours:.2f}", beside, f"{target:g}", "met" if ours <= target else "TOO SLOW")
    return all(ours <= target for _, ours, _, target in rows)


if __name__ == "__main__":
    raise SystemExit(not main())
