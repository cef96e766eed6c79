"""The time within which 95% of a class's answers come, beside the last release.

`python -m benchmarks.hall full` or `restart` runs one row alone.
"""

import asyncio
import sys
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import release
from benchmarks.classroom import lesson
from harness.driver import Server

RATE = 5  # redraws a second that each student asks for


def _most_within(server: Any, students: int, seconds: int) -> float:
    tally = asyncio.run(lesson(f"127.0.0.1:{server.port}", students, RATE, RATE * seconds))
    assert not tally.errors
    return float(1e3 * np.percentile(tally.seconds, 95))


def full() -> bool:
    def measure(server: Any) -> float:
        return _most_within(server, 60, seconds=6)

    with release.servers() as servers:
        figures = release.alternate(servers, measure)
    return release.print_figures("60 students", figures, "100", figures[release.TODAY] <= 100)


def restart() -> bool:
    """The students connect as soon as the port opens."""

    def measure(root: Path) -> float:
        with Server(cwd=root) as server:
            return _most_within(server, 30, seconds=10)

    figures = release.alternate(release.roots(), measure)
    return release.print_figures("30 just after a restart", figures, "150", figures[release.TODAY] <= 150)


def main(only: str = "") -> bool:
    rows = [row for row in (full, restart) if only in row.__name__] or sys.exit(__doc__)
    release.roots()
    release.print_columns("95% of answers within, ms")
    met = [row() for row in rows]
    return all(met)


if __name__ == "__main__":
    raise SystemExit(not main(*sys.argv[1:]))
