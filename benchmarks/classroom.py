"""Thirty students on loopback: answers' times beside one student's alone, and the server's memory.

`python -m benchmarks.classroom bystander` runs one part alone.
"""

import asyncio
import contextlib
import itertools
import math
import sys
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import numpy as np
import psutil

from benchmarks.students import Document, Tally, drag, hog, own_scenes, slide, visit, wait_for
from benchmarks.timing import print_head, print_row
from harness.driver import Server

STUDENTS = 30
SECONDS = 12
ROUNDS, SCENES, VISITS = 5, 4_000, 40  # a round of the memory run
MEMORY_LIMIT = 1_000  # MB
LEVEL = 0.05  # the growth allowed over the last three fifths of the memory run

NOISY: Document = {"data": "checkerboard", "noise": 0.5}
SLOWEST: dict[str, Document] = {
    "an SVM on 10,000 points": NOISY | {"N": 10_000, "C": 1e6, "gamma": 30, "K": 200},
    "three SVMs on 10,000 points": NOISY | {"view": "kernels", "N": 10_000, "C": None, "degree": 10},
    "exact interpolation of 500": NOISY | {"N": 500, "exact": True, "gamma": 0.001},
    "an error map of 10,000": NOISY | {"view": "experiments", "tab": "svm-map", "N": 10_000},
    "2,000 runs": {"view": "experiments", "tab": "runs", "runs": 2_000},
}

ALL_AT_ONCE: list[tuple[str, int, Document]] = [
    ("a network map", 30, {"view": "experiments"}),
    ("a network map", 100, {"view": "experiments"}),
    ("an SVM map", 30, {"view": "experiments", "tab": "svm-map"}),
    ("100 runs", 30, {"view": "experiments", "tab": "runs", "runs": 100}),
    ("Compare on 5,000 points", 30, {"N": 5_000, "noise": 0.05}),
    ("three SVMs on 5,000 points", 30, {"view": "kernels", "N": 5_000}),
]
OF_THE_SUM = 1.5  # how much longer than one after another they may take together

# Ten visitors ask for each of these over and over, or drag its γ, while one student goes on drawing.
HARD: Document = {"data": "noisy-wave", "noise": 0.3, "gamma": 100, "C": 1e6}
CROWDS: dict[str, Document] = {
    "a hard SVM on 2,000 points": HARD | {"N": 2_000},
    "a hard SVM on 500 points": HARD | {"N": 500},
    "three hard margins on 2,000 points": HARD | {"view": "kernels", "N": 2_000, "C": None, "degree": 10},
    "200 centers on 10,000 points": HARD | {"N": 10_000, "K": 200},
}
VISITORS, BYSTANDER_WAIT = 10, 0.3  # seconds, for the slowest answer

_seeds = itertools.count()  # No scene is ever asked for twice.


async def lesson(address: str, students: int, rate: float, each: int, beside: Any = None) -> Tally:
    tally = Tally()
    other = beside and asyncio.ensure_future(beside)
    delays = np.random.default_rng(0).uniform(0, 1 / rate, students)
    scenes = [itertools.islice(own_scenes(next(_seeds)), each) for _ in delays]
    await asyncio.gather(
        *(drag(address, own, rate, at, tally) for own, at in zip(scenes, delays, strict=True))
    )
    if other:
        other.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await other
    return tally


async def arrive(address: str, count: int, seconds: float) -> Tally:
    tally = Tally()
    await asyncio.gather(
        *(visit(address, f"seed={next(_seeds)}", seconds * n / count, tally) for n in range(count))
    )
    return tally


def answers(server: Any, address: str) -> bool:
    print_head(
        "Case", "Answers", "Errors", "Median, ms", "95%, ms", "Worst, ms", "To one alone", "Target, ms"
    )
    alone = math.nan

    def row(name: str, run: Coroutine[None, None, Tally], target: float = math.inf) -> bool:
        nonlocal alone
        server.wait_until_idle()
        tally = asyncio.run(run)
        median, most, worst = 1e3 * np.percentile(tally.seconds, [50, 95, 100])
        alone = most if math.isnan(alone) else alone
        times = (f"{each:.0f}" for each in (median, most, worst))
        verdict = "–" if math.isinf(target) else f"{target:g}, {'met' if most <= target else 'MISSED'}"
        print_row(name, str(len(tally.seconds)), str(tally.errors), *times, f"{most / alone:.1f}×", verdict)
        return most <= target and not tally.errors

    each = 5 * SECONDS
    met = [
        row("One student, 5 a second", lesson(address, 1, 5, 25)),
        row("30 students, 5 a second", lesson(address, STUDENTS, 5, each), 100),
        row("60 students, 5 a second", lesson(address, 60, 5, each), 100),
        row("100 students, 5 a second", lesson(address, 100, 5, each)),
        row("30 pages opened in 10 seconds", arrive(address, STUDENTS, 10)),
    ]
    for name, settings in SLOWEST.items():
        met.append(
            row(f"29, beside {name}", lesson(address, STUDENTS - 1, 5, each, hog(address, settings)), 250)
        )
    return all(met)


def bystander(server: Any, address: str) -> bool:
    async def crowd(visitor: Callable[[str, Document], Awaitable[None]], settings: Document) -> None:
        await asyncio.sleep(1)  # They all come at once, while the student is drawing.
        await asyncio.gather(*(visitor(address, settings) for _ in range(VISITORS)))

    print_head(f"Beside {VISITORS} visitors at", "Who", "Median, ms", "95%, ms", "Worst, ms", "Verdict")
    met = []
    for name, (verb, visitor) in itertools.product(CROWDS, [("ask", hog), ("drag", slide)]):
        server.wait_until_idle()
        tally = asyncio.run(lesson(address, 1, 10, 80, crowd(visitor, CROWDS[name])))
        met.append(max(tally.seconds) < BYSTANDER_WAIT and not tally.errors)
        times = (f"{each:.0f}" for each in 1e3 * np.percentile(tally.seconds, [50, 95, 100]))
        print_row(name, verb, *times, "met" if met[-1] else "MISSED")
    return all(met)


def slow_work(server: Any, address: str) -> bool:
    """Everybody asks for a slow picture of their own at the same moment."""

    async def together(count: int, settings: Document) -> list[float]:
        return await asyncio.gather(
            *(wait_for(address, settings | {"seed": next(_seeds)}) for _ in range(count))
        )

    print_head("Picture", "Students", "Alone, s", "First done, s", "Last done, s", "To the sum", "Verdict")
    met = []
    for name, count, settings in ALL_AT_ONCE:
        server.wait_until_idle()
        alone = np.median([asyncio.run(together(1, settings)) for _ in range(7)])
        seconds = asyncio.run(together(count, settings))
        ratio = max(seconds) / (count * alone)
        met.append(ratio <= OF_THE_SUM)
        times = (f"{each:.1f}" for each in (alone, min(seconds), max(seconds)))
        print_row(name, str(count), *times, f"{ratio:.2f}×", "met" if met[-1] else "MISSED")
    return all(met)


def memory(server: Any, address: str) -> bool:
    """Of the server and its workers together, with shared libraries counted once where the system tells."""
    print_head("Scenes, visits", "Server, MB", "With workers, MB")
    process, totals = psutil.Process(server.process.pid), []
    for n in range(1, ROUNDS + 1):
        errors = asyncio.run(lesson(address, 8, 1e3, SCENES // 8)).errors
        errors += asyncio.run(arrive(address, VISITS, 2)).errors
        assert not errors
        used = [each.memory_full_info() for each in (process, *process.children())]
        sizes = [getattr(each, "pss", each.rss) / 1e6 for each in used]
        totals.append(sum(sizes))
        print_row(f"{n * SCENES:,}, {n * VISITS}", f"{sizes[0]:.0f}", f"{totals[-1]:.0f}")
    return max(totals) < MEMORY_LIMIT and totals[-1] < (1 + LEVEL) * totals[1]


def main(only: str = "") -> bool:
    met = []
    with Server() as server:
        server.wait_until_idle()  # `benchmarks.hall` measures a class that comes sooner.
        for part in (answers, bystander, slow_work, memory):
            if only in part.__name__:
                met.append(part(server, f"127.0.0.1:{server.port}"))
                print()
    return all(met) and "Traceback" not in server.log()


if __name__ == "__main__":
    raise SystemExit(not main(*sys.argv[1:]))
