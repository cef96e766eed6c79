"""Distances between two sets of points, from differences of coordinates, so that no digits cancel."""

import numpy as np

from core.backend import compiled_in
from core.constants import Floats, Ints

# Distances held at once, where only a result for each row is wanted.
BLOCK = 1 << 18


def squared_distances(A: Floats, B: Floats) -> Floats:
    """‖a − b‖² for each row a of A and each row b of B, with shape (len(A), len(B))."""
    squares = np.zeros((len(A), len(B)))
    for a, b in zip(A.T, B.T, strict=True):
        squares += (a[:, None] - b) ** 2
    return squares


@compiled_in("distances")
def nearest(X: Floats, centers: Floats) -> tuple[Ints, Floats]:
    """For each row of X, the nearest center and the squared distance to it. A tie goes to the lower index."""
    indices = np.concatenate(
        [squared_distances(block, centers).argmin(axis=1) for block in _blocks(X, centers)]
    )
    return indices, ((X - centers[indices]) ** 2).sum(axis=1)


@compiled_in("distances")
def sum_within(X: Floats, centers: Floats, radius: float, weights: Floats) -> Floats:
    """For each row of X, the total weight of the centers within the radius."""
    near = (squared_distances(block, centers) <= radius * radius for block in _blocks(X, centers))
    return np.concatenate([mask @ weights for mask in near])


def _blocks(X: Floats, centers: Floats) -> list[Floats]:
    return np.array_split(X, 1 + len(X) * len(centers) // BLOCK)
