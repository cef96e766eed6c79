"""Margins: how much room a line leaves to labelled points, and where each point stands in an SVM."""

import math
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from core.checks import (
    Floats,
    Ints,
    frozen,
    grid_axes,
    labels,
    numbers,
    points,
    positive,
    some_points,
    targets,
)
from core.errors import InputError, NotSeparable
from core.kernels import Linear, polynomial_degree
from core.model import Model
from core.svm import SVM, fit_svm
from core.svm.separability import polynomials

# A point whose y·signal is this close to 1 is on the margin.
ON_MARGIN_TOLERANCE = 1e-6
# Features of about unit size that come this close to a mix of others depend on them.
DEPENDENT = 1e-10
# Distances this close, relatively, are equal. Otherwise rounding would choose the nearest point.
TIED = 1e-9


@dataclass(frozen=True, eq=False)
class Line(Model):
    """h(x) = w·x + b. Its boundary is a line in the plane, and a threshold or a plane in other spaces."""

    w: Floats
    b: float

    def __post_init__(self) -> None:
        w, b = numbers(self.w, "w"), numbers(self.b, "b")
        if w.ndim != 1 or not w.any():
            raise InputError("w must be a vector that is not zero, or there is no line.")
        if b.ndim != 0:
            raise InputError("b must be one number.")
        object.__setattr__(self, "w", frozen(w))
        object.__setattr__(self, "b", float(b))

    @property
    def norm(self) -> float:
        """‖w‖."""
        return math.hypot(*self.w)

    @property
    def width(self) -> float:
        """2/‖w‖, the distance between the lines h = −1 and h = +1."""
        return 2 / self.norm

    def decision_function(self, X: ArrayLike) -> Floats:
        return points(X, d=len(self.w)) @ self.w + self.b

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        xs, ys = grid_axes(xs, ys, len(self.w))
        return np.add.outer(self.w[1] * ys + self.b, self.w[0] * xs)

    def scaled(self, factor: float) -> "Line":
        """w and b times a positive factor: the same boundary, with other lines at h = ±1."""
        factor = positive(factor, "factor")
        return Line(self.w * factor, self.b * factor)

    def facing(self, X: ArrayLike, y: ArrayLike) -> "Line":
        """The same boundary, with +1 on the side that makes fewer errors."""
        signal = self.decision_function(X)
        agreement = np.sign(signal) @ labels(y, len(signal))
        return self if agreement >= 0 else Line(-self.w, -self.b)

    def project(self, X: ArrayLike, level: ArrayLike = 0.0) -> Floats:
        """The nearest place to each point at which h is `level`. With level = y, this draws the slack."""
        X = points(X, d=len(self.w))
        levels = numbers(level, "level")
        excess = X @ self.w + self.b - (targets(levels, len(X), "level") if levels.ndim else levels)
        return X - np.outer(excess / self.norm, self.w / self.norm)


@dataclass(frozen=True, eq=False)
class Margin:
    """How a line stands to labelled points."""

    distances: Floats  # y·h(x)/‖w‖: each point's distance from the line, negative on the wrong side
    margin: float  # the least of them; the empty band is twice as wide
    nearest: int  # the first point that sets it
    separates: bool  # whether every point is strictly on its own side
    errors: int  # points that `predict` gets wrong


class Status(IntEnum):
    """Where a point stands, by y·signal."""

    OUTSIDE = 0  # above 1, so α = 0
    ON_MARGIN = 1  # 1, so 0 ≤ α ≤ C
    INSIDE = 2  # below 1 but on the right side, so α = C
    MISCLASSIFIED = 3  # on the wrong side, so α = C and ξ ≥ 1


def line_through(p: ArrayLike, q: ArrayLike) -> Line:
    """The line through two points of the plane, with ‖w‖ = 1 and +1 on the left going from p to q."""
    start, end = _place(p, "p"), _place(q, "q")
    dx, dy = end - start
    if not (length := math.hypot(dx, dy)):
        raise InputError("A line needs two different points, but p and q are the same.")
    w = np.array([-dy, dx]) / length
    return Line(w, -float(w @ start))


def measure_margin(line: Line, X: ArrayLike, y: ArrayLike) -> Margin:
    """The distance from the line to the nearest point, which is negative if any is on the wrong side."""
    signal = line.decision_function(some_points(X, d=len(line.w)))
    y = labels(y, len(signal))
    distances = y * signal / line.norm
    margin = float(distances.min())
    nearest = int(np.isclose(distances, margin, rtol=TIED, atol=0).argmax())
    return Margin(frozen(distances), margin, nearest, margin > 0, int(((signal >= 0) != (y > 0)).sum()))


def canonical(line: Line, X: ArrayLike, y: ArrayLike) -> Line:
    """A separating line scaled so that the nearest point has y·h(x) = 1. Its margin is then 1/‖w‖."""
    measured = measure_margin(line, X, y)
    if not measured.separates:
        raise NotSeparable("This line does not separate the two classes, so it has no margin.")
    return line.scaled(1 / (measured.margin * line.norm))


def svm_line(svm: SVM) -> Line:
    """A linear SVM's boundary. Raises InputError if its w is zero, as where the classes overlap fully."""
    return Line(svm.w, svm.bias)


def widest_line(X: ArrayLike, y: ArrayLike) -> Line:
    """The separating line with the largest margin, in canonical form."""
    svm = fit_svm(X, y, Linear(), math.inf)
    if not svm.converged:
        raise InputError("The classes all but touch, and float64 cannot find the widest line between them.")
    return svm_line(svm)


def statuses(model: Model, X: ArrayLike, y: ArrayLike) -> Ints:
    """Each point's Status, for any model whose margin is at y·signal = 1."""
    signal = model.decision_function(X)
    y = labels(y, len(signal))
    excess = y * signal - 1
    return np.select(
        [(signal >= 0) != (y > 0), np.abs(excess) <= ON_MARGIN_TOLERANCE, excess < 0],
        [Status.MISCLASSIFIED, Status.ON_MARGIN, Status.INSIDE],
        Status.OUTSIDE,
    )


def has_other_multipliers(svm: SVM, X: Floats, y: Floats) -> bool:
    """Whether other α are shown to give the same signal. That is tested for polynomial signals only.

    They do if some points on the margin are linearly dependent in the kernel's space, and all but one of
    them have 0 < α < C: weight can then be shifted among them.
    """
    degree = polynomial_degree(svm.kernel)
    if not (degree and svm.converged):
        return False
    on_margin = np.abs(y * svm.decision_function(X) - 1) <= ON_MARGIN_TOLERANCE
    free = ((svm.alpha > 0) & (svm.alpha < svm.C))[on_margin]
    if not free.any():
        return False
    Z = polynomials(X[on_margin], degree)
    basis, sizes, directions = np.linalg.svd(Z[free], full_matrices=False)
    outside = Z[~free] - Z[~free] @ directions.T @ directions
    return bool(len(basis) > (sizes > DEPENDENT).sum() or (np.abs(outside).max(axis=1) < DEPENDENT).any())


def _place(p: ArrayLike, name: str) -> Floats:
    place = numbers(p, name)
    if place.shape != (2,):
        raise InputError(f"{name} must be one point of the plane, but its shape is {place.shape}.")
    return place
