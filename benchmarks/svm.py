"""The SVM beside scikit-learn's SVC."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn.svm import SVC

from benchmarks.timing import Case, Trial, report
from core.checks import Floats
from core.kernels import Gaussian
from core.samples import sample
from core.svm import SVM, fit_svm

GAMMA = 1.5
# N, C and the ratio due.
ROWS = [(100, 1, 3), (100, 100, 3), (1_000, 1, 1.5), (1_000, 100, 8), (5_000, 1, 1.5), (5_000, 100, 8)]
WARM_TARGET = 35  # about 12 ms
# SVC stops at a tolerance of 1e-3 and keeps its kernel in float32, so its signal is only this close.
PEER_ERROR = 0.05


def cases() -> Iterator[Case]:
    """Fits on `wave` with 5% of its labels flipped. The peer has no warm start."""
    for N, C, target in ROWS:
        yield Case(f"SVM fit, N={N:,}, C={C:g}", partial(_cold, N, C), target)
    for change in "a point", "γ", "C":
        yield Case(
            f"SVM refit after {change} moved, N=5,000", partial(_warm, 5_000, 100, change), WARM_TARGET
        )


def _cold(N: int, C: float, seed: int) -> Trial:
    return _trial(*sample("wave", N, noise=0.05, seed=seed), C)


def _warm(N: int, C: float, change: str, seed: int) -> Trial:
    """From the fit of one frame before, in a brisk drag."""
    X, y = sample("wave", N, noise=0.05, seed=seed)
    gamma, earlier_C = GAMMA * (1.05 if change == "γ" else 1), C * (1.15 if change == "C" else 1)
    earlier = fit_svm(X, y, Gaussian(gamma), earlier_C)
    if change == "a point":
        X = X + 0.03 * (np.arange(N) == earlier.support[0])[:, None]
    return _trial(X, y, C, earlier)


def _trial(X: Floats, y: Floats, C: float, start: SVM | None = None) -> Trial:
    def agree(ours: SVM, peer: SVC) -> bool:
        difference = np.abs(ours.decision_function(X) - peer.decision_function(X)).max()
        return ours.converged and bool(difference < PEER_ERROR)

    return Trial(
        lambda: fit_svm(X, y, Gaussian(GAMMA), C, start=start), lambda: SVC(C=C, gamma=GAMMA).fit(X, y), agree
    )


def main() -> bool:
    return report(cases())


if __name__ == "__main__":
    raise SystemExit(not main())
