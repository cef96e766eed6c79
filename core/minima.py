"""Lloyd's local minima: from many starts, and for each number of centers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats, Ints
from core.clustering import Clustering, lloyd

# Objectives this close, relatively, are one minimum with its centers in another order.
SAME_MINIMUM = 1e-10


@dataclass(frozen=True, eq=False)
class Minima:
    """Runs from the lowest objective to the highest. `lloyd` with `seeds[i]` repeats `runs[i]`."""

    runs: tuple[Clustering, ...]
    seeds: tuple[int, ...]

    @property
    def best(self) -> Clustering:
        return self.runs[0]

    @property
    def median(self) -> Clustering:
        return self.runs[len(self.runs) // 2]

    @property
    def worst(self) -> Clustering:
        return self.runs[-1]

    @property
    def objectives(self) -> Floats:
        return np.array([run.objective for run in self.runs])

    @property
    def counts(self) -> Ints:
        """How many runs ended at each different objective, from the lowest to the highest."""
        objectives = self.objectives
        rises = np.diff(objectives, prepend=objectives[0]) > SAME_MINIMUM * objectives
        return np.bincount(np.cumsum(rises))

    @property
    def distinct(self) -> int:
        """How many different objectives the runs ended at."""
        return len(self.counts)


def many_starts(
    X: ArrayLike, K: int, runs: int = 40, *, init: str | Callable[[int], ArrayLike] = "points", seed: int = 0
) -> Minima:
    """Run Lloyd's algorithm once for each of the seeds `seed`, `seed` + 1, …

    `init` is one of `lloyd`'s names, or a function from a seed to K starting centers.
    """
    X, seed = checks.points(X), checks.count(seed, "seed", least=0)
    results = {
        s: lloyd(X, K, init=init(s) if callable(init) else init, seed=s)
        for s in range(seed, seed + checks.count(runs, "runs"))
    }
    seeds = sorted(results, key=lambda s: results[s].objective)
    return Minima(tuple(results[s] for s in seeds), tuple(seeds))


def best_for_each_K(
    X: ArrayLike, largest_K: int, *, restarts: int = 5, seed: int = 0
) -> Iterator[Clustering]:
    """The best run found for K = 1, 2, …, `largest_K`.

    Besides the restarts, each K tries the previous best centers and the point that they serve worst.
    So the objective never rises, just as the true minimum never does.
    """
    X, largest_K = checks.points(X), checks.count(largest_K, "largest_K")
    yield (best := lloyd(X, 1))
    for K in range(2, largest_K + 1):
        worst_served = np.argmax(np.sum((X - best.centers[best.labels]) ** 2, axis=1))
        grown = lloyd(X, K, init=np.vstack([best.centers, X[worst_served]]))
        fresh = lloyd(X, K, init="k-means++", seed=seed, restarts=restarts)
        yield (best := min(grown, fresh, key=lambda run: run.objective))
