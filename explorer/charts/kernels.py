"""The Kernels view's chart: the plane lifted to a bowl, and the flat cut through it."""

import numpy as np
import plotly.graph_objects as go

from core.checks import Floats
from core.features import lift
from core.margins import Line
from core.separators import slice_of_box
from explorer.charts.style import TYPE_SIZE, Colors, spatial, spatial_axis
from explorer.datasets.plane import SQUARE, Plane
from explorer.views.kernels import bowl

EDGE = SQUARE[1]
WIRE = np.linspace(0, 2 * np.pi, 49)


def lifted(plane: Plane, cut: bowl.Cut | None, colors: Colors) -> go.Figure:
    Z = bowl.lifted(plane, plane.X)
    top = 1.1 * float(np.clip(Z[:, 2].max(initial=0), 0.9, 2 * EDGE**2))
    figure = go.Figure(_bowl(top, colors["muted"]))
    if cut:
        figure.add_traces(_plane(cut.fit.model.cut, top, colors["network"]))
        edge = cut.fit.boundary
        curve = np.full((len(edge), 3), np.nan)
        curve[~np.isnan(edge[:, 0])] = bowl.lifted(plane, edge[~np.isnan(edge[:, 0])])
        figure.add_scatter3d(**_xyz(curve), mode="lines", line={"color": colors["svm"], "width": 6})
    size = 4.5 if len(Z) <= 300 else 2
    for label, symbol, color in ((1, "circle", "plus"), (-1, "diamond", "minus")):
        marker = {"symbol": symbol, "size": size if label > 0 else 0.8 * size, "color": colors[color]}
        figure.add_scatter3d(**_xyz(Z[plane.y == label]), mode="markers", marker=marker)
    title = {"text": "The height is x₁² + x₂²", "font_size": TYPE_SIZE + 1, "x": 0, "y": 0.97}
    return spatial(
        figure.update_layout(title=title),
        "bowl",
        xaxis=spatial_axis(plane.axes[0], -EDGE, EDGE, showticklabels=False),
        yaxis=spatial_axis(plane.axes[1], -EDGE, EDGE, showticklabels=False),
        zaxis=spatial_axis("", 0, top, showticklabels=False),
        aspectratio={"x": 1, "y": 1, "z": 0.8},
        camera={"eye": {"x": 0.7, "y": -1.8, "z": 0.35}, "center": {"x": 0, "y": 0, "z": -0.08}},
    )


def _xyz(places: Floats) -> dict[str, Floats]:
    return dict(zip("xyz", places.T, strict=True))


def _bowl(top: float, color: str) -> go.Surface:
    places = np.linspace(0, np.sqrt(top), 16)[:, None, None] * np.column_stack([np.cos(WIRE), np.sin(WIRE)])
    x, y, z = lift(places.reshape(-1, 2)).T.reshape(3, -1, len(WIRE))
    colorscale = [[0, color], [1, color]]
    return go.Surface(x=x, y=y, z=z, colorscale=colorscale, showscale=False, opacity=0.15)


def _plane(cut: Line, top: float, color: str) -> list[go.Mesh3d]:
    corners = slice_of_box(cut, np.array([-EDGE, -EDGE, 0]), np.array([EDGE, EDGE, top]))
    fan = np.arange(1, len(corners) - 1)
    flat = {"ambient": 1, "diffuse": 0, "specular": 0}
    return (
        [go.Mesh3d(**_xyz(corners), i=0 * fan, j=fan, k=fan + 1, color=color, opacity=0.35, lighting=flat)]
        if len(fan)
        else []
    )
