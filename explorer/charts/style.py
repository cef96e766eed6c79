"""The look that every chart shares."""

import html

import plotly.graph_objects as go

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


def plain(text: str) -> str:
    """A user's words, safe from Plotly's markup, its mathematics and its hover templates."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%", "&#37;")
