"""The limits of float64, and the tolerances that a plain step shares with its compiled twin."""

import sys

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

EPSILON = sys.float_info.epsilon
TINY = sys.float_info.min  # the smallest normal number
# Squares of coordinates, and sums of them, must stay inside float64.
LARGEST_VALUE = 1e150

# Bumps below e⁻³⁴⁵ ≈ 1e-150 count as 0, so that no product of two is a denormal, which is slow.
LOWEST_EXPONENT = -345.0
# Below this share of Σ|w|, the bumps that were counted as 0 may matter to a sum.
UNDERFLOW_SHARE = 1e-130
# A sum too small for float64 is scaled up to about e⁻⁶⁶⁰ ≈ 1e-287, which keeps its sign.
TINY_EXPONENT = -660.0
# A smaller power of a coordinate counts as 0, so that no product of two is a denormal.
SMALLEST_POWER = 1e-150

# The SVM's residuals count as equal if they differ by less than this.
RESIDUAL_TOLERANCE = 1e-12
# A multiplier this close to a bound, in size and in effect, is on it.
BOUND_TOLERANCE = 1e-11
# A slack below this, beyond rounding, is a point that lies on its margin.
SLACK_TOLERANCE = 1e-9
# Added to the kernel's diagonal, relative to it. Where the curvature is zero a step becomes long, and ends
# on a bound. It shapes the steps only: the residuals, and so the solution, are those of the kernel itself.
DAMPING = 1e-14
# No αₙK(xₙ, xₙ) goes far beyond this, where the signal has only five digits left. It makes a hard margin
# that float64 cannot reach a soft one that ends quickly, and that the certificate then rejects.
MAX_TERM = 1e11
# The kernel values that the SVM's solver keeps: 64 MB.
STORED_KERNEL_VALUES = 8_000_000
