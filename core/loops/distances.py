"""Searches by distance, one center at a time."""

import numpy as np

from core.constants import Floats, Ints
from core.loops.jit import loop


def nearest(X: Floats, centers: Floats) -> tuple[Ints, Floats]:
    return _nearest(X.T.copy(), centers.copy())


def sum_within(X: Floats, centers: Floats, radius: float, weights: Floats) -> Floats:
    return _votes(X.T.copy(), centers.copy(), radius, weights.copy())


@loop
def _measure(columns: Floats, center: Floats, squares: Floats) -> None:
    """Fill `squares` with the squared distance from the center to each place, a column of `columns`."""
    squares[:] = 0.0
    for axis in range(len(center)):
        x, middle = columns[axis], center[axis]
        for p in range(len(squares)):
            squares[p] += (x[p] - middle) ** 2


@loop
def _nearest(columns: Floats, centers: Floats) -> tuple[Ints, Floats]:
    """For each place, the nearest center and the squared distance to it."""
    P = columns.shape[1]
    squares, least, index = np.empty(P), np.full(P, np.inf), np.zeros(P, dtype=np.int64)
    for n in range(len(centers)):
        _measure(columns, centers[n], squares)
        for p in range(P):
            index[p] = n if squares[p] < least[p] else index[p]
            least[p] = min(least[p], squares[p])
    return index, least


@loop
def _votes(columns: Floats, centers: Floats, radius: float, weights: Floats) -> Floats:
    squares, votes = np.empty(columns.shape[1]), np.zeros(columns.shape[1])
    for n in range(len(centers)):
        _measure(columns, centers[n], squares)
        weight = weights[n]
        for p in range(len(votes)):
            votes[p] += weight if squares[p] <= radius * radius else 0.0
    return votes
