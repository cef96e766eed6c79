"""Lloyd's algorithm against scikit-learn's KMeans, from the same start."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn.cluster import KMeans

from benchmarks.timing import Case, Trial, report
from core.clustering import MAX_MOVES, Clustering, lloyd
from core.samples import sample
from core.starts import starting_centers

K = 9


def cases() -> Iterator[Case]:
    for N, target in (1_000, 5), (100_000, 1.5):
        yield Case(f"Lloyd, K={K}, N={N:,}", partial(_trial, N), target)


def _trial(N: int, seed: int) -> Trial:
    X, _ = sample("wave", N, noise=0.05, seed=seed)
    starts = starting_centers(X, K)
    return Trial(
        ours=lambda: lloyd(X, K, init=starts),
        peer=lambda: KMeans(K, init=starts, n_init=1, tol=0, max_iter=MAX_MOVES).fit(X),
        check=_agree,
    )


def _agree(ours: Clustering, peer: KMeans) -> bool:
    return np.array_equal(ours.labels, peer.labels_) and np.allclose(ours.centers, peer.cluster_centers_)


def main() -> bool:
    return report(cases())


if __name__ == "__main__":
    raise SystemExit(not main())
