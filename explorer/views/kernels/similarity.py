"""K(x, ·): how similar a kernel finds every place to the probe."""

from dataclasses import replace
from functools import partial

import numpy as np

from core import Kernel
from core.checks import Floats
from explorer.datasets.plane import Plane
from explorer.fitting import contours
from explorer.frame import Field, Layer, Lines, Marks, Table, Text, Tool
from explorer.views.kernels import gram
from explorer.views.parts import controls, layers, scores, svms
from explorer.views.parts.data import data_controls
from explorer.views.parts.separators import MARGIN_DASH
from explorer.views.parts.words import number
from explorer.views.tab import FrameBuilder, Tab

GRID = 101
FIRST_PLACE = (0.7, 0.65)  # of the probe, in shares of the window
LEVELS = (-0.75, -0.5, -0.25, 0.25, 0.5, 0.75)  # shares of the largest |K|
PROBE = replace(controls.PROBE, hint="Press or drag to move x")


def draw(frame: FrameBuilder) -> None:
    scene, plane, option = frame.scene, frame.plane, svms.KERNELS[frame.scene.kernels.kernel]
    spot, kernel = controls.probe_of(scene, plane, FIRST_PLACE), option.build(scene)
    background = frame.attempt(_background, plane, kernel, spot) or []
    found = frame.attempt(_compared, plane, kernel, spot) if background and len(plane.points) else None
    rings, frame.tables = found or ([], [])
    name = Text("probe-label", spot, ["x"], size=22, offset=(20, -18))
    points = layers.points(replace(plane, labels=np.zeros_like(plane.labels)))  # A kernel sees no label.
    frame.add_plane([*background, points, *rings, layers.probe(spot), name])
    frame.tools = [PROBE, *_point_tools(plane)]
    frame.controls += svms.kernel_controls(scene, plane, scene.kernels.kernel, "kernel")
    frame.caption, frame.formulas = option.caption if background else "", [(option.title, option.formula)]
    frame.own = controls.own_points(plane) | {"probe": {"probe": plane.to_user(spot)}}


def _point_tools(plane: Plane) -> list[Tool]:
    plus, *others = controls.point_tools(plane)
    point = replace(plus, label="Point", hint="Click to place a point, or drag one", mark=("circle", "muted"))
    return [point, *(replace(tool, hidden=tool.name in ("minus", "flip")) for tool in others)]


def _background(plane: Plane, kernel: Kernel, spot: Floats) -> list[Layer]:
    xs, ys = contours.grid(plane.box, GRID)
    values = kernel.matrix(spot, np.dstack(np.meshgrid(xs, ys)).reshape(-1, 2)).reshape(GRID, GRID)
    peak = max(float(np.abs(values).max()), float(kernel.matrix(spot, spot)[0, 0])) or 1.0
    wash = Field("similarity", values / peak, ("truth", "network"), 0.55, legend="K(x, ·) above 0")
    drawn: list[Layer] = [wash]
    for name, dash, shares in (("levels", (), LEVELS[3:]), ("negative-levels", MARGIN_DASH, LEVELS[:3])):
        levels = [float(f"{share * peak:.2g}") for share in shares]
        if lines := {level: xy for level in levels if len(xy := contours.trace(xs, ys, values, level))}:
            legend = "K(x, ·) below 0" if dash else ""
            drawn.append(Lines(name, contours.joined(lines.values()), "ink", 1.5, dash, 0.7, legend=legend))
            # A contour's lowest place moves smoothly with the probe.
            places = np.array([line[np.nanargmin(line[:, 1])] for line in lines.values()])
            drawn.append(Text(f"{name}-labels", places, [number(level, 2) for level in lines]))
    return drawn


def _compared(plane: Plane, kernel: Kernel, spot: Floats) -> tuple[list[Layer], list[Table]]:
    K = kernel.matrix(spot, plane.points)[0]
    distances = np.hypot(*(plane.points - spot).T)
    nearest, best = distances.argmin(), np.lexsort((distances, -K))[0]
    ring = Marks("most-similar", plane.points[[best]], size=12, hollow=True, legend="the most similar point")
    rows = [
        ["x itself", "0", number(kernel.matrix(spot, spot)[0, 0])],
        ["The nearest point", number(distances[nearest]), number(K[nearest])],
        ["The most similar point", number(distances[best]), number(K[best])],
    ]
    return [ring], [Table("similarities", ["x′", "distance", "K(x, x′)"], rows, foot=scores.units(plane))]


TAB = Tab(
    "Around a point",
    draw,
    gram.EXAMPLE,
    data=partial(data_controls, labels=False),
    question="Which points does a kernel find similar?",
    rare=True,
)
