"""A kernel in the plane, multiplied out, so that a sum over S points at N places costs S + N, not S·N.

Each of the three kernels is   K(x, u) = e(x) e(u) Σ counts[a, b] (x₁u₁)ᵃ (x₂u₂)ᵇ.   A polynomial has e = 1.
A Gaussian is exp(−γ‖x‖²) exp(−γ‖u‖²) exp(2γ x·u), and Taylor's series for the last factor gives the counts.
No term is larger than 1, and the series is cut off where float64 ends, so nothing is lost by it.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.polynomial.polynomial import polyval

from core.backend import compiled_in
from core.constants import EPSILON, SMALLEST_POWER, Floats
from core.kernels import Gaussian, Kernel, Linear, Polynomial

HIGHEST_DEGREE = 30
MAX_TERMS = 200  # along each axis
# An array of places has a column for each: x₁ and x₂ in the expansion's coordinates, e(x), and √K(x, x).
X1, X2, ENVELOPE, LENGTH = range(4)


@dataclass(frozen=True, eq=False)
class Expansion:
    """Its coordinates are (x − origin) / unit. In them e(x) = exp(−γ‖x‖²), so a polynomial has γ = 0."""

    counts: Floats
    gamma: float = 0.0
    origin: tuple[float, float] = (0.0, 0.0)
    unit: float = 1.0

    def places(self, x1: Floats, x2: Floats | None = None) -> Floats:
        """Points on a line have no x₂."""
        x2 = np.full(len(x1), self.origin[1]) if x2 is None else x2
        places = locate(np.array([x1, x2]), *self.origin, self.unit, self.gamma)
        if not self.gamma:
            places[LENGTH] = np.sqrt(evaluate(self.counts, places * places))
        return places

    def terms(self, centers: Floats, weights: Floats) -> tuple[Floats, float]:
        """The coefficient of e(x) x₁ᵃ x₂ᵇ in Σ wₙ K(x, uₙ) at [a, b], and what rounding may add to that sum.

        The error is for a place with K(x, x) = 1, and grows as √K(x, x).
        """
        coefficients, size = multiply_out(self.counts, centers, weights.copy())
        return coefficients, EPSILON * (2 + len(self.counts) / 8) * size

    def on_grid(self, coefficients: Floats, xs: Floats, ys: Floats) -> Floats:
        """`evaluate` at every (xs[j], ys[i]), with shape (len(ys), len(xs))."""
        x1, x2 = (xs - self.origin[0]) / self.unit, (ys - self.origin[1]) / self.unit
        across, down = (powers(x, np.exp(-self.gamma * x * x), len(coefficients)) for x in (x1, x2))
        return down.T @ (coefficients.T @ across)


def expand(kernel: Kernel, *axes: Floats, max_size: float = math.inf) -> Expansion | None:
    """One that holds over the range of the coordinates on each axis, if it has at most `max_size` counts."""
    if (d := len(axes)) > 2:
        return None
    match kernel:
        case Gaussian():
            ends = [(axis.item(axis.argmin()), axis.item(axis.argmax())) for axis in axes]
            unit = max(high - low for low, high in ends) / 2
            # At the box's edge the terms are Poisson's probabilities for this mean. Those left out add up to
            # less than 10⁻¹⁷.
            mean = 2 * kernel.gamma * unit * unit
            terms = mean + 9 * math.sqrt(mean) + 11
            if not (mean > 0 and terms < MAX_TERMS and int(terms) ** d <= max_size):
                return None
            origin = sum(ends[0]) / 2, sum(ends[-1]) / 2
            counts = taylor_counts(mean, int(terms), int(terms) if d == 2 else 1)
            return Expansion(counts, mean / 2, origin, unit)
        case Polynomial(degree=Q) if Q <= HIGHEST_DEGREE and (Q + 1) ** d <= max_size:
            ways = [[math.comb(Q, a) * math.comb(Q - a, b) for b in range(Q + 1)] for a in range(Q + 1)]
            return Expansion(np.array(ways, dtype=float))
        case Linear():
            return Expansion(np.array([[0.0, 1.0], [1.0, 0.0]]))
    return None


@compiled_in("expansion")
def taylor_counts(mean: float, rows: int, columns: int) -> Floats:
    """meanᵃ⁺ᵇ / (a! b!) at [a, b]."""
    series = np.append(1.0, mean / np.arange(1, rows)).cumprod()
    return np.outer(series, series[:columns])


@compiled_in("expansion")
def powers(x: Floats, factors: Floats, terms: int) -> Floats:
    """factorₙ · xₙᵏ at [k, n]. A power below 1e-150 is 0."""
    table = np.vander(x, terms, increasing=True).T
    return np.where(np.abs(table) < SMALLEST_POWER, 0.0, table) * factors


@compiled_in("expansion")
def locate(columns: Floats, origin1: float, origin2: float, unit: float, gamma: float) -> Floats:
    """The places of some points, given a coordinate at a time, with a length of 1."""
    x1, x2 = (columns[0] - origin1) / unit, (columns[1] - origin2) / unit
    return np.array([x1, x2, np.exp(-gamma * (x1 * x1 + x2 * x2)), np.ones(len(x1))])


@compiled_in("expansion")
def multiply_out(counts: Floats, centers: Floats, weights: Floats) -> tuple[Floats, float]:
    """counts[a, b] Σ wₙ e(uₙ) u₁ᵃ u₂ᵇ at [a, b], and Σ |wₙ| √K(uₙ, uₙ)."""
    (u1, u2, envelope, length), (rows, columns) = centers, counts.shape
    moments = powers(u1, weights, rows) @ powers(u2, envelope, columns).T
    return counts * moments, float(np.abs(weights) @ length)


@compiled_in("expansion")
def evaluate(coefficients: Floats, places: Floats) -> Floats:
    """e(x) Σ coefficients[a, b] x₁ᵃ x₂ᵇ at each place."""
    along_x1 = np.vander(places[X1], len(coefficients), increasing=True) @ coefficients
    return places[ENVELOPE] * polyval(places[X2], along_x1.T, tensor=False)
