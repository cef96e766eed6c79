"""The SVM's dual problem, solved by an active-set method.

With β = αy the problem is:   minimise ½ βᵀKβ − tᵀβ   subject to   Σβ = 0,   low ≤ β ≤ high.

The target t is the value of the signal on a point's margin: y for a classifier. The residual r = t − Kβ is
the bias that would put each point exactly on its margin. β is optimal when, for some b, every β that can
rise has r ≤ b and every β that can fall has r ≥ b.
"""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from core import deadline
from core.backend import compiled_in
from core.constants import (
    BOUND_TOLERANCE,
    DAMPING,
    EPSILON,
    MAX_TERM,
    RESIDUAL_TOLERANCE,
    STORED_KERNEL_VALUES,
    Floats,
    Ints,
)
from core.kernels import Kernel, polynomial_degree

BLOCK = 200  # rows of K that are computed at once
MIN_ROUNDINGS = 3  # of a term of Kβ: in the kernel, in the product and in the sum


@compiled_in("svm")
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
    """β, Kβ, the size of Kβ's rounding error, and what is left of `budget` multiplications: 0 if it ran out.

    It begins at β = `start`, where r = `residuals`; from cold they are 0 and t. Σβ stays as it starts, so
    this may be part of a larger problem. Such a part may `leave` a share of its worst violation unmended,
    and then has no use for Kβ and its error, which are given as 0.
    """
    corner = kernel.matrix(X[:BLOCK], X[:BLOCK])  # For a few points, that is all of K.
    row = lru_cache(STORED_KERNEL_VALUES // len(X))(lambda m: kernel.matrix(X, X[m : m + 1])[:, 0])

    def rows(indices: Ints) -> Floats:
        return corner[indices] if len(X) <= BLOCK else np.array([row(m) for m in indices.tolist()])

    scale = float(np.sort(corner.diagonal())[len(corner) // 2]) or 1.0
    beta, left = improve(rows, y * min(C, MAX_TERM / scale), start, residuals, scale, budget, leave)
    f, squares, support = np.zeros(len(X)), np.zeros(len(X)), np.flatnonzero((beta != 0) & (leave == 0))
    for first in range(0, len(support), BLOCK):  # Kβ afresh
        deadline.check()
        block = support[first : first + BLOCK]
        terms = np.ascontiguousarray(rows(block).T * beta[block])  # so that NumPy sums them in pairs
        f, squares = f + terms.sum(axis=1), squares + np.square(terms).sum(axis=1)
    roundings = max(1 + (polynomial_degree(kernel) or 1), MIN_ROUNDINGS)  # Each factor of a power adds one.
    return beta, f, roundings * EPSILON * np.sqrt(squares), left


def improve(
    rows: Callable[[Ints], Floats],
    limits: Floats,
    start: Floats,
    residuals: Floats,
    scale: float,
    budget: int,
    leave: float,
) -> tuple[Floats, int]:
    """β, each between 0 and its limit Cy, and the budget left.

    `rows` gives rows of K, whose diagonal is about `scale`.
    """
    low, high = np.minimum(limits, 0), np.maximum(limits, 0)
    beta, r, worst = start.copy(), residuals.copy(), 0.0
    is_free = (low < beta) & (beta < high)
    is_free[0] |= not is_free.any()
    while (budget := budget - len(free := is_free.nonzero()[0]) ** 3 // 30 - len(free) * len(r) - 10_000) > 0:
        deadline.check()
        # Head for the minimum over the free multipliers, with all the others held still.
        K, now = rows(free), beta[free]
        step, b = _newton(K[:, free], r[free], scale)
        bounds = np.where(step > 0, high[free], low[free])
        room = np.divide(bounds - now, step, out=np.ones(len(free)), where=step != 0)
        first = room.argmin()
        step *= min(room[first], 1)
        beta[free] = np.minimum(np.maximum(now + step, low[free]), high[free])
        r -= step @ K
        if room[first] < 1:  # One has met its bound on the way, and stays there.
            beta[free[first]], is_free[free[first]] = bounds[first], False
            continue
        # At the minimum, free the multiplier that breaks the optimality conditions most.
        violation = np.abs(r - b) * np.where(r > b, beta < high, beta > low)
        n = violation.argmax()
        worst, is_free[n] = worst or violation[n], True
        if violation[n] <= RESIDUAL_TOLERANCE + EPSILON * scale * math.sqrt(beta @ beta) + leave * worst:
            break
    near = BOUND_TOLERANCE * min(np.abs(beta).max(), 1 / scale)
    beta = np.where(beta - low <= near, low, np.where(high - beta <= near, high, beta))
    return beta, max(budget, 0)


def _newton(K: Floats, r: Floats, scale: float) -> tuple[Floats, float]:
    """The step d and the bias b for which Kd + b = r and Σd = 0."""
    F = len(r)
    system, wanted = np.empty((F + 1, F + 1)), np.zeros(F + 1)
    system.fill(scale)
    system[:F, :F], system[F, F], wanted[:F] = K, 0, r
    system.flat[: -1 : F + 2] += DAMPING * (K.diagonal() + scale)
    solution = np.linalg.solve(system, wanted)
    return solution[:F] - solution[:F].sum() / F, solution[F] * scale
