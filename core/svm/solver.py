"""The compiled loops that solve the SVM's dual problem. They call one another, so they share a file.

With β = αy the problem is:   minimise ½ βᵀKβ − yᵀβ   subject to   Σβ = 0,   low ≤ β ≤ high.

The residual r = y − Kβ is the bias that would put each point exactly on its margin. β is optimal when, for
some b, every β that can rise has r ≤ b and every β that can fall has r ≥ b.

SMO with second-order selection (Fan, Chen and Lin 2005) finds roughly which multipliers are at a bound. An
active-set method then solves for the others exactly. Work is counted in multiplications, never by the clock.
"""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from core.checks import Floats, Ints
from core.compiled import loop, vector_loop

EPSILON = 2.0**-52
# Residuals that differ by less than this count as equal.
TOLERANCE = 1e-12
# Added to the factor's diagonal, relative to it. Where the curvature is zero the step becomes long, and ends
# on a bound. It shapes the steps only: the residuals, and so the solution, are those of K itself.
DAMPING = 1e-14
# Below exp(−FAINTEST) a Gaussian is 0 to every sum here, and would only breed slow subnormal numbers.
FAINTEST = 80.0
# ln 2 in two parts, so that a whole multiple of the first is exact.
LN2_HIGH, LN2_LOW = 0.6931471803691238, 1.9082149292705877e-10
EXP_SERIES = tuple(1 / math.factorial(k) for k in range(13, -1, -1))
# The low bits of a score that `_ranked` gives over to an index.
INDEX_BITS = 2**26 - 1

ordered_loop = partial(loop, fastmath={"contract"})


class Rows(NamedTuple):
    """Rows of K, computed when first needed and kept while there is room."""

    columns: Floats  # (d, N): the points, a coordinate at a time
    gamma: float  # of a Gaussian; 0 stands for (offset + x·x′)^degree
    offset: float
    degree: int
    diagonal: Floats
    store: Floats  # (slots, N)
    slot: Ints  # of each point, or −1
    owner: Ints  # of each slot, or −1
    tally: Ints  # the next slot to fill, the slot last read, and the work done


NEXT, LAST, WORK = 0, 1, 2


@ordered_loop
def _decay(t: float) -> float:
    """exp(−t) for t ≥ 0, to the last bit or so. Unlike the library's, it compiles to vector instructions."""
    x = -min(t, FAINTEST)
    k = np.floor(x * (1 / LN2_HIGH) + 0.5)
    x = (x - k * LN2_HIGH) - k * LN2_LOW
    series = 0.0
    for coefficient in EXP_SERIES:
        series = series * x + coefficient
    power = np.int64((np.int64(np.int32(k)) + 1023) << 52).view(np.float64)
    return series * power if t < FAINTEST else 0.0


@ordered_loop
def kernel_row(columns: Floats, gamma: float, offset: float, degree: int, i: int, out: Floats) -> None:
    """Fill `out` with row i of K."""
    d, N = columns.shape
    out[:] = 0.0 if gamma else offset
    for axis in range(d):
        x, own = columns[axis], columns[axis, i]
        if gamma:
            for n in range(N):
                out[n] += (x[n] - own) * (x[n] - own)
        else:
            for n in range(N):
                out[n] += x[n] * own
    if gamma:
        for n in range(N):
            out[n] = _decay(gamma * out[n])
    elif degree > 1:
        base = out.copy()
        for _ in range(degree - 1):
            for n in range(N):
                out[n] *= base[n]


@loop
def _fetch(rows: Rows, i: int) -> None:
    """Compute row i in place of the oldest. The row read last is spared, so two can be held at once."""
    tally, slots = rows.tally, len(rows.owner)
    s = tally[NEXT] if tally[NEXT] != tally[LAST] else (tally[NEXT] + 1) % slots
    tally[NEXT] = (s + 1) % slots
    if rows.owner[s] >= 0:
        rows.slot[rows.owner[s]] = -1
    rows.owner[s], rows.slot[i] = i, s
    kernel_row(rows.columns, rows.gamma, rows.offset, rows.degree, i, rows.store[s])
    tally[WORK] += rows.columns.size + (8 + rows.degree) * len(rows.slot)


@loop
def _row(rows: Rows, i: int) -> Floats:
    if rows.slot[i] < 0:
        _fetch(rows, i)
    rows.tally[LAST] = rows.slot[i]
    return rows.store[rows.slot[i]]


@loop
def _ranked(score: float, index: int) -> int:
    """A positive score and its index in one integer, because a maximum of integers compiles to vectors."""
    return (np.float64(score).view(np.int64) & ~INDEX_BITS) | index  # type: ignore[return-value]


@vector_loop
def _subtract(target: Floats, amount: float, vector: Floats) -> None:
    for n in range(len(target)):
        target[n] -= amount * vector[n]


@vector_loop
def _dot(a: Floats, b: Floats) -> float:
    total = 0.0
    for n in range(len(a)):
        total += a[n] * b[n]
    return total


@ordered_loop
def smo(rows: Rows, low: Floats, high: Floats, beta: Floats, r: Floats, steps: int, tolerance: float) -> bool:
    """Move weight between the most promising pair, `steps` times. True if no pair is left to improve."""
    N, diagonal = len(r), rows.diagonal
    j = np.argmax(high - beta)
    for _ in range(steps):
        best, level = _ranked(0.0, j), r[j]  # j can rise, so the highest residual is at least its own
        for n in range(N):
            best = max(best, _ranked(r[n] - level, n) if beta[n] < high[n] else 0)
        i = best & INDEX_BITS
        Ki, top, own = _row(rows, i), r[i], diagonal[i]
        best, flat = 0, DAMPING * own
        for n in range(N):
            slope = top - r[n]
            gain = slope * slope / max(own + diagonal[n] - 2 * Ki[n], flat)
            best = max(best, _ranked(gain, n) if (beta[n] > low[n]) & (slope > tolerance) else 0)
        if best == 0:
            return True
        j = best & INDEX_BITS
        Kj = _row(rows, j)
        rise, fall = high[i] - beta[i], beta[j] - low[j]
        step = min((top - r[j]) / max(own + diagonal[j] - 2 * Ki[j], flat), rise, fall)
        beta[i] = high[i] if step == rise else beta[i] + step
        beta[j] = low[j] if step == fall else beta[j] - step
        for n in range(N):
            r[n] -= step * (Ki[n] - Kj[n])
        rows.tally[WORK] += 8 * N
    return False


# The active-set method keeps RᵀR = K among the F free multipliers, with R upper triangular, and beside it
# e = R⁻ᵀ1 and g = R⁻ᵀ(r − b). Newton's step on the free multipliers is R⁻¹g, for the b that makes e·g = 0.


@vector_loop
def _solve_lower(R: Floats, v: Floats) -> None:
    """v ← R⁻ᵀv."""
    F = np.uint64(len(v))
    for k in range(F):
        value = v[k] = v[k] / R[k, k]
        for m in range(k + ONE, F):
            v[m] -= value * R[k, m]


@vector_loop
def _solve_upper(R: Floats, v: Floats) -> None:
    """v ← R⁻¹v."""
    F = np.uint64(len(v))
    for back in range(F):
        k, total = F - ONE - back, 0.0
        for m in range(k + ONE, F):
            total += R[k, m] * v[m]
        v[k] = (v[k] - total) / R[k, k]


# Unsigned indices spare the test for a negative one, which would keep a loop from compiling to vectors.
ONE = np.uint64(1)


@vector_loop
def _remove(R: Floats, e: Floats, g: Floats, free: Ints, F: int, p: int) -> None:
    """Take out column p, and make R triangular again by Givens rotations."""
    last = np.uint64(F - 1)
    for k in range(F):
        row = R[k]
        for m in range(np.uint64(max(p, k - 1)), last):
            row[m] = row[m + ONE]
    for k in range(p, F - 1):
        upper, lower = R[k], R[k + 1]
        length = math.sqrt(upper[k] ** 2 + lower[k] ** 2)
        c, s = upper[k] / length, lower[k] / length
        for m in range(np.uint64(k), last):
            upper[m], lower[m] = c * upper[m] + s * lower[m], c * lower[m] - s * upper[m]
        e[k], e[k + 1] = c * e[k] + s * e[k + 1], c * e[k + 1] - s * e[k]
        g[k], g[k + 1] = c * g[k] + s * g[k + 1], c * g[k + 1] - s * g[k]
        free[k] = free[k + 1]


@loop
def _worst(low: Floats, high: Floats, beta: Floats, r: Floats, b: float, tolerance: float) -> int:
    """The multiplier that most wants to move and can, or −1."""
    best = 0
    for n in range(len(r)):
        wish = r[n] - b
        able = ((wish > tolerance) & (beta[n] < high[n])) | ((wish < -tolerance) & (beta[n] > low[n]))
        best = max(best, _ranked(abs(wish), n) if able else 0)
    return best & INDEX_BITS if best else -1


@loop
def active_set(
    rows: Rows, low: Floats, high: Floats, beta: Floats, r: Floats, most_free: int, budget: int
) -> bool:
    N, tally = len(r), rows.tally
    R = np.empty((most_free, most_free))
    e, g, d = np.empty(most_free), np.empty(most_free), np.empty(most_free)
    free, F = np.empty(most_free, np.int64), 0
    is_free = np.zeros(N, np.bool_)
    moved = np.zeros(N)
    waiting = np.flatnonzero((low < beta) & (beta < high))
    loaded, b = 0, 0.0
    least = rows.diagonal.min()
    while tally[WORK] < budget:
        if loaded < len(waiting):
            j = waiting[loaded]
            loaded += 1
        else:
            for k in range(F):
                i = free[k]
                _subtract(r, moved[i], _row(rows, i))
                moved[i] = 0.0

            for k in range(F):
                g[k] = r[free[k]] - b
            _solve_lower(R, g[:F])
            tally[WORK] += (F + 4) * N + F * F
            j = _worst(low, high, beta, r, b, TOLERANCE + EPSILON * least * math.sqrt(_dot(beta, beta)))
            if j < 0:
                return True
        if not is_free[j]:
            if F == most_free:
                break
            Kj, wish = _row(rows, j), r[j] - b
            for k in range(F):
                d[k] = Kj[free[k]]
                wish -= d[k] * moved[free[k]]
            column = d[:F]
            _solve_lower(R, column)
            R[:F, F] = column
            pivot = math.sqrt(max(Kj[j] - _dot(column, column), 0.0) + DAMPING * Kj[j])
            R[F, F] = pivot
            e[F], g[F] = (1 - _dot(column, e)) / pivot, (wish - _dot(column, g)) / pivot
            free[F], is_free[j] = j, True
            F += 1
            tally[WORK] += F * F
            if loaded < len(waiting) and pivot * pivot > 1e-4 * Kj[j]:
                continue
        while True:
            shift = _dot(e[:F], g) / _dot(e[:F], e)
            b += shift
            _subtract(g[:F], shift, e)
            if F == 1:
                g[0] = 0.0
                break
            d[:F] = g[:F]
            _solve_upper(R, d[:F])
            step, blocked = 1.0, -1
            for k in range(F):
                i = free[k]
                room = (high[i] if d[k] > 0 else low[i]) - beta[i]
                if abs(room) < step * abs(d[k]):
                    step, blocked = abs(room / d[k]), k
            for k in range(F):
                i = free[k]
                beta[i] = min(max(beta[i] + step * d[k], low[i]), high[i])
                moved[i] += step * d[k]
                g[k] *= 1 - step
            tally[WORK] += 3 * F * F + 2000
            if blocked < 0:
                break
            i = free[blocked]
            beta[i] = high[i] if d[blocked] > 0 else low[i]
            _subtract(r, moved[i], _row(rows, i))
            moved[i], is_free[i] = 0.0, False
            _remove(R, e, g, free, F, blocked)
            F -= 1
    for i in free[:F]:
        _subtract(r, moved[i], _row(rows, i))
    return False


@loop
def signal(rows: Rows, beta: Floats) -> tuple[Floats, Floats]:
    """Kβ afresh, by compensated summation, and how far the rounding of its terms may have moved it."""
    N = len(beta)
    total, lost, squares = np.zeros(N), np.zeros(N), np.zeros(N)
    for i in np.flatnonzero(beta):
        Ki, weight = _row(rows, i), beta[i]
        for n in range(N):
            term = weight * Ki[n]
            after = total[n] + term
            taken = after - total[n]
            lost[n] += (total[n] - (after - taken)) + (term - taken)
            total[n] = after
            squares[n] += term * term
    return total + lost, EPSILON * math.sqrt(rows.degree) * np.sqrt(squares)


@loop
def solve(
    X: Floats, y: Floats, gamma: float, offset: float, degree: int, C: float
) -> tuple[Floats, Floats, Floats, bool]:
    N = len(y)
    diagonal = np.ones(N) if gamma else (offset + (X * X).sum(axis=1)) ** degree
    slots = max(3, min(N, 16_000_000 // N))
    rows = Rows(
        np.ascontiguousarray(X.T),
        gamma,
        offset,
        degree,
        diagonal,
        np.empty((slots, N)),
        np.full(N, -1),
        np.full(slots, -1),
        np.array([0, -1, 0]),
    )
    C = min(C, 1e11 / diagonal.min())
    low, high = np.minimum(C * y, 0.0), np.maximum(C * y, 0.0)
    beta, r = np.zeros(N), y.copy()
    budget = min(20_000_000_000, 10_000 * N * N + 10_000_000)
    smo(rows, low, high, beta, r, N // 2, 1e-3)
    finished = active_set(rows, low, high, beta, r, min(N, 1500), budget)
    f, noise = signal(rows, beta)
    return beta, f, noise, not finished
