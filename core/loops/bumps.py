"""The table of bumps and their sums. The points are `columns`, a coordinate at a time."""

import math

import numpy as np

from core.constants import LOWEST_EXPONENT, TINY, TINY_EXPONENT, UNDERFLOW_SHARE, Floats
from core.loops.arithmetic import exp_minus
from core.loops.jit import loop, ordered_loop, vector_loop

# A term that is e⁻⁴⁰ of another is lost in its rounding.
NEGLIGIBLE = 40.0


def bump_table(X: Floats, centers: Floats, gammas: Floats) -> Floats:
    return _table(X.T.copy(), centers, gammas)


def sums_at(X: Floats, centers: Floats, gammas: Floats, weights: Floats, bias: float) -> tuple[Floats, float]:
    return _sums(X.T.copy(), centers, gammas, weights, float(bias))


@ordered_loop
def _bump(columns: Floats, center: Floats, gamma: float, heights: Floats) -> None:
    """Fill `heights` with one bump at each point."""
    heights.fill(0.0)
    for axis in range(len(center)):
        x, middle = columns[axis], center[axis]
        for n in range(len(heights)):
            heights[n] += (x[n] - middle) ** 2
    for n in range(len(heights)):
        heights[n] = exp_minus(gamma * heights[n], -LOWEST_EXPONENT)


@loop
def _table(columns: Floats, centers: Floats, gammas: Floats) -> Floats:
    table = np.empty((len(centers), columns.shape[1]))
    for k in range(len(centers)):
        _bump(columns, centers[k], gammas[k], table[k])
    return table


@ordered_loop
def _sums(
    columns: Floats, centers: Floats, gammas: Floats, weights: Floats, bias: float
) -> tuple[Floats, float]:
    values, heights = np.empty(columns.shape[1]), np.empty(columns.shape[1])
    values.fill(0.0)
    for k, weight in enumerate(weights):
        _bump(columns, centers[k], gammas[k], heights)
        for n in range(len(values)):
            values[n] += weight * heights[n]
    return values, _add_bias(values, weights, bias)


@loop
def sums_on_grid(
    xs: Floats, ys: Floats, centers: Floats, gammas: Floats, weights: Floats, bias: float
) -> tuple[Floats, float]:
    along_x, along_y = np.empty((len(centers), len(xs))), np.empty((len(centers), len(ys)))
    for k, weight in enumerate(weights):
        _bump(xs.reshape((1, len(xs))), centers[k, :1], gammas[k], along_x[k])
        _bump(ys.reshape((1, len(ys))), centers[k, 1:], gammas[k], along_y[k])
        for i in range(len(ys)):
            along_y[k, i] *= weight
    values = np.dot(along_y.T, along_x)
    return values, _add_bias(values.ravel(), weights, bias)


@vector_loop
def _add_bias(values: Floats, weights: Floats, bias: float) -> float:
    """Add in place. Returns the size below which underflow may spoil a value, or 0 if none is so small."""
    total, underflows = 0.0, 0
    for weight in weights:
        total += abs(weight)
    limit = max(UNDERFLOW_SHARE * total, TINY)
    for n in range(len(values)):
        values[n] += bias
        underflows += abs(values[n]) < limit
    return limit if underflows and total else 0.0


@loop
def underflow_safe_sums(X: Floats, centers: Floats, gammas: Floats, weights: Floats) -> Floats:
    used = weights != 0
    columns, weights = np.ascontiguousarray(centers[used].T), weights[used]
    max_gamma = gammas.max()  # Also factored out, since γ‖x − μ‖² itself may overflow.
    shares = gammas[used] / max_gamma
    reach = NEGLIGIBLE + math.log(np.abs(weights).max()) - math.log(np.abs(weights).min())
    K = len(weights)
    values, scaled_squares = np.zeros(len(X)), np.empty(K)
    for n in range(len(X)):
        scaled_squares[:] = 0.0
        for j in range(X.shape[1]):
            column, x = columns[j], X[n, j]
            for k in range(K):
                scaled_squares[k] += shares[k] * (x - column[k]) ** 2
        least = np.inf
        for k in range(K):
            least = min(least, scaled_squares[k])
        total = 0.0
        for k in range(K):
            drop = max_gamma * (scaled_squares[k] - least)
            if drop < reach:
                total += weights[k] * math.exp(-drop)
        if total != 0:
            size = abs(total) * math.exp(max(-max_gamma * least, TINY_EXPONENT))
            values[n] = math.copysign(max(size, TINY), total)
    return values
