"""The Centers view's chart: the objective, half-step by half-step."""

import numpy as np
import plotly.graph_objects as go

from core.checks import Floats
from explorer.charts.style import Colors, styled

MAX_MARKED = 60  # with more half-steps than this, full-size marks would run together


def descent(objectives: Floats, at: int, colors: Colors) -> go.Figure:
    """Lloyd's run up to step `at`, on axes that hold all of it."""
    steps = np.arange(max(at + 1, 0))
    figure = go.Figure()
    figure.add_scatter(
        x=steps, y=objectives[steps], mode="lines", line_color=colors["muted"], showlegend=False
    )
    for name, first, symbol, color in (("assign", 1, "square", "ink"), ("move", 2, "diamond", "network")):
        marker = {
            "symbol": symbol,
            "color": colors[color],
            "size": 10 if len(objectives) <= MAX_MARKED else 4,
        }
        own = steps[first::2]
        figure.add_scatter(x=own, y=objectives[own], mode="markers", marker=marker, name=name)
    styled(figure, x="half-step", y="objective")
    legend = {"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "top"}
    return figure.update_layout(
        xaxis_range=[-0.5, len(objectives) - 0.5],
        yaxis_range=[0, 1.1 * objectives[0] or 1],
        legend=legend,
        showlegend=True,
    )
