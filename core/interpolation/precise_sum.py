"""Evaluating h when the weights need multi-precision.

Each fast method gives values, and marks those that pass its error bound. The rest go to the next method,
and the last is the direct sum in multi-precision. So every value is right relative to its own size.
"""

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from flint import arb, arb_mat

from core.backend import COMPILED
from core.checks import Floats, Ints
from core.constants import Mask
from core.digits import precision
from core.interpolation import arithmetic, series
from core.interpolation.expansion import Expansion, expansion_seconds, separable_grid
from core.interpolation.sums import DoubleSum

# With Σ|w| below 2^this, double-double is sure of nearly every value.
DOUBLE_BITS = 70
# With Σ|w| above 2^this, it is not worth a try.
MAX_DOUBLE_BITS = 110
# The side of the picture by which costs are judged, and how far it reaches beyond the points.
PICTURE, MARGIN = 160, 1.25


class PreciseSum:
    """`weights` are as `arithmetic.pack` gives them, `log2_weight` is log₂ Σ|w|, and `bits` is enough."""

    def __init__(
        self, centers: Floats, gamma: float, weights: list[tuple[int, int]], log2_weight: float, bits: int
    ) -> None:
        self._arguments = centers, gamma, weights, log2_weight, bits
        self.centers, self.gamma, self.log2_weight, self.bits = centers, gamma, log2_weight, bits
        self._plane = series.in_plane(centers[:, :2])  # The series is for two coordinates at most.
        self._center = series.middle(self._plane)
        self._columns = arithmetic.exact(centers.T)
        self._expansions: dict[float, Expansion] = {}  # the latest for each unit
        with precision(bits):
            self._weights = [(+arb(pair)).mid() for pair in weights]
            self._double = None
            if COMPILED and log2_weight < MAX_DOUBLE_BITS:
                self._double = DoubleSum(centers, gamma, arithmetic.split(self._weights))

    def __reduce__(self) -> tuple[Any, ...]:
        return PreciseSum, self._arguments

    def at(self, X: Floats) -> Floats:
        values, sure = np.empty(len(X)), np.zeros(len(X), dtype=np.bool_)
        if self._double:
            values, sure = self._double.estimate_at(X)
        if len(rest := np.flatnonzero(~sure)) and X.shape[1] <= 2:
            plane = series.in_plane(X)
            if expansion := self._expansion(plane[rest].T, self._point_seconds(len(rest))):
                if COMPILED:
                    values[rest], sure[rest] = expansion.rounded.estimate_at(plane[rest])
                if len(rest := np.flatnonzero(~sure)) and expansion.point_seconds() < self._point_seconds(1):
                    values[rest], sure[rest] = expansion.estimate_at(plane[rest])
        for n in np.flatnonzero(~sure):
            values[n] = self._direct_at(X[n])
        return values

    def grid(self, xs: Floats, ys: Floats) -> Floats:
        values, sure = np.empty((len(ys), len(xs))), np.zeros((len(ys), len(xs)), dtype=np.bool_)

        def doubtful() -> tuple[Ints, Ints]:
            return np.flatnonzero(~sure.all(axis=1)), np.flatnonzero(~sure.all(axis=0))

        def refine(estimate: Callable[[Floats, Floats], tuple[Floats, Mask]]) -> None:
            """Try the rows and columns that are in doubt, unless single points would be quicker."""
            rows, columns = doubtful()
            if (left := sure.size - np.count_nonzero(sure)) == sure.size:
                values[:], sure[:] = estimate(xs, ys)
            elif left > len(rows) + len(columns):
                part = np.ix_(rows, columns)
                better, certain = estimate(xs[columns], ys[rows])
                values[part] = np.where(certain, better, values[part])
                sure[part] |= certain

        if self._double:
            refine(self._double.estimate_grid)
        rows, columns = doubtful()
        seconds = min(self._grid_seconds(len(columns), len(rows)), self._point_seconds(int((~sure).sum())))
        if len(rows) and (expansion := self._expansion((xs[columns], ys[rows]), seconds)):
            if COMPILED:
                refine(expansion.rounded.estimate_grid)
            refine(expansion.estimate_grid)
        refine(self._direct_grid)
        i, j = np.nonzero(~sure)
        values[i, j] = self.at(np.column_stack([xs[j], ys[i]]))
        return values

    def picture_seconds(self) -> float:
        """About how long one picture of the points' surroundings takes."""
        N, d = self.centers.shape
        if COMPILED and self.log2_weight < DOUBLE_BITS:
            return 4e-5 * N
        direct = self._grid_seconds(PICTURE, PICTURE) if d == 2 else self._point_seconds(2 * PICTURE)
        if d > 2:
            return direct
        reach = np.full(2, MARGIN * np.abs(self._plane - self._center).max())
        terms = series.terms_needed(self._plane, self.gamma, self.log2_weight, reach)
        return min(direct, expansion_seconds(N, terms, self.bits)) if terms else direct

    def _direct_at(self, x: Floats) -> float:
        with precision(self.bits):
            row = arithmetic.bump_row([arb(value) for value in x.tolist()], self._columns, self.gamma)
            return arithmetic.rounded([sum(w * bump for w, bump in zip(self._weights, row, strict=True))])[0]

    def _direct_grid(self, xs: Floats, ys: Floats) -> tuple[Floats, Mask]:
        def table(coordinates: Floats, axis: int) -> list[list[arb]]:
            column = self._columns[axis : axis + 1]
            rows = [arithmetic.bump_row([arb(x)], column, self.gamma) for x in coordinates.tolist()]
            if axis == 0:  # The weights enter the product once.
                return rows
            return [[(w * b).mid() for w, b in zip(self._weights, row, strict=True)] for row in rows]

        with precision(self.bits):
            values = separable_grid(table, arb_mat.mid, xs, ys)
        return values, np.ones(values.shape, dtype=np.bool_)

    def _expansion(self, coordinates: Iterable[Floats], seconds: float) -> Expansion | None:
        """A series that serves at these places along each axis, if one is known or takes under `seconds`."""
        reach = np.array([np.abs(x - c).max() for x, c in zip(coordinates, self._center, strict=True)])
        radius = np.abs(self._plane - self._center).max(axis=0)
        reach = np.maximum(reach, MARGIN * radius)  # So that the points and their picture share a series.
        terms = series.terms_needed(self._plane, self.gamma, self.log2_weight, reach)
        if terms is None:
            return None
        unit = series.power_of_two_above(max(reach.max(), 2 * radius.max()))
        known = self._expansions.get(unit)
        if known and known.terms[0] >= terms[0] and known.terms[1] >= terms[1]:
            return known
        # The terms add up to e^(2γ u·uₙ), so that many more bits may cancel.
        bits = self.bits + math.ceil(3 * float(self.gamma * radius @ reach))
        if expansion_seconds(len(self.centers), terms, bits) > seconds:
            return None
        self._expansions[unit] = made = Expansion(self._plane, self.gamma, self._weights, unit, terms, bits)
        return made

    def _point_seconds(self, count: int) -> float:
        return count * len(self.centers) * arithmetic.exp_seconds(self.bits)

    def _grid_seconds(self, across: int, down: int) -> float:
        products = across * down * len(self.centers) * arithmetic.product_seconds(self.bits)
        return self._point_seconds(across + down) + products
