"""Searches by distance, one center at a time, and Lloyd's algorithm, which is made of them.

The points come as `columns`, a coordinate at a time, so that one instruction treats several. No
multiplication is fused with an addition: that would round the coordinates unequally, and so break ties.
"""

import numpy as np

from core import deadline
from core.constants import Floats, Ints
from core.loops.jit import WORK_PER_SECOND, loop

# Points compared with every center at once: few enough to stay in the fastest cache.
BLOCK = 1024


def nearest(X: Floats, centers: Floats) -> tuple[Ints, Floats]:
    indices, squares = _nearest(X.T.copy(), centers.copy())
    return indices.astype(np.int64), squares


def sum_within(X: Floats, centers: Floats, radius: float, weights: Floats) -> Floats:
    return _votes(X.T.copy(), centers.copy(), radius, weights.copy())


def settle(X: Floats, centers: Floats, max_moves: int) -> tuple[Floats, Floats, Ints, bool]:
    limit = int(min(max_moves, deadline.seconds_left() * WORK_PER_SECOND / (X.size * (len(centers) + 4))))
    trails, objectives, labels, converged = _settle(X.T.copy(), centers, limit)
    if limit < max_moves and not converged:
        raise deadline.DeadlineExceeded
    return trails.reshape(-1, *centers.shape), objectives, labels, converged


@loop
def _measure(columns: Floats, start: int, center: Floats, squares: Floats) -> None:
    """Fill `squares` with the squared distance from the center to each point, from number `start` on."""
    squares.fill(0.0)
    for axis in range(len(center)):
        x, middle = columns[axis, start:], center[axis]
        for n in range(len(squares)):
            squares[n] += (x[n] - middle) ** 2


@loop
def _nearest(columns: Floats, centers: Floats) -> tuple[Floats, Floats]:
    """For each point, the nearest center and the squared distance to it."""
    d, N = columns.shape
    all_indices, all_least, squares = np.empty(N), np.empty(N), np.empty(min(N, BLOCK))
    all_indices.fill(0.0)
    all_least.fill(np.inf)
    for start in range(0, N, BLOCK):
        indices, least = all_indices[start : start + BLOCK], all_least[start : start + BLOCK]
        x1, x2 = columns[0, start:], columns[-1, start:]
        for k in range(len(centers)):
            if d != 2:  # In the plane, the distances need not pass through memory.
                _measure(columns, start, centers[k], squares[: len(least)])
            c1, c2 = centers[k, 0], centers[k, -1]
            for n in range(len(least)):
                square = (x1[n] - c1) ** 2 + (x2[n] - c2) ** 2 if d == 2 else squares[n]
                # Added as a float: an `if` compiles to a masked store, which is slow on AMD's processors.
                indices[n] += k - indices[n] if square < least[n] else 0.0
                least[n] = min(least[n], square)
    return all_indices, all_least


@loop
def _votes(columns: Floats, centers: Floats, radius: float, weights: Floats) -> Floats:
    squares, votes = np.empty(columns.shape[1]), np.empty(columns.shape[1])
    votes.fill(0.0)
    for k in range(len(centers)):
        _measure(columns, np.int64(0), centers[k], squares)  # type: ignore[arg-type]
        weight = weights[k]
        for n in range(len(votes)):
            votes[n] += weight if squares[n] <= radius * radius else 0.0
    return votes


@loop
def _move(columns: Floats, centers: Floats, labels: Ints) -> None:
    """Each mean is taken about one of its own points: exact for repeated points, and far from the origin."""
    owner = labels.view(np.uint64)  # An unsigned index is spared the test for a negative one.
    counts, sums = np.empty(len(centers)), np.empty(len(centers))
    for axis in range(len(columns)):
        x, anchors = columns[axis], centers[:, axis]
        counts.fill(0.0)
        sums.fill(0.0)
        for n, k in enumerate(owner):
            if counts[k] == 0:
                anchors[k] = x[n]
            counts[k] += 1
            sums[k] += x[n] - anchors[k]
        for k in range(len(centers)):
            anchors[k] += sums[k] / max(counts[k], 1.0)


@loop
def _doubled(values: Floats) -> Floats:
    longer = np.empty(2 * len(values))
    for n in range(len(values)):
        longer[n] = values[n]
    return longer


@loop
def _settle(columns: Floats, starts: Floats, max_moves: int) -> tuple[Floats, Floats, Ints, bool]:
    """The trails come flat."""
    centers, labels = starts.copy(), np.empty(columns.shape[1], np.int64)
    trails, objectives = np.empty(32 * centers.size), np.empty(64)
    labels.fill(0)
    for moves in range(max_moves + 1):
        if moves:
            _move(columns, centers, labels)
        indices, least = _nearest(columns, centers)
        objective, gain, converged = 0.0, 0.0, moves > 0
        for n in range(len(labels)):
            objective += least[n]
            if indices[n] != labels[n]:
                square = 0.0
                for axis in range(len(columns)):
                    square += (columns[axis, n] - centers[labels[n], axis]) ** 2
                gain, labels[n], converged = gain + (square - least[n]), int(indices[n]), False
        if 2 * moves == len(objectives):
            trails, objectives = _doubled(trails), _doubled(objectives)
        for n, value in enumerate(centers.ravel()):
            trails[moves * centers.size + n] = value
        objectives[2 * moves] = min(objective + gain, objectives[2 * moves - 1]) if moves else objective
        objectives[2 * moves + 1] = min(objective, objectives[2 * moves])
        if converged:
            break
    return trails[: (moves + 1) * centers.size], objectives[: 2 * moves + 2], labels, converged
