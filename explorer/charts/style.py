"""The look that every chart shares."""

import html
from collections.abc import Mapping
from typing import Any

import plotly.graph_objects as go

Colors = Mapping[str, str]  # a theme's colour for each role

TYPE_SIZE = 15


def styled(figure: go.Figure, title: str = "", x: str = "", y: str = "") -> go.Figure:
    """Tight margins and large type, for a chart that stands beside the board."""
    axis = {
        "title_font_size": TYPE_SIZE,
        "tickfont_size": TYPE_SIZE - 1,
        "title_standoff": 4,
        "fixedrange": True,
    }
    figure.update_layout(
        title={"text": title, "font_size": TYPE_SIZE + 1, "x": 0, "y": 1, "yanchor": "top", "pad_t": 4},
        margin={"l": 8, "r": 8, "t": 28 if title else 6, "b": 8},
        font_size=TYPE_SIZE,
        legend={"font_size": TYPE_SIZE - 1},
    )
    figure.update_xaxes(axis, **({"title_text": x} if x else {}))
    figure.update_yaxes(axis, **({"title_text": y} if y else {}))
    return figure


def spatial(figure: go.Figure, name: str, **scene: Any) -> go.Figure:
    """A 3-D picture that fills its room, and that the pointer only turns."""
    figure.update_traces(hoverinfo="skip")
    figure.update_traces(
        contours={axis: {"highlight": False} for axis in "xyz"}, selector={"type": "surface"}
    )
    return figure.update_layout(
        scene=scene,
        uirevision=name,  # The camera stays where the user has turned it.
        showlegend=False,
        margin={"l": 0, "r": 0, "t": 0, "b": 0},
    )


def spatial_axis(name: str, low: float, high: float, **ticks: Any) -> dict[str, Any]:
    title = {"text": plain(name), "font_size": TYPE_SIZE}
    return {"title": title, "range": [low, high], "showspikes": False, **ticks}


def enlarged(figure: go.Figure, zoom: float) -> go.Figure:
    """With larger type, lines, marks and margins, for the projector."""

    def scaled(name: str, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: scaled(key, each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [scaled(name, each) for each in value]
        return (
            value * zoom if name in ("size", "width", "t", "b") and isinstance(value, int | float) else value
        )

    return figure if zoom == 1 else go.Figure(scaled("", figure.to_dict()))


def plain(text: str) -> str:
    """A user's words, safe from Plotly's markup, its mathematics and its hover templates."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%", "&#37;")
