"""Points small enough to choose a data set by: rows of (x, y, label), with x and y from −100 to 100."""

import functools

import numpy as np

from core.checks import Floats, Ints
from core.samples import GENERATORS
from explorer.datasets import DATA_SETS, Recipe, rows
from explorer.frame import Array
from explorer.scene import Scene
from explorer.scene.data import DataName

N = 200  # enough for the spirals to show
CELLS = 12  # across a data set that fills its square; a multiple of the checkerboard's four
REACH = 100


@functools.cache
def of_data_set(name: DataName) -> Array:
    generator, noise = DATA_SETS[name].generator, DATA_SETS[name].noise
    if generator is None:
        return _shrunk(np.vstack(rows(Recipe(name, N, noise, 0)))[:N])
    points = rows(Recipe(name, N, noise, 0))[0] if GENERATORS[generator].density else _even(name)
    return (points * (REACH, REACH, 1)).astype(np.int8)


def _even(name: DataName) -> Floats:
    """Of a large sample, the point nearest each cell's middle: clumps would hide the pattern."""
    points = rows(Recipe(name, 8 * CELLS**2, DATA_SETS[name].noise, 0))[0]
    middles = (np.indices((CELLS, CELLS)).reshape(2, -1).T + 0.5) * 2 / CELLS - 1
    return points[np.linalg.norm(middles[:, None] - points[:, :2], axis=2).argmin(axis=1)]


def of_own_points(scene: Scene) -> Array:
    every = 1 + len(scene.sample.points or ()) // N
    xy = np.reshape((scene.sample.points or ())[::every], (-1, 2))
    return _shrunk(np.column_stack([xy, scene.sample.labels[::every] or np.zeros(len(xy))]))


def of_rows(points: Floats, labels: Ints) -> Array:
    return _shrunk(np.column_stack([points, labels])[:: 1 + len(points) // N])


def _shrunk(points: Floats) -> Array:
    if not len(points):
        return points.astype(np.int8)
    xy = points[:, :2] - (points[:, :2].min(axis=0) + points[:, :2].max(axis=0)) / 2
    reach = np.abs(xy).max(axis=0)
    return np.column_stack([REACH * (xy / np.where(reach, reach, 1)), points[:, 2]]).astype(np.int8)
