"""Numbers over a slider's whole range, and a chart of them that fills in as they are computed."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from explorer.compute import jobs
from explorer.frame import Chart
from explorer.views.parts import charts
from explorer.views.parts.charts import Options
from explorer.views.parts.words import number

STEPS = 4  # in each decade


class Sweep:
    """`values[n]` is `function(subject, settings[n])`, or NaN while it is computed."""

    def __init__(
        self,
        function: Callable[[Any, float], tuple[float, ...]],
        subject: Hashable,
        span: tuple[float, float],
        columns: int,
    ) -> None:
        low, high = self.span = span
        # From the top down, since the large values are the quick ones.
        self.settings = np.geomspace(high, low, round(STEPS * math.log10(high / low)) + 1)
        done = jobs.results([(function, subject, setting) for setting in self.settings.tolist()])
        self.values = np.array(done + [(math.nan,) * columns] * (len(self.settings) - len(done)))
        self.pending, self.has_gaps = len(done) < len(self.settings), bool(np.isnan(done).any())

    def curve(
        self, column: int, words: Callable[[float], str], color: str = "network", name: str = "", **look: Any
    ) -> Options:
        y = self.values[:, column]
        text = [
            f"{words(value)} at {number(at)}" if not math.isnan(value) else ""
            for at, value in zip(self.settings, y, strict=True)
        ]
        trace = charts.line(
            self.settings, np.where(np.isfinite(y), y, np.nan), color, name, width=2.5, **look
        )
        return trace | {"mode": "lines+markers", "marker": {"size": 5}, "text": text, "hoverinfo": "text"}

    def chart(
        self,
        name: str,
        title: str,
        symbol: str,
        chosen: Sequence[float],
        traces: Sequence[Options],
        **layout: Any,
    ) -> Chart:
        """With a dotted line at each `chosen` setting."""
        low, high = np.log10(self.span)
        dotted = {
            "type": "line",
            "yref": "paper",
            "y0": 0,
            "y1": 1,
            "line": {"color": "muted", "dash": "dot"},
        }
        marked = [dotted | {"x0": at, "x1": at} for at in chosen if self.span[0] <= at <= self.span[1]]
        layout |= {
            "shapes": [*marked, *layout.get("shapes", [])],
            "title": {"text": f"{title} against {symbol}"},
        }
        x = charts.axis(symbol, low - 0.1, high + 0.1, type="log", **charts.decades(low, high))
        return replace(charts.flat(name, traces, xaxis=x, **layout), pending=self.pending)
