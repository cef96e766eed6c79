"""Fitting an SVM: check the input, solve the dual problem, and certify the answer."""

import math

import numpy as np
from numpy.typing import ArrayLike

from core.checks import LARGEST_VALUE, Floats, frozen, labels, points, positive
from core.errors import InputError
from core.kernels import Gaussian, Kernel, Linear, Polynomial
from core.svm.certificate import certify
from core.svm.model import SVM
from core.svm.separability import require_separable
from core.svm.solver import EPSILON, solve

# The relative duality gap up to which a fit has converged.
LARGEST_GAP = 1e-6
# Up to this many points the solver is quicker than the test of separability, which it then mostly spares.
FEW_POINTS = 500


def fit_svm(X: ArrayLike, y: ArrayLike, kernel: Kernel, C: float = 1.0) -> SVM:
    """Choose α to maximise Σαₙ − ½ ΣΣ αₙαₘyₙyₘK(xₙ, xₘ), with 0 ≤ αₙ ≤ C and Σαₙyₙ = 0.

    X is (N, d), and y holds N labels, −1 or +1. C = math.inf is the hard margin, which raises NotSeparable
    where none exists. Where float64 or the limit on work stops the solver short, `converged` is false.
    """
    X = points(X)
    y = labels(y, len(X))
    C = positive(C, "C", infinite=True)
    if abs(y.sum()) == len(y):
        found = f"every label in y is {'+1' if y[0] > 0 else '−1'}" if len(y) else "X has no points"
        raise InputError(f"An SVM needs at least one point of each class, but {found}.")
    origin, gamma, offset, degree = _solver_form(X, kernel)

    hard = math.isinf(C)
    if hard and len(y) > FEW_POINTS:
        require_separable(X, y, kernel)
    beta, f, noise, exhausted = solve(X if origin is None else X - origin, y, gamma, offset, degree, C)
    if origin is not None:
        w = beta @ (X - origin)
        noise += EPSILON * (np.abs(origin) @ np.abs(w))  # The bias has to cancel w·x at this size.
    bias, slack, norm, primal, dual, gap, separates = certify(y, beta, f, noise, C)
    if hard and not separates and len(y) <= FEW_POINTS:
        require_separable(X, y, kernel)

    support = beta.nonzero()[0]
    converged = gap <= LARGEST_GAP
    return SVM(
        kernel=kernel,
        C=C,
        alpha=frozen(np.abs(beta)),
        bias=bias if origin is None else bias - float(origin @ w),
        support=frozen(support),
        support_vectors=frozen(X[support]),
        weights=frozen(beta[support]),
        slack=frozen(slack),
        norm=norm,
        primal=primal,
        dual=dual,
        gap=gap,
        converged=converged,
        advice="" if converged else _advice(kernel, hard, exhausted),
    )


def _solver_form(X: Floats, kernel: Kernel) -> tuple[Floats | None, float, float, int]:
    """The origin to measure X from, and the kernel as the solver's gamma, offset and degree."""
    if isinstance(kernel, Gaussian):
        return None, kernel.gamma, 0.0, 1
    if isinstance(kernel, Polynomial):
        if kernel.degree * math.log1p((X * X).sum(axis=1).max()) > math.log(LARGEST_VALUE):
            raise kernel.overflow()
        return None, 0.0, 1.0, kernel.degree
    if isinstance(kernel, Linear):
        # Since Σαy = 0, neither the origin nor a constant added to K changes α. Centering saves digits, and
        # the constant gives the solver's factor room for the bias.
        origin = X.mean(axis=0)
        spread = float(np.square(X - origin).sum()) / len(X)
        return origin, 0.0, spread if spread > LARGEST_VALUE**-1 else 1.0, 1
    raise InputError(f"kernel must be Gaussian(gamma), Polynomial(degree) or Linear(), not {kernel!r}.")


def _advice(kernel: Kernel, hard: bool, exhausted: bool) -> str:
    softer = "a finite C" if hard else "a smaller C"
    if exhausted:
        return f"The SVM reached its limit on work before it converged. Try fewer points, or {softer}."
    remedy = "a larger γ" if isinstance(kernel, Gaussian) else "scaling the coordinates to about 1"
    return f"The SVM did not converge: it needs more digits than float64 has. Try {remedy}, or {softer}."
