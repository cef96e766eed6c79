"""How widely each column of a table spreads, whatever its units."""

import numpy as np

from core.checks import Floats
from core.constants import Mask

ROUNDING = 1e-14  # of a column's size: 0.3 and 0.1 + 0.2 are one value
# A Gaussian has one width for all axes: past this ratio of spreads it all but ignores the narrower.
SCALE_RATIO = 2.5


def varies(values: Floats) -> Mask:
    """Whether each column's values differ by more than rounding."""
    return np.asarray(np.ptp(values, axis=0) > ROUNDING * np.abs(values).max(axis=0))


def deviations(values: Floats) -> Floats:
    """Of each column. That of a constant one is ∞, so that dividing by it leaves no rounding errors."""
    _, exponents = np.frexp(np.abs(values).max(axis=0))  # The squares of 1e-170 would underflow.
    return np.where(varies(values), np.ldexp(np.ldexp(values, -exponents).std(axis=0), exponents), np.inf)


def differ_in_scale(values: Floats) -> bool:
    spreads = deviations(values)[varies(values)]
    return bool(len(spreads) and spreads.max() > SCALE_RATIO * spreads.min())
