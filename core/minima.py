"""Lloyd's local minima: from many starts, and for each number of centers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats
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
    def distinct(self) -> int:
        """How many different objectives the runs ended at."""
        objectives = self.objectives
        return 1 + int(np.sum(np.diff(objectives) > SAME_MINIMUM * objectives[1:]))


def many_starts(X: ArrayLike, K: int, runs: int = 40, *, init: str = "points", seed: int = 0) -> Minima:
    """Run Lloyd's algorithm once for each of the seeds `seed`, `seed` + 1, …"""
    X, seed = checks.points(X), checks.count(seed, "seed", least=0)
    results = {s: lloyd(X, K, init=init, seed=s) for s in range(seed, seed + checks.count(runs, "runs"))}
    seeds = sorted(results, key=lambda s: results[s].objective)
    return Minima(tuple(results[s] for s in seeds), tuple(seeds))


def objective_against_K(X: ArrayLike, largest_K: int, *, restarts: int = 5, seed: int = 0) -> Floats:
    """The lowest objective found for K = 1, 2, …, `largest_K`.

    Besides the restarts, each K tries the previous best centers and the point that they serve worst.
    So the curve never rises, just as the true minimum never does.
    """
    X = checks.points(X)
    best = lloyd(X, 1)
    objectives = [best.objective]
    for K in range(2, checks.count(largest_K, "largest_K") + 1):
        worst_served = np.argmax(np.sum((X - best.centers[best.labels]) ** 2, axis=1))
        grown = lloyd(X, K, init=np.vstack([best.centers, X[worst_served]]))
        fresh = lloyd(X, K, init="k-means++", seed=seed, restarts=restarts)
        best = min(grown, fresh, key=lambda run: run.objective)
        objectives.append(best.objective)
    return np.array(objectives)
