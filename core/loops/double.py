"""Compiled loops in double-double arithmetic: a number is the sum of two float64, good to 32 digits.

An array of such numbers has a first axis of length 2: the leading parts, then the trailing parts.
The sums and products are those of Dekker (1971) and of Hida, Li and Bailey (2001).
"""

import math
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any

import numpy as np
from numba.extending import intrinsic

from core.constants import Floats, Ints
from core.loops.jit import loop

Pair = tuple[float, float]

ROUNDING = 2.0**-102  # the error of a short chain of operations, relative to their operands
EXPONENT_CUTOFF = 300.0  # a bump below e^−300 counts as 0, so that the product of two is a normal number
STEPS = 256  # entries of the table of 2^(−j/STEPS), which leaves nine terms of the series for exp


def _pair(value: Decimal | Fraction) -> Pair:
    return float(value), float(Fraction(value) - Fraction(float(value)))


_DIGITS = Context(prec=40)
_LOG_STEP = _DIGITS.divide(_DIGITS.ln(2), STEPS)
_STEP = _pair(_LOG_STEP)
_ROOTS = np.array([_pair(_DIGITS.exp(_DIGITS.multiply(_LOG_STEP, -j))) for j in range(STEPS)]).T.copy()
_HALVES = 0.5 ** np.arange(512.0)
_SIXTH, _TWENTY_FOURTH = _pair(Fraction(1, 6)), _pair(Fraction(1, 24))


def widen(values: Floats) -> Floats:
    """From float64."""
    return np.stack([values, np.zeros_like(values)])


@intrinsic
def _fma(typing: Any, a: Any, b: Any, c: Any) -> Any:
    """_fma(a, b, c) is a·b + c, rounded once."""
    return a(a, a, a), lambda context, builder, signature, arguments: builder.fma(*arguments)


@loop
def _exact_sum(a: float, b: float) -> Pair:
    total = a + b
    part = total - a
    return total, (a - (total - part)) + (b - part)


@loop
def _add_product(c: Pair, a: Pair, b: Pair) -> Pair:
    """c + a·b."""
    lead = a[0] * b[0]
    trail = _fma(a[0], b[1], _fma(a[1], b[0], _fma(a[0], b[0], -lead)))
    total, rest = _exact_sum(c[0], lead)
    rest += c[1] + trail
    high = total + rest
    return high, rest - (high - total)


@loop
def _times(a: Pair, b: Pair) -> Pair:
    return _add_product((0.0, 0.0), a, b)


@loop
def _over(a: Pair, b: Pair) -> Pair:
    first = a[0] / b[0]
    return _exact_sum(first, _add_product(a, (-first, 0.0), b)[0] / b[0])


@loop
def _add_multiple(high: Floats, low: Floats, a: Pair, row_high: Floats, row_low: Floats) -> None:
    for j in range(len(high)):
        high[j], low[j] = _add_product((high[j], low[j]), a, (row_high[j], row_low[j]))


@loop
def _exp_minus(high: Floats, low: Floats, gamma: float) -> None:
    """Replace each s by exp(−γs), with no branch, so that the loop uses vector instructions."""
    for j in range(len(high)):
        a = _times((high[j], low[j]), (gamma, 0.0))
        seen = a[0] < EXPONENT_CUTOFF
        a = (a[0], a[1]) if abs(a[0]) < EXPONENT_CUTOFF else (0.0, 0.0)
        k = max(np.floor(a[0] / _STEP[0] + 0.5), 0.0)
        r = _add_product((-a[0], -a[1]), (k, 0.0), _STEP)
        x = r[0]
        tail = 1 / 120 + x * (1 / 720 + x * (1 / 5040 + x * (1 / 40320 + x / 362880)))
        e = _add_product(_SIXTH, r, _add_product(_TWENTY_FOURTH, r, (tail, 0.0)))
        e = _add_product((1.0, 0.0), r, _add_product((1.0, 0.0), r, _add_product((0.5, 0.0), r, e)))
        step = np.int32(k) & (STEPS - 1)
        e = _times(e, (_ROOTS[0, step], _ROOTS[1, step]))
        scale = _HALVES[(np.int32(k) // STEPS) & 511] * seen
        high[j], low[j] = e[0] * scale, e[1] * scale


@loop
def bumps(centers: Floats, columns: Floats, gamma: float, offset: Floats) -> Floats:
    """exp(−γ(‖xₚ − centers[n]‖² − offset[p])) at [:, n, p], for points xₚ = columns[:, p].

    The offset is at most the squared distance to the nearest center.
    """
    out = np.zeros((2, len(centers), len(offset)))
    for n in range(len(centers)):
        high, low = out[0, n], out[1, n]
        for p in range(len(offset)):
            high[p] = -offset[p]
        for axis in range(len(columns)):
            x, center = columns[axis], centers[n, axis]
            for p in range(len(offset)):
                gap = _exact_sum(x[p], -center)
                high[p], low[p] = _add_product((high[p], low[p]), gap, gap)
        seen = 0
        for p in range(len(offset)):
            seen += gamma * high[p] < EXPONENT_CUTOFF
        if seen:
            _exp_minus(high, low, gamma)
        else:
            out[:, n] = 0.0
    return out


@loop
def powers(x: Floats, center: float, unit: float, count: int) -> Floats:
    """((x[p] − center)/unit)^k at [:, k, p], for k below count. The unit is a power of two."""
    out = np.zeros((2, count, len(x)))
    out[0, 0] = 1.0
    for k in range(1, count):
        high, low, last_high, last_low = out[0, k], out[1, k], out[0, k - 1], out[1, k - 1]
        for p in range(len(x)):
            t = _exact_sum(x[p] / unit, -center / unit)
            high[p], low[p] = _times((last_high[p], last_low[p]), t)
    return out


@loop
def exp_terms(x: float, count: int) -> Floats:
    """xᵏ/k! at [:, k], for k below count."""
    out, term = np.empty((2, count)), (1.0, 0.0)
    for k in range(count):
        out[0, k], out[1, k] = term
        term = _over(_times(term, (x, 0.0)), (k + 1.0, 0.0))
    return out


@loop
def times(a: Floats, b: Floats) -> Floats:
    """The product of two vectors, entry by entry."""
    out = np.empty_like(a)
    for k in range(a.shape[1]):
        out[0, k], out[1, k] = _times((a[0, k], a[1, k]), (b[0, k], b[1, k]))
    return out


@loop
def product(A: Floats, B: Floats) -> Floats:
    """The matrix product AᵀB."""
    out = np.zeros((2, A.shape[2], B.shape[2]))
    for i in range(A.shape[2]):
        for k in range(A.shape[1]):
            if A[0, k, i] != 0:
                _add_multiple(out[0, i], out[1, i], (A[0, k, i], A[1, k, i]), B[0, k], B[1, k])
    return out


@loop
def gram(A: Floats, factors: Floats) -> Floats:
    """The upper triangle of AᵀDA, where the factors are D's diagonal."""
    out = np.zeros((2, A.shape[2], A.shape[2]))
    for k in range(A.shape[1]):
        for i in range(A.shape[2]):
            if A[0, k, i] != 0:
                first = i - i % 8  # A few entries too many cost less than a ragged end to the vector loop.
                a = _times((A[0, k, i], A[1, k, i]), (factors[0, k], factors[1, k]))
                _add_multiple(out[0, i, first:], out[1, i, first:], a, A[0, k, first:], A[1, k, first:])
    return out


@loop
def scale_rows(A: Floats, factors: Floats) -> Floats:
    """Row k of A times factors[:, k]."""
    out = np.zeros_like(A)
    for k in range(A.shape[1]):
        _add_multiple(out[0, k], out[1, k], (factors[0, k], factors[1, k]), A[0, k], A[1, k])
    return out


@loop
def column_dots(A: Floats, B: Floats) -> Floats:
    """The dot product of each column of A with the same column of B, rounded to float64."""
    high, low = np.zeros(A.shape[2]), np.zeros(A.shape[2])
    for k in range(A.shape[1]):
        a_high, a_low, b_high, b_low = A[0, k], A[1, k], B[0, k], B[1, k]
        for p in range(len(high)):
            high[p], low[p] = _add_product((high[p], low[p]), (a_high[p], a_low[p]), (b_high[p], b_low[p]))
    return high


@loop
def factor(A: Floats, lam: float, floor: float) -> bool:
    """Overwrite the upper triangle of A with U, where A + λI = UᵀD⁻¹U and D is U's diagonal.

    This is Cholesky's method without square roots. It gives up at a pivot that is not above the floor.
    """
    for i in range(A.shape[1]):
        A[0, i, i], A[1, i, i] = _add_product((A[0, i, i], A[1, i, i]), (lam, 0.0), (1.0, 0.0))
        for k in range(i):
            ratio = _over((-A[0, k, i], -A[1, k, i]), (A[0, k, k], A[1, k, k]))
            _add_multiple(A[0, i, i:], A[1, i, i:], ratio, A[0, k, i:], A[1, k, i:])
        if not floor < A[0, i, i] < math.inf:
            return False
    return True


@loop
def solve(U: Floats, y: Floats) -> Floats:
    """The w with UᵀD⁻¹Uw = y."""
    N, w = y.shape[1], y.copy()
    for k in range(N):
        ratio = _over((-w[0, k], -w[1, k]), (U[0, k, k], U[1, k, k]))
        _add_multiple(w[0, k + 1 :], w[1, k + 1 :], ratio, U[0, k, k + 1 :], U[1, k, k + 1 :])
    for k in range(N - 1, -1, -1):
        w[0, k], w[1, k] = _over((w[0, k], w[1, k]), (U[0, k, k], U[1, k, k]))
        for i in range(k):
            w[0, i], w[1, i] = _add_product(
                (w[0, i], w[1, i]), (-w[0, k], -w[1, k]), (U[0, i, k], U[1, i, k])
            )
    return w


@loop
def inverse_diagonal(U: Floats) -> Floats:
    """The diagonal of (UᵀD⁻¹U)⁻¹ in float64: sums of squares, in which nothing cancels."""
    N = U.shape[1]
    rows, diagonal = np.zeros((2, N, N)), np.zeros(N)
    for i in range(N):
        rows[0, i, i] = 1.0
        for k in range(i):
            ratio = _over((-U[0, k, i], -U[1, k, i]), (U[0, k, k], U[1, k, k]))
            _add_multiple(rows[0, i, : k + 1], rows[1, i, : k + 1], ratio, rows[0, k], rows[1, k])
        for j in range(i + 1):
            diagonal[j] += rows[0, i, j] ** 2 / U[0, i, i]
    return diagonal


@loop
def eliminate(A: Floats, columns: Ints, floors: Floats) -> bool:
    """Clear columns[k] below row k, by Gaussian elimination with row swaps. False at a pivot below its floor.

    Other columns to the left of a pivot are known to be exact mixes of those before them, and become 0.
    """
    for k, j in enumerate(columns):
        best = k + np.argmax(np.abs(A[0, k:, j]))
        if not abs(A[0, best, j]) > floors[k]:
            return False
        for part in range(2):
            for column in range(j, A.shape[2]):
                A[part, k, column], A[part, best, column] = A[part, best, column], A[part, k, column]
            A[part, k, :j] = 0.0
        for i in range(k + 1, A.shape[1]):
            ratio = _over((-A[0, i, j], -A[1, i, j]), (A[0, k, j], A[1, k, j]))
            _add_multiple(A[0, i, j:], A[1, i, j:], ratio, A[0, k, j:], A[1, k, j:])
    return True
