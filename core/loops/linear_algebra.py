"""Steps that LAPACK and HiGHS do faster than NumPy's general routines."""

import math
from collections.abc import Callable

import numpy as np
from scipy.linalg import lapack

from core import deadline
from core.constants import Floats

# Up to this condition number a matrix surely has full rank, so that QR finds what the pseudo-inverse does.
FULL_RANK = 1e10
# The linear program starts from this many points and adds as many of the worst placed in each round.
BATCH = 150
ROUNDS = 12
OUT_OF_TIME, INFEASIBLE = 1, 2  # linprog's status


def cholesky_solver(A: Floats, min_pivot: float) -> Callable[[Floats], Floats] | None:
    U, failed = lapack.dpotrf(A)
    return None if failed or U.diagonal().min() ** 2 < min_pivot else lambda v: lapack.dpotrs(U, v)[0]


def least_squares(A: Floats, y: Floats) -> Floats:
    rows, columns = A.shape
    if rows >= columns:
        factors, solution, singular = lapack.dgels(A, y)
        if not singular and lapack.dtrcon(factors[:columns])[0] * FULL_RANK > 1:
            return np.asarray(solution[:columns])
    return np.asarray(np.linalg.lstsq(A, y)[0], np.float64)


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
