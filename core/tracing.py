"""A signal that is known on a grid: the lines where it crosses a level, and its values between the grid's."""

import functools
from typing import Any

import contourpy
import numpy as np

from core.backend import compiled_in
from core.checks import Floats


@compiled_in("tracing")
def level_lines(xs: Floats, ys: Floats, values: Floats, level: float) -> Floats:
    """Marching squares: polylines with the higher values on their left, and a row of NaN between them.

    `values` has a row for each of `ys`. A cell with a corner that is not finite is left out.
    """
    finite = np.isfinite(values)
    # Built directly, since `contour_generator` spends a third of each call on checks and masks.
    generator: Any = contourpy.SerialContourGenerator(
        *_mesh(xs.tobytes(), ys.tobytes()),
        values,
        None if finite.all() else ~finite,  # type: ignore[arg-type]
        corner_mask=False,
        line_type=contourpy.LineType.ChunkCombinedNan,
        fill_type=contourpy.FillType.OuterOffset,
        quad_as_tri=False,
        z_interp=contourpy.ZInterp.Linear,
    )
    ((xy,),) = generator.lines(level)  # one array for each chunk of the grid
    return np.empty((0, 2)) if xy is None else xy


@functools.lru_cache(maxsize=4)
def _mesh(xs: bytes, ys: bytes) -> tuple[Floats, Floats]:
    """Most lines are traced on the same grid as the last."""
    x, y = np.meshgrid(np.frombuffer(xs), np.frombuffer(ys))
    return x, y


@compiled_in("tracing")
def between_lines(xs: Floats, ys: Floats, values: Floats, X: Floats) -> tuple[Floats, Floats]:
    """An even grid's bilinear value at each point, NaN outside it; and those at its cell's four corners."""
    width, last = len(xs), np.array([len(xs), len(ys)]) - 1
    place = (X - (xs[0], ys[0])) / (xs[-1] - xs[0], ys[-1] - ys[0]) * last
    cell = place.clip(0, last - 1).astype(int)
    u, v = np.where((place >= 0) & (place <= last), place - cell, np.nan).T
    a, b, c, d = corners = values.take(cell[:, 1] * width + cell[:, 0] + [[0], [1], [width], [width + 1]])
    with np.errstate(invalid="ignore", over="ignore"):
        return (1 - v) * (a + u * (b - a)) + v * (c + u * (d - c)), corners
