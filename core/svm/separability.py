"""Whether any boundary of a kernel separates the two classes."""

import math
from collections import Counter
from itertools import combinations_with_replacement

import numpy as np

from core.backend import compiled_in
from core.checks import Floats
from core.errors import NotSeparable
from core.kernels import Kernel, Linear, polynomial_degree
from core.svm.dual import solve_dual

# A margin below this counts as none, as it does for a solver of linear programs.
MIN_MARGIN = 1e-7
BUDGET = 10**8  # multiplications
# With more monomials than this the test would cost more than the fit, and the question stays open.
MAX_MONOMIALS = 250
# Singular values below this share of the largest are rounding: the points lie on a line or a curve.
RANK_TOLERANCE = 1e-13


def require_separable(X: Floats, y: Floats, kernel: Kernel) -> None:
    """Raise NotSeparable if a hard margin is shown to be impossible."""
    order = np.lexsort(X.T)
    clashes = (np.diff(X[order], axis=0) == 0).all(axis=1) & (np.diff(y[order]) != 0)
    if clashes.any():
        place = ", ".join(f"{value:g}" for value in X[order[clashes.argmax()]])
        raise NotSeparable(
            f"Both classes have a point at ({place}), so no hard margin exists. Use a finite C."
        )
    degree = polynomial_degree(kernel)
    if degree is None:  # Bumps, for one, can take any values at distinct points.
        return
    if math.comb(X.shape[1] + degree, degree) <= MAX_MONOMIALS and infeasible(polynomials(X, degree), y):
        flat = {1: "threshold", 2: "straight line"}.get(X.shape[1], "plane")
        shape = flat if degree == 1 else f"polynomial of degree {degree}"
        raise NotSeparable(
            f"No {shape} separates the two classes, so no hard margin exists. "
            "Use a finite C, or a more flexible kernel."
        )


def polynomials(X: Floats, degree: int) -> Floats:
    """A well-conditioned basis of the polynomials on X. Moving and stretching X leaves their span alone."""
    least, span = X.min(axis=0), np.ptp(X, axis=0)
    unit = 2 * (X - least) / np.where(span > 0, span, 1) - 1
    chebyshev = np.polynomial.chebyshev.chebvander(unit, degree)
    columns = [np.ones(len(X))]
    for total in range(1, degree + 1):
        for axes in combinations_with_replacement(range(X.shape[1]), total):
            columns.append(np.prod([chebyshev[:, axis, k] for axis, k in Counter(axes).items()], axis=0))
    basis, sizes, _ = np.linalg.svd(np.column_stack(columns), full_matrices=False)
    return basis[:, sizes > RANK_TOLERANCE * sizes[0]] * math.sqrt(len(X))


@compiled_in("linear_algebra")
def infeasible(Z: Floats, y: Floats) -> bool:
    """Whether yₙ v·zₙ ≥ 1 has no solution v. For any α, no margin exceeds ‖Σαyz‖ / Σα."""
    beta = solve_dual(Z, y, Linear(), math.inf, np.zeros(len(y)), y, BUDGET, 0.0)[0]
    return bool(np.linalg.norm(beta @ Z) < MIN_MARGIN * np.abs(beta).sum())
