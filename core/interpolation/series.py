"""h as one bump times a polynomial, the form in which flat bumps no longer cancel.

With u = x − μ and uₙ = xₙ − μ, a bump is e^(−γ‖u‖²) e^(−γ‖uₙ‖²) e^(2γ u·uₙ). Expanding the last factor gives

    h(x) = e^(−γ‖u‖²) Σ C[a, b] u₁ᵃ u₂ᵇ,    C[a, b] = (2γ)^(a+b) / (a! b!) · Σₙ wₙ e^(−γ‖uₙ‖²) uₙ₁ᵃ uₙ₂ᵇ.

The huge weights cancel once, inside C, and not again at every pixel. A line counts as a plane with u₂ = 0.
"""

import math
from dataclasses import dataclass

import numpy as np

from core.backend import COMPILED
from core.checks import Floats
from core.constants import Mask
from core.interpolation.system import TOLERANCE, rescaled

if COMPILED:
    from core.loops import double

# The terms that are left out add up to less than this, where the targets are about 1.
TRUNCATION = 2.0**-50
MAX_TERMS = 1200
LOG_FACTORIALS = np.log(np.arange(1, MAX_TERMS)).cumsum()
# Points evaluated at once, which bounds the size of their tables of powers.
BLOCK = 512


def in_plane(X: Floats) -> Floats:
    return X if X.shape[1] == 2 else np.column_stack([X, np.zeros(len(X))])


def middle(X: Floats) -> Floats:
    return (X.min(axis=0) + X.max(axis=0)) / 2


def power_of_two_above(value: float) -> float:
    return math.ldexp(1.0, math.frexp(value)[1])


def terms_needed(centers: Floats, gamma: float, log2_weight: float, reach: Floats) -> tuple[int, int] | None:
    """How many powers of u₁ and of u₂ serve for |u| ≤ reach, where log2_weight is log₂ Σ|wₙ|."""
    with np.errstate(over="ignore", divide="ignore"):  # In logarithms, since z = 2γ·|uₙ|·reach may underflow.
        log_z = (
            math.log(2)
            + math.log(gamma)
            + np.log(np.abs(centers - middle(centers)).max(axis=0))
            + np.log(reach)
        )
        z = np.exp(log_z).sum()
    if not z < MAX_TERMS:
        return None
    allowed = math.log(TRUNCATION / 2) - log2_weight * math.log(2) - z
    m = np.arange(1, MAX_TERMS)
    # Lagrange's bound on the rest of the series for e^z is e^z·zᵐ/m!.
    counts = [int(m[m * rate - LOG_FACTORIALS > allowed].max(initial=0)) + 1 for rate in log_z]
    return (counts[0], counts[1]) if max(counts) < MAX_TERMS else None


@dataclass(frozen=True, eq=False)
class Series:
    """The polynomial, in powers of u/unit, evaluated in double-double."""

    center: Floats
    unit: float
    gamma: float
    C: Floats  # (2, powers of u₁, powers of u₂)

    def estimate_at(self, X: Floats) -> tuple[Floats, Mask]:
        """The values, and where they stand clear of the errors of rounding and truncation."""
        total, size = np.empty(len(X)), np.empty(len(X))
        with np.errstate(all="ignore"):
            for start in range(0, len(X), BLOCK):
                block = slice(start, start + BLOCK)
                across, down = self._powers(X[block, 0], 0), self._powers(X[block, 1], 1)
                total[block] = double.column_dots(double.product(self.C, across), down)
                size[block] = (np.abs(self.C[0]).T @ np.abs(across[0]) * np.abs(down[0])).sum(axis=0)
            return rescaled(total, self.bump(X[:, 0], 0) * self.bump(X[:, 1], 1)), self._sure(total, size)

    def estimate_grid(self, xs: Floats, ys: Floats) -> tuple[Floats, Mask]:
        across, down = self._powers(xs, 0), self._powers(ys, 1)
        with np.errstate(all="ignore"):
            total = double.product(down, double.product(self.C, across))[0]
            size = np.abs(down[0]).T @ (np.abs(self.C[0]).T @ np.abs(across[0]))
            return rescaled(total, np.outer(self.bump(ys, 1), self.bump(xs, 0))), self._sure(total, size)

    def _powers(self, x: Floats, axis: int) -> Floats:
        return double.powers(x.copy(), self.center[axis], self.unit, self.C.shape[1 + axis])

    def bump(self, x: Floats, axis: int) -> Floats:
        return np.exp(-self.gamma * (x - self.center[axis]) ** 2)

    def _sure(self, total: Floats, size: Floats) -> Mask:
        return size * (double.ROUNDING * sum(self.C.shape)) + TRUNCATION < TOLERANCE * np.abs(total)
