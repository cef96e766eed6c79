"""Lloyd's algorithm on a Plane, from starts that hold still while the user edits."""

from functools import lru_cache, partial

import numpy as np

from core import Clustering, lloyd
from core.checks import Floats, Ints
from core.minima import Minima, many_starts, with_one_more
from core.starts import INITS, random_partition, starting_centers
from explorer.compute.cache import cached
from explorer.datasets.plane import Plane
from explorer.frame import Array, Box
from explorer.scene import Scene

CHEAP = 2_000  # points × centers


def clustering(scene: Scene, plane: Plane) -> Clustering | None:
    """The run that the Scene describes, with no more centers than distinct points. None on an empty board."""
    if not len(plane.points):
        return None
    return _clustering(
        plane,
        scene.models.K,
        scene.models.init,
        scene.models.start_seed,
        scene.sample.starts[: scene.models.K],
    )


@cached
def _clustering(
    plane: Plane, K: int, init: str, seed: int, fixed: tuple[tuple[float, float], ...]
) -> Clustering:
    distinct = distinct_points(plane)
    K = min(K, len(distinct))
    return lloyd(plane.points, K, init=_completed(plane, distinct, plane.from_user(fixed[:K]), K, init, seed))


def placed_by_hand(scene: Scene, plane: Plane) -> bool:
    """Whether the run has a start that `init` does not account for. It outlasts a change of K."""
    if scene.sample.starts_by_hand or not scene.sample.starts or not len(plane.points):
        return scene.sample.starts_by_hand
    fresh = _clustering(plane, scene.models.K, scene.models.init, scene.models.start_seed, ()).starts
    # An edit fixes the starts of the points as they were, which a fresh draw need not repeat.
    drawn = fresh if scene.sample.points is None else np.vstack([fresh, plane.points])
    return not all(
        np.isclose(drawn, start).all(axis=1).any()
        for start in plane.from_user(scene.sample.starts[: scene.models.K])
    )


def partition(scene: Scene, plane: Plane, run: Clustering) -> Ints | None:
    """Each point's random cluster, if the run starts from the means of those."""
    if scene.models.init != "partition":
        return None
    labels, means = random_partition(plane.points, len(run.starts), scene.models.start_seed)
    return labels if np.allclose(means, run.starts) else None


def minima(plane: Plane, K: int, init: str) -> Minima:
    """The runs of the first forty values of `start_seed`."""
    distinct = distinct_points(plane)
    K = min(K, len(distinct))
    return many_starts(plane.points, K, init=partial(_completed, plane, distinct, distinct[:0], K, init))


def best_up_to(plane: Plane, K: int) -> list[Clustering]:
    """The best clustering known with 1, 2, …, K centers, as far as there are distinct points."""
    return [_best(plane, count) for count in range(1, min(K, len(distinct_points(plane))) + 1)]


def best(plane: Plane, K: int) -> Clustering:
    return best_up_to(plane, K)[-1]


@cached
def _best(plane: Plane, K: int) -> Clustering:
    """Where they are cheap, the runs from drawn centers take part, so that none of them beats it."""
    if K == 1:
        return lloyd(plane.points, 1)
    inits = INITS if len(plane.points) * K <= CHEAP else ()
    found = [with_one_more(_best(plane, K - 1)), *(minima(plane, K, init).best for init in inits)]
    return min(found, key=lambda run: run.objective)


def distinct_points(plane: Plane) -> Floats:
    return np.unique(plane.points.view(complex), equal_nan=False).view(float).reshape(-1, 2)


def _completed(plane: Plane, distinct: Floats, starts: Floats, K: int, init: str, seed: int) -> Floats:
    """`starts`, and as many more as make K."""
    if len(starts) == K:
        return starts
    if init == "points":
        return _nearest_points(plane, distinct, starts, K, seed)
    if init == "partition":
        _, drawn = random_partition(plane.points, K, seed)
    else:
        drawn = starting_centers(plane.points, K, init, seed)
    return np.vstack([starts, drawn[len(starts) :]])


def _nearest_points(plane: Plane, distinct: Floats, starts: Floats, K: int, seed: int) -> Floats:
    """Add starts, each the unused point nearest to a seeded spot of the window.

    Points drawn by their index would all change with each click on a blank board. These rarely do.
    """
    places = distinct.view(complex).ravel()
    distances = np.abs(_spots(plane.whole, K, seed)[len(starts) :] - places)
    if len(starts):
        distances[:, np.isin(places, starts.view(complex))] = np.inf
    chosen = []
    for row in distances:
        chosen.append(row.argmin())
        distances[:, chosen[-1]] = np.inf
    return np.concatenate([starts, distinct[chosen]])


@lru_cache
def _spots(window: Box, K: int, seed: int) -> Array:
    """A column of complex numbers."""
    left, right, bottom, top = window
    shares = np.random.default_rng(seed).uniform(0.1, 0.9, (K, 2))
    return (shares * (right - left, top - bottom) + (left, bottom)).view(complex)
