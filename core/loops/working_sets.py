"""The choice of the multipliers for one round of the SVM's solver."""

import math

import numpy as np

from core.constants import RESIDUAL_TOLERANCE, Floats, Ints
from core.loops.arithmetic import kth_smallest
from core.loops.jit import loop


@loop
def choose(
    y: Floats, C: float, beta: Floats, r: Floats, noise: Floats, most: int, neighbours: int
) -> tuple[Ints, int]:
    N = len(y)
    listed, distances = np.empty(N, np.int64), np.empty(N)
    top, bottom, highest, lowest, free, total = 0, 0, -math.inf, math.inf, 0, 0.0
    for n in range(N):
        rises, falls = beta[n] < max(C * y[n], 0.0), beta[n] > min(C * y[n], 0.0)
        if (r[n] if rises else -math.inf) > highest:
            top, highest = n, r[n]
        if (r[n] if falls else math.inf) < lowest:
            bottom, lowest = n, r[n]
        if rises & falls:
            free, total = free + 1, total + r[n]
    b, violators = total / free if free else (highest + lowest) / 2, 0
    for n in range(N):
        rises, falls = beta[n] < max(C * y[n], 0.0), beta[n] > min(C * y[n], 0.0)
        excess, tolerance = r[n] - b, RESIDUAL_TOLERANCE + noise[n]
        distances[n], listed[violators] = -1.0 if rises & falls else abs(excess), n
        violators += (rises & (excess > tolerance)) | (falls & (excess < -tolerance))
    sample = min(most, violators)
    for k in range(sample):
        distances[listed[k * violators // sample]] = -1
    distances[top] = distances[bottom] = -1
    size = free + neighbours
    for n in range(N):
        size += distances[n] < 0
    size = min(size, N)
    farthest, ties, count = kth_smallest(distances, size - 1), size, 0
    for n in range(N):
        ties -= distances[n] < farthest
    for n in range(N):
        listed[count], tied = n, distances[n] == farthest
        count, ties = count + ((distances[n] < farthest) | (tied & (ties > 0))), ties - tied
    return listed[:count], violators
