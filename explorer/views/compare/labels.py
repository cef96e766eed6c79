"""Finds a clear place for a boundary's name. Places are columns (x, y), in shares of the window."""

import functools
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import numpy as np

from core.checks import Floats
from explorer.frame import Array, Box, Lines, Text

# In order of preference.
COLUMNS = np.linspace(0.04, 0.94, 21)[:, None]  # from the label's own side
LIFTS = (0.045, 0.07)  # above or below the line
ROOM = 0.02  # kept clear around the words
GRID = 64  # cells a side, each smaller than ROOM


def crowding(xy: Floats, box: Box) -> Array:
    """[i, j] counts the cells that hold any of `xy`, in the window's first i columns and j rows."""
    # Whatever lies outside the window, or is NaN, goes to a border.
    i, j = np.fmin(np.fmax(_shares(xy, box) * GRID + 1, 0), GRID + 1).astype(int)
    taken = np.zeros((GRID + 2, GRID + 2), np.int32)
    taken[i, j] = 1
    return taken.cumsum(axis=0, out=taken).cumsum(axis=1, out=taken)


def label(
    lines: Lines,
    words: str,
    box: Box,
    side: Literal["left", "right"],
    crowd: Array,
    others: Sequence[Text] = (),
) -> Text:
    """A line's name, beside it: clear of the `others`, where the `crowding` is least, and near one side."""
    name, line = f"{lines.name}-label", _shares(_longest(lines.xy), box)
    if not line.size:
        return Text(name, line.T, [])
    half, shifts = _layout(words)
    columns = COLUMNS if side == "left" else 1 - COLUMNS
    on_line = line.take(np.abs(line[0] - columns).argmin(axis=1), axis=1)
    spots = np.minimum(np.maximum((on_line[:, None, :, None] + shifts).reshape(2, -1), half), 1 - half)
    x0, y0 = np.rint(np.maximum(spots - (half + ROOM), 0) * GRID).astype(int)
    x1, y1 = np.rint(np.minimum(spots + (half + ROOM), 1) * GRID).astype(int)
    covered = crowd[x1, y1] - crowd[x0, y1] - crowd[x1, y0] + crowd[x0, y0]
    for other in (each for each in others if each.words):
        near = np.abs(spots - _shares(other.xy, box)) < half + _layout(other.words[0])[0] + ROOM
        covered[near[0] & near[1]] = GRID**2
    (x, y), (left, right, bottom, top) = spots[:, covered.argmin()].tolist(), box
    place = np.array([(left + x * (right - left), bottom + y * (top - bottom))])
    return Text(name, place, [words], lines.color, 18, opacity=lines.opacity)


@functools.cache
def _layout(words: str) -> tuple[Floats, Floats]:
    """Half their size, and the ways from a place on the line to their middle: [axis, lift, 0, way]."""
    half = np.array([[0.01 * len(words) + 0.008], [0.018]])
    shifts = np.array([[(x * half[0, 0], y) for y in (lift, -lift) for x in (-1, 0, 1)] for lift in LIFTS])
    return half, shifts.transpose(2, 0, 1)[:, :, None]


def _shares(xy: Floats, box: Box) -> Floats:
    left, right, bottom, top = box
    return np.array([(xy[:, 0] - left) / (right - left), (xy[:, 1] - bottom) / (top - bottom)])


def _longest(xy: Floats) -> Floats:
    lifts = [-1, *np.isnan(xy[:, 0]).nonzero()[0].tolist(), len(xy)]
    before, after = max(pairwise(lifts), key=lambda ends: ends[1] - ends[0])
    return xy[before + 1 : after]
