"""Fitting an SVM: check the input, solve the dual problem, and certify the answer."""

import math

import numpy as np
from numpy.typing import ArrayLike

from core.checks import Floats, frozen, labels, points, positive
from core.constants import EPSILON, RESIDUAL_TOLERANCE
from core.errors import InputError
from core.kernels import Gaussian, Kernel, Linear, Polynomial, check_kernel
from core.svm.certificate import LARGEST_GAP, Certificate, certify
from core.svm.dual import solve_dual
from core.svm.model import SVM, kernel_sum, normal
from core.svm.separability import require_separable
from core.svm.warm_start import warm_start
from core.svm.working_sets import solve_in_rounds

# Up to this many points the solver is quicker than the test of separability, which it then mostly spares.
FEW_POINTS = 500
# The solver's budget, in multiplications: a few seconds at most, and a few milliseconds for 100 points.
MAX_WORK = 16_000_000_000
WORK_PER_PAIR = 3_000
# Up to this many points it is quicker to solve the problem whole, and from cold.
SMALL_PROBLEM = 600
# What rounds leave with a wider gap than this, the solver finishes with all the points at once.
GAP_IN_ROUNDS = 1e-8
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
    X, y, C = _checked(X, y, kernel, C)
    if not (start is None or isinstance(start, SVM)):
        raise InputError(f"start must be an SVM that was fitted earlier, not a {type(start).__name__}.")
    hard = math.isinf(C)
    if hard and len(y) > FEW_POINTS:
        require_separable(X, y, kernel)
    warm = warm_start(start, X, y, C) if start and start.converged and len(y) > SMALL_PROBLEM else None
    beta, certificate, stalled = solve_and_certify(X, y, kernel, C, targets=y, start=warm)
    if warm is not None and not certificate.gap <= LARGEST_GAP:
        beta, certificate, stalled = solve_and_certify(X, y, kernel, C, targets=y)
    if hard and not certificate.separates and len(y) <= FEW_POINTS:
        require_separable(X, y, kernel)

    converged = certificate.gap <= LARGEST_GAP
    if precise and not converged and within_reach(X, kernel):
        from core.svm.precise import fit_precisely  # python-flint is large, and most fits never need it.

        if precise_svm := fit_precisely(X, y, kernel, C):
            return precise_svm

    support = beta.nonzero()[0]
    return SVM(
        kernel=kernel,
        C=C,
        alpha=frozen(np.abs(beta)),
        bias=certificate.bias,
        support=frozen(support),
        support_vectors=frozen(X[support]),
        weights=frozen(beta[support]),
        slack=frozen(certificate.slack),
        norm=certificate.norm,
        primal=certificate.primal,
        dual=certificate.dual,
        gap=certificate.gap,
        converged=converged,
        advice="" if converged else _advice(kernel, hard, stalled),
    )


def _checked(X: ArrayLike, y: ArrayLike, kernel: Kernel, C: float) -> tuple[Floats, Floats, float]:
    X = points(X)
    y = labels(y, len(X))
    C = positive(C, "C", infinite=True)
    if abs(y.sum()) == len(y):
        found = f"every label in y is {'+1' if y[0] > 0 else '−1'}" if len(y) else "X has no points"
        raise InputError(f"An SVM needs at least one point of each class, but {found}.")
    check_kernel(kernel, X)
    return X, y, C


def solve_and_certify(
    X: Floats, y: Floats, kernel: Kernel, C: float, targets: Floats, start: Floats | None = None
) -> tuple[Floats, Certificate, bool]:
    """β = αy, its certificate, and whether the limit on work, rather than rounding, stopped the solver.

    β maximises tᵀβ − ½ βᵀKβ for the `targets` t, and h = Kβ + bias pays C for each unit by which it is below
    t where y = +1, or above t where y = −1. A classifier has t = y. Regression on values z takes each point
    twice, with y = +1, t = z − ε and with y = −1, t = z + ε, and a point's weight is the sum of its two β.
    The arrays must be checked already, and a `start` for β feasible.
    The tolerances suit targets of size about 1.
    """
    # Since Σαy = 0, a linear SVM's α do not depend on the origin, and one among the points saves digits.
    origin = X.mean(axis=0) if isinstance(kernel, Linear) else None
    centered = X if origin is None else X - origin

    def certified(beta: Floats, f: Floats, noise: Floats) -> Certificate:
        if origin is None:
            return certify(y, beta, f, noise, C, targets)
        # The bias has to cancel w·x at the points' true size, which costs digits.
        noise += EPSILON * (np.abs(origin) @ np.abs(beta @ centered))
        certificate = certify(y, beta, f, noise, C, targets)
        shift = float(origin @ normal(X[beta != 0], beta[beta != 0])) if beta.any() else 0.0
        return certificate._replace(bias=certificate.bias - shift)

    budget = min(MAX_WORK, WORK_PER_PAIR * (len(y) + 20) ** 2)
    if len(y) > SMALL_PROBLEM and (rounds := solve_in_rounds(centered, y, kernel, C, targets, start, budget)):
        if (certificate := certified(*rounds)).gap <= GAP_IN_ROUNDS:
            return rounds[0], certificate, False
        beta, f, _ = rounds
    elif start is not None and start.any():
        beta, f = start, kernel_sum(kernel, centered, centered[start != 0], start[start != 0])
    else:
        beta = f = np.zeros(len(y))
    beta, f, noise, finished = solve_dual(centered, y, kernel, C, beta, targets - f, budget)
    certificate = certified(beta, f, noise)
    if certificate.gap > LARGEST_GAP / 10 and finished and noise.min() < 10 * LARGEST_GAP:
        # A point that rounding leaves inside its margin costs C times the shortfall, and one as far outside
        # costs only α times. So aim just outside.
        outside = targets + y * 1.5 * (noise + RESIDUAL_TOLERANCE)
        second = solve_dual(centered, y, kernel, C, beta, outside - f, budget // 4)[:3]
        if (second_certificate := certified(*second)).gap < certificate.gap:
            beta, certificate = second[0], second_certificate
    return beta, certificate, not finished and noise.max() <= LARGEST_GAP


def within_reach(X: Floats, kernel: Kernel) -> bool:
    """Whether multi-precision can take over where float64 runs out."""
    few = X.shape[1] == 2 and len(X) <= PRECISE_POINTS
    return few and isinstance(kernel, Polynomial) and kernel.degree <= PRECISE_DEGREE


def _advice(kernel: Kernel, hard: bool, stalled: bool) -> str:
    softer = "a finite C" if hard else "a smaller C"
    if stalled:
        return f"The SVM reached its limit on work. Try fewer points, or {softer}."
    remedy = "a larger γ" if isinstance(kernel, Gaussian) else "scaling the coordinates to about 1"
    return f"The SVM ran out of digits. Try {remedy}, or {softer}."
