"""The street between two margins: its outline, a line to start from, and whether a refit has moved it."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from core.checks import Floats, labels, points
from core.kernels import Linear
from core.margins import Line, measure_margin
from core.model import Model
from core.svm import SVM

# A w below this share of the terms that it is summed from is their rounding.
CANCELLED = 1e-10
# Radians by which a line may be turned, largest first.
TILTS = 0.7 * 0.8 ** np.arange(40)


def is_flat(svm: SVM) -> bool:
    """Whether a linear SVM has w = 0, as on XOR, so that any line drawn for it would be rounding."""
    if not isinstance(svm.kernel, Linear):
        return False
    terms = np.abs(svm.weights) @ np.abs(svm.support_vectors - svm.support_vectors[0])
    return bool((np.abs(svm.w) <= CANCELLED * terms).all())


def stretch(line: Line, near: ArrayLike, reach: float, level: float = 0.0) -> Floats:
    """The two ends of the line h = level, `reach` either way from its nearest place to `near`."""
    along = np.array([line.w[1], -line.w[0]]) / line.norm
    return line.project(np.reshape(near, (1, 2)), level) + np.outer([-reach, reach], along)


def tilted(line: Line, X: ArrayLike, y: ArrayLike, share: float) -> Line:
    """A separating line of the plane, turned as far as leaves it about `share` of its margin."""
    X = points(X, d=2)
    y = labels(y, len(X))
    wanted = share * measure_margin(line, X, y).margin
    angles = np.arctan2(line.w[1], line.w[0]) + TILTS
    normals = np.column_stack([np.cos(angles), np.sin(angles)])
    heights = X @ normals.T
    low, high = heights[y < 0].max(axis=0), heights[y > 0].min(axis=0)
    enough = np.flatnonzero(high - low >= 2 * wanted)
    return Line(normals[enough[0]], -(low + high)[enough[0]] / 2) if len(enough) else line


def nearest_on(curve: Floats, X: Floats) -> Floats:
    """Each point's nearest corner of a curve, whose rows of NaN are gaps. With no curve, the point itself."""
    corners = curve[~np.isnan(curve[:, 0])]
    return corners[KDTree(corners).query(X)[1]] if len(corners) and len(X) else X


def signal_change(before: Model, after: Model, xs: ArrayLike, ys: ArrayLike) -> float:
    """The largest change of the signal on a grid, as a share of the range that it had there."""
    old, new = before.on_grid(xs, ys), after.on_grid(xs, ys)
    return float(np.abs(new - old).max() / (np.ptp(old) or 1))
