"""The equations that a tab solves, and their conditioning and leave-one-out error over a range of γ or λ."""

import contextlib
import math
from dataclasses import dataclass

from core import InputError, Interpolant, interpolate
from core.checks import Floats
from core.interpolation import leave_one_out
from explorer.datasets.plane import Plane
from explorer.fitting import fits
from explorer.fitting.fits import Fit
from explorer.views.interpolation import on_line
from explorer.views.interpolation.on_line import Curve
from explorer.views.interpolation.widths import GAMMAS
from explorer.views.parts import controls
from explorer.views.parts.line import Line

STEP_PATIENCE = 1.0  # seconds that each step of a sweep may take; the others are left as gaps


@dataclass(frozen=True)
class Problem:
    points: Line | Plane
    gammas: tuple[float, ...]  # one for each interpolant on show
    lam: float = 0.0

    @property
    def gamma_range(self) -> tuple[float, float]:
        scale = controls.gamma_scale(self.points) if isinstance(self.points, Plane) else 1
        return GAMMAS[0] * scale, GAMMAS[1] * scale

    def samples(self) -> tuple[Floats, Floats]:
        if isinstance(self.points, Plane):
            fits.need_few_points(self.points)
            return self.points.X, self.points.y
        on_line.need_few_points(self.points)
        return self.points.xy[:, :1], self.points.xy[:, 1]

    def fit(self, n: int) -> Fit[Interpolant] | Curve:
        """The board's own, at its nth γ."""
        if isinstance(self.points, Plane):
            return fits.interpolant(self.points, self.gammas[n])
        return on_line.fitted(self.points, self.gammas[n], self.lam)


def at_gamma(problem: Problem, gamma: float) -> tuple[float, float]:
    """log₁₀ of the condition number, and the leave-one-out error. NaN is a gap."""
    X, y = problem.samples()
    digits = math.nan
    with contextlib.suppress(InputError):  # One place has two targets, which the board reports.
        model = interpolate(X, y, gamma, lam=problem.lam, patience=STEP_PATIENCE)
        digits = model.log_condition if model.trusted else math.nan
    return digits, _left_out(X, y, gamma, problem.lam)


def at_lambda(problem: Problem, lam: float) -> tuple[float, ...]:
    """The leave-one-out error at each of the problem's γ."""
    return tuple(_left_out(*problem.samples(), gamma, lam) for gamma in problem.gammas)


def _left_out(X: Floats, y: Floats, gamma: float, lam: float) -> float:
    with contextlib.suppress(InputError):
        return leave_one_out(X, y, gamma, lam=lam, patience=STEP_PATIENCE).rms
    return math.nan
