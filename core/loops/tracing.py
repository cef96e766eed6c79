"""Marching squares. A cell's corners count anticlockwise from the bottom left. Side n starts at corner n."""

from typing import Any

import numpy as np

from core.constants import Floats
from core.loops.jit import loop

RIGHT, UP = (0, 1, 1, 0, 0), (0, 0, 1, 1, 0)  # of each corner, and of the first again


def level_lines(xs: Floats, ys: Floats, values: Floats, level: float) -> Floats:
    xs, ys, values = (np.ascontiguousarray(each, float) for each in (xs, ys, values))
    return _lines(xs, ys, values, float(level))


def between_lines(xs: Floats, ys: Floats, values: Floats, X: Floats) -> tuple[Floats, Floats]:
    return _between(*(np.ascontiguousarray(each, float) for each in (xs, ys, values, X)))


@loop
def _lines(xs: Floats, ys: Floats, values: Floats, level: float) -> Floats:
    width = len(xs) + 1  # There is a border of cells that no line crosses.
    above = np.zeros((len(ys) + 1) * width, np.uint8)  # a bit for each corner that is above the level
    for j in range(len(ys) - 1):
        low, high, row = values[j], values[j + 1], above[(j + 1) * width + 1 :]
        for i in range(len(xs) - 1):
            a, b, c, d = low[i], low[i + 1], high[i + 1], high[i]
            bits = (a > level) + 2 * (b > level) + 4 * (c > level) + 8 * (d > level)
            row[i] = bits if (bits != 15) & (0 * a + 0 * b + 0 * c + 0 * d == 0) else 0
    crossed: Any = np.flatnonzero(above)
    entries = above & ~(above >> np.uint8(1) | above << np.uint8(3))  # the sides from above to below
    across = (-width, 1, width, -1)
    xy, count = np.full((6 * len(crossed) + 1, 2), np.nan), 0

    def place(cell: int, side: int, n: int) -> None:
        j, i = cell // width - 1, cell % width - 1
        i0, i1 = i + min(RIGHT[side], RIGHT[side + 1]), i + max(RIGHT[side], RIGHT[side + 1])
        j0, j1 = j + min(UP[side], UP[side + 1]), j + max(UP[side], UP[side + 1])
        share = (level - values[j0, i0]) / (values[j1, i1] - values[j0, i0])
        xy[n, 0], xy[n, 1] = xs[i0] + share * (xs[i1] - xs[i0]), ys[j0] + share * (ys[j1] - ys[j0])

    for closed in (False, True):  # An open line must be followed from its start.
        for first in crossed:
            for first_side in range(4):
                cell, side = first, first_side
                if not entries[cell] >> side & 1 or (above[cell + across[side]] and not closed):
                    continue
                place(cell, side, count)
                while entries[cell] >> side & 1:
                    entries[cell] ^= 1 << side
                    j, i = cell // width - 1, cell % width - 1
                    # The middle of a saddle decides which corners are joined.
                    if above[cell] % 5 == 0 and values[j : j + 2, i : i + 2].mean() <= level:
                        side = (side + 3) % 4
                    while not above[cell] >> (side + 1) % 4 & 1:
                        side = (side + 1) % 4
                    count += 1
                    place(cell, side, count)
                    cell, side = cell + across[side], (side + 2) % 4
                count += 2
    return xy[: max(count - 1, 0)].copy()


@loop
def _between(xs: Floats, ys: Floats, values: Floats, X: Floats) -> tuple[Floats, Floats]:
    drawn, corners = np.full(len(X), np.nan), np.empty((4, len(X)))
    for n in range(len(X)):
        x = (X[n, 0] - xs[0]) / (xs[-1] - xs[0]) * (len(xs) - 1)
        y = (X[n, 1] - ys[0]) / (ys[-1] - ys[0]) * (len(ys) - 1)
        i, j = int(min(max(x, 0), len(xs) - 2)), int(min(max(y, 0), len(ys) - 2))
        a, b, c, d = values[j, i], values[j, i + 1], values[j + 1, i], values[j + 1, i + 1]
        corners[0, n], corners[1, n], corners[2, n], corners[3, n] = a, b, c, d
        if 0 <= x <= len(xs) - 1 and 0 <= y <= len(ys) - 1:
            drawn[n] = (1 - (y - j)) * (a + (x - i) * (b - a)) + (y - j) * (c + (x - i) * (d - c))
    return drawn, corners
