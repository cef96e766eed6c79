"""The SVM beside scikit-learn's SVC, and its time and memory on many points."""

import multiprocessing
import resource
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.timing import Case, report
from core.kernels import Gaussian
from core.samples import sample
from core.svm import SVM, fit_svm

GAMMA = 1.5
NOISE = 0.05
# N, C and the ratio due.
ROWS = [(100, 1, 3), (100, 100, 3), (1_000, 1, 1.5), (1_000, 100, 1.5), (5_000, 1, 1.5), (5_000, 100, 1.5)]
# SVC stops at a tolerance of 1e-3 and keeps its kernel in float32, so its signal is only this close.
PEER_ERROR = 0.05
# N, γ and C: the usual settings, and narrow bumps, which free the most multipliers.
LARGE_FITS = [
    (1_000, GAMMA, 10),
    (1_000, 100, 10),
    (10_000, GAMMA, 10),
    (10_000, 100, 10),
    (10_000, 1000, 10),
]
MOST_MEGABYTES = 400


def cases() -> Iterator[Case]:
    """Cold fits on `wave` with 5% of its labels flipped."""
    for N, C, target in ROWS:
        yield _case(N, C, target)


def _case(N: int, C: float, target: float) -> Case:
    from sklearn.svm import SVC  # Imported here, to stay out of the process whose memory is measured.

    X, y = sample("wave", N, NOISE)

    def agree(ours: SVM, peer: Any) -> bool:
        difference = np.abs(ours.decision_function(X) - peer.decision_function(X)).max()
        return ours.converged and bool(difference < PEER_ERROR)

    return Case(
        f"SVM fit, N={N:,}, C={C:g}",
        lambda: fit_svm(X, y, Gaussian(GAMMA), C),
        lambda: SVC(C=C, gamma=GAMMA).fit(X, y),
        agree,
        target,
    )


@dataclass(frozen=True)
class Footprint:
    """One fit in a process of its own. The memory is the whole process's, with Python and its libraries."""

    seconds: float
    megabytes_before: float
    megabytes: float
    gap: float
    converged: bool


def footprint(N: int, gamma: float = GAMMA, C: float = 10.0) -> Footprint:
    """Time and peak memory of one fit."""
    _warm_up()  # The child then loads the compiled loops, and the compiler's memory is not counted.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, N, gamma, C).result()


def report_footprints() -> bool:
    """Print a Markdown table of time and peak memory. True if every fit stays within the limit."""
    print("| SVM fit | Seconds | Peak, MB | Before the fit, MB | Gap | Converged |\n" + "| --- " * 6 + "|")
    peaks = []
    for N, gamma, C in LARGE_FITS:
        fit = footprint(N, gamma, C)
        figures = f"{fit.seconds:.3f} | {fit.megabytes:.0f} | {fit.megabytes_before:.0f} | {fit.gap:.0e}"
        print(
            f"| N={N:,}, γ={gamma:g}, C={C:g} | {figures} | {'yes' if fit.converged else 'no'} |", flush=True
        )
        peaks.append(fit.megabytes)
    return max(peaks) < MOST_MEGABYTES


def _warm_up() -> None:
    fit_svm(*sample("wave", 20), Gaussian(GAMMA))


def _measure(N: int, gamma: float, C: float) -> Footprint:
    _warm_up()
    X, y = sample("wave", N, NOISE)
    before, start = _peak_megabytes(), time.process_time()
    svm = fit_svm(X, y, Gaussian(gamma), C)
    return Footprint(time.process_time() - start, before, _peak_megabytes(), svm.gap, svm.converged)


def _peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # On Linux, ru_maxrss starts from the parent's peak.
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


if __name__ == "__main__":
    fast = report(cases())
    print()
    sys.exit(not (report_footprints() and fast))
