"""Freshly computed redraws a second in JupyterLab, by the drags of `benchmarks.redraws`."""

import statistics
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.redraws import Drag, redraws
from benchmarks.timing import print_head, print_row
from harness.driver import SCREEN, launch
from harness.notebooks import JupyterLab

TARGET = 15
ROUNDS = 3
DRAGS = [
    Drag("Compare, a point, N=100", "/"),
    Drag("Compare, γ, N=100", "/", slider="gamma"),
    Drag("Compare, a point, N=1,000", "/?N=1000"),
    Drag("interpolation, plane", "/interpolation?tab=plane"),
    Drag("margins, soft", "/margins?tab=soft"),
    Drag("kernels, three", "/kernels?tab=three"),
]
# The drags look for the board in the document, and a notebook's is in a shadow root.
UNSHADOW = """(board) => {
    document.querySelector = (query) =>
        Document.prototype.querySelector.call(document, query) ?? board.getRootNode().querySelector(query);
}"""


class Cell:
    """Opens a link in a notebook's first cell, and then stands for its board."""

    def __init__(self, notebook: Any) -> None:
        self.notebook = notebook

    def open(self, address: str) -> "Cell":
        self.notebook.write(0, f"from explorer.notebook import explore\nexplore(link={address!r})")
        self.notebook.run(0)
        self.board = self.notebook.board()
        self.board.root.evaluate(UNSHADOW)
        return self

    def rest(self) -> None:
        self.board.settle()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.board, name)


def main(only: str = "") -> bool:
    print_head("Drag", f"Redraws/s, median of {ROUNDS}", "Slowest", "Target", "Verdict")
    met = []
    with (
        tempfile.TemporaryDirectory() as folder,
        JupyterLab(Path(folder)) as lab,
        sync_playwright() as playwright,
    ):
        cell = Cell(lab.open(launch(playwright).new_page(viewport=SCREEN), "drags", ""))
        for drag in (each for each in DRAGS if only in each.name):
            rates = []
            for seed in range(ROUNDS):  # Other points each time, so that no fit comes from the cache.
                address = f"{drag.address}{'&' if '?' in drag.address else '?'}seed={seed}"
                rates.append(redraws(cell, replace(drag, address=address)))
            met.append((rate := statistics.median(rates)) >= TARGET)
            print_row(
                drag.name, f"{rate:.0f}", f"{min(rates):.0f}", str(TARGET), "met" if met[-1] else "TOO SLOW"
            )
    return all(met)


if __name__ == "__main__":
    raise SystemExit(not main(*sys.argv[1:]))
