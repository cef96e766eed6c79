"""Lloyd's algorithm on a Plane, from starts that hold still while the user edits."""

import numpy as np

from core import Clustering, lloyd
from core.checks import Floats
from core.starts import starting_centers
from explorer.memo import remembered
from explorer.plane import Plane
from explorer.scene import Scene


def clustering(scene: Scene, plane: Plane) -> Clustering | None:
    """The run that the Scene describes, with no more centers than distinct points. None on an empty board."""
    if not len(plane.points):
        return None
    return _clustering(plane, scene.K, scene.init, scene.start_seed, scene.starts[: scene.K])


@remembered
def _clustering(
    plane: Plane, K: int, init: str, seed: int, fixed: tuple[tuple[float, float], ...]
) -> Clustering:
    distinct = np.unique(plane.points.view(complex)).view(float).reshape(-1, 2)
    K = min(K, len(distinct))
    starts = plane.from_user(fixed[:K])
    if len(starts) < K:
        if init == "points":
            starts = _nearest_points(plane, distinct, starts, K, seed)
        else:
            starts = np.vstack([starts, starting_centers(plane.points, K, init, seed)[len(starts) :]])
    return lloyd(plane.points, K, init=starts)


def _nearest_points(plane: Plane, distinct: Floats, starts: Floats, K: int, seed: int) -> Floats:
    """Add starts, each the unused point nearest to a seeded spot of the window.

    Points drawn by their index would all change with each click on a blank board. These rarely do.
    """
    left, right, bottom, top = plane.box
    shares = np.random.default_rng(seed).uniform(0.1, 0.9, (K, 2))
    spots = shares * (right - left, top - bottom) + (left, bottom)
    places = distinct.view(complex).ravel()
    unused = ~np.isin(places, starts.view(complex))
    chosen = []
    for spot in spots[len(starts) :].view(complex).ravel():
        chosen.append(np.where(unused, np.abs(places - spot), np.inf).argmin())
        unused[chosen[-1]] = False
    return np.vstack([starts, distinct[chosen]])
