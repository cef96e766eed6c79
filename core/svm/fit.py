"""Fitting an SVM: check the input, solve the dual problem, and certify the answer."""

import math

import numpy as np
from numpy.typing import ArrayLike

from core.checks import LARGEST_VALUE, Floats, frozen, labels, points, positive
from core.errors import InputError
from core.kernels import Gaussian, Kernel, Linear, Polynomial
from core.svm.certificate import LARGEST_GAP, Certificate, certify
from core.svm.model import SVM, normal
from core.svm.precise import fit_precisely
from core.svm.separability import require_separable
from core.svm.solver import EPSILON, TOLERANCE, solve

# Up to this many points the solver is quicker than the test of separability, which it then mostly spares.
FEW_POINTS = 500
# The solver's budget, in multiplications: a few seconds at most, and a few milliseconds for 100 points.
MOST_WORK = 16_000_000_000
WORK_PER_PAIR = 3_000
# Its memory: the kernel values that it keeps (64 MB), and the side of its Cholesky factor (72 MB).
STORED = 8_000_000
MOST_FREE = 3_000


def fit_svm(X: ArrayLike, y: ArrayLike, kernel: Kernel, C: float = 1.0, *, precise: bool = True) -> SVM:
    """Choose α to maximise Σαₙ − ½ ΣΣ αₙαₘyₙyₘK(xₙ, xₘ), with 0 ≤ αₙ ≤ C and Σαₙyₙ = 0.

    X is (N, d), and y holds N labels, −1 or +1. C = math.inf is the hard margin, which raises NotSeparable
    where none exists. Where float64 or the limit on work stops the solver short, `converged` is false.
    With `precise`, a small polynomial problem in the plane then gets a slower try in multi-precision.
    """
    X = points(X)
    y = labels(y, len(X))
    C = positive(C, "C", infinite=True)
    if abs(y.sum()) == len(y):
        found = f"every label in y is {'+1' if y[0] > 0 else '−1'}" if len(y) else "X has no points"
        raise InputError(f"An SVM needs at least one point of each class, but {found}.")
    if not isinstance(kernel, Gaussian | Polynomial | Linear):
        raise InputError(f"kernel must be Gaussian(gamma), Polynomial(degree) or Linear(), not {kernel!r}.")

    hard = math.isinf(C)
    if hard and len(y) > FEW_POINTS:
        require_separable(X, y, kernel)
    # Since Σαy = 0, a linear SVM's α do not depend on the origin, and one among the points saves digits.
    origin = X.mean(axis=0) if isinstance(kernel, Linear) else None
    beta, proof, stalled = _solve_dual(X, origin, y, kernel, C)
    if hard and not proof.separates and len(y) <= FEW_POINTS:
        require_separable(X, y, kernel)

    converged = proof.gap <= LARGEST_GAP
    if precise and not converged and (rescued := fit_precisely(X, y, kernel, C)):
        return rescued

    support = beta.nonzero()[0]
    support_vectors, weights = X[support], beta[support]
    return SVM(
        kernel=kernel,
        C=C,
        alpha=frozen(np.abs(beta)),
        bias=proof.bias if origin is None else proof.bias - float(origin @ normal(support_vectors, weights)),
        support=frozen(support),
        support_vectors=frozen(support_vectors),
        weights=frozen(weights),
        slack=frozen(proof.slack),
        norm=proof.norm,
        primal=proof.primal,
        dual=proof.dual,
        gap=proof.gap,
        converged=converged,
        advice="" if converged else _advice(kernel, hard, stalled),
    )


def _solve_dual(
    X: Floats, origin: Floats | None, y: Floats, kernel: Kernel, C: float
) -> tuple[Floats, Certificate, bool]:
    """β = αy, its certificate, and whether the limit on work, rather than rounding, stopped the solver."""
    columns = np.ascontiguousarray((X if origin is None else X - origin).T)
    form = _solver_form(columns, kernel)

    def run(start: Floats, residuals: Floats, budget: int) -> tuple[Floats, Floats, Floats, bool]:
        beta, f, noise, finished = solve(columns, y, *form, C, start, residuals, budget, STORED, MOST_FREE)
        if origin is not None:  # The bias has to cancel w·x at the points' true size, which costs digits.
            noise += EPSILON * (np.abs(origin) @ np.abs(columns @ beta))
        return beta, f, noise, finished

    budget = min(MOST_WORK, WORK_PER_PAIR * (len(y) + 20) ** 2)
    beta, f, noise, finished = run(np.zeros(len(y)), y, budget)
    proof = certify(y, beta, f, noise, C)
    if proof.gap > LARGEST_GAP / 10 and finished and noise.min() < 10 * LARGEST_GAP:
        # A point that rounding leaves inside its margin costs C times the shortfall, and one as far outside
        # costs only α times. So aim just outside.
        aims = y * (1 + 1.5 * (noise + TOLERANCE))
        second = run(beta, aims - f, budget // 4)[:3]
        if (second_proof := certify(y, *second, C)).gap < proof.gap:
            beta, proof = second[0], second_proof
    return beta, proof, not finished and noise.max() <= LARGEST_GAP


def _solver_form(columns: Floats, kernel: Kernel) -> tuple[float, float, int]:
    """The kernel as the solver's gamma, offset and degree."""
    if isinstance(kernel, Gaussian):
        return kernel.gamma, 0.0, 1
    squares = np.square(columns).sum(axis=0)
    if isinstance(kernel, Polynomial):
        if kernel.degree * math.log1p(squares.max()) > math.log(LARGEST_VALUE):
            raise kernel.overflow()
        return 0.0, 1.0, kernel.degree
    # A constant added to the linear kernel leaves α alone, and gives the solver's factor room for the bias.
    spread = float(squares.mean())
    return 0.0, spread if spread > 1 / LARGEST_VALUE else 1.0, 1


def _advice(kernel: Kernel, hard: bool, stalled: bool) -> str:
    softer = "a finite C" if hard else "a smaller C"
    if stalled:
        return f"The SVM reached its limit on work. Try fewer points, or {softer}."
    remedy = "a larger γ" if isinstance(kernel, Gaussian) else "scaling the coordinates to about 1"
    return f"The SVM ran out of digits. Try {remedy}, or {softer}."
