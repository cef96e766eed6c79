"""Leave-one-out errors of an interpolant, from one inverse instead of N fits."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core.backend import COMPILED
from core.checks import Floats, frozen
from core.interpolation import cholesky
from core.interpolation.system import checked_patience, checked_system


@dataclass(frozen=True, eq=False)
class LeaveOneOut:
    """Where `trusted` is false the patience ran out, and every number is NaN."""

    residuals: Floats  # yₖ minus the value at xₖ of the fit to all the other points
    trusted: bool

    @property
    def rms(self) -> float:
        """The root of the mean squared residual."""
        return math.hypot(*self.residuals) / math.sqrt(len(self.residuals))


def leave_one_out(
    X: ArrayLike, y: ArrayLike, gamma: float, *, lam: float = 0.0, patience: float = 10.0
) -> LeaveOneOut:
    """The residual at xₖ is wₖ / ((Φ + λI)⁻¹)ₖₖ (Rippa 1999). The arguments are those of `interpolate`."""
    system = checked_system(X, y, gamma, lam)
    seconds = checked_patience(patience)
    residuals = cholesky.left_out(system)
    if residuals is None and 2 * cholesky.double_seconds(system.N) <= seconds:
        residuals = cholesky.left_out_double(system) if COMPILED else None
        if residuals is None:
            from core.interpolation import precise  # as late as in `fit`

            residuals = precise.left_out(system, seconds)
    if residuals is None:
        return LeaveOneOut(frozen(np.full(len(system.rows), np.nan)), trusted=False)
    with np.errstate(over="ignore"):  # A point that has a copy is still interpolated without it.
        residuals = np.where(system.copies > 1, 0.0, residuals[system.rows] * system.scale)
    return LeaveOneOut(frozen(residuals), trusted=True)
