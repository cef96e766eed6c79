"""Lloyd's two half-steps. X comes column by column, so its transpose is contiguous."""

from functools import partial

import numpy as np

from core.constants import Floats, Ints
from core.loops.jit import loop

# Points compared with every center at once: few enough to stay in the fastest cache.
BLOCK = 512


def assign(X: Floats, centers: Floats, before: Ints) -> tuple[Ints, float, float]:
    return _assign(X.T, centers, before)


def move(X: Floats, centers: Floats, labels: Ints) -> Floats:
    return _move(X.T, centers, labels)


# Sums may be reordered. A fused multiply-add would round the coordinates unequally, and so break ties.
@partial(loop, fastmath={"reassoc"})
def _assign(columns: Floats, centers: Floats, before: Ints) -> tuple[Ints, float, float]:
    d, N = columns.shape
    labels, objective, gain = before.copy(), 0.0, 0.0
    so_far, least, nearest = np.zeros(BLOCK), np.empty(BLOCK), np.empty(BLOCK)
    for start in range(0, N, BLOCK):
        old = labels[start : start + BLOCK]
        size = len(old)
        for n in range(size):
            least[n], nearest[n] = np.inf, 0.0
        for k in range(len(centers)):
            for j in range(d - 1):
                column, center = columns[j, start : start + size], centers[k, j]
                for n in range(size):
                    so_far[n] = (so_far[n] if j else 0.0) + (column[n] - center) ** 2
            column, center = columns[d - 1, start : start + size], centers[k, d - 1]
            for n in range(size):
                distance = so_far[n] + (column[n] - center) ** 2
                # Added as a float: an `if` compiles to a masked store, which is slow on AMD's processors.
                nearest[n] += k - nearest[n] if distance < least[n] else 0.0
                least[n] = min(least[n], distance)
        for n in range(size):
            objective += least[n]
        for n in range(size):
            if nearest[n] != old[n]:
                distance = 0.0
                for j in range(d):
                    distance += (columns[j, start + n] - centers[old[n], j]) ** 2
                gain, old[n] = gain + max(distance - least[n], 0.0), int(nearest[n])
    return labels, objective + gain, objective


@loop
def _move(columns: Floats, centers: Floats, labels: Ints) -> Floats:
    """Each mean is taken about one of its own points: exact for repeated points, and far from the origin."""
    K = len(centers)
    moved, counts, members = centers.copy(), np.zeros(K, np.int64), np.zeros(K, np.int64)
    owner = labels.view(np.uint64)  # An unsigned index is spared the test for a negative one.
    for n in range(len(owner)):
        counts[owner[n]] += 1
        members[owner[n]] = n
    for j in range(len(columns)):
        column = columns[j]
        anchors, sums = column[members], np.zeros(K)
        for n in range(len(owner)):
            sums[owner[n]] += column[n] - anchors[owner[n]]
        for k in range(K):
            if counts[k]:
                moved[k, j] = anchors[k] + sums[k] / counts[k]
    return moved
