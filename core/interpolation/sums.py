"""h(x) = Σ wₙ exp(−γ‖x − xₙ‖²), summed as it is written, in float64 or in double-double."""

from dataclasses import dataclass

import numpy as np

from core.backend import COMPILED
from core.bumps import bump_grid, bump_sum
from core.checks import Floats
from core.constants import Mask
from core.distances import nearest
from core.interpolation.system import TOLERANCE, rescaled

if COMPILED:
    from core.loops import double

# Bumps held at once: few enough to stay in the processor's cache.
BLOCK = 1 << 14


@dataclass(frozen=True, eq=False)
class PlainSum:
    centers: Floats
    gamma: float
    weights: Floats

    def at(self, X: Floats) -> Floats:
        return bump_sum(X, self.centers, self.gamma, self.weights)

    def grid(self, xs: Floats, ys: Floats) -> Floats:
        return bump_grid(xs, ys, self.centers, self.gamma, self.weights)


@dataclass(frozen=True, eq=False)
class DoubleSum:
    """The nearest bump is factored out of each sum, so that underflow cannot lose the sign."""

    centers: Floats
    gamma: float
    weights: Floats  # (2, N)

    def at(self, X: Floats) -> Floats:
        return self.estimate_at(X)[0]

    def grid(self, xs: Floats, ys: Floats) -> Floats:
        return self.estimate_grid(xs, ys)[0]

    def estimate_at(self, X: Floats) -> tuple[Floats, Mask]:
        """The values, and where they stand clear of the rounding errors."""
        values, sure = np.empty(len(X)), np.empty(len(X), dtype=np.bool_)
        rows = max(BLOCK // len(self.centers), 128)
        for start in range(0, len(X), rows):
            block = slice(start, start + rows)
            table, exponent = self._table(X[block], self.centers)
            total = double.product(self.weights[:, :, None].copy(), table)[0, 0]
            rounding = double.ROUNDING * (1 + exponent) * (np.abs(self.weights[0]) @ table[0])
            values[block] = rescaled(total, np.exp(-exponent))
            sure[block] = rounding + self._cutoff_error <= TOLERANCE * np.abs(total)
        return values, sure

    def estimate_grid(self, xs: Floats, ys: Floats) -> tuple[Floats, Mask]:
        across, exponent_x = self._table(xs[:, None], self.centers[:, :1])
        down, exponent_y = self._table(ys[:, None], self.centers[:, 1:])
        down = double.scale_rows(down, self.weights)
        total = double.product(down, across)[0]
        rounding = (np.abs(down[0]) * (1 + exponent_y)).T @ (across[0] * (double.ROUNDING * (1 + exponent_x)))
        values = rescaled(total, np.outer(np.exp(-exponent_y), np.exp(-exponent_x)))
        sure = rounding <= TOLERANCE * np.abs(total)
        # The nearest center along each axis may be far away along the other.
        i, j = np.nonzero(rounding < self._cutoff_error / double.ROUNDING)
        values[i, j], sure[i, j] = self.estimate_at(np.column_stack([xs[j], ys[i]]))
        return values, sure

    @property
    def _cutoff_error(self) -> float:
        """What the bumps that count as 0 may add up to."""
        return float(np.exp(-double.EXPONENT_CUTOFF) * np.abs(self.weights[0]).sum())

    def _table(self, X: Floats, centers: Floats) -> tuple[Floats, Floats]:
        """The bumps at X, each column divided by its largest, and minus the logarithm of that largest."""
        least = nearest(X, centers)[1]
        with np.errstate(over="ignore"):
            exponent = np.minimum(self.gamma * least, 1e100)
        return double.bumps(centers.copy(), X.T.copy(), self.gamma, least), exponent
