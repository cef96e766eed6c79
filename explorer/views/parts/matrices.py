"""A matrix as a heat map, and vectors as bars beside it. The matrix fills the unit square."""

import math
from functools import partial

import numpy as np

from core.checks import Floats
from explorer.datasets.plane import Plane
from explorer.frame import Box, Field, Layer, Lines
from explorer.views.parts import layers

BAR_WIDTH = 0.7  # as a share of its row or column
PHI_LEGEND = "Φ: 1 is this colour, 0 is clear"
EDGE = Lines("edge", layers.UNIT_SQUARE, "muted", 1)
# For a small matrix whose entries are written out, with room for the names of its rows and columns.
written_out = partial(layers.diagram, box=(-0.12, 1.02, -0.02, 1.12), square=True, least_width=380)


def heat_map(name: str, shades: Floats, side: int, box: Box, legend: str = "") -> tuple[Field, Box]:
    """Shades from 0 to 1, on at least `side` pixels each way, and the panel's box cut to whole pixels.

    A Field covers its whole panel, so the matrix is set into a clear one. The browser blurs a Field as it
    stretches it, so each entry takes many pixels, and each row as many as the next.
    """
    side = len(shades) * math.ceil(side / len(shades))
    left, right, bottom, top = (round(side * edge) for edge in box)
    rows, columns = (np.arange(side) * size // side for size in shades.shape)
    pixels = shades.astype(np.float32)[rows[::-1]][:, columns]
    values = np.pad(pixels, ((-bottom, top - side), (-left, right - side)))
    heat = Field(name, values, ("network", "network"), 1, legend)
    return heat, (left / side, right / side, bottom / side, top / side)


def bars(name: str, plane: Plane, lengths: Floats, axis: float, *, upright: bool = False) -> list[Layer]:
    """One bar for each column if upright, and otherwise for each row, from the top down."""
    count = len(lengths)
    places = layers.middles(count) if upright else 1 - layers.middles(count)
    middles = np.column_stack([places, axis + lengths / 2])
    sizes = np.column_stack([np.full(count, BAR_WIDTH / count), lengths])
    drawn: list[Layer] = []
    minus, plus = plane.colors
    for sign, color, chosen in (("plus", plus, lengths >= 0), ("minus", minus, lengths < 0)):
        xy = layers.boxes(middles[chosen], sizes[chosen])
        drawn.append(Lines(f"{name}-{sign}", xy if upright else xy[:, ::-1], color, 0.5, fill=1))
    return drawn
