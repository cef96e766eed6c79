"""Everything for one picture: Lloyd, the network and the SVM, and both models on a grid."""

from collections.abc import Iterator

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from benchmarks.timing import Case, report
from core.checks import Floats
from core.clustering import lloyd, starting_centers
from core.kernels import Gaussian
from core.network import fit_network
from core.samples import sample
from core.svm import fit_svm

K, C, GAMMA = 9, 10.0, 1.5
AXIS = np.linspace(-1, 1, 160)
GRID = np.stack(np.meshgrid(AXIS, AXIS), axis=-1).reshape(-1, 2)
# SVC stops at a tolerance of 1e-3 on the optimality conditions, which leaves its signal this far off.
SVC_ACCURACY = 0.02

Picture = tuple[Floats, Floats]


def cases() -> Iterator[Case]:
    yield _case(100, target=50)
    yield _case(1_000, target=15)


def _case(N: int, target: float) -> Case:
    X, y = sample("wave", N, noise=0.05)
    starts = starting_centers(X, K)
    return Case(
        f"One picture, N={N:,}", lambda: _ours(X, y, starts), lambda: _peer(X, y, starts), _agree, target
    )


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
