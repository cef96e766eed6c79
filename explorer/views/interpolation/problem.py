"""The equations that a tab solves, and measures of them over the whole range of γ or λ."""

import contextlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from core import InputError, Interpolant, interpolate
from core.checks import Floats
from core.interpolation import leave_one_out
from explorer.compute import jobs
from explorer.datasets.plane import Plane
from explorer.fitting import fits
from explorer.frame import Chart
from explorer.views.interpolation import on_line
from explorer.views.interpolation.widths import GAMMAS, LAMBDAS
from explorer.views.parts import charts, controls
from explorer.views.parts.line import Line
from explorer.views.parts.words import number

STEP_PATIENCE = 1.0  # seconds that each step of a sweep may take; the others are left as gaps
STEPS = 4  # of a sweep, in each decade
DOTTED = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "line": {"color": "muted", "dash": "dot"}}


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

    def fit(self, n: int) -> fits.Fit[Interpolant] | on_line.Curve:
        """The board's own, at its nth γ."""
        if isinstance(self.points, Plane):
            return fits.interpolant(self.points, self.gammas[n])
        return on_line.fitted(self.points, self.gammas[n], self.lam)


Measure = Callable[[Problem, float], tuple[float, ...]]


class Sweep:
    """`values[n]` is `function(problem, settings[n])`, or NaN while it is computed. It varies γ or λ."""

    def __init__(
        self, function: Measure, problem: Problem, symbol: Literal["γ", "λ"], columns: int = 1
    ) -> None:
        # The jobs go without the setting that varies, so that moving its slider does not restart them.
        if symbol == "γ":
            self.span, self.chosen, rest = problem.gamma_range, problem.gammas, replace(problem, gammas=())
        else:
            self.span, self.chosen, rest = LAMBDAS, (problem.lam,), replace(problem, lam=0.0)
        self.symbol, (low, high) = symbol, self.span
        # From the top down, since the large values are the quick ones.
        self.settings = np.geomspace(high, low, round(STEPS * math.log10(high / low)) + 1)
        done = jobs.results([(function, rest, setting) for setting in self.settings.tolist()])
        self.values = np.array(done + [(math.nan,) * columns] * (len(self.settings) - len(done)))
        self.pending, self.has_gaps = len(done) < len(self.settings), bool(np.isnan(done).any())

    def curve(
        self, column: int, words: Callable[[float], str], color: str = "network", name: str = "", **look: Any
    ) -> charts.Options:
        x, y = self.settings, self.values[:, column]
        text = ["" if math.isnan(value) else f"{words(value)} at {number(x[n])}" for n, value in enumerate(y)]
        trace = charts.line(x, np.where(np.isfinite(y), y, np.nan), color, name, width=2.5, **look)
        return trace | {"mode": "lines+markers", "marker": {"size": 5}, "text": text, "hoverinfo": "text"}

    def chart(self, name: str, title: str, traces: Sequence[charts.Options], **layout: Any) -> Chart:
        low, high = np.log10(self.span)
        marked = [DOTTED | {"x0": at, "x1": at} for at in self.chosen if self.span[0] <= at <= self.span[1]]
        layout["shapes"] = [*marked, *layout.get("shapes", [])]
        layout["title"] = {"text": f"{title} against {self.symbol}"}
        x = charts.axis(self.symbol, low - 0.1, high + 0.1, type="log", **charts.decades(low, high))
        return replace(charts.flat(name, traces, xaxis=x, **layout), pending=self.pending)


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
