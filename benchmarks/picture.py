"""Everything for one picture: Lloyd, the network and the SVM, and both models on a grid."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from benchmarks.timing import Case, Trial, report
from core.checks import Floats
from core.clustering import lloyd
from core.kernels import Gaussian
from core.network import fit_network
from core.samples import sample
from core.starts import starting_centers
from core.svm import fit_svm

K, C, GAMMA = 9, 10.0, 1.5
AXIS = np.linspace(-1, 1, 160)
GRID = np.stack(np.meshgrid(AXIS, AXIS), axis=-1).reshape(-1, 2)
# SVC stops at a tolerance of 1e-3 on the optimality conditions, which leaves its signal this far off.
SVC_ACCURACY = 0.02

Picture = tuple[Floats, Floats]


def cases() -> Iterator[Case]:
    for N, target in (100, 50), (1_000, 70):
        yield Case(f"One picture, N={N:,}", partial(_trial, N), target)


def _trial(N: int, seed: int) -> Trial:
    X, y = sample("wave", N, noise=0.05, seed=seed)
    starts = starting_centers(X, K)
    return Trial(lambda: _ours(X, y, starts), lambda: _peer(X, y, starts), _agree)


def _ours(X: Floats, y: Floats, starts: Floats) -> Picture:
    network = fit_network(X, y, lloyd(X, K, init=starts).centers, GAMMA)
    return network.on_grid(AXIS, AXIS), fit_svm(X, y, Gaussian(GAMMA), C).on_grid(AXIS, AXIS)


def _peer(X: Floats, y: Floats, starts: Floats) -> Picture:
    centers = KMeans(K, init=starts, n_init=1, tol=0).fit(X).cluster_centers_
    w = np.linalg.pinv(np.column_stack([np.ones(len(X)), rbf_kernel(X, centers, gamma=GAMMA)])) @ y
    network = rbf_kernel(GRID, centers, gamma=GAMMA) @ w[1:] + w[0]
    return network, SVC(C=C, gamma=GAMMA).fit(X, y).decision_function(GRID)


def _agree(ours: Picture, peer: Picture) -> bool:
    network, svm = (np.abs(a.ravel() - b).max() for a, b in zip(ours, peer, strict=True))
    return bool(network < 1e-9 and svm < SVC_ACCURACY)


def main() -> bool:
    return report(cases())


if __name__ == "__main__":
    raise SystemExit(not main())
