"""The last release, to measure today's code beside: unpacked from git once, into the user's cache folder."""

import contextlib
import functools
import io
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar
from zipfile import ZipFile

from benchmarks.timing import print_head, print_row
from harness.driver import ROOT, Server

T = TypeVar("T")

COMMIT = "7a28cde"
TODAY, RELEASE = "Today", f"Release {COMMIT}"
FOLDER = Path.home() / ".cache" / "rbf-explorer" / f"release-{COMMIT}"
ROUNDS = 3


@functools.cache
def roots() -> dict[str, Path]:
    """Each side's folder, with its bytecode and compiled loops on disk. The release's may be missing."""
    found = {TODAY: ROOT}
    if FOLDER.exists() or _unpack():
        found[RELEASE] = FOLDER
    else:
        print(f"This clone does not hold release {COMMIT}, so today's code is measured alone.\n")
    for root in found.values():
        for command in (["compileall", "-q", "core", "explorer"], ["explorer.server.warmup"]):
            subprocess.run([sys.executable, "-m", *command], cwd=root, check=True)
    return found


def _unpack() -> bool:
    if not shutil.which("git"):
        return False
    archive = subprocess.run(["git", "archive", "--format=zip", COMMIT], cwd=ROOT, capture_output=True)
    if archive.returncode:
        return False
    FOLDER.parent.mkdir(parents=True, exist_ok=True)
    unfinished = Path(
        tempfile.mkdtemp(dir=FOLDER.parent)
    )  # An interrupted run must not leave half a release.
    ZipFile(io.BytesIO(archive.stdout)).extractall(unfinished)
    unfinished.rename(FOLDER)
    return True


@contextlib.contextmanager
def servers() -> Iterator[dict[str, Any]]:
    """Each side's `Server`, warmed up and idle."""
    with contextlib.ExitStack() as stack:
        started = {side: stack.enter_context(Server(cwd=root)) for side, root in roots().items()}
        for server in started.values():
            server.wait_until_idle()
        yield started


def alternate(
    sides: Mapping[str, T], measure: Callable[[T], float], rounds: int = ROUNDS
) -> dict[str, float]:
    """Each side's median. They take turns, and turns to go first, so that the host's swings hit both."""
    figures: dict[str, list[float]] = {side: [] for side in sides}
    order = list(sides)
    for _ in range(rounds):
        for side in order:
            figures[side].append(measure(sides[side]))
        order.reverse()
    return {side: statistics.median(each) for side, each in figures.items()}


def print_columns(subject: str) -> None:
    print_head(subject, RELEASE, TODAY, "Target", "Verdict")


def print_figures(name: str, figures: Mapping[str, float], target: str, met: bool, digits: int = 0) -> bool:
    """Returns `met`."""
    cells = (f"{figures[side]:.{digits}f}" if side in figures else "–" for side in (RELEASE, TODAY))
    print_row(name, *cells, target, "met" if met else "MISSED")
    return met
