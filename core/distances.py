"""Distances between two sets of points, from differences of coordinates, so that no digits cancel."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core import deadline
from core.backend import compiled_in
from core.constants import Floats, Ints

# Numbers held at once, where only a result for each row is wanted: few enough for the processor's cache.
BLOCK = 1 << 15


def squared_distances(A: Floats, B: Floats) -> Floats:
    """‖a − b‖² for each row a of A and each row b of B, with shape (len(A), len(B))."""
    squares = np.square(A[:, 0, None] - B[:, 0])
    for axis in range(1, A.shape[1]):
        squares += np.square(A[:, axis, None] - B[:, axis])
    return squares


@compiled_in("distances")
def nearest(X: Floats, centers: Floats) -> tuple[Ints, Floats]:
    """For each row of X, the nearest center and the squared distance to it. A tie goes to the lower index."""
    indices = in_blocks(lambda block: squared_distances(block, centers).argmin(axis=1), X, len(centers))
    return indices, ((X - centers[indices]) ** 2).sum(axis=1)


@compiled_in("distances")
def sum_within(X: Floats, centers: Floats, radius: float, weights: Floats) -> Floats:
    """For each row of X, the total weight of the centers within the radius."""
    return in_blocks(
        lambda block: (squared_distances(block, centers) <= radius * radius) @ weights, X, len(centers)
    )


def in_blocks(each: Callable[[Floats], NDArray[Any]], X: Floats, width: int) -> NDArray[Any]:
    """`each(X)`, some rows at a time, where each row takes `width` numbers to work out."""
    rows, results = max(BLOCK // max(width, 1), 16), []
    for start in range(0, max(len(X), 1), rows):
        deadline.check()
        results.append(each(X[start : start + rows]))
    return np.concatenate(results)
