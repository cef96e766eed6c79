"""Fresh fits a second during a drag in headless Chromium, beside the last release.

`python -m benchmarks.drags N=5,000` or `neural` runs the rows with that in their names.
"""

import itertools
import sys
from dataclasses import replace
from functools import partial
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks import release
from benchmarks.redraws import Drag, redraws
from harness.driver import SCREEN, Board, launch

DRAGS = [
    Drag("γ, N=100", "/?N=100", slider="gamma", target=58),
    *(
        Drag(f"γ, N={N:,}{how}", f"/?N={N}&noise=0.05", slider="gamma", target=target, explicit=bool(how))
        for N, target in ((2_000, 58), (5_000, 50), (10_000, 40))
        for how in ("", ", own points")
    ),
    Drag("A point of the neural network", "/network?tab=neural", target=10, fitted="neural-boundary"),
]


def _rate(page: Any, drag: Drag, seeds: dict[Any, Any], server: Any) -> float:
    """Each round has a sample of its own, the same on both sides, so that no fit is found in a cache."""
    fresh = replace(drag, address=f"{drag.address}&seed={next(seeds[server])}")
    return redraws(Board(page, server.url), fresh)


def main(only: str = "") -> bool:
    drags = [drag for drag in DRAGS if only in drag.name] or sys.exit(__doc__)
    met = []
    with release.servers() as servers, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport=SCREEN)
        seeds = {server: itertools.count(1) for server in servers.values()}
        release.print_columns("Refits a second")
        for drag in drags:
            figures = release.alternate(servers, partial(_rate, page, drag, seeds))
            reached = round(figures[release.TODAY]) >= drag.target
            met.append(release.print_figures(drag.name, figures, str(drag.target), reached))
    return all(met)


if __name__ == "__main__":
    raise SystemExit(not main(*sys.argv[1:]))
