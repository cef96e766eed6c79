"""The SVM beside scikit-learn's SVC."""

from collections.abc import Iterator

import numpy as np
from sklearn.svm import SVC

from benchmarks.timing import Case, report
from core.kernels import Gaussian
from core.samples import sample
from core.svm import SVM, fit_svm

GAMMA = 1.5
# N, C and the ratio due.
ROWS = [(100, 1, 3), (100, 100, 3), (1_000, 1, 1.5), (1_000, 100, 1.5), (5_000, 1, 1.5), (5_000, 100, 1.5)]
# SVC stops at a tolerance of 1e-3 and keeps its kernel in float32, so its signal is only this close.
PEER_ERROR = 0.05


def cases() -> Iterator[Case]:
    """Cold fits on `wave` with 5% of its labels flipped."""
    for N, C, target in ROWS:
        yield _case(N, C, target)


def _case(N: int, C: float, target: float) -> Case:
    X, y = sample("wave", N, noise=0.05)

    def agree(ours: SVM, peer: SVC) -> bool:
        difference = np.abs(ours.decision_function(X) - peer.decision_function(X)).max()
        return ours.converged and bool(difference < PEER_ERROR)

    return Case(
        f"SVM fit, N={N:,}, C={C:g}",
        lambda: fit_svm(X, y, Gaussian(GAMMA), C),
        lambda: SVC(C=C, gamma=GAMMA).fit(X, y),
        agree,
        target,
    )


def main() -> bool:
    return report(cases())


if __name__ == "__main__":
    raise SystemExit(not main())
