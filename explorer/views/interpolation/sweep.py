"""Numbers over a slider's whole range, and a chart of them that fills in as they are computed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from explorer.compute import jobs
from explorer.frame import Chart
from explorer.views.interpolation.problem import Problem
from explorer.views.interpolation.widths import LAMBDAS
from explorer.views.parts import charts
from explorer.views.parts.charts import Options
from explorer.views.parts.words import number

STEPS = 4  # in each decade
DOTTED = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "line": {"color": "muted", "dash": "dot"}}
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
    ) -> Options:
        x, y = self.settings, self.values[:, column]
        text = ["" if math.isnan(value) else f"{words(value)} at {number(x[n])}" for n, value in enumerate(y)]
        trace = charts.line(x, np.where(np.isfinite(y), y, np.nan), color, name, width=2.5, **look)
        return trace | {"mode": "lines+markers", "marker": {"size": 5}, "text": text, "hoverinfo": "text"}

    def chart(self, name: str, title: str, traces: Sequence[Options], **layout: Any) -> Chart:
        low, high = np.log10(self.span)
        marked = [DOTTED | {"x0": at, "x1": at} for at in self.chosen if self.span[0] <= at <= self.span[1]]
        layout["shapes"] = [*marked, *layout.get("shapes", [])]
        layout["title"] = {"text": f"{title} against {self.symbol}"}
        x = charts.axis(self.symbol, low - 0.1, high + 0.1, type="log", **charts.decades(low, high))
        return replace(charts.flat(name, traces, xaxis=x, **layout), pending=self.pending)
