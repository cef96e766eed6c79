"""Where Lloyd's algorithm begins."""

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats
from core.compiled import loop
from core.errors import InputError

INITS = ("points", "uniform", "k-means++")
# k-means++ keeps the best of this many draws for each center. Fixed, so that raising K keeps earlier starts.
TRIALS = 5


def starting_centers(X: ArrayLike, K: int, init: str | ArrayLike = "points", seed: int = 0) -> Floats:
    """K starting centers. Raising K keeps the earlier ones.

    "points" draws distinct data points. "k-means++" does too, favouring those far from the centers so far
    (Arthur and Vassilvitskii 2007). Both repeat themselves if X has fewer than K distinct points.
    "uniform" draws from the smallest box around X. An array of K rows is taken as it is.
    """
    X, K = data_points(X), checks.count(K, "K")
    return draw_starts(X, K, init, checks.count(seed, "seed", least=0), 1)[0]


def data_points(X: ArrayLike) -> Floats:
    X = checks.points(X)
    if not len(X):
        raise InputError("X has no points, and Lloyd's algorithm needs at least one.")
    return X


def draw_starts(X: Floats, K: int, init: str | ArrayLike, seed: int, runs: int) -> list[Floats]:
    """A set of starting centers for each run, from checked input. An array gives one set only."""
    if not isinstance(init, str):
        centers = checks.points(init, "init", d=X.shape[1])
        if len(centers) != K:
            raise InputError(f"init must hold K = {K} centers, but holds {len(centers)}.")
        return [centers]
    rng = np.random.default_rng(seed)
    if init == "points":
        return [_first_distinct(X, K, rng.random(len(X))) for _ in range(runs)]
    if init == "uniform":
        return [rng.uniform(X.min(axis=0), X.max(axis=0), (K, X.shape[1])) for _ in range(runs)]
    if init == "k-means++":
        return [_spread_out(X, rng.random((K, TRIALS))) for _ in range(runs)]
    raise InputError(f"init must be one of {', '.join(INITS)}, or an array of centers, not {init!r}.")


@loop
def _first_distinct(X: Floats, K: int, tickets: Floats) -> Floats:
    """The K distinct points with the lowest tickets. A new point leaves the others' tickets alone."""
    centers = np.empty((K, X.shape[1]))
    for k in range(K):
        winner = int(np.argmin(tickets))
        if tickets[winner] == np.inf:
            return _repeat(centers, k)
        for j in range(X.shape[1]):
            centers[k, j] = X[winner, j]
        for n in range(len(X)):
            if _squared_distance(X, n, winner) == 0:
                tickets[n] = np.inf
    return centers


@loop
def _spread_out(X: Floats, draws: Floats) -> Floats:
    """Greedy k-means++: of a few points drawn with chance ∝ distance², keep the one that helps most."""
    N, K = len(X), len(draws)
    centers = np.empty((K, X.shape[1]))
    nearest = np.full(N, np.inf)
    winner = int(draws[0, 0] * N)
    for k in range(K):
        if k > 0:
            running = np.cumsum(nearest)
            if running[-1] == 0:
                return _repeat(centers, k)
            least = np.inf
            for draw in draws[k]:
                candidate = 0
                while candidate < N - 1 and running[candidate] <= draw * running[-1]:
                    candidate += 1
                objective = 0.0
                for n in range(N):
                    objective += min(nearest[n], _squared_distance(X, n, candidate))
                if objective < least:
                    least, winner = objective, candidate
        for j in range(X.shape[1]):
            centers[k, j] = X[winner, j]
        for n in range(N):
            nearest[n] = min(nearest[n], _squared_distance(X, n, winner))
    return centers


@loop
def _squared_distance(X: Floats, n: int, m: int) -> float:
    total = 0.0
    for j in range(X.shape[1]):
        total += (X[n, j] - X[m, j]) ** 2
    return total


@loop
def _repeat(centers: Floats, found: int) -> Floats:
    for k in range(found, len(centers)):
        for j in range(centers.shape[1]):
            centers[k, j] = centers[k - found, j]
    return centers
