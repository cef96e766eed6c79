"""What the tabs say and draw about the limits of float64."""

from typing import Any

import numpy as np

from core import Interpolant
from explorer.views.parts.words import number

PLAIN_LOOK: dict[str, Any] = {
    "color": "truth",
    "width": 2.5,
    "dash": (0.1, 5),
    "legend": "plain float64 solve",
}


def reliable(model: Interpolant) -> bool:
    return model.trusted and not model.fragile


def largest_weight(model: Interpolant) -> str:
    size = float(np.abs(model.weights).max())
    return number(size) if np.isfinite(size) else "beyond 10³⁰⁸"
