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
# The solver's budget, in multiplications: a few seconds at most, and a few milliseconds for 100 points.
MOST_WORK = 16_000_000_000
WORK_PER_PAIR = 3_000
# Its memory: the kernel values that it keeps (64 MB), and the side of its Cholesky factor (72 MB).
STORED = 8_000_000
MOST_FREE = 3_000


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
    columns = np.ascontiguousarray((X if origin is None else X - origin).T)
    budget = min(MOST_WORK, WORK_PER_PAIR * (len(y) + 20) ** 2)
    beta, f, noise, finished = solve(columns, y, gamma, offset, degree, C, budget, STORED, MOST_FREE)
    shift = 0.0
    if origin is not None:
        w = columns @ beta
        shift = float(origin @ w)
        noise += EPSILON * (np.abs(origin) @ np.abs(w))  # The bias has to cancel w·x at this size.
    if not hard and (stretch := _stretch(y, beta, f, noise, C)):
        beta, f, shift = beta * stretch, f * stretch, shift * stretch
    proof = certify(y, beta, f, noise, C)
    if hard and not proof.separates and len(y) <= FEW_POINTS:
        require_separable(X, y, kernel)

    support = beta.nonzero()[0]
    converged = proof.gap <= LARGEST_GAP
    return SVM(
        kernel=kernel,
        C=C,
        alpha=frozen(np.abs(beta)),
        bias=proof.bias - shift,
        support=frozen(support),
        support_vectors=frozen(X[support]),
        weights=frozen(beta[support]),
        slack=frozen(proof.slack),
        norm=proof.norm,
        primal=proof.primal,
        dual=proof.dual,
        gap=proof.gap,
        converged=converged,
        advice="" if converged else _advice(kernel, hard, finished or noise.max() > LARGEST_GAP),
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


def _stretch(y: Floats, beta: Floats, f: Floats, noise: Floats, C: float) -> float | None:
    """Where no slack is needed, the factor just above 1 that keeps rounding from making any.

    C multiplies the slack, so at C = 10⁶ a shortfall of 10⁻¹⁴ can be a millionth of the primal value.
    """
    largest = np.abs(beta).max()
    if largest >= C:
        return None
    margin = float(f[y > 0].min() - f[y < 0].max()) / 2 - 8 * (float(noise.max()) + EPSILON)
    return 1 / margin if abs(margin - 1) < LARGEST_GAP / 100 and largest < C * margin else None


def _advice(kernel: Kernel, hard: bool, rounding: bool) -> str:
    softer = "a finite C" if hard else "a smaller C"
    if not rounding:
        return f"The SVM reached its limit on work before it converged. Try fewer points, or {softer}."
    remedy = "a larger γ" if isinstance(kernel, Gaussian) else "scaling the coordinates to about 1"
    return f"The SVM did not converge: it needs more digits than float64 has. Try {remedy}, or {softer}."
