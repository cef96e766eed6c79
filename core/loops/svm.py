"""The compiled loops that solve the SVM's dual problem. They call one another, so they share a file.

The problem and its notation are in `core.svm.dual`.

SMO with second-order selection (Fan, Chen and Lin 2005) finds roughly which multipliers are at a bound. An
active-set method then solves for the others exactly. Work is counted in multiplications, never by the clock.
"""

import math
from typing import NamedTuple

import numpy as np

from core import deadline
from core.backend import TEXTBOOK
from core.constants import (
    BOUND_TOLERANCE,
    DAMPING,
    EPSILON,
    LARGEST_VALUE,
    MAX_TERM,
    RESIDUAL_TOLERANCE,
    STORED_KERNEL_VALUES,
    Floats,
    Ints,
    Mask,
)
from core.kernels import Gaussian, Kernel, Linear, Polynomial
from core.loops.arithmetic import bump, dot, exp_minus, subtract
from core.loops.jit import WORK_PER_SECOND, inner_loop, inner_ordered_loop, inner_vector_loop, loop

# The side of the Cholesky factor: 72 MB.
MAX_FREE = 3_000
# Below exp(−EXPONENT_CUTOFF) a Gaussian is 0 to every sum here, and would only give slow subnormal numbers.
EXPONENT_CUTOFF = 80.0
# The low bits of a score that `_pack_score` gives over to an index.
INDEX_BITS = 2**26 - 1
# Unsigned indices spare the test for a negative one, which would keep a loop from compiling to vectors.
ONE = np.uint64(1)
# How far a pair's residuals may differ when SMO is near the optimum, has done its part, and has done it all.
NEAR_TOLERANCE, ROUGH_TOLERANCE, FINE_TOLERANCE = 0.2, 1e-3, 1e-10
# A pivot above this share of K's diagonal shows a row that is far from depending on the others.
SAFE_PIVOT = 1e-4
# From this many kernel values on, bringing every residual up to date is worth putting off.
COSTLY_UPDATE = 50_000
# Meanwhile a multiplier is freed only if its violation is at least this share of the worst one.
MIN_VIOLATION_SHARE = 0.2


class RowCache(NamedTuple):
    """Rows of K, computed when first needed and kept while there is room."""

    columns: Floats  # (d, N): the points, a coordinate at a time
    gamma: float  # of a Gaussian; 0 stands for (offset + x·x′)^degree
    offset: float
    degree: int
    diagonal: Floats
    store: Floats  # (slots, N)
    slot: Ints  # of each point, or −1
    owner: Ints  # of each slot, or −1
    counters: Ints  # the next slot to fill, the slot last read, and the work done


NEXT, LAST, WORK = 0, 1, 2
Form = tuple[float, float, int]  # the γ, offset and degree of a RowCache


class Problem(NamedTuple):
    """The bounds, and the state that the solvers change in place."""

    low: Floats
    high: Floats
    beta: Floats
    r: Floats


class FreeSet(NamedTuple):
    """The F multipliers that the active-set method is solving for. All others are held still.

    Newton's step on them is R⁻¹g, for the bias b that makes e·g = 0 and so keeps Σβ = 0.
    """

    free: Ints  # their indices, in the first F places
    R: Floats  # upper triangular; RᵀR is K among them
    e: Floats  # R⁻ᵀ1
    g: Floats  # R⁻ᵀ(r − b)
    scratch: Floats
    member: Mask  # (N,)
    moved: Floats  # (N,): changes of β that r does not show yet


# Rows of the kernel


@inner_ordered_loop
def _entry(columns: Floats, gamma: float, offset: float, degree: int, i: int, j: int) -> float:
    total = 0.0 if gamma else offset
    for axis in range(len(columns)):
        a, b = columns[axis, i], columns[axis, j]
        total += (a - b) * (a - b) if gamma else a * b
    return exp_minus(gamma * total, EXPONENT_CUTOFF) if gamma else total**degree


@loop
def kernel_row(columns: Floats, gamma: float, offset: float, degree: int, i: int, out: Floats) -> None:
    """Fill `out` with row i of K."""
    if gamma:
        bump(columns, columns[:, i], gamma, EXPONENT_CUTOFF, out)
        return
    out.fill(offset)
    for x in columns:
        subtract(out, -x[i], x)
    if degree > 1:
        base = out.copy()
        for _ in range(degree - 1):
            for n in range(len(out)):
                out[n] *= base[n]


@loop
def _empty_cache(columns: Floats, gamma: float, offset: float, degree: int, stored: int) -> RowCache:
    N = columns.shape[1]
    slots = min(N, max(2, stored // N))
    diagonal, slot, owner = np.empty(N), np.empty(N, np.int64), np.empty(slots, np.int64)
    for n in range(N):
        diagonal[n], slot[n], owner[n % slots] = _entry(columns, gamma, offset, degree, n, n), -1, -1
    counters = np.empty(3, np.int64)
    counters[NEXT], counters[LAST], counters[WORK] = 0, -1, 0
    return RowCache(columns, gamma, offset, degree, diagonal, np.empty((slots, N)), slot, owner, counters)


@inner_loop
def _fetch(rows: RowCache, i: int) -> None:
    """Compute row i in place of the oldest. The row read last is spared, so two can be held at once."""
    counters, slots = rows.counters, len(rows.owner)
    s = counters[NEXT] if counters[NEXT] != counters[LAST] else (counters[NEXT] + 1) % slots
    counters[NEXT] = (s + 1) % slots
    if rows.owner[s] >= 0:
        rows.slot[rows.owner[s]] = -1
    rows.owner[s], rows.slot[i] = i, s
    kernel_row(rows.columns, rows.gamma, rows.offset, rows.degree, i, rows.store[s])
    counters[WORK] += rows.columns.size + (8 + rows.degree) * len(rows.slot)


@inner_loop
def _slot(rows: RowCache, i: int) -> int:
    """Where in the store row i is, once it is there."""
    if rows.slot[i] < 0:
        _fetch(rows, i)
    rows.counters[LAST] = rows.slot[i]
    return rows.slot[i]


# Small loops over vectors


@inner_loop
def _pack_score(score: float, index: int) -> int:
    """A positive score and its index in one integer, because a maximum of integers compiles to vectors."""
    return (np.float64(score).view(np.int64) & ~INDEX_BITS) | index  # type: ignore[return-value]


@inner_loop
def _minimum(values: Floats) -> float:
    least = math.inf
    for value in values:
        least = min(least, value)
    return least


# SMO


@inner_ordered_loop
def _smo(rows: RowCache, problem: Problem, steps: int, tolerance: float, budget: int) -> bool:
    """Move weight between the most promising pair, `steps` times. True if no pair is left to improve."""
    low, high, beta, r = problem
    N, diagonal = len(r), rows.diagonal
    j = 0
    while j < N - 1 and beta[j] == high[j]:
        j += 1
    for _ in range(steps):
        if rows.counters[WORK] > budget:
            break
        best, level = _pack_score(0.0, j), r[j]  # j can rise, so the highest residual is at least its own
        for n in range(N):
            best = max(best, _pack_score(r[n] - level, n) if beta[n] < high[n] else 0)
        i = best & INDEX_BITS
        Ki, top, own = rows.store[_slot(rows, i)], r[i], diagonal[i]
        best, flat = 0, DAMPING * own
        for n in range(N):
            slope = top - r[n]
            gain = slope * slope / max(own + diagonal[n] - 2 * Ki[n], flat)
            best = max(best, _pack_score(gain, n) if (beta[n] > low[n]) & (slope > tolerance) else 0)
        if best == 0:
            return True
        j = best & INDEX_BITS
        Kj = rows.store[_slot(rows, j)]
        rise, fall = high[i] - beta[i], beta[j] - low[j]
        step = min((top - r[j]) / max(own + diagonal[j] - 2 * Ki[j], flat), rise, fall)
        beta[i] = high[i] if step == rise else beta[i] + step
        beta[j] = low[j] if step == fall else beta[j] - step
        for n in range(N):
            r[n] -= step * (Ki[n] - Kj[n])
        rows.counters[WORK] += 8 * N
    return False


# The active-set method


@inner_vector_loop
def _solve_lower(R: Floats, v: Floats) -> None:
    """v ← R⁻ᵀv."""
    F = np.uint64(len(v))
    for k in range(F):
        value = v[k] = v[k] / R[k, k]
        for m in range(k + ONE, F):
            v[m] -= value * R[k, m]


@inner_vector_loop
def _solve_upper(R: Floats, v: Floats) -> None:
    """v ← R⁻¹v."""
    F = np.uint64(len(v))
    for back in range(F):
        k, total = F - ONE - back, 0.0
        for m in range(k + ONE, F):
            total += R[k, m] * v[m]
        v[k] = (v[k] - total) / R[k, k]


@inner_loop
def _add_free(rows: RowCache, problem: Problem, free_set: FreeSet, F: int, b: float, j: int) -> float:
    """Make j free multiplier number F. Returns its pivot, as a share of K's diagonal."""
    free, R, e, g, scratch, member, moved = free_set
    Kj, excess, column = rows.store[_slot(rows, j)], problem.r[j] - b, scratch[:F]
    for k in range(F):
        column[k] = Kj[free[k]]
        excess -= column[k] * moved[free[k]]
    _solve_lower(R, column)
    for k in range(F):
        R[k, F] = column[k]
    pivot = max(Kj[j] - dot(column, column), 0.0) + DAMPING * Kj[j]
    R[F, F] = math.sqrt(pivot)
    e[F], g[F] = (1 - dot(column, e)) / R[F, F], (excess - dot(column, g)) / R[F, F]
    free[F], member[j] = j, True
    rows.counters[WORK] += F * F
    return pivot / Kj[j]


@inner_vector_loop
def _remove_free(free_set: FreeSet, F: int, p: int) -> None:
    """Take out free multiplier number p, and make R triangular again by Givens rotations."""
    free, R, e, g, _, member, _ = free_set
    member[free[p]] = False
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


@inner_loop
def _descend(rows: RowCache, problem: Problem, free_set: FreeSet, F: int, b: float) -> tuple[int, float]:
    """Minimise over the free set, removing each multiplier that meets a bound. Returns the new F and b."""
    low, high, beta, r = problem
    free, R, e, g, d, _, moved = free_set
    while True:
        shift = dot(e[:F], g) / dot(e[:F], e)
        b += shift
        if F == 1:  # Σβ = 0 holds a lone multiplier still.
            g[0] = 0.0
            return F, b
        for k in range(F):
            d[k] = g[k] = g[k] - shift * e[k]
        _solve_upper(R, d[:F])
        step, blocked = 1.0, -1
        for k in range(F):
            room = (high[free[k]] if d[k] > 0 else low[free[k]]) - beta[free[k]]
            if abs(room) < step * abs(d[k]):
                step, blocked = abs(room / d[k]), k
        for k in range(F):
            i = free[k]
            beta[i] = min(max(beta[i] + step * d[k], low[i]), high[i])
            moved[i] += step * d[k]
            g[k] *= 1 - step
        rows.counters[WORK] += F * F + 100 * F + 2000
        if blocked < 0:
            return F, b
        i = free[blocked]
        beta[i] = high[i] if d[blocked] > 0 else low[i]
        subtract(r, moved[i], rows.store[_slot(rows, i)])
        moved[i] = 0.0
        _remove_free(free_set, F, blocked)
        rows.counters[WORK] += 2 * F * (F - blocked)
        F -= 1


@inner_loop
def _update_residuals(rows: RowCache, problem: Problem, free_set: FreeSet, F: int, b: float) -> None:
    """Bring r up to date, and take g from it again, so that the next step mends the last one's errors."""
    r, (free, R, _, g, _, _, moved) = problem.r, free_set
    for i in free[:F]:
        subtract(r, moved[i], rows.store[_slot(rows, i)])
        moved[i] = 0.0
    for k in range(F):
        g[k] = r[free[k]] - b
    _solve_lower(R, g[:F])
    rows.counters[WORK] += (2 * F + 4) * len(r) + F * F


@inner_loop
def _violation(excess: float, beta: float, low: float, high: float) -> float:
    """|r − b|, if the multiplier can move the way that it points."""
    return max(excess if beta < high else 0.0, -excess if beta > low else 0.0, 0.0)


@inner_loop
def _max_violation(problem: Problem, b: float) -> tuple[int, float]:
    """The multiplier that breaks the optimality conditions most, and by how much."""
    low, high, beta, r = problem
    best = 0
    for n in range(len(r)):
        best = max(best, _pack_score(_violation(r[n] - b, beta[n], low[n], high[n]), n))
    j = best & INDEX_BITS
    return j, _violation(r[j] - b, beta[j], low[j], high[j])


@inner_loop
def _add_violators(
    rows: RowCache,
    problem: Problem,
    free_set: FreeSet,
    F: int,
    b: float,
    before: float,
    least: float,
    budget: int,
) -> tuple[int, float]:
    """Free more of the multipliers that were `least` in violation at the bias `before`, if they still are.

    One residual costs F to bring up to date, and all of them cost F·N.
    """
    low, high, beta, r = problem
    free, member, moved, store, slot = free_set.free, free_set.member, free_set.moved, rows.store, rows.slot
    columns, gamma, offset, degree = rows.columns, rows.gamma, rows.offset, rows.degree
    checks_left = len(r) // 16
    for j in range(len(r)):
        if member[j] or _violation(r[j] - before, beta[j], low[j], high[j]) < least:
            continue
        if checks_left == 0 or len(free) == F or rows.counters[WORK] > budget:
            break
        checks_left, excess = checks_left - 1, r[j] - b
        for i in free[:F]:
            entry = store[slot[i], j] if slot[i] >= 0 else _entry(columns, gamma, offset, degree, i, j)
            excess -= moved[i] * entry
        rows.counters[WORK] += (30 + len(columns)) * F
        if _violation(excess, beta[j], low[j], high[j]) >= least:
            _add_free(rows, problem, free_set, F, b, j)
            F, b = _descend(rows, problem, free_set, F + 1, b)
    return F, b


@loop
def _active_set(rows: RowCache, problem: Problem, size: int, budget: int, leave: float) -> bool:
    """Free the multiplier with the largest violation, descend, and repeat. True if none is left to mend."""
    low, high, beta, r = problem
    N, counters, scale = len(r), rows.counters, _minimum(rows.diagonal)
    free, R, member = np.empty(size, np.int64), np.empty((size, size)), np.zeros(N, np.bool_)
    free_set = FreeSet(free, R, np.empty(size), np.empty(size), np.empty(size), member, np.zeros(N))
    F, b, settled, worst = 0, 0.0, True, 0.0
    for j in range(N):
        if low[j] < beta[j] < high[j] and size > F and counters[WORK] < budget:
            F, settled = F + 1, _add_free(rows, problem, free_set, F, b, j) < SAFE_PIVOT
            if settled:
                F, b = _descend(rows, problem, free_set, F, b)
    if not settled:
        F, b = _descend(rows, problem, free_set, F, b)
    while True:
        _update_residuals(rows, problem, free_set, F, b)
        j, violation = _max_violation(problem, b)
        worst = worst or violation
        tolerance = RESIDUAL_TOLERANCE + EPSILON * scale * math.sqrt(dot(beta, beta)) + leave * worst
        if not violation > tolerance:
            return True
        if counters[WORK] > budget or (size == F and not member[j]):
            return False
        before = b
        if not member[j]:
            _add_free(rows, problem, free_set, F, b, j)
            F += 1
        F, b = _descend(rows, problem, free_set, F, b)
        if F * N > COSTLY_UPDATE:
            F, b = _add_violators(
                rows, problem, free_set, F, b, before, max(violation * MIN_VIOLATION_SHARE, tolerance), budget
            )


# The whole solve


def solve_dual(
    X: Floats,
    y: Floats,
    kernel: Kernel,
    C: float,
    start: Floats,
    residuals: Floats,
    budget: int,
    leave: float,
) -> tuple[Floats, Floats, Floats, int]:
    if not (form := _form(X, kernel)):
        return TEXTBOOK["svm.solve_dual"](X, y, kernel, C, start, residuals, budget, leave)
    limit = int(min(budget, deadline.seconds_left() * WORK_PER_SECOND))
    found = solve(
        X.T.copy(), y, *form, C, start, residuals, budget, leave, limit, STORED_KERNEL_VALUES, MAX_FREE
    )
    if limit < budget and not found[-1]:
        raise deadline.DeadlineExceeded
    return found


def _form(X: Floats, kernel: Kernel) -> Form | None:
    """For the three kernels that the loops know."""
    match kernel:
        case Gaussian():
            return kernel.gamma, 0.0, 1
        case Polynomial():
            return 0.0, 1.0, kernel.degree
        case Linear():  # A constant added to it leaves α alone, and gives the factor room for the bias.
            spread = float(np.square(X).sum(axis=1).mean())
            return 0.0, spread if spread > 1 / LARGEST_VALUE else 1.0, 1
    return None


@loop
def _signal(rows: RowCache, beta: Floats) -> tuple[Floats, Floats]:
    """Kβ afresh, by compensated summation, and how far the rounding of its terms may have moved it."""
    N = len(beta)
    total, lost, noise = np.zeros(N), np.zeros(N), np.zeros(N)
    slots = rows.slot.copy()
    for stored in (True, False):  # Stored rows go first, before others take their slots.
        for i in range(N):
            if beta[i] == 0 or (slots[i] >= 0) != stored:
                continue
            Ki, weight = rows.store[_slot(rows, i)], beta[i]
            for n in range(N):
                term = weight * Ki[n]
                after = total[n] + term
                taken = after - total[n]
                lost[n] += (total[n] - (after - taken)) + (term - taken)
                total[n] = after
                noise[n] += term * term
    for n in range(N):
        total[n] += lost[n]
        # The terms' errors are independent, and each factor of a power adds to them.
        noise[n] = EPSILON * (1 + rows.degree) * math.sqrt(noise[n])
    return total, noise


@inner_loop
def _snap_to_bounds(rows: RowCache, problem: Problem, start: Floats) -> None:
    """Put on its bound a multiplier that only rounding keeps off it, and give Σβ its value at the `start`."""
    low, high, beta, _ = problem
    largest, max_diagonal = 0.0, 0.0
    for n in range(len(beta)):
        largest, max_diagonal = max(largest, abs(beta[n])), max(max_diagonal, rows.diagonal[n])
    near = min(BOUND_TOLERANCE * largest, BOUND_TOLERANCE / max_diagonal)
    total, lost, most_interior, room = 0.0, 0.0, 0, 0.0
    for n in range(len(beta)):
        if beta[n] - low[n] <= near:
            beta[n] = low[n]
        elif high[n] - beta[n] <= near:
            beta[n] = high[n]
        elif min(beta[n] - low[n], high[n] - beta[n]) / rows.diagonal[n] > room:
            most_interior, room = n, min(beta[n] - low[n], high[n] - beta[n]) / rows.diagonal[n]
        for term in (beta[n], -start[n]):
            after = total + term
            taken = after - total
            total, lost = after, lost + (total - (after - taken)) + (term - taken)
    if abs(total + lost) < room * rows.diagonal[most_interior]:
        beta[most_interior] -= total + lost


@loop
def solve(
    columns: Floats,
    y: Floats,
    gamma: float,
    offset: float,
    degree: int,
    C: float,
    start: Floats,
    residuals: Floats,
    budget: int,
    leave: float,
    limit: int,
    stored: int,
    max_free: int,
) -> tuple[Floats, Floats, Floats, int]:
    """`solve_dual`. A `limit` below the `budget` changes no step: on reaching it, the solver gives up.

    `stored` is how many kernel values may be kept, and `max_free` how many multipliers the factor may take.
    """
    N, rows = len(y), _empty_cache(columns, gamma, offset, degree, stored)
    low, high, beta = np.zeros(N), np.zeros(N), start.copy()
    problem = Problem(low, high, beta, residuals.copy())
    C = min(C, MAX_TERM / _minimum(rows.diagonal))
    for n in range(N):
        low[n], high[n] = min(C * y[n], 0.0), max(C * y[n], 0.0)

    F, allowance = 0, 1.0  # SMO goes on for as long as it has cost less than the factor would.
    while rows.counters[WORK] < allowance and not _smo(rows, problem, N // 2 + 1, ROUGH_TOLERANCE, limit):
        F = 0
        for n in range(N):
            F += low[n] < beta[n] < high[n]
        allowance = min(float(F) ** 3 / 6, budget / 10, float(limit))
    # Far from the optimum, SMO leaves many multipliers free that will not stay so.
    too_many = max_free < F and _smo(rows, problem, N // 4 + 1, NEAR_TOLERANCE, limit)
    optimal = not too_many and _active_set(rows, problem, min(N, max_free), limit, leave)
    if not optimal:  # If the factor had no room, what is left of the budget goes to SMO.
        optimal = _smo(rows, problem, budget, FINE_TOLERANCE, limit)
    if limit < budget and rows.counters[WORK] >= limit:
        return beta, beta, beta, 0
    _snap_to_bounds(rows, problem, start)
    f, noise = _signal(rows, beta if leave == 0 else np.zeros(N))
    return beta, f, noise, max(budget - rows.counters[WORK], 1) if optimal else 0
