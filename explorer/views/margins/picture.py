"""An SVM on the plane: its two sides, its boundary, and its margins, the ±1 contours of its signal."""

import numpy as np

from core import SVM
from core.checks import Floats
from core.streets import is_flat
from explorer import contours
from explorer.fits import Fit
from explorer.frame import Box, Field, Layer, Lines

MARGIN_DASH = (6.0, 5.0)
PEN_UP = np.full((1, 2), np.nan)
FLAT = "No line helps here, so the SVM has chosen w = 0: it has no boundary."


def contour(box: Box, signal: Floats, level: float) -> Floats:
    return contours.trace(*contours.grid(box), signal, level)


def sides(signal: Floats) -> Field:
    """Each class's side, paler between the margins."""
    return Field("regions", np.sign(signal) * np.where(np.abs(signal) < 1, 0.3, 1), opacity=0.2)


def margins(box: Box, signal: Floats, legend: str = "margins, h = ±1") -> Lines:
    xy = np.vstack([contour(box, signal, -1), PEN_UP, contour(box, signal, 1)])
    return Lines("svm-margins", xy, "svm", 1.5, MARGIN_DASH, legend=legend)


def street(box: Box, fit: Fit[SVM] | None) -> list[Layer]:
    if fit is None or is_flat(fit.model):
        return []
    opacity = 1 if fit.model.converged else 0.4
    boundary = Lines("svm-boundary", fit.boundary, "svm", 3, opacity=opacity)
    return [sides(fit.signal), margins(box, fit.signal), boundary]
