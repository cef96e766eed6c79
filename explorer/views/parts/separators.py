"""An SVM on the plane: its two sides, its boundary, and its margins, the ±1 contours of its signal."""

import numpy as np

from core import SVM, Gaussian
from core.checks import Floats
from core.margins import Line
from core.separators import chord, is_flat
from explorer.datasets.plane import Plane
from explorer.fitting import contours
from explorer.fitting.fits import Fit
from explorer.frame import Box, Field, Layer, Lines
from explorer.views.parts import layers

MARGIN_DASH = (6.0, 5.0)


def sides(plane: Plane, signal: Floats) -> Field:
    """Each class's side, paler between the margins."""
    side = (signal > 0).view(np.int8) - (signal < 0)
    beyond = (signal >= 1).view(np.int8) - (signal <= -1)
    return Field("regions", np.float32(0.3) * side + np.float32(0.7) * beyond, plane.colors)


def svm_layers(plane: Plane, fit: Fit[SVM] | None) -> list[Layer]:
    if fit is None or is_flat(fit.model):
        return []
    opacity = 1 if fit.model.converged else 0.4
    boundary = layers.svm_boundary(fit.boundary, opacity)
    xy = contours.margins(fit.model, plane.box, fit.signal)
    kernel, support = fit.model.kernel, fit.model.support_vectors
    return [
        sides(plane, fit.signal),
        *([layers.reach(plane.box, support, kernel.gamma, "muted")] if isinstance(kernel, Gaussian) else []),
        Lines("svm-margins", xy, "svm", 1.5, MARGIN_DASH, legend="margins, h = ±1"),
        boundary,
    ]


def across(line: Line, box: Box, level: float = 0.0) -> Floats:
    return chord(line, corners(box), level)


def corners(box: Box) -> Floats:
    left, right, bottom, top = box
    return np.array([[left, bottom], [right, bottom], [right, top], [left, top]], float)
