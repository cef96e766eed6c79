"""Voronoi cells: the part of a box that is nearest to each center."""

import math

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats, frozen
from core.errors import InputError

Polygon = list[tuple[float, float]]


def voronoi_cells(centers: ArrayLike, box: ArrayLike) -> tuple[Floats, ...]:
    """The corners of each center's cell, anticlockwise, within box = (x_min, x_max, y_min, y_max).

    Each cell is the box, cut by one bisector after another, so no layout is a special case. A cell has no
    corners if it lies outside the box, or if an earlier center stands at the same place.
    """
    centers, limits = checks.points(centers, "centers", d=2), checks.numbers(box, "box").ravel()
    if limits.size != 4 or not (limits[0] < limits[1] and limits[2] < limits[3]):
        raise InputError("box must be (x_min, x_max, y_min, y_max), with each minimum below its maximum.")
    left, right, bottom, top = limits.tolist()
    corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
    return tuple(frozen(np.array(_cell(centers, k, corners)).reshape(-1, 2)) for k in range(len(centers)))


def _cell(centers: Floats, k: int, cell: Polygon) -> Polygon:
    own = centers[k].tolist()
    offsets = centers - centers[k]
    distances = np.hypot(offsets[:, 0], offsets[:, 1])
    for other in np.argsort(distances).tolist():
        distance = float(distances[other])
        if distance == 0:
            if other < k:
                return []
            continue
        if distance / 2 > max(math.dist(corner, own) for corner in cell):
            break  # This bisector passes beyond the cell, and so do all that follow.
        u, v = offsets[other].tolist()
        u, v = u / distance, v / distance
        cell = _cut(cell, [(x - own[0]) * u + (y - own[1]) * v - distance / 2 for x, y in cell])
        if len(cell) < 3:
            return []
    return cell


def _cut(cell: Polygon, beyond: list[float]) -> Polygon:
    """The part of a convex polygon behind a line, given how far beyond the line each corner lies."""
    kept = []
    (x0, y0), before = cell[-1], beyond[-1]
    for (x1, y1), after in zip(cell, beyond, strict=True):
        if before < 0 < after or after < 0 < before:
            share = before / (before - after)
            kept.append((x0 + share * (x1 - x0), y0 + share * (y1 - y0)))
        if after <= 0:
            kept.append((x1, y1))
        x0, y0, before = x1, y1, after
    return kept
