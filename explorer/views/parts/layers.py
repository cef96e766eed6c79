"""Layers that look the same in every view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from core.checks import Floats
from explorer.frame import Array, Box, Field, Layer, Lines, Marks, Panel, Shape, Text
from explorer.plane import Plane

# Indexed by label + 1.
CLASS_SHAPES: tuple[Shape, ...] = ("triangle", "square", "circle")
CLASS_COLORS = ("minus", "muted", "plus")
NETWORK_DASH = (11.0, 6.0)  # tells the network's boundary from the SVM's in greyscale
LABEL_COLUMNS = np.linspace(0.04, 0.46, 8)  # where a label may stand, as shares of the width from its side
LABEL_LIFT = 0.04


def panel(name: str, plane: Plane, layers: Sequence[Layer], **options: Any) -> Panel:
    return Panel(name, plane.box, layers, axes=plane.axes, units=plane.units, **options)


def point_size(plane: Plane) -> float:
    """Marks shrink as the board fills up."""
    return min(6.0, max(1.6, 5.2 * (100 / max(len(plane.points), 1)) ** 0.27))


def points(plane: Plane, opacity: float = 1) -> Marks:
    style = (plane.labels + 1).astype(np.int32)
    return Marks(
        "points",
        plane.points,
        CLASS_SHAPES,
        CLASS_COLORS,
        style,
        point_size(plane),
        opacity=opacity,
        handle="points",
    )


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
    look: dict[str, Any] = {"colors": ("network",), "size": 8 if len(xy) <= 30 else 5.5, "legend": "center"}
    return Marks("centers", xy, ("diamond",), glide=True, **look | options)


def probe(xy: Floats) -> Marks:
    return Marks("probe", xy, ("target",), size=10, hollow=True, handle="probe")


def regions(*signals: Floats) -> Field:
    """Each class's side, tinted. Where two models disagree, the tints cancel."""
    votes = sum((each > 0).view(np.int8) - (each < 0) for each in signals)
    return Field("regions", np.asarray(votes, np.float32) / len(signals), opacity=0.16)


def signal(values: Floats) -> Field:
    """The signal as a background, at full strength from ±2 on."""
    return Field("signal", values / 2, opacity=0.6)


def label(lines: Lines, words: str, box: Box, side: Literal["left", "right"], avoid: Floats) -> Text:
    """A line's name, beside it: as near one side as it can be without covering `avoid` or the line."""
    name = f"{lines.name}-label"
    origin, extent = np.array(box[::2]), np.subtract(box[1::2], box[::2])
    line = (_longest(lines.xy) - origin) / extent  # From here on, lengths are shares of the window.
    if not len(line):
        return Text(name, line, [])
    half = np.array([0.011 * len(words), LABEL_LIFT * 0.75])
    columns = LABEL_COLUMNS if side == "left" else 1 - LABEL_COLUMNS
    on_line = line[np.abs(line[:, :1] - columns).argmin(axis=0)]
    lifts = np.array(
        [[-half[0], LABEL_LIFT], [half[0], LABEL_LIFT], [-half[0], -LABEL_LIFT], [half[0], -LABEL_LIFT]]
    )
    spots = (on_line[:, None] + lifts).reshape(-1, 2).clip(half, 1 - half)
    others = np.vstack([(avoid[:400] - origin) / extent, line[::6]]).T
    covered = (np.abs(spots[:, :1] - others[0]) < half[0] + 0.01) & (
        np.abs(spots[:, 1:] - others[1]) < half[1]
    )
    place = spots[covered.sum(axis=1).argmin()] * extent + origin
    return Text(name, place[None], [words], lines.color, 18, opacity=lines.opacity)


def _longest(xy: Floats) -> Floats:
    lifts = np.concatenate([[-1], np.flatnonzero(np.isnan(xy[:, 0])), [len(xy)]])
    n = np.diff(lifts).argmax()
    return xy[lifts[n] + 1 : lifts[n + 1]]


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
