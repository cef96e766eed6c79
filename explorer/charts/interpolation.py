"""The Interpolation view's charts: the 3-D surface, and curves against γ and λ."""

import math
from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from core.checks import Floats
from explorer.charts.style import Colors, spatial, spatial_axis, styled
from explorer.datasets.plane import Plane
from explorer.fitting import contours
from explorer.views.parts.words import SUPERSCRIPTS, number

FLOAT64_DIGITS = 16
MAX_TICKS = 6
ERROR_DECADES = 4  # shown above the least error: beyond them lies nothing that anyone would choose
DASHES = ("solid", "dash")


def surface(plane: Plane, signal: Floats, boundary: Floats, ceiling: float, colors: Colors) -> go.Figure:
    """h over the plane, cut at ±ceiling, with the points pinned to it and the line where it is zero."""
    xs, ys = plane.to_user(np.column_stack(contours.grid(plane.box))).T
    X, line = plane.to_user(plane.X), plane.to_user(boundary)
    figure = go.Figure(
        go.Surface(
            x=xs,
            y=ys,
            z=signal.clip(-ceiling, ceiling).astype(np.float32),
            cmin=-1.5,
            cmax=1.5,
            colorscale=[[0, colors["minus"]], [0.5, colors["faint"]], [1, colors["plus"]]],
            showscale=False,
            lighting={"ambient": 0.6, "diffuse": 0.55, "specular": 0.1, "roughness": 0.8},
        )
    )
    lift = ceiling / 100  # or the surface would swallow what lies on it
    figure.add_scatter3d(
        x=line[:, 0],
        y=line[:, 1],
        z=np.full(len(line), lift),
        mode="lines",
        line={"color": colors["network"], "width": 6},
    )
    for label, symbol in ((1, "circle"), (-1, "diamond")):
        mine = X[plane.y == label]
        marker = {"symbol": symbol, "size": 4 if len(X) <= 100 else 2, "color": colors["ink"]}
        figure.add_scatter3d(
            x=mine[:, 0], y=mine[:, 1], z=np.full(len(mine), label + 3 * lift), mode="markers", marker=marker
        )
    ticks = {"nticks": 4, "tickfont_size": 13, "tickangle": 0}
    return spatial(
        figure,
        "surface",
        xaxis=spatial_axis(plane.axes[0], xs[0], xs[-1], **ticks),
        yaxis=spatial_axis(plane.axes[1], ys[0], ys[-1], **ticks),
        zaxis=spatial_axis("h", -1.02 * ceiling, 1.02 * ceiling, tickvals=[-1, 1], **ticks),
        aspectratio={"x": 1, "y": 1, "z": 0.7},
        camera={"eye": {"x": 0.5, "y": -1.7, "z": 1.05}, "center": {"x": -0.03, "y": 0, "z": -0.12}},
    )


def agreement(rows: Floats, span: tuple[float, float], gamma: float, colors: Colors) -> go.Figure:
    """`rows` holds γ and the share of the plane on which sign(h) is the nearest neighbour's label."""
    figure = _sweep("Agreement against γ", "γ", span, [gamma], colors)
    _add_curve(figure, rows[:, 0], rows[:, 1], colors["network"], [f"{share:.1%}" for share in rows[:, 1]])
    lowest = np.nanmin(rows[:, 1], initial=0.5)
    return figure.update_yaxes(range=[lowest - 0.02, 1.02], tickformat=".0%")


def condition(rows: Floats, span: tuple[float, float], gammas: Sequence[float], colors: Colors) -> go.Figure:
    """`rows` holds γ and log₁₀ of the condition number, which may itself be too large for float64."""
    figure = _sweep("Condition number against γ", "γ", span, gammas, colors)
    digits = rows[:, 1]
    _add_curve(figure, rows[:, 0], digits, colors["network"], [power_of_ten(each) for each in digits])
    figure.add_hline(
        FLOAT64_DIGITS,
        line={"color": colors["warning"], "width": 1.5},
        annotation={"text": "float64 runs out", "font_color": colors["warning"], "bgcolor": colors["paper"]},
    )
    top = 1.1 * np.max(digits[np.isfinite(digits)], initial=FLOAT64_DIGITS + 2)
    return figure.update_yaxes(range=[-top / 40, top], **_ticks(0, top, logarithms=True))


def left_out(
    symbol: str,
    rows: Floats,
    span: tuple[float, float],
    chosen: Sequence[float],
    colors: Colors,
    names: Sequence[str] = (),
) -> go.Figure:
    """`rows` holds the value of γ or λ, then one leave-one-out error for each curve."""
    figure = _sweep(f"Leave-one-out error against {symbol}", symbol, span, chosen, colors)
    for n, errors in enumerate(rows[:, 1:].T):
        color = colors["ink" if n else "network"]
        _add_curve(figure, rows[:, 0], errors, color, [number(error) for error in errors], DASHES[n])
    for trace, name in zip(figure.data, names, strict=False):
        trace.update(name=name, showlegend=True)
    seen = rows[:, 1:][np.isfinite(rows[:, 1:]) & (rows[:, 1:] > 0)]
    if len(seen):
        low, high = math.log10(seen.min()), math.log10(seen.max())
        high = min(high, low + ERROR_DECADES)
        ticks = _ticks(low, high) if high - low > 2 else {}
        figure.update_yaxes(type="log", range=[low - 0.05, high + 0.1], minorloglabels="complete", **ticks)
    return figure.update_layout(legend={"x": 0.45, "y": 1, "xanchor": "center", "bgcolor": "rgba(0,0,0,0)"})


def power_of_ten(exponent: float) -> str:
    """A number that is known only by its logarithm."""
    if not math.isfinite(exponent):
        return "∞" if exponent > 0 else "unknown"
    return number(10**exponent, 2) if exponent < 300 else _power(round(exponent))


def _sweep(
    title: str, symbol: str, span: tuple[float, float], chosen: Sequence[float], colors: Colors
) -> go.Figure:
    """Empty axes over a slider's range, with a line at each value that the board shows."""
    figure = styled(go.Figure(), title, symbol)
    low, high = np.log10(span)
    figure.update_xaxes(type="log", range=[low - 0.1, high + 0.1], **_ticks(low, high))
    for value in chosen:
        if span[0] <= value <= span[1]:
            figure.add_vline(value, line={"color": colors["muted"], "width": 2, "dash": "dot"})
    return figure


def _add_curve(
    figure: go.Figure, x: Floats, y: Floats, color: str, words: list[str], dash: str = "solid"
) -> None:
    figure.add_scatter(
        x=x.tolist(),
        y=[value if math.isfinite(value) else None for value in y.tolist()],
        mode="lines+markers",
        line={"color": color, "width": 2.5, "dash": dash},
        marker_size=5,
        text=[f"{said} at {number(at)}" for at, said in zip(x, words, strict=True)],
        hoverinfo="text",
        showlegend=False,
    )


def _ticks(low: float, high: float, *, logarithms: bool = False) -> dict[str, object]:
    """Powers of ten between 10^low and 10^high, for an axis that holds the numbers or their logarithms."""
    step = max(1, math.ceil(round(high - low) / MAX_TICKS))
    exponents = range(step * math.ceil(low / step - 1e-9), math.floor(high + 1e-9) + 1, step)
    return {
        "tickvals": [each if logarithms else 10.0**each for each in exponents],
        "ticktext": [number(10.0**each) if abs(each) <= 3 else _power(each) for each in exponents],
        "tickangle": 0,
    }


def _power(exponent: int) -> str:
    return "10" + str(exponent).translate(SUPERSCRIPTS)
