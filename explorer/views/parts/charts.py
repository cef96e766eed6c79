"""Plotly figures as plain dicts. Colours are roles of the palette."""

import html
import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from core.checks import Floats
from explorer.frame import Array, Chart
from explorer.views.parts.words import number, power

Options = dict[str, Any]
MAX_TICKS = 6


def line(x: Array, y: Array, color: str, name: str = "", **look: Any) -> Options:
    """`name` is its entry in the legend, and `look` holds its width and dash."""
    named = {"name": name, "showlegend": bool(name)}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": {"color": color, **look}, **named}


def marks(x: Array, y: Array, color: str, name: str = "", **look: Any) -> Options:
    return line(x, y, color, name) | {"mode": "markers", "marker": {"color": color, **look}}


def axis(title: str, low: float, high: float, **options: Any) -> Options:
    return {"title": {"text": plain(title)}, "range": [low, high], **options}


def decades(low: float, high: float, most: int = MAX_TICKS, *, exponents: bool = False) -> Options:
    """Ticks at powers of ten from 10^low to 10^high, on an axis that holds the numbers or their exponents."""
    step = max(1, math.ceil(round(high - low) / most))
    ticks = range(step * math.ceil(low / step - 1e-9), math.floor(high + 1e-9) + 1, step)
    return {
        "tickvals": [each if exponents else 10.0**each for each in ticks],
        "ticktext": [number(10.0**each) if abs(each) <= 3 else power(each) for each in ticks],
        "tickangle": 0,
    }


def flat(name: str, traces: Sequence[Options], **layout: Any) -> Chart:
    """A 2-D chart, which the pointer cannot zoom."""
    fixed = {key: each | {"fixedrange": True} for key, each in layout.items() if "axis" in key}
    return Chart(name, {"data": traces, "layout": layout | fixed})


def line_3d(xyz: Floats, color: str) -> Options:
    return {"type": "scatter3d", "mode": "lines", **columns(xyz), "line": {"color": color, "width": 6}}


def marks_3d(xyz: Floats, label: int, color: str, size: float) -> Options:
    marker = {"symbol": "circle" if label > 0 else "square", "size": size, "color": color}
    return {"type": "scatter3d", "mode": "markers", **columns(xyz), "marker": marker}


def surface(x: Array, y: Array, z: Array, *colors: str, **look: Any) -> Options:
    scale = [[n / (len(colors) - 1), color] for n, color in enumerate(colors)]
    quiet = {"showscale": False, "contours": {name: {"highlight": False} for name in "xyz"}}
    return {"type": "surface", "x": x, "y": y, "z": z, "colorscale": scale, **quiet, **look}


def columns(xyz: Any) -> Options:
    """The x, y and z of one place, or of each row."""
    return dict(zip("xyz", np.transpose(xyz), strict=True))


def spatial(
    name: str,
    traces: Sequence[Options],
    axes: Sequence[Options],
    height: float,
    camera: Mapping[str, tuple[float, float, float]],
    **layout: Any,
) -> Chart:
    """A 3-D chart that the pointer only turns. Its `uirevision` keeps the camera where the user left it."""
    scene = {f"{x}axis": each | {"showspikes": False} for x, each in zip("xyz", axes, strict=True)}
    scene["aspectratio"] = columns((1, 1, height))
    scene["camera"] = {part: columns(xyz) for part, xyz in camera.items()}
    layout |= {"scene": scene, "uirevision": name, "showlegend": False}
    return Chart(name, {"data": [each | {"hoverinfo": "skip"} for each in traces], "layout": layout})


def plain(text: str) -> str:
    """A user's words, safe from Plotly's markup, its mathematics and its hover templates."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%", "&#37;")
