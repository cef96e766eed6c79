"""What folds away under "Numerics": conditioning and leave-one-out error, against γ and λ."""

import contextlib
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core import InputError, Interpolant, interpolate
from core.checks import Floats
from core.interpolation import leave_one_out
from explorer.datasets.plane import Plane
from explorer.fitting import fits
from explorer.views.interpolation import curves
from explorer.views.interpolation.line import Line

STEPS = 4  # of a sweep, in each decade
PATIENCE = 1.0  # seconds that each step of a sweep may take; the others are left as gaps


@dataclass(frozen=True)
class Problem:
    """What a tab is solving."""

    points: Line | Plane
    gammas: tuple[float, ...]  # one for each interpolant on show
    lam: float
    gamma_range: tuple[float, float]

    def samples(self) -> tuple[Floats, Floats]:
        if isinstance(self.points, Plane):
            fits.need_few_points(self.points)
            return self.points.X, self.points.y
        curves.need_points(self.points)
        return self.points.xy[:, :1], self.points.xy[:, 1]

    def model(self, gamma: float) -> Interpolant:
        """The board's own fit. Raises `jobs.Pending` while a worker is at it."""
        if isinstance(self.points, Plane):
            return fits.interpolant(self.points, gamma).model
        return curves.fitted(self.points, gamma, self.lam).model


def ladder(low: float, high: float) -> list[float]:
    """Evenly spaced on a log scale, from the top down: the large values are the quick ones."""
    return np.geomspace(high, low, round(STEPS * math.log10(high / low)) + 1).tolist()


def against_gamma(problem: Problem) -> Iterator[Floats]:
    """Rows of (γ, log₁₀ of the condition number, leave-one-out error), as they come. NaN is a gap."""
    X, y = problem.samples()
    rows = []
    for gamma in ladder(*problem.gamma_range):
        digits = math.nan
        with contextlib.suppress(InputError):  # One place has two targets, which the board reports.
            model = interpolate(X, y, gamma, lam=problem.lam, patience=PATIENCE)
            digits = model.log_condition if model.trusted else math.nan
        rows.append((gamma, digits, _left_out(X, y, gamma, problem.lam)))
        yield np.array(rows)


def against_lambda(problem: Problem, low: float, high: float) -> Iterator[Floats]:
    """Rows of λ and the leave-one-out error at each of the problem's γ, as they come."""
    X, y = problem.samples()
    rows = []
    for lam in ladder(low, high):
        rows.append((lam, *(_left_out(X, y, gamma, lam) for gamma in problem.gammas)))
        yield np.array(rows)


def _left_out(X: Floats, y: Floats, gamma: float, lam: float) -> float:
    with contextlib.suppress(InputError):
        return leave_one_out(X, y, gamma, lam=lam, patience=PATIENCE).rms
    return math.nan
