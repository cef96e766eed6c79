"""The SVM's dual problem, solved by an active-set method.

With β = αy the problem is:   minimise ½ βᵀKβ − tᵀβ   subject to   Σβ = 0,   low ≤ β ≤ high.

The target t is the value of the signal on a point's margin: y for a classifier. The residual r = t − Kβ is
the bias that would put each point exactly on its margin. β is optimal when, for some b, every β that can
rise has r ≤ b and every β that can fall has r ≥ b.
"""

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
)
from core.kernels import Kernel, polynomial_degree

BLOCK = 200  # points whose kernel values are held at once, outside the main loop
MIN_ROUNDINGS = 3  # of a term of Kβ: in the kernel, in the product and in the sum


@compiled_in("svm")
def solve_dual(
    X: Floats, y: Floats, kernel: Kernel, C: float, start: Floats, residuals: Floats, budget: int
) -> tuple[Floats, Floats, Floats, bool]:
    """β, Kβ, the size of Kβ's rounding error, and whether it ended within `budget` multiplications.

    It begins at β = `start`, where r = `residuals`; from cold they are 0 and t.
    """
    beta, finished = improve(X, y, kernel, C, start, residuals, budget)
    return beta, *_signal(X, kernel, beta), finished


@compiled_in("svm")
def improve(
    X: Floats, y: Floats, kernel: Kernel, C: float, start: Floats, residuals: Floats, budget: int
) -> tuple[Floats, bool]:
    """`solve_dual` without the signal. Σβ stays as it starts, so this may be part of a larger problem."""

    @lru_cache(STORED_KERNEL_VALUES // len(X))
    def column(m: int) -> Floats:
        return kernel.matrix(X, X[[m]])[:, 0]

    scale = float(np.median(kernel.matrix(X[:BLOCK], X[:BLOCK]).diagonal())) or 1.0
    C = min(C, MAX_TERM / scale)
    low, high = np.minimum(C * y, 0), np.maximum(C * y, 0)
    beta, r = start.copy(), residuals.copy()
    free = np.flatnonzero((low < beta) & (beta < high)).tolist() or [0]
    while (budget := budget - len(free) ** 3 // 30 - len(free) * len(y) - 10_000) > 0:
        deadline.check()
        # Head for the minimum over the free multipliers, with all the others held still.
        K = np.array([column(m) for m in free]).T
        step, b = _newton(K[free], r[free], scale)
        bounds = np.where(step > 0, high[free], low[free])
        room = np.divide(bounds - beta[free], step, out=np.ones(len(free)), where=step != 0)
        step *= min(room.min(), 1)
        beta[free] = np.clip(beta[free] + step, low[free], high[free])
        r -= K @ step
        if room.min() < 1:  # One has met its bound on the way, and stays there.
            beta[free.pop(room.argmin())] = bounds[room.argmin()]
            continue
        # At the minimum, free the multiplier that breaks the optimality conditions most.
        violation = np.abs(r - b) * np.where(r > b, beta < high, beta > low)
        if violation.max() <= RESIDUAL_TOLERANCE + EPSILON * scale * np.linalg.norm(beta):
            break
        free = sorted({*free, int(violation.argmax())})
    near = BOUND_TOLERANCE * min(np.abs(beta).max(), 1 / scale)
    beta = np.where(beta - low <= near, low, np.where(high - beta <= near, high, beta))
    return beta, budget > 0


def _newton(K: Floats, r: Floats, scale: float) -> tuple[Floats, float]:
    """The step d and the bias b for which Kd + b = r and Σd = 0."""
    F = len(r)
    system = np.full((F + 1, F + 1), scale)
    system[:F, :F], system[F, F] = K + np.diag(DAMPING * (K.diagonal() + scale)), 0
    solution = np.linalg.solve(system, np.append(r, 0))
    return solution[:F] - solution[:F].mean(), solution[F] * scale


def _signal(X: Floats, kernel: Kernel, beta: Floats) -> tuple[Floats, Floats]:
    """Kβ afresh, and how far rounding may have moved it. Each factor of a power adds to the error."""
    f, noise, support = np.empty(len(X)), np.empty(len(X)), beta != 0
    for block in np.array_split(np.arange(len(X)), 1 + len(X) // BLOCK):
        deadline.check()
        terms = kernel.matrix(X[block], X[support]) * beta[support]
        f[block], noise[block] = terms.sum(axis=1), np.linalg.norm(terms, axis=1)
    return f, noise * EPSILON * max(1 + (polynomial_degree(kernel) or 1), MIN_ROUNDINGS)
