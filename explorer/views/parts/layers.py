"""Layers that look the same in every view."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from core.checks import Floats
from core.distances import nearest
from core.model import Model
from explorer.datasets.looks import UNLABELLED
from explorer.datasets.plane import Plane
from explorer.fitting import contours
from explorer.frame import Array, Box, Field, Layer, Lines, Marks, Note, Panel, Text
from explorer.scene.fields import CLASS_CODES
from explorer.views.parts.words import counted, vector

LEFT_OUT = 0.22  # the opacity of the classes that are not in the pair on show
NETWORK_DASH = (11.0, 6.0)  # tells the network's boundary from the SVM's in greyscale
FEW, CROWD = 40, 1_500  # points
DIAGRAM_WIDTH = 490  # pixels for which a diagram's words are laid out
MAX_REACH = 100  # windows; a wider ring is out of sight anyway
ROWS = ("points", "test-points")  # the layers that hold the data
CROWDING = (*ROWS, "support-vectors", "network-mistakes", "svm-mistakes")
UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)], float)


def panel(name: str, plane: Plane, layers: Sequence[Layer], **options: Any) -> Panel:
    """The layers, over the rows that the fits leave out: the other classes, and the held-out rows."""
    drawn = [*_other_classes(plane), *layers]
    if len(plane.y_test) and all(layer.name != "test-points" for layer in layers):
        drawn.insert(0, _held_out(plane))
    drawn = [_uncluttered(layer, len(plane.points)) for layer in drawn]
    if len(plane.points) > CROWD:  # The lines go over the points.
        drawn.sort(key=lambda layer: layer.name not in CROWDING)
    return Panel(name, plane.box, drawn, axes=plane.axes, units=plane.units, whole=plane.whole, **options)


def _held_out(plane: Plane) -> Marks:
    """Without their classes, which no model has seen, and from which a hidden test error could be counted."""
    size, crowd = max(1.3, 0.55 * point_size(plane)), len(plane.X_test) > CROWD
    return Marks("test-points", plane.X_test, colors=("muted",), size=size, crowd=crowd, legend="held out")


def _other_classes(plane: Plane) -> list[Layer]:
    parent = plane.parent
    if parent is None or plane.index is None or len(plane.index) == len(parent.points):
        return []
    xy, labels = (np.delete(each, plane.index, 0) for each in (parent.points, parent.labels))
    return [labelled("other-classes", parent, xy, labels, point_size(parent), opacity=LEFT_OUT)]


def _uncluttered(layer: Layer, N: int) -> Layer:
    """A crowd of points must not hide the model. Nor must centers hide the few points that they sit on."""
    if isinstance(layer, Marks) and layer.name in CROWDING and N > CROWD:
        return replace(layer, opacity=0.45 * layer.opacity, crowd=np.ndim(layer.size) == 0)
    if isinstance(layer, Marks) and layer.name == "centers" and min(2 * len(layer.xy), FEW) >= N:
        return replace(layer, hollow=True, size=np.maximum(layer.size, 13))
    return layer


def out_of_sight(panels: Sequence[Panel]) -> list[Note]:
    """A note on the points that count in the fits, but lie outside their panel."""
    for panel in panels:
        left, right, bottom, top = panel.box
        for xy in (each.xy for each in panel.layers if isinstance(each, Marks) and each.name in ROWS):
            x, y = xy[:, 0], xy[:, 1]
            if len(outside := xy[(x < left) | (x > right) | (y < bottom) | (y > top)]):
                first = vector(outside[0] * panel.units[2:] + panel.units[:2], 6)
                which = f"at {first}" if len(outside) == 1 else f"such as {first}"
                return [Note(f"Outside the picture, but counted: {counted(len(outside), 'point')}, {which}.")]
    return []


def diagram(
    name: str, box: Box = (0, 1, 0, 1), layers: Sequence[Layer] = (), title: str = "", **options: Any
) -> Panel:
    """A panel without axes, on which the tools do not work."""
    if not options.setdefault("square", False):
        options.setdefault("least_width", DIAGRAM_WIDTH)
    return Panel(name, box, layers, title, axes=None, editable=False, **options)


def point_size(plane: Plane) -> float:
    """Marks shrink as the board fills up."""
    return min(6.0, max(1.6, 5.2 * (100 / max(len(plane.points), 1)) ** 0.27))


def points(plane: Plane, opacity: float = 1, scale: float = 1) -> Marks:
    size = scale * point_size(plane)
    options = {"opacity": opacity, "handle": "points", "index": plane.index}
    return labelled("points", plane, plane.points, plane.labels, size, **options)


def class_names(plane: Plane) -> list[Marks]:
    """Entries of the legend, for a view that has no tools to name the classes."""
    looks = zip(plane.classes, plane.looks, strict=True)
    return [
        Marks(f"key-{color}", plane.X[:0], (shape,), (color,), legend=name) for name, (shape, color) in looks
    ]


def labelled(name: str, plane: Plane, xy: Floats, labels: Floats, size: float, **options: Any) -> Marks:
    """Each mark in the shape and the colour of its class. Its style is its label + 1."""
    shapes, colors = zip(plane.looks[0], UNLABELLED, *plane.looks[1:], strict=True)
    return Marks(name, xy, shapes, colors, (labels + 1).astype(np.int8), size, **options)


def support_vectors(plane: Plane, xy: Floats, opacity: float = 1) -> Marks:
    size = 1.5 * point_size(plane) + 3
    return Marks(
        "support-vectors",
        xy,
        colors=("svm",),
        size=size,
        hollow=True,
        opacity=opacity,
        legend="support vector",
    )


def centers(xy: Floats, **options: Any) -> Marks:
    look: dict[str, Any] = {"colors": ("network",), "size": 10 if len(xy) <= 30 else 7, "legend": "center"}
    return Marks("centers", xy, ("diamond",), glide=True, **look | options)


def reach(box: Box, xy: Floats, gamma: float, color: str = "network") -> Lines:
    """Where the first bumps fall to half their height. It shows only while γ's slider is in use."""
    radius = min(half_height_radius(gamma), MAX_REACH * (box[1] - box[0]))
    return Lines("reach", xy[:FEW], color, 1, opacity=0, radius=radius)


def half_height_radius(gamma: float) -> float:
    return math.sqrt(math.log(2) / gamma)


def empty_centers(xy: Floats) -> list[Layer]:
    return [
        Marks("empty-centers", xy, ("cross",), ("warning",), size=12),
        Text("empty-labels", xy, ["empty"] * len(xy), "warning", offset=(0, 24)),
    ]


def unused(plane: Plane, centers: Floats) -> Floats:
    """The centers that are nearest to no point."""
    return np.delete(centers, nearest(plane.points, centers)[0], 0) if len(centers) else centers


def probe(xy: Floats) -> Marks:
    return Marks("probe", xy, ("target",), size=10, hollow=True, handle="probe")


def network_boundary(xy: Floats, name: str = "network-boundary", legend: str = "") -> Lines:
    return Lines(name, xy, "network", 3.5, NETWORK_DASH, legend=legend)


def svm_boundary(xy: Floats, opacity: float = 1) -> Lines:
    return Lines("svm-boundary", xy, "svm", 3, opacity=opacity)


def true_boundary(target: Model, box: Box, width: float = 4) -> Lines:
    xy = contour(box, target.on_grid(*contours.grid(box)))
    return Lines("true-boundary", xy, "truth", width, (0.1, 8), legend="true boundary")


def regions(plane: Plane, *signals: Floats) -> Field:
    """Each class's side, tinted. Where two models disagree, the tints cancel."""
    votes = sum((each > 0).view(np.int8) - (each < 0) for each in signals)
    return Field("regions", np.asarray(votes, np.float32) / len(signals), plane.colors)


def class_regions(plane: Plane, *answers: Array) -> list[Layer]:
    """Each class's region, tinted where the models' grids of labels agree. One Field holds two classes."""
    agreed = answers[0] * (answers[0] == answers[-1]).view(np.int8)
    fields: list[Layer] = []
    for n in range(0, len(plane.looks), 2):
        colors = [color for _, color in plane.looks[n : n + 2]]
        values = (agreed == CLASS_CODES[n + 1]).view(np.int8) - (agreed == CLASS_CODES[n])
        fields.append(Field(f"regions-{n // 2}" if n else "regions", values, (colors[0], colors[-1])))
    return fields


def untinted(legend: str) -> Field:
    """The legend's entry for where `regions` cancel."""
    return Field("key-untinted", np.zeros((1, 1)), ("paper", "paper"), 1, legend)


def signal(plane: Plane, values: Floats) -> Field:
    """The signal as a background, at full strength from ±2 on."""
    return Field("signal", values / 2, plane.colors, 0.6)


def contour(box: Box, signal: Floats) -> Floats:
    """Where a signal on the window's grid crosses 0."""
    return contours.trace(*contours.grid(box), signal)


def middles(count: int) -> Floats:
    """Of `count` equal cells between 0 and 1."""
    return (np.arange(count) + 0.5) / count


def boxes(xy: ArrayLike, size: ArrayLike) -> Floats:
    """A rectangle around each place. `size` is one (width, height), or one for each."""
    return polylines(np.reshape(xy, (-1, 1, 2)) + (UNIT_SQUARE - 0.5) * np.reshape(size, (-1, 1, 2)))


def circles(xy: Floats, radii: ArrayLike, sides: int = 64) -> Floats:
    """A closed path around each place, for `polylines`."""
    turn = np.linspace(0, 2 * np.pi, sides + 1)
    return xy[:, None] + np.reshape(radii, (-1, 1, 1)) * np.column_stack([np.cos(turn), np.sin(turn)])


def segments(starts: Array, ends: Array) -> Floats:
    """A separate straight line from each start to its end. Either may be a single point."""
    return polylines(np.stack(np.broadcast_arrays(starts, ends), axis=1))


def polylines(paths: Array) -> Floats:
    """An (M, length, 2) array of paths as the xy of one Lines layer."""
    lifts = np.full((len(paths), 1, 2), np.nan)
    return np.concatenate([paths, lifts], axis=1).reshape(-1, 2)


def unnamed(drawn: Sequence[Layer]) -> list[Layer]:
    """For a layout with no room for a legend."""
    return [layer if isinstance(layer, Text) else replace(layer, legend="") for layer in drawn]
