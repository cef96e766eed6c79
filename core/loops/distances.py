"""Searches by distance, one center at a time, and k-means, which is made of them.

The points come as `columns`, a coordinate at a time, so that one instruction treats several. No
multiplication is fused with an addition: that would round the coordinates unequally, and so break ties.
"""

import numpy as np

from core import deadline
from core.constants import Floats, Ints
from core.loops.arithmetic import measure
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


def kmeans_plus_plus(X: Floats, draws: Floats) -> Ints:
    return _greedy_draws(X.T.copy(), X.copy(), draws)


@loop
def _nearest(columns: Floats, centers: Floats) -> tuple[Floats, Floats]:
    """For each point, the nearest center and the squared distance to it."""
    d, N = columns.shape
    all_indices, all_least, squares = np.zeros(N), np.full(N, np.inf), np.empty(N)
    block = BLOCK if d == 2 else N + 1  # In the plane, the distances need not pass through memory.
    for start in range(0, N, block):
        indices, least = all_indices[start : start + block], all_least[start : start + block]
        x1, x2 = columns[0, start:], columns[-1, start:]
        for k in range(len(centers)):
            if d != 2:
                measure(columns, centers[k], squares)
            c1, c2 = centers[k, 0], centers[k, -1]
            for n in range(len(least)):
                square = (x1[n] - c1) ** 2 + (x2[n] - c2) ** 2 if d == 2 else squares[n]
                # Added as a float: an `if` compiles to a masked store, which is slow on AMD's processors.
                indices[n] += k - indices[n] if square < least[n] else 0.0
                least[n] = min(least[n], square)
    return all_indices, all_least


@loop
def _votes(columns: Floats, centers: Floats, radius: float, weights: Floats) -> Floats:
    squares, votes = np.empty(columns.shape[1]), np.zeros(columns.shape[1])
    for k, weight in enumerate(weights):
        measure(columns, centers[k], squares)
        for n in range(len(votes)):
            votes[n] += weight if squares[n] <= radius * radius else 0.0
    return votes


@loop
def _greedy_draws(columns: Floats, X: Floats, draws: Floats) -> Ints:
    N, chosen = len(X), np.empty(len(draws), np.int64)
    least, squares, running = np.full(N, np.inf), np.empty(N), np.empty(N)
    chosen[0] = int(draws[0, 0] * N)
    for k in range(1, len(draws)):
        measure(columns, X[chosen[k - 1]], squares)
        total, best = 0.0, np.inf
        for n in range(N):
            least[n] = min(least[n], squares[n])
            total = running[n] = total + least[n]
        if total == 0:
            return chosen[:k]
        for draw in draws[k]:
            candidate, objective = 0, 0.0
            while candidate < N - 1 and running[candidate] <= draw * total:
                candidate += 1
            measure(columns, X[candidate], squares)
            for n in range(N):
                objective += min(least[n], squares[n])
            if objective < best:
                best, chosen[k] = objective, candidate
    return chosen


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
    centers, labels = starts.copy(), np.zeros(columns.shape[1], np.int64)
    trails, objectives = np.empty(32 * centers.size), np.empty(64)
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
