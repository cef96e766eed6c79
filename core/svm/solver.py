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
# Up to this many points it is quicker to solve the problem whole, and from cold.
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
    problem = _Problem(X, y, kernel, C, targets)
    solution = problem.in_rounds(start)
    if solution and solution.certificate.gap <= GAP_IN_ROUNDS:
        return solution
    beta, f = (solution.beta, solution.f) if solution else problem.starting_at(start)
    solution = problem.polished(problem.whole(beta, targets - f, problem.budget))
    return solution if solution.converged or start is None else solve(X, y, kernel, C, targets)


class _Problem:
    def __init__(self, X: Floats, y: Floats, kernel: Kernel, C: float, targets: Floats) -> None:
        self.X, self.y, self.kernel, self.C, self.targets = X, y, kernel, C, targets
        # Since Σαy = 0, a linear SVM's α do not depend on the origin, and one among the points saves digits.
        self.origin = X.mean(axis=0) if isinstance(self.kernel, Linear) else None
        self.centered = X if self.origin is None else X - self.origin
        self.budget = min(MAX_WORK, WORK_PER_PAIR * (len(X) + 20) ** 2)

    def in_rounds(self, start: Floats | None) -> Solution | None:
        """A few hundred multipliers at a time, where that pays."""
        if len(self.y) <= SMALL_PROBLEM:
            return None
        found = solve_in_rounds(self.centered, self.y, self.kernel, self.C, self.targets, start, self.budget)
        return self.certified(*found, finished=True) if found else None

    def starting_at(self, start: Floats | None) -> tuple[Floats, Floats]:
        """β and Kβ."""
        if start is None or not start.any():
            return np.zeros(len(self.y)), np.zeros(len(self.y))
        return start, kernel_sum(self.kernel, self.centered, self.centered[start != 0], start[start != 0])

    def whole(self, beta: Floats, residuals: Floats, budget: int) -> Solution:
        """All the multipliers at once."""
        return self.certified(
            *solve_dual(self.centered, self.y, self.kernel, self.C, beta, residuals, budget)
        )

    def polished(self, first: Solution) -> Solution:
        """A second try where only rounding leaves a gap.

        A point that rounding leaves inside its margin costs C times the shortfall, and one as far outside
        costs only α times. So aim just outside.
        """
        gap = first.certificate.gap
        if not (gap > LARGEST_GAP / 10 and first.finished and first.noise.min() < 10 * LARGEST_GAP):
            return first
        outside = self.targets + self.y * 1.5 * (first.noise + RESIDUAL_TOLERANCE)
        second = self.whole(first.beta, outside - first.f, self.budget // 4)
        return second._replace(finished=True) if second.certificate.gap < gap else first

    def certified(self, beta: Floats, f: Floats, noise: Floats, finished: bool) -> Solution:
        shift = 0.0
        if self.origin is not None and beta.any():
            # The bias has to cancel w·x at the points' true size, which costs digits.
            noise = noise + EPSILON * (np.abs(self.origin) @ np.abs(beta @ self.centered))
            shift = float(self.origin @ normal(self.X[beta != 0], beta[beta != 0]))
        certificate = certify(self.y, beta, f, noise, self.C, self.targets)
        return Solution(beta, f, noise, finished, certificate._replace(bias=certificate.bias - shift))
