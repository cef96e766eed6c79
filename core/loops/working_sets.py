"""The choice of the multipliers for one round of the SVM's solver."""

import math

import numpy as np

from core.constants import RESIDUAL_TOLERANCE, Floats
from core.loops.jit import loop


@loop
def rank(y: Floats, C: float, beta: Floats, r: Floats, noise: Floats, most: int) -> tuple[Floats, int, int]:
    N = len(y)
    listed, distances = np.empty(N, np.int64), np.empty(N)
    top, bottom, highest, lowest, free, total = 0, 0, -math.inf, math.inf, 0, 0.0
    for n in range(N):
        rises, falls = beta[n] < max(C * y[n], 0.0), beta[n] > min(C * y[n], 0.0)
        if rises & (r[n] > highest):
            top, highest = n, r[n]
        if falls & (r[n] < lowest):
            bottom, lowest = n, r[n]
        if rises & falls:
            listed[free], free, total = n, free + 1, total + r[n]
    b = total / free if free else (highest + lowest) / 2
    violators, count = np.empty(N, np.int64), 0
    for n in range(N):
        rises, falls = beta[n] < max(C * y[n], 0.0), beta[n] > min(C * y[n], 0.0)
        excess, tolerance = r[n] - b, RESIDUAL_TOLERANCE + noise[n]
        distances[n], violators[count] = abs(excess), n
        count += (rises & (excess > tolerance)) | (falls & (excess < -tolerance))
    taken = 0
    if count:
        for k in range(most):
            distances[violators[k * count // most]] = -1
        for k in range(free):
            distances[listed[k]] = -1
        distances[top] = distances[bottom] = -1
        for n in range(N):
            taken += distances[n] < 0
    return distances, free, taken
