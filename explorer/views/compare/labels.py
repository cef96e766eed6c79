"""Finds a clear place for a boundary's name."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from core.checks import Floats
from explorer.frame import Array, Box, Layer, Lines, Text

# As shares of the window, and in order of preference.
COLUMNS = np.linspace(0.04, 0.94, 21)  # from the label's own side
LIFTS = (0.045, 0.07)  # above or below the line
ROOM = 0.02  # kept clear around the words
GRID = 64  # cells a side, each smaller than ROOM


def crowding(xy: Floats, box: Box) -> Array:
    """[i, j] counts the cells that hold any of `xy`, in the window's first i columns and j rows."""
    xy = _shares(xy, box)
    xy = xy[((xy >= 0) & (xy < 1)).all(axis=1)]
    taken = np.zeros((GRID + 1, GRID + 1), int)
    taken[tuple((xy.T * GRID).astype(int) + 1)] = 1
    return taken.cumsum(axis=0).cumsum(axis=1)


def label(
    lines: Lines,
    words: str,
    box: Box,
    side: Literal["left", "right"],
    crowd: Array,
    others: Sequence[Layer] = (),
) -> Text:
    """A line's name, beside it: clear of the `others`, where the `crowding` is least, and near one side."""
    name, line = f"{lines.name}-label", _shares(_longest(lines.xy), box)
    if not len(line):
        return Text(name, line, [])
    half = _half(words)
    columns = COLUMNS if side == "left" else 1 - COLUMNS
    on_line = line[np.abs(line[:, 0] - columns[:, None]).argmin(axis=1)]
    shifts = np.array([[(x * half[0], y) for y in (lift, -lift) for x in (-1, 0, 1)] for lift in LIFTS])
    spots = (on_line[:, None] + shifts[:, None]).reshape(-1, 2).clip(half, 1 - half)
    corners = spots - half - ROOM, spots + half + ROOM
    (x0, y0), (x1, y1) = ((each.T.clip(0, 1) * GRID).round().astype(int) for each in corners)
    covered = crowd[x1, y1] - crowd[x0, y1] - crowd[x1, y0] + crowd[x0, y0]
    for other in (each for each in others if isinstance(each, Text) and each.words):
        near = np.abs(spots - _shares(other.xy, box)) < half + _half(other.words[0]) + ROOM
        covered[near.all(axis=1)] = GRID**2
    place = spots[[covered.argmin()]] * np.subtract(box[1::2], box[::2]) + box[::2]
    return Text(name, place, [words], lines.color, 18, opacity=lines.opacity)


def _half(words: str) -> Floats:
    return np.array([0.01 * len(words) + 0.008, 0.018])


def _shares(xy: Floats, box: Box) -> Floats:
    return (xy - box[::2]) / np.subtract(box[1::2], box[::2])


def _longest(xy: Floats) -> Floats:
    lifts = np.concatenate([[-1], np.flatnonzero(np.isnan(xy[:, 0])), [len(xy)]])
    n = np.diff(lifts).argmax()
    return xy[lifts[n] + 1 : lifts[n + 1]]
