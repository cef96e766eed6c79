"""Axes for a panel whose scales are the view's own, such as a log scale of settings.

The plot fills the square from (0, 0) to (1, 1), and its ticks stand in the margins around it.
"""

import math
from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from explorer.frame import Layer, Lines, Text
from explorer.views.parts import layers

Ticks = Sequence[tuple[float, str]]  # a place from 0 to 1, and its label

TICK_SIZE = 14
NAME_SIZE = 17


def axes(x_name: str, x_ticks: Ticks, y_name: str, y_ticks: Ticks) -> list[Layer]:
    """Each axis has its name at its far end."""
    return [
        Lines("frame", layers.UNIT_SQUARE, "muted", 1),
        labels("x-ticks", [(at, 0) for at, _ in x_ticks], [words for _, words in x_ticks], offset=(0, 12)),
        labels("y-ticks", [(0, at) for at, _ in y_ticks], [words for _, words in y_ticks], "end", (-5, 0)),
        Text("x-name", np.array([(1, 0)]), [x_name], size=NAME_SIZE, anchor="start", offset=(18, 13)),
        Text("y-name", np.array([(0, 1)]), [y_name], size=NAME_SIZE, anchor="end", offset=(-5, -16)),
    ]


def labels(
    name: str,
    xy: ArrayLike,
    words: Sequence[str],
    anchor: Literal["start", "middle", "end"] = "middle",
    offset: tuple[float, float] = (0, 0),
) -> Text:
    return Text(name, np.reshape(xy, (-1, 2)), words, "muted", TICK_SIZE, anchor, offset, bold=False)


def error_ticks(largest: float) -> tuple[float, Ticks]:
    """A round top for an axis of errors from 0 to `largest`, and its ticks."""
    points = round(100 * largest, 6)  # Rounding must not push 50% past the tick at 50%.
    step = next(step for step in (0.1, 0.2, 0.5, 1, 2, 5, 10, 20) if points <= 5 * step)
    count = max(math.ceil(round(points / step, 6)), 1)
    return count * step / 100, [(n / count, f"{n * step:g}%") for n in range(count + 1)]
