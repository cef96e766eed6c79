"""Steps that have a quicker way than NumPy's general routines."""

import math
from collections.abc import Callable

import numpy as np
from scipy.linalg import lapack

from core import deadline
from core.backend import TEXTBOOK
from core.constants import EPSILON, Floats
from core.loops.arithmetic import dot, subtract
from core.loops.jit import loop

# The linear program starts from this many points and adds as many of the worst placed in each round.
BATCH = 150
ROUNDS = 12
OUT_OF_TIME, INFEASIBLE = 1, 2  # linprog's status


def cholesky_solver(A: Floats, min_pivot: float) -> Callable[[Floats], Floats] | None:
    U, failed = lapack.dpotrf(A)
    return None if failed or U.diagonal().min() ** 2 < min_pivot else lambda v: lapack.dpotrs(U, v)[0]


def least_squares(Phi: Floats, y: Floats, bias: bool) -> tuple[Floats, float, int, float]:
    """Where the rank is surely full, QR finds what the pseudo-inverse does."""
    solution, condition, squared_error = _by_qr(np.ascontiguousarray(Phi.T), y, int(bool(bias)))
    if not condition * EPSILON * len(y) < 0.1:
        return TEXTBOOK["linear_algebra.least_squares"](Phi, y, bias)
    return solution[1:] if bias else solution, solution[0] if bias else 0.0, len(solution), squared_error


@loop
def _by_qr(columns: Floats, y: Floats, ones: int) -> tuple[Floats, float, float]:
    """The solution, a bound on the condition number, and the squared error. A column of `ones` may go first.

    Modified Gram–Schmidt is as stable as Householder's method if y is one more column (Björck 1967).
    """
    K, N = len(columns) + ones, len(y)
    Q, R, squares = np.empty((K + 1, N)), np.empty((K + 1, K)), np.empty(K + 1)
    size, inverse_size = 0.0, 0.0
    for k in range(K + 1):  # Column k = Q[k] + Σ R[k, j] Q[j], with the Q[j] at right angles.
        q, given = Q[k], y if k == K else columns[max(k - ones, 0)]
        for n in range(N):
            q[n] = 1.0 if k < ones else given[n]
        size += dot(q, q) if k < K else 0.0
        for j in range(k):
            share = R[k, j] = dot(Q[j], q) / squares[j]
            subtract(q, share, Q[j])
        squares[k] = dot(q, q)
        if k < K and not (k < N and squares[k] > size * (EPSILON * N) ** 2):
            return squares, math.inf, math.nan
    for k in range(K + 1):  # Back substitution: which mix of the earlier columns comes nearest to column k.
        mix = R[k, :k].copy()
        for j in range(k - 1, 0, -1):
            subtract(mix[:j], mix[j], R[j])
        inverse_size += (1 + dot(mix, mix)) / squares[k] if k < K else 0.0
    return mix, math.sqrt(size * inverse_size), squares[K]


def infeasible(Z: Floats, y: Floats) -> bool:
    """A subset without a solution settles it, so few points are needed."""
    from scipy.optimize import linprog  # Slow to import, and most fits never come here.

    signed = Z * y[:, None]
    chosen = np.arange(0, len(y), math.ceil(len(y) / BATCH))
    for _ in range(ROUNDS):
        A, b, options = -signed[chosen], -np.ones(len(chosen)), {"time_limit": deadline.seconds_left()}
        program = linprog(np.zeros(Z.shape[1]), A, b, bounds=(None, None), options=options)
        if program.status == OUT_OF_TIME and options["time_limit"] < math.inf:
            raise deadline.DeadlineExceeded
        if not program.success:
            return program.status == INFEASIBLE
        margins = signed @ program.x
        if margins.min() > 0:
            break
        chosen = np.union1d(chosen, np.argsort(margins)[:BATCH])
    return False
