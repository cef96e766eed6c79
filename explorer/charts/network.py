"""The Network view's chart: the way that γ takes as it is learnt."""

import numpy as np
import plotly.graph_objects as go
from plotly.subplots import make_subplots

from core.checks import Floats
from explorer.charts.style import TYPE_SIZE, Colors, styled
from explorer.views.parts.words import number

MAX_TICKS = 4


def learning(curve: Floats, path: Floats, at: int, colors: Colors, *, averaged: bool) -> go.Figure:
    """Rows of `curve` and `path` are (γ, squared error, E_out or NaN). The path is drawn as far as step `at`.

    `averaged` says that the path's γ stands for one a center.
    """
    titles = ["Squared error"] + ([] if np.isnan(curve[:, 2]).any() else ["E<sub>out</sub>"])
    figure = make_subplots(1, len(titles), subplot_titles=titles, horizontal_spacing=0.12)
    for column in range(1, len(titles) + 1):
        for name, rows, look in (
            ("best w for one γ", curve, {"mode": "lines", "line": {"color": colors["muted"], "dash": "dot"}}),
            ("path", path[: at + 1], {"mode": "lines", "line": {"color": colors["network"], "width": 3}}),
            ("now", path[[at]], {"mode": "markers", "marker": {"color": colors["ink"], "size": 12}}),
        ):
            trace = go.Scatter(x=rows[:, 0], y=rows[:, column], name=name, showlegend=column == 1, **look)
            figure.add_trace(trace, 1, column)
        highest = max(curve[:, column].max(), path[:, column].max())
        figure.update_yaxes(range=[0, 1.08 * highest or 1], col=column)

    logs = np.log10(np.concatenate([curve[:, 0], path[:, 0]]))
    decades = np.arange(np.ceil(logs.min()), logs.max())
    ticks = 10 ** decades[:: -(-len(decades) // MAX_TICKS)]
    styled(figure, x="γ, geometric mean" if averaged else "γ")
    figure.update_xaxes(
        type="log", range=[logs.min(), logs.max()], tickvals=ticks, ticktext=[number(tick) for tick in ticks]
    )
    figure.update_yaxes(tickformat=".0%", col=2)
    figure.update_annotations(font_size=TYPE_SIZE + 1)
    legend = {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom"}
    return figure.update_layout(margin_t=26, legend=legend)
