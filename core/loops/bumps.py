"""The table of bumps and their sums. The points are `columns`, a coordinate at a time."""

import math

import numpy as np

from core.constants import LOWEST_EXPONENT, TINY, TINY_EXPONENT, UNDERFLOW_SHARE, Floats
from core.loops.arithmetic import bump, measure, subtract
from core.loops.jit import loop, vector_loop

# A term that is e⁻⁴⁰ of another is lost in its rounding.
NEGLIGIBLE = 40.0


def bump_table(X: Floats, centers: Floats, gammas: Floats) -> Floats:
    return _table(X.T.copy(), centers, gammas)


def sums_at(X: Floats, centers: Floats, gammas: Floats, weights: Floats, bias: float) -> tuple[Floats, float]:
    return _sums(X.T.copy(), centers, gammas, weights, float(bias))


@loop
def _table(columns: Floats, centers: Floats, gammas: Floats) -> Floats:
    table = np.empty((len(centers), columns.shape[1]))
    for k in range(len(centers)):
        bump(columns, centers[k], gammas[k], -LOWEST_EXPONENT, table[k])
    return table


@loop
def _sums(
    columns: Floats, centers: Floats, gammas: Floats, weights: Floats, bias: float
) -> tuple[Floats, float]:
    values, heights = np.zeros(columns.shape[1]), np.empty(columns.shape[1])
    for k, weight in enumerate(weights):
        bump(columns, centers[k], gammas[k], -LOWEST_EXPONENT, heights)
        subtract(values, -weight, heights)
    return values, _add_bias(values, weights, bias)


@loop
def sums_on_grid(
    xs: Floats, ys: Floats, centers: Floats, gammas: Floats, weights: Floats, bias: float
) -> tuple[Floats, float]:
    along_x, along_y = np.empty((len(centers), len(xs))), np.empty((len(centers), len(ys)))
    for k, weight in enumerate(weights):
        bump(xs.reshape((1, len(xs))), centers[k, :1], gammas[k], -LOWEST_EXPONENT, along_x[k])
        bump(ys.reshape((1, len(ys))), centers[k, 1:], gammas[k], -LOWEST_EXPONENT, along_y[k])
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
        measure(columns, X[n], scaled_squares)
        least = np.inf
        for k in range(K):
            scaled_squares[k] *= shares[k]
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
