"""Where Lloyd's algorithm begins."""

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.backend import compiled_in
from core.checks import Floats, Ints
from core.distances import squared_distances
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
    X, K = checks.some_points(X), checks.count(K, "K")
    return draw_starts(X, K, init, checks.count(seed, "seed", least=0), 1)[0]


def random_partition(X: ArrayLike, K: int, seed: int = 0) -> tuple[Ints, Floats]:
    """Deal the points at random into K clusters of equal size. Gives each one's cluster, and the means."""
    X, K = checks.some_points(X), checks.count(K, "K")
    if len(X) < K:
        raise InputError(f"{K} clusters need as many points, and X has {len(X)}.")
    labels = np.random.default_rng(checks.count(seed, "seed", least=0)).permutation(len(X)) % K
    return labels, np.array([X[labels == k].mean(axis=0) for k in range(K)])


def draw_starts(X: Floats, K: int, init: str | ArrayLike, seed: int, runs: int) -> list[Floats]:
    """A set of starting centers for each run, from checked input. An array gives one set only."""
    if not isinstance(init, str):
        centers = checks.points(init, "init", d=X.shape[1])
        if len(centers) != K:
            raise InputError(f"init must hold K = {K} centers, but holds {len(centers)}.")
        return [centers]
    rng = np.random.default_rng(seed)
    if init == "uniform":
        return [rng.uniform(X.min(axis=0), X.max(axis=0), (K, X.shape[1])) for _ in range(runs)]
    if init == "points":
        drawn = [first_distinct(X, K, rng.random(len(X))) for _ in range(runs)]
    elif init == "k-means++":
        drawn = [kmeans_plus_plus(X, rng.random((K, TRIALS))) for _ in range(runs)]
    else:
        raise InputError(f"init must be one of {', '.join(INITS)}, or an array of centers, not {init!r}.")
    return [X[rows[np.arange(K) % len(rows)]] for rows in drawn]


def first_distinct(X: Floats, K: int, priorities: Floats) -> Ints:
    """The rows of up to K distinct points, in order of `priorities`, which a new point does not disturb."""
    rows: dict[tuple[float, ...], int] = {}
    for n in priorities.argsort():
        rows.setdefault(tuple(X[n].tolist()), n)
        if len(rows) == K:
            break
    return np.array(list(rows.values()))


@compiled_in("distances")
def kmeans_plus_plus(X: Floats, draws: Floats) -> Ints:
    """Rows by greedy k-means++: of a few drawn with chance ∝ distance², the one that helps most."""
    chosen = [int(draws[0, 0] * len(X))]
    squares = squared_distances(X[chosen], X)[0]
    while len(chosen) < len(draws) and squares.any():
        running = squares.cumsum()
        candidates = np.searchsorted(running[:-1], draws[len(chosen)] * running[-1], side="right")
        outcomes = np.minimum(squares, squared_distances(X[candidates], X))
        best = outcomes.cumsum(axis=1)[:, -1].argmin()  # summed in order, so that both twins break ties alike
        chosen, squares = [*chosen, candidates[best]], outcomes[best]
    return np.array(chosen)
