"""A kernel in the plane, multiplied out, so that a sum over S points at N places costs S + N, not S·N.

Each of the three kernels is   K(x, u) = e(x) e(u) Σ counts[a, b] (x₁u₁)ᵃ (x₂u₂)ᵇ.   A polynomial has e = 1.
A Gaussian is exp(−γ‖x‖²) exp(−γ‖u‖²) exp(2γ x·u), and Taylor's series for the last factor gives the counts.
No term is larger than 1, and the series is cut off where float64 ends, so nothing is lost by it.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.polynomial.polynomial import polyval

from core.backend import compiled_in
from core.constants import EPSILON, SMALLEST_POWER, Floats, Ints
from core.kernels import Gaussian, Kernel, Linear, Polynomial

HIGHEST_DEGREE = 30
MAX_TERMS = 200  # along each axis


class Places(NamedTuple):
    """Points in an expansion's own coordinates."""

    x1: Floats
    x2: Floats
    envelope: Floats  # e(x)
    length: Floats  # √K(x, x)

    def at(self, indices: Ints) -> "Places":
        return Places(*[values[indices] for values in self])


@dataclass(frozen=True, eq=False)
class Expansion:
    """Its coordinates are (x − origin) / unit. In them e(x) = exp(−γ‖x‖²), so a polynomial has γ = 0."""

    counts: Floats
    gamma: float = 0.0
    origin: tuple[float, float] = (0.0, 0.0)
    unit: float = 1.0

    def places(self, x1: Floats, x2: Floats | None = None) -> Places:
        """Points on a line have no x₂."""
        x1 = (x1 - self.origin[0]) / self.unit
        x2 = np.zeros(len(x1)) if x2 is None else (x2 - self.origin[1]) / self.unit
        if self.gamma:
            return Places(x1, x2, np.exp(-self.gamma * (x1 * x1 + x2 * x2)), np.ones(len(x1)))
        return Places(x1, x2, np.ones(len(x1)), np.sqrt(polynomial(self.counts, x1 * x1, x2 * x2)))

    def coefficients(self, centers: Places, weights: Floats) -> Floats:
        """Those of e(x) x₁ᵃ x₂ᵇ in Σ wₙ K(x, uₙ), at [a, b]."""
        rows, columns = self.counts.shape
        first = powers(centers.x1, weights * centers.envelope, rows)
        return self.counts * (first @ powers(centers.x2, np.ones(len(weights)), columns).T)

    def values(self, coefficients: Floats, places: Places) -> Floats:
        return places.envelope * polynomial(coefficients, places.x1, places.x2)

    def on_grid(self, coefficients: Floats, xs: Floats, ys: Floats) -> Floats:
        """The `values` at every (xs[j], ys[i]), with shape (len(ys), len(xs))."""
        x1, x2 = (xs - self.origin[0]) / self.unit, (ys - self.origin[1]) / self.unit
        along_x, along_y = (powers(x, np.exp(-self.gamma * x * x), len(coefficients)) for x in (x1, x2))
        return along_y.T @ (coefficients.T @ along_x)

    @property
    def error(self) -> float:
        """What rounding may add to Σ wₙ K(x, uₙ), as a share of Σ |wₙ| √(K(x, x) K(uₙ, uₙ))."""
        return EPSILON * (2 + len(self.counts) / 8)


def expand(kernel: Kernel, *axes: Floats, max_size: float = math.inf) -> Expansion | None:
    """One that holds over the range of the coordinates on each axis, if it has at most `max_size` counts."""
    if (d := len(axes)) > 2:
        return None
    match kernel:
        case Gaussian():
            ends = [(float(axis.min()), float(axis.max())) for axis in axes]
            unit = max(high - low for low, high in ends) / 2
            # At the box's edge the terms are Poisson's probabilities for this mean. Those left out add up to
            # less than 10⁻¹⁷.
            mean = 2 * kernel.gamma * unit * unit
            terms = mean + 9 * math.sqrt(mean) + 11
            if not (mean > 0 and terms < MAX_TERMS and int(terms) ** d <= max_size):
                return None
            series = np.ones((int(terms), 1))
            series[1:, 0] = (mean / np.arange(1, len(series))).cumprod()
            origin = sum(ends[0]) / 2, sum(ends[-1]) / 2
            return Expansion(series * series.T if d == 2 else series, mean / 2, origin, unit)
        case Polynomial(degree=Q) if Q <= HIGHEST_DEGREE and (Q + 1) ** d <= max_size:
            counts = [[math.comb(Q, a) * math.comb(Q - a, b) for b in range(Q + 1)] for a in range(Q + 1)]
            return Expansion(np.array(counts, dtype=float))
        case Linear():
            return Expansion(np.array([[0.0, 1.0], [1.0, 0.0]]))
    return None


@compiled_in("expansion")
def powers(x: Floats, factors: Floats, terms: int) -> Floats:
    """factorₙ · xₙᵏ at [k, n]. A power below 1e-150 is 0."""
    table = np.vander(x, terms, increasing=True).T
    return np.where(np.abs(table) < SMALLEST_POWER, 0.0, table) * factors


@compiled_in("expansion")
def polynomial(coefficients: Floats, x1: Floats, x2: Floats) -> Floats:
    """Σ coefficients[a, b] x₁ᵃ x₂ᵇ at each place."""
    along_x1 = np.vander(x1, len(coefficients), increasing=True) @ coefficients
    return np.asarray(polyval(x2, along_x1.T, tensor=False), np.float64)
