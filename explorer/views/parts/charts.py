"""Flat Plotly figures, and 3-D ones of our own, as plain dicts. Colours are roles of the palette."""

import html
import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from core.checks import Floats
from explorer.frame import Array, Chart, Panel, Shape
from explorer.views.parts.words import number, power

Options = dict[str, Any]
MAX_TICKS = 6
# A Panel with axes of its own, for a chart that must follow a drag or be clicked.
plot = partial(Panel, square=False, editable=False)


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
    return {"kind": "line", "xyz": xyz, "color": color}


def marks_3d(xyz: Floats, shape: Shape, color: str, size: float) -> Options:
    return {"kind": "marks", "xyz": xyz, "shape": shape, "color": color, "size": size}


def sheet(xyz: Floats, colors: Sequence[str], opacity: float = 1, reach: float = 1) -> Options:
    """`xyz` is a grid of places. Its three colours are those at heights of −`reach`, 0 and `reach`."""
    return {"kind": "sheet", "xyz": xyz, "colors": colors, "opacity": opacity, "reach": reach}


def solid(
    name: str,
    parts: Sequence[Options],
    axes: Sequence[tuple[str, float, float, int]],
    turn: tuple[float, float],
    about: str,
    title: str = "",
) -> Chart:
    """For `web/board/solid.js`. An axis is its name, its ends and roughly its number of ticks."""
    named = [{"name": words, "range": (low, high), "ticks": ticks} for words, low, high, ticks in axes]
    return Chart(
        name, {"solid": {"parts": parts, "axes": named, "turn": turn, "title": title, "about": about}}
    )


def plain(text: str) -> str:
    """A user's words, safe from Plotly's markup, its mathematics and its hover templates."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%", "&#37;")
