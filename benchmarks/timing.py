"""Time our code beside a peer's, and print the ratios."""

import math
import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from threadpoolctl import threadpool_limits

# Quick calls are timed in batches this long, so that neither side is measured with the other's cold cache.
BATCH_SECONDS = 0.02
FEWEST_ROUNDS = 3
COLUMNS = ("Case", "Ours, ms", "Peer, ms", "Ratio", "Of medians", "Target", "Verdict")


@dataclass(frozen=True)
class Case:
    """Two ways to one answer. `check(ours(), peer())` says whether they agree; `target` is the ratio due."""

    name: str
    ours: Callable[[], Any]
    peer: Callable[[], Any]
    check: Callable[[Any, Any], bool]
    target: float


@dataclass(frozen=True)
class Timing:
    """Seconds a call, one figure for each round."""

    case: Case
    ours: tuple[float, ...]
    peer: tuple[float, ...]
    agrees: bool

    @property
    def ratio(self) -> float:
        """Best against best: whatever else the machine does can only add time."""
        return min(self.peer) / min(self.ours)

    @property
    def median_ratio(self) -> float:
        return statistics.median(self.peer) / statistics.median(self.ours)

    @property
    def verdict(self) -> str:
        if not self.agrees:
            return "ANSWERS DIFFER"
        return "met" if self.ratio >= self.case.target else "TOO SLOW"


def measure(case: Case, seconds: float = 1.5, clock: Callable[[], float] = time.process_time) -> Timing:
    """Run the two sides in turn, on one thread, for about `seconds` of processor time."""

    def batch(call: Callable[[], Any], calls: int) -> float:
        start = clock()
        for _ in range(calls):
            call()
        return max(clock() - start, 1e-9) / calls

    with threadpool_limits(1):
        agrees = bool(case.check(case.ours(), case.peer()))  # This also compiles and warms both.
        our_calls, peer_calls = (
            min(math.ceil(BATCH_SECONDS / batch(call, 1)), 1000) for call in (case.ours, case.peer)
        )
        ours: list[float] = []
        peer: list[float] = []
        end = clock() + seconds
        while len(ours) < FEWEST_ROUNDS or clock() < end:
            ours.append(batch(case.ours, our_calls))
            peer.append(batch(case.peer, peer_calls))
    return Timing(case, tuple(ours), tuple(peer), agrees)


def report(cases: Iterable[Case], seconds: float = 1.5) -> bool:
    """Print a Markdown table, a row as each case ends. True if all agree and meet their targets."""
    print_head(*COLUMNS)
    verdicts = []
    for case in cases:
        timing = measure(case, seconds)
        times = (f"{1e3 * min(side):.3f}" for side in (timing.ours, timing.peer))
        ratios = (f"{ratio:.1f}×" for ratio in (timing.ratio, timing.median_ratio, case.target))
        print_row(case.name, *times, *ratios, timing.verdict)
        verdicts.append(timing.verdict)
    return all(verdict == "met" for verdict in verdicts)


def print_head(*columns: str) -> None:
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_row(name: str, *cells: str) -> None:
    print(f"| {name:<44} | " + " | ".join(f"{cell:>10}" for cell in cells) + " |", flush=True)
