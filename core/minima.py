"""Lloyd's local minima: from many starts, and for each number of centers."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats, Ints
from core.clustering import Clustering, lloyd
from core.distances import squared_distances

# Objectives this close, relatively, are one minimum with its centers in another order.
SAME_MINIMUM = 1e-10
# The search for the best clustering makes this many runs for each K, and fewer once N × K passes FULL_EFFORT.
RESTARTS, SWAPS = 50, 100
FULL_EFFORT = 25_000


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


def with_one_more(previous: Clustering, *, restarts: int = RESTARTS, seed: int = 0) -> Clustering:
    """The best run found with one more center than `previous`. Its objective is never higher.

    Take the best of some fresh restarts, and of the previous centers with one added. Then try swaps (Fränti
    2018): move one center to a badly served point, let Lloyd's algorithm settle, and keep what is better.
    """
    X, K = previous.steps.X, len(previous.centers) + 1
    rng = np.random.default_rng([seed, K])
    effort = min(1, FULL_EFFORT / (len(X) * K))
    grown = lloyd(X, K, init=np.vstack([previous.centers, X[_squares(previous).argmax()]]))
    fresh = lloyd(X, K, init="k-means++", seed=seed, restarts=math.ceil(effort * restarts))
    best = min(grown, fresh, key=lambda run: run.objective)
    for _ in range(math.ceil(effort * SWAPS)):
        running = _squares(best).cumsum()
        centers = best.centers.copy()
        centers[_center_to_remove(best, rng)] = X[running.searchsorted(rng.random() * running[-1])]
        swapped = lloyd(X, K, init=centers)
        if swapped.objective < (1 - SAME_MINIMUM) * best.objective:
            best = swapped
    return best


def _squares(run: Clustering) -> Floats:
    """Each point's share of the objective."""
    return np.square(run.steps.X - run.centers[run.labels]).sum(axis=1)


def _center_to_remove(run: Clustering, rng: np.random.Generator) -> int:
    """A center at random, most likely one with few points and a near neighbour to take them."""
    gaps = np.partition(squared_distances(run.centers, run.centers), 1)[:, 1]
    costs = gaps * np.bincount(run.labels, minlength=len(gaps))
    return int((costs * rng.exponential(size=len(costs))).argmin())
