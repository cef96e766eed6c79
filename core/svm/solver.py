"""The way from a dual problem to certified multipliers, for classification and regression alike."""

from typing import NamedTuple

import numpy as np

from core.constants import EPSILON, RESIDUAL_TOLERANCE, Floats
from core.kernels import Kernel, Linear
from core.svm.certificate import LARGEST_GAP, Certificate, certify
from core.svm.dual import solve_dual
from core.svm.model import kernel_sum, normal
from core.svm.working_sets import solve_in_rounds

# The solver's budget, in multiplications: a few seconds at most, and a few milliseconds for 100 points.
MAX_WORK = 16_000_000_000
WORK_PER_PAIR = 3_000
# Up to this many points it is quicker to solve the problem whole.
SMALL_PROBLEM = 600
# What rounds leave with a wider gap than this, the solver finishes with all the points at once.
GAP_IN_ROUNDS = 1e-8


class Solution(NamedTuple):
    beta: Floats
    f: Floats  # Kβ
    noise: Floats  # the size of f's rounding error
    finished: bool  # within the limit on work
    certificate: Certificate

    @property
    def converged(self) -> bool:
        return self.certificate.gap <= LARGEST_GAP

    @property
    def stalled(self) -> bool:
        """Whether the limit on work, rather than rounding, stopped the solver."""
        return not self.finished and self.noise.max() <= LARGEST_GAP


def solve(
    X: Floats, y: Floats, kernel: Kernel, C: float, targets: Floats, start: Floats | None = None
) -> Solution:
    """Choose β = αy to maximise tᵀβ − ½ βᵀKβ, with 0 ≤ α ≤ C and Σβ = 0, for `targets` t of size about 1.

    h = Kβ + bias pays C for each unit by which it is below t where y = +1, or above t where y = −1.
    A classifier has t = y. The arrays must be checked already, and a `start` for β feasible.
    """
    budget = min(MAX_WORK, WORK_PER_PAIR * (len(y) + 20) ** 2)
    # Since Σαy = 0, a linear SVM's α do not depend on the origin, and one among the points saves digits.
    origin = X.mean(axis=0) if isinstance(kernel, Linear) else None
    centered = X if origin is None else X - origin

    def certified(beta: Floats, f: Floats, noise: Floats, left: int) -> Solution:
        if origin is None or not beta.any():
            return Solution(beta, f, noise, left > 0, certify(y, beta, f, noise, C, targets))
        # The bias has to cancel w·x at the points' true size, which costs digits.
        noise = noise + EPSILON * (np.abs(origin) @ np.abs(beta @ centered))
        certificate = certify(y, beta, f, noise, C, targets)
        bias = certificate.bias - float(origin @ normal(X[beta != 0], beta[beta != 0]))
        return Solution(beta, f, noise, left > 0, certificate._replace(bias=bias))

    beta, residuals = np.zeros(len(y)), targets
    problem = centered, y, kernel, C
    if len(y) > SMALL_PROBLEM and (found := solve_in_rounds(*problem, targets, start, budget // 2)):
        if (solution := certified(*found)).certificate.gap <= GAP_IN_ROUNDS:
            return solution
        beta, residuals = solution.beta, targets - solution.f
    elif start is not None and start.any():
        beta = start
        residuals = targets - kernel_sum(kernel, centered, centered[beta != 0], beta[beta != 0])
    solution = certified(*solve_dual(*problem, beta, residuals, budget, 0.0))

    gap = solution.certificate.gap
    if gap > LARGEST_GAP / 10 and solution.finished and solution.noise.min() < 10 * LARGEST_GAP:
        # Only rounding leaves a gap. A point that it leaves inside its margin costs C times the shortfall,
        # and one as far outside costs only α times. So aim just outside.
        residuals = targets + y * 1.5 * (solution.noise + RESIDUAL_TOLERANCE) - solution.f
        second = certified(*solve_dual(*problem, solution.beta, residuals, budget // 4, 0.0))
        solution = second._replace(finished=True) if second.certificate.gap < gap else solution
    return solution if solution.converged or start is None else solve(X, y, kernel, C, targets)
