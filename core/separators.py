"""The band between two margins: its outline, a line to start from, and whether a refit has moved it."""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from core.checks import Floats, Ints, labels, points
from core.distances import nearest
from core.kernels import Linear
from core.margins import ON_MARGIN_TOLERANCE, Line, measure_margin
from core.model import Model
from core.svm import SVM

# A w below this share of the terms that it is summed from is their rounding.
CANCELLED = 1e-10
# Radians by which a line may be turned, largest first. The smallest serve axes of very unequal units.
TILTS = 0.7 * 0.8 ** np.arange(120)
SPREAD = 0.85  # of the slopes that are possible: a fan's outer lines do not touch a point
OFFSETS = (0.5, 0.25, 0.75)  # of a fan's lines in turn, as shares of the gap between the classes


def is_flat(svm: SVM) -> bool:
    """Whether an SVM has w = 0, as a line has on XOR, so that any boundary drawn for it would be rounding."""
    X = svm.support_vectors
    if isinstance(svm.kernel, Linear):
        return bool((np.abs(svm.w) <= CANCELLED * np.abs(svm.weights) @ np.abs(X - X[0])).all())
    # ‖w‖² = Σ αₙyₙh(xₙ), so w = 0 if h is the same at all the support vectors.
    if svm.norm**2 > ON_MARGIN_TOLERANCE * svm.alpha.sum():
        return False
    terms = np.abs(svm.weights) @ np.abs(svm.kernel.matrix(X, X[[np.abs(X).sum(axis=1).argmax()]]))
    return bool(np.ptp(svm.decision_function(X)) <= min(CANCELLED * terms[0], ON_MARGIN_TOLERANCE))


def chord(line: Line, corners: Floats, level: float = 0.0) -> Floats:
    """The two places where h = level crosses a convex polygon. None at all if it passes by."""
    heights = line.decision_function(corners) - level
    start = np.flatnonzero((heights > 0) != np.roll(heights > 0, -1))
    end = (start + 1) % len(corners)
    shares = heights[start] / (heights[start] - heights[end])
    return corners[start] + shares[:, None] * (corners[end] - corners[start])


def band(line: Line, corners: Floats) -> Floats:
    """The corners, in order, of the part of a convex polygon in which |h| ≤ 1."""
    inside = corners[np.abs(line.decision_function(corners)) <= 1]
    places = np.vstack([inside, chord(line, corners, 1), chord(line, corners, -1)])
    return places[_around(places)]


def slice_of_box(plane: Line, low: Floats, high: Floats) -> Floats:
    """The corners, in order, of the polygon in which a plane cuts a box of three dimensions."""
    corners = np.array(list(product(*zip(low, high, strict=True))))
    edges = [corners[[n, n | bit]] for n in range(8) for bit in (1, 2, 4) if not n & bit]
    places = np.vstack([chord(plane, edge)[:1] for edge in edges])
    return places[_around(np.delete(places, np.abs(plane.w).argmax(), axis=1))]


def _around(places: Floats) -> Ints:
    """The order in which the corners of a convex polygon follow each other."""
    dx, dy = (places - places.sum(axis=0) / max(len(places), 1)).T
    return np.arctan2(dy, dx).argsort()


def _room(line: Line, X: Floats, y: Floats, tilts: Floats) -> tuple[Floats, Floats, Floats]:
    """The line's normal at each tilt, and the two heights along it between which no point lies."""
    angles = np.arctan2(line.w[1], line.w[0]) + tilts
    normals = np.column_stack([np.cos(angles), np.sin(angles)])
    return normals, (X[y < 0] @ normals.T).max(axis=0), (X[y > 0] @ normals.T).min(axis=0)


def tilted(line: Line, X: ArrayLike, y: ArrayLike, share: float) -> Line:
    """A separating line of the plane, turned as far as leaves it about `share` of its margin."""
    X = points(X, d=2)
    y = labels(y, len(X))
    wanted = share * measure_margin(line, X, y).margin
    normals, low, high = _room(line, X, y, TILTS)
    enough = np.flatnonzero(high - low >= 2 * wanted)
    return Line(normals[enough[0]], -(low + high)[enough[0]] / 2) if len(enough) else line


def fan(line: Line, X: ArrayLike, y: ArrayLike, count: int) -> list[Line]:
    """Lines that all separate the classes as `line` does, spread over the slopes and offsets that can."""
    X = points(X, d=2)
    y = labels(y, len(X))
    tilts = np.r_[-TILTS, 0, TILTS]
    _, low, high = _room(line, X, y, tilts)
    possible = np.r_[0, tilts[low < high]]
    normals, low, high = _room(line, X, y, SPREAD * np.linspace(possible.min(), possible.max(), count))
    shares = np.resize(OFFSETS, count)
    offsets = low + shares * (high - low)
    return [Line(normals[n], -offsets[n]) for n in np.flatnonzero((low < offsets) & (offsets < high))]


def nearest_on(curve: Floats, X: Floats) -> Floats:
    """Each point's nearest corner of a curve, whose rows of NaN are gaps. With no curve, the point itself."""
    corners = curve[~np.isnan(curve[:, 0])]
    return corners[nearest(X, corners)[0]] if len(corners) and len(X) else X


def signal_change(before: Model, after: Model, xs: ArrayLike, ys: ArrayLike) -> float:
    """The largest change of the signal on a grid, as a share of the range that it had there."""
    old, new = before.on_grid(xs, ys), after.on_grid(xs, ys)
    return float(np.abs(new - old).max() / (np.ptp(old) or 1))
