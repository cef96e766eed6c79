"""The table of bumps, and sums of bumps that underflow."""

import math

import numpy as np

from core.constants import LOWEST_EXPONENT, TINY, TINY_EXPONENT, UNDERFLOW_SHARE, Floats
from core.loops.jit import loop, vector_loop

# A term that is e⁻⁴⁰ of another is lost in its rounding.
NEGLIGIBLE = 40.0


@vector_loop
def exponents(X: Floats, centers: Floats, gammas: Floats) -> Floats:
    N, d = X.shape
    columns = np.ascontiguousarray(X.T)
    table = np.zeros((len(centers), N))
    for k in range(len(centers)):
        row, gamma = table[k], gammas[k]
        for j in range(d):
            column, center = columns[j], centers[k, j]
            for n in range(N):
                row[n] += (column[n] - center) ** 2
        for n in range(N):
            exponent = -gamma * row[n]
            row[n] = exponent if exponent >= LOWEST_EXPONENT else -np.inf
    return table


@vector_loop
def add_bias(values: Floats, weights: Floats, bias: float) -> float:
    total = np.abs(weights).sum()
    limit = max(UNDERFLOW_SHARE * total, TINY)
    underflows = 0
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
