"""Time our code beside a peer's, and print the ratios."""

import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from threadpoolctl import threadpool_limits

FEWEST_SAMPLES = 5
COLUMNS = ("Case", "Samples", "Ours, ms", "Peer, ms", "Ratio", "Target", "Verdict")


@dataclass(frozen=True)
class Trial:
    """Two ways to the answer for one sample. `check(ours(), peer())` says whether they agree."""

    ours: Callable[[], Any]
    peer: Callable[[], Any]
    check: Callable[[Any, Any], bool]


@dataclass(frozen=True)
class Case:
    """`trial(seed)` draws a fresh sample; `target` is the ratio due."""

    name: str
    trial: Callable[[int], Trial]
    target: float


@dataclass(frozen=True)
class Timing:
    """The median seconds of a call."""

    case: Case
    samples: int
    ours: float
    peer: float
    agrees: bool  # on every sample

    @property
    def ratio(self) -> float:
        return self.peer / self.ours

    @property
    def verdict(self) -> str:
        if not self.agrees:
            return "ANSWERS DIFFER"
        return "met" if self.ratio >= self.case.target else "TOO SLOW"


def measure(case: Case, seconds: float = 3.0, clock: Callable[[], float] = time.process_time) -> Timing:
    """One call of each side on each fresh sample, in turn and on one thread, for about `seconds`.

    No call is repeated, so neither side finds its data in the processor's cache or its branches learnt.
    """

    def run(trial: Trial) -> tuple[float, float, bool]:
        start = clock()
        ours, between = trial.ours(), clock()
        peer, end = trial.peer(), clock()
        return between - start, end - between, bool(trial.check(ours, peer))

    with threadpool_limits(1):
        run(case.trial(0))  # This compiles and imports, and does not count.
        rows: list[tuple[float, float, bool]] = []
        end = clock() + seconds
        while len(rows) < FEWEST_SAMPLES or clock() < end:
            rows.append(run(case.trial(len(rows) + 1)))
    ours, peer, agreements = zip(*rows, strict=True)
    return Timing(case, len(rows), statistics.median(ours), statistics.median(peer), all(agreements))


def report(cases: Iterable[Case]) -> bool:
    """Print a Markdown table, a row as each case ends. True if all agree and meet their targets."""
    print_head(*COLUMNS)
    verdicts = []
    for case in cases:
        timing = measure(case)
        times = (f"{1e3 * side:.3f}" for side in (timing.ours, timing.peer))
        ratios = (f"{ratio:.1f}×" for ratio in (timing.ratio, case.target))
        print_row(case.name, str(timing.samples), *times, *ratios, timing.verdict)
        verdicts.append(timing.verdict)
    return all(verdict == "met" for verdict in verdicts)


def print_head(*columns: str) -> None:
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_row(name: str, *cells: str) -> None:
    print(f"| {name:<44} | " + " | ".join(f"{cell:>10}" for cell in cells) + " |", flush=True)
