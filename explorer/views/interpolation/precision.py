"""What the tabs say and draw about the limits of float64."""

import numpy as np

from core import Interpolant
from core.checks import Floats
from explorer.frame import Lines
from explorer.views.parts.words import number


def plain_line(xy: Floats) -> Lines:
    return Lines("plain", xy, "truth", 2.5, (0.1, 5), legend="plain float64 solve")


def reliable(model: Interpolant) -> bool:
    return model.trusted and not model.fragile


def largest_weight(model: Interpolant) -> str:
    size = float(np.abs(model.weights).max())
    return number(size) if np.isfinite(size) else "beyond 10³⁰⁸"
