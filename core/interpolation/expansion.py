"""The series of `series.py` for multi-precision weights."""

import math
from collections.abc import Callable

import numpy as np
from flint import arb, arb_mat, arb_poly

from core.checks import Floats
from core.constants import Mask
from core.digits import precision
from core.interpolation import arithmetic
from core.interpolation.series import TRUNCATION, Series, middle
from core.interpolation.system import TOLERANCE, rescaled

# Bits kept beyond those that cancel.
SPARE_BITS = 128
# Seconds for one step of Python on a multi-precision number, apart from its arithmetic.
STEP_SECONDS = 2.5e-7
# Rows of a result made by one call of flint, which holds the GIL.
ROWS = 16

Table = Callable[[Floats, int], list[list[arb]]]


def separable_grid(table: Table, mixed: Callable[[arb_mat], arb_mat], xs: Floats, ys: Floats) -> Floats:
    """mixed(table(ys, 1)) · table(xs, 0)ᵀ in float64, where a table has a row for each coordinate."""
    across = arb_mat(table(xs, 0)).transpose()
    values = np.empty((len(ys), len(xs)))
    for start in range(0, len(ys), ROWS):
        block = mixed(arb_mat(table(ys[start : start + ROWS], 1))) * across
        values[start : start + ROWS] = arithmetic.rounded(block.entries()).reshape(-1, len(xs))
    return values


def expansion_seconds(N: int, terms: tuple[int, int], bits: int) -> float:
    """About how long it takes to make an Expansion."""
    product = arithmetic.product_seconds(bits)
    step = STEP_SECONDS + 2 * product
    return math.prod(terms) * (N * product + 5 * step) + N * sum(terms) * 2 * step


class Expansion:
    """C to full precision, and `rounded`, the same in double-double, which serves almost everywhere."""

    def __init__(
        self,
        centers: Floats,
        gamma: float,
        weights: list[arb],
        unit: float,
        terms: tuple[int, int],
        bits: int,
    ) -> None:
        center = middle(centers)
        with precision(bits):
            tables = []
            for axis, first in enumerate([weights, [arb(1)] * len(weights)]):
                u = [arb(x) - center[axis] for x in centers[:, axis].tolist()]
                rows = [[w * (-gamma * x * x).exp() for w, x in zip(first, u, strict=True)]]
                for _ in range(1, terms[axis]):
                    rows.append([value * x for value, x in zip(rows[-1], u, strict=True)])
                tables.append(arb_mat(rows).mid())
            moments = (tables[0] * tables[1].transpose()).entries()
            factors = [arb(1)]
            for k in range(1, max(terms)):
                factors.append(factors[-1] * gamma * (2 * unit) / k)
            scales = (f * g for f in factors[: terms[0]] for g in factors[: terms[1]])
            self._C = [moment * scale for moment, scale in zip(moments, scales, strict=True)]
            self.rounded = Series(center, unit, gamma, arithmetic.split(self._C).reshape(2, *terms))
        self.terms = terms
        size = float(np.abs(self.rounded.C[0]).max()) * math.prod(terms)
        self._bits = max(math.frexp(size)[1], 0) + SPARE_BITS if math.isfinite(size) else bits

    def point_seconds(self) -> float:
        """About how long `estimate_at` takes for each point."""
        return (
            math.prod(self.terms) * 3 * arithmetic.product_seconds(self._bits)
            + min(self.terms) * 2 * STEP_SECONDS
        )

    def estimate_at(self, X: Floats) -> tuple[Floats, Mask]:
        with precision(self._bits):
            inner = int(self.terms[1] > self.terms[0])  # The longer polynomials run inside flint.
            C = self._matrix() if inner else self._matrix().transpose()
            rows = [arb_poly(row) for row in C.tolist()]
            totals = []
            for point in X.tolist():
                t = [
                    (arb(x) - c) / self.rounded.unit for x, c in zip(point, self.rounded.center, strict=True)
                ]
                totals.append(arb_poly([row(t[inner]) for row in rows])(t[1 - inner]))
        bump = self.rounded.bump(X[:, 0], 0) * self.rounded.bump(X[:, 1], 1)
        return self._finish(arithmetic.rounded(totals), bump)

    def estimate_grid(self, xs: Floats, ys: Floats) -> tuple[Floats, Mask]:
        with precision(self._bits):
            C = self._matrix().transpose()
            totals = separable_grid(self._powers, lambda down: (down * C).mid(), xs, ys)
        return self._finish(totals, np.outer(self.rounded.bump(ys, 1), self.rounded.bump(xs, 0)))

    def _matrix(self) -> arb_mat:
        return arb_mat(*self.terms, [(+value).mid() for value in self._C])

    def _powers(self, x: Floats, axis: int) -> list[list[arb]]:
        rows = []
        for value in x.tolist():
            t, row = (arb(value) - self.rounded.center[axis]) / self.rounded.unit, [arb(1)]
            for _ in range(1, self.terms[axis]):
                row.append((row[-1] * t).mid())
            rows.append(row)
        return rows

    @staticmethod
    def _finish(totals: Floats, bump: Floats) -> tuple[Floats, Mask]:
        return rescaled(totals, bump), np.isfinite(totals) & (TOLERANCE * np.abs(totals) > TRUNCATION)
