"""Seconds from the end of a change until the curves along γ, K and C are whole, in headless Chromium."""

import statistics

from playwright.sync_api import sync_playwright

from benchmarks.timing import print_head, print_row
from core.samples import sample
from explorer.files.links import to_link
from explorer.scene import DEFAULT
from harness.driver import SCREEN, Board, Server, launch

TARGET = 0.3
ROUNDS = 9

# γ, K and C all change, so each of the four lines is computed anew.
FILL_IN = """async (round) => {
    const board = document.querySelector('[data-board]');
    const start = performance.now();
    board.store.change({ gamma: 1.1 + round / 3, K: 5 + round, C: 11 + 7 * round });
    while (board.matches('[data-busy]') || board.querySelector('[data-errors-of][aria-busy="true"]'))
        await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
}"""


def main() -> bool:
    X, y = sample("moons", 100, noise=0.1)
    own = DEFAULT.edited({"data": "file", "points": X.tolist(), "labels": y.astype(int).tolist()})
    cases = {
        "The home page, N=100": "/",
        "Noisy moons, N=100": "/?data=moons&N=100&noise=0.1",
        "Own points, cross-validated, N=100": f"/?{to_link(own)[0]}",
    }
    medians = []
    print_head("The sliders' curves fill in", "Median, s", "Target")
    with Server() as server, sync_playwright() as playwright:
        board = Board(launch(playwright).new_page(viewport=SCREEN), server.url).open()
        server.wait_until_idle()
        for name, address in cases.items():
            board.open(address).rest()
            medians.append(statistics.median(board.page.evaluate(FILL_IN, n) for n in range(ROUNDS)))
            print_row(name, f"{medians[-1]:.2f}", str(TARGET))
    return max(medians) <= TARGET


if __name__ == "__main__":
    raise SystemExit(not main())
