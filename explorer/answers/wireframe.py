"""A 3-D chart as a flat panel, seen from its own camera, so that a card needs no Plotly."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from core.checks import Floats
from explorer.fitting.contours import joined
from explorer.frame import Chart, Layer, Lines, Marks, Panel

WIRES = 24  # in each direction of a surface
REACH = 0.62  # from the middle of the picture to its edge; the chart's floor is 1 across


def wireframe(chart: Chart) -> Panel:
    scene = chart.figure["layout"]["scene"]
    layers = [layer for trace in chart.figure["data"] for layer in _layers(trace, scene)]
    return Panel(chart.name, (-REACH, REACH, -REACH, REACH), layers)


def _layers(trace: Mapping[str, Any], scene: Mapping[str, Any]) -> list[Layer]:
    x, y, z = (np.asarray(trace[name], float) for name in "xyz")
    if trace["type"] == "surface":
        xyz = np.dstack([*(np.meshgrid(x, y) if x.ndim == 1 else (x, y)), z])
        wires = [wire for grid in (xyz, xyz.swapaxes(0, 1)) for wire in grid[:: 1 + len(grid) // WIRES]]
        (_, below), *_, (_, above) = trace["colorscale"]
        return [
            Lines(
                color,
                joined(_seen(np.where(side * w[:, 2:] >= 0, w, np.nan), scene) for w in wires),
                color,
                1.2,
            )
            for side, color in ((-1, below), (1, above))
        ]
    xy = _seen(np.column_stack([x, y, z]), scene)
    if trace["type"] == "mesh3d":
        return [Lines("mesh", xy, trace["color"], 0, fill=trace["opacity"])]
    if "marker" in trace:
        return [Marks("marks", xy, colors=(trace["marker"]["color"],), size=trace["marker"]["size"])]
    return [Lines("line", xy, trace["line"]["color"], 3)]


def _seen(xyz: Floats, scene: Mapping[str, Any]) -> Floats:
    low, high = np.transpose([scene[f"{name}axis"]["range"] for name in "xyz"])
    sides, eye = (
        np.array([each[name] for name in "xyz"]) for each in (scene["aspectratio"], scene["camera"]["eye"])
    )
    right = np.cross((0, 0, 1), eye)
    screen = np.column_stack([each / np.linalg.norm(each) for each in (right, np.cross(eye, right))])
    return ((xyz - low) / (high - low) - 0.5) * sides @ screen
