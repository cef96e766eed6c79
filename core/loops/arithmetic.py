"""The arithmetic that loops in other files share. All of it compiles to vector instructions."""

import math

import numpy as np

from core.constants import Floats
from core.loops.jit import inner_loop, inner_ordered_loop, inner_vector_loop

# ln 2 in two parts, so that a whole multiple of the first is exact.
LN2_HIGH, LN2_LOW = 0.6931471803691238, 1.9082149292705877e-10
SERIES = tuple(1 / math.factorial(k) for k in range(13, -1, -1))


@inner_ordered_loop
def exp_minus(t: float, cutoff: float) -> float:
    """exp(−t) for t ≥ 0, to the last bit or so; but 0 from the `cutoff` on, which must be below 700."""
    x = -min(t, cutoff)
    k = np.floor(x * (1 / LN2_HIGH) + 0.5)
    x = (x - k * LN2_HIGH) - k * LN2_LOW
    series = 0.0
    for coefficient in SERIES:
        series = series * x + coefficient
    power = np.int64((np.int64(np.int32(k)) + 1023) << 52).view(np.float64)
    return series * power if t < cutoff else 0.0


@inner_loop
def measure(columns: Floats, center: Floats, squares: Floats) -> None:
    """Fill `squares` with each point's squared distance from the center. A point is one of the `columns`."""
    squares.fill(0.0)
    for axis in range(len(center)):
        x, middle = columns[axis], center[axis]
        for n in range(len(squares)):
            squares[n] += (x[n] - middle) ** 2


@inner_ordered_loop
def bump(columns: Floats, center: Floats, gamma: float, cutoff: float, heights: Floats) -> None:
    """Fill `heights` with exp(−γ‖x − center‖²) at each point."""
    measure(columns, center, heights)
    for n in range(len(heights)):
        heights[n] = exp_minus(gamma * heights[n], cutoff)


@inner_vector_loop
def subtract(target: Floats, amount: float, vector: Floats) -> None:
    for n in range(len(target)):
        target[n] -= amount * vector[n]


@inner_vector_loop
def dot(a: Floats, b: Floats) -> float:
    total = 0.0
    for n in range(len(a)):
        total += a[n] * b[n]
    return total


@inner_vector_loop
def kth_smallest(values: Floats, k: int) -> float:
    """Counted from 0. Each value that could be it is tried, by counting those below."""
    low, high = -math.inf, math.inf
    for stride in (97, 1):  # A coarse pass first keeps it quick where the values are in order.
        for m in range(0, len(values), stride):
            if (low < values[m]) & (values[m] < high):
                trial, below = values[m], 0
                for n in range(len(values)):
                    below += values[n] < trial
                low, high = (trial, high) if below <= k else (low, trial)
    return low
