"""Fitting an SVM: check the input, solve the dual problem, and certify the answer."""

import math

from numpy.typing import ArrayLike

from core.checks import Floats, labels, points, positive
from core.errors import InputError
from core.kernels import Gaussian, Kernel, Polynomial, check_kernel
from core.svm.model import SVM, fields_of
from core.svm.separability import require_separable
from core.svm.solver import solve
from core.svm.warm_start import warm_start

# Up to this many points the solver is quicker than the test of separability, which it then mostly spares.
FEW_POINTS = 500
# The largest polynomial problem that gets a second try in multi-precision.
PRECISE_POINTS, PRECISE_DEGREE = 300, 10


def fit_svm(
    X: ArrayLike,
    y: ArrayLike,
    kernel: Kernel,
    C: float = 1.0,
    *,
    precise: bool = True,
    start: SVM | None = None,
) -> SVM:
    """Choose α to maximise Σαₙ − ½ ΣΣ αₙαₘyₙyₘK(xₙ, xₘ), with 0 ≤ αₙ ≤ C and Σαₙyₙ = 0.

    X is (N, d), and y holds N labels, −1 or +1. C = math.inf is the hard margin, which raises NotSeparable
    where none exists. Where float64 or the limit on work stops the solver short, `converged` is false.
    With `precise`, a small polynomial problem in the plane then gets a slower try in multi-precision.

    `start` is an earlier fit from which to begin. It saves time if a point has moved, come or gone, or γ or C
    has changed a little. The answer is certified all the same, but its last digits depend on the start, and
    so do the α where several give the same signal.
    """
    X, y, C = _checked(X, y, kernel, C, start)
    hard = math.isinf(C)
    if hard and len(y) > FEW_POINTS:
        require_separable(X, y, kernel)

    solution = solve(X, y, kernel, C, targets=y, start=warm_start(start, X, y, C))
    beta, certificate = solution.beta, solution.certificate
    if hard and len(y) <= FEW_POINTS and not certificate.separates:
        require_separable(X, y, kernel)
    if precise and not solution.converged and (precise_svm := _in_multi_precision(X, y, kernel, C)):
        return precise_svm

    advice = "" if solution.converged else _advice(kernel, hard, solution.stalled)
    return SVM(kernel, C, **fields_of(X, beta, certificate), converged=solution.converged, advice=advice)


def _checked(
    X: ArrayLike, y: ArrayLike, kernel: Kernel, C: float, start: SVM | None
) -> tuple[Floats, Floats, float]:
    X = points(X)
    y = labels(y, len(X))
    C = positive(C, "C", infinite=True)
    if not len(y) or y.argmin() == y.argmax():
        found = f"every label in y is {'+1' if y[0] > 0 else '−1'}" if len(y) else "X has no points"
        raise InputError(f"An SVM needs at least one point of each class, but {found}.")
    check_kernel(kernel, X)
    if not (start is None or isinstance(start, SVM)):
        raise InputError(f"start must be an SVM that was fitted earlier, not a {type(start).__name__}.")
    return X, y, C


def within_reach(X: Floats, kernel: Kernel) -> bool:
    """Whether multi-precision can take over where float64 runs out."""
    few = X.shape[1] == 2 and len(X) <= PRECISE_POINTS
    return few and isinstance(kernel, Polynomial) and kernel.degree <= PRECISE_DEGREE


def _in_multi_precision(X: Floats, y: Floats, kernel: Kernel, C: float) -> SVM | None:
    if not within_reach(X, kernel):
        return None
    from core.svm.precise import fit_precisely  # python-flint is large, and most fits never need it.

    return fit_precisely(X, y, kernel, C)


def _advice(kernel: Kernel, hard: bool, stalled: bool) -> str:
    softer = "a finite C" if hard else "a smaller C"
    if stalled:
        return f"The SVM reached its limit on work. Try fewer points, or {softer}."
    remedy = "a larger γ" if isinstance(kernel, Gaussian) else "scaling the coordinates to about 1"
    return f"The SVM ran out of digits. Try {remedy}, or {softer}."
