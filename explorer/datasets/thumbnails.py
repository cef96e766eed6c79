"""Points small enough to choose a data set by: rows of (x, y, label), with x and y from −100 to 100."""

import functools

import numpy as np

from core.checks import Floats
from explorer.datasets import DATA_SETS, Recipe, rows
from explorer.frame import Array
from explorer.scene import Scene
from explorer.scene.data import DataName

N = 220  # enough for the spirals and the checkerboard to show
REACH = 100


@functools.cache
def of_data_set(name: DataName) -> Array:
    return _shrunk(np.vstack(rows(Recipe(name, N, DATA_SETS[name].noise, 0))))


def of_own_points(scene: Scene) -> Array:
    every = 1 + len(scene.points or ()) // N
    xy = np.reshape((scene.points or ())[::every], (-1, 2))
    return _shrunk(np.column_stack([xy, scene.labels[::every] or np.zeros(len(xy))]))


def _shrunk(points: Floats) -> Array:
    if not len(points):
        return points.astype(np.int8)
    xy = points[:, :2] - (points[:, :2].min(axis=0) + points[:, :2].max(axis=0)) / 2
    reach = np.abs(xy).max(axis=0)
    return np.column_stack([REACH * (xy / np.where(reach, reach, 1)), points[:, 2]]).astype(np.int8)
