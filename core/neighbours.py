"""The two models that narrow Gaussians resemble: the nearest neighbour, and flat-topped cylinders."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats, Ints, frozen
from core.compiled import loop
from core.errors import InputError
from core.model import Model


@dataclass(frozen=True, eq=False)
class NearestNeighbour(Model):
    """h(x) is the target of the point nearest to x. A tie goes to the lower index."""

    centers: Floats
    targets: Floats

    def nearest(self, X: ArrayLike) -> Ints:
        """The index of the point nearest to each row of X."""
        return _nearest(checks.points(X, d=self.centers.shape[1]).T.copy(), self.centers.copy())

    def decision_function(self, X: ArrayLike) -> Floats:
        return self.targets[self.nearest(X)]

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        return _on_grid(self, self.centers, xs, ys)


@dataclass(frozen=True, eq=False)
class Cylinders(Model):
    """h(x) = Σ wₙ·[‖x − xₙ‖ ≤ radius]: each point has its full say within the radius, and none beyond."""

    centers: Floats
    radius: float
    weights: Floats

    def decision_function(self, X: ArrayLike) -> Floats:
        columns = checks.points(X, d=self.centers.shape[1]).T.copy()
        return _votes(columns, self.centers.copy(), self.radius, self.weights.copy())

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        return _on_grid(self, self.centers, xs, ys)


def nearest_neighbour(X: ArrayLike, y: ArrayLike) -> NearestNeighbour:
    """The rule that the sign of an exact interpolant of ±1 labels tends to as γ grows."""
    X = _some_points(X)
    return NearestNeighbour(frozen(X), frozen(checks.targets(y, len(X))))


def cylinders(X: ArrayLike, y: ArrayLike, radius: float) -> Cylinders:
    """A cylinder of height yₙ on each point. It interpolates if no cylinder covers another point."""
    X = _some_points(X)
    return Cylinders(frozen(X), checks.positive(radius, "radius"), frozen(checks.targets(y, len(X))))


def agreement(first: Model, second: Model, xs: ArrayLike, ys: ArrayLike) -> float:
    """The share of a grid on which two models give the same class."""
    same = (first.on_grid(xs, ys) >= 0) == (second.on_grid(xs, ys) >= 0)
    if same.size == 0:
        raise InputError("xs and ys must each hold at least one number.")
    return float(same.mean())


def _some_points(X: ArrayLike) -> Floats:
    X = checks.points(X)
    if len(X) == 0:
        raise InputError("X must hold at least one point.")
    return X


def _on_grid(model: Model, centers: Floats, xs: ArrayLike, ys: ArrayLike) -> Floats:
    if centers.shape[1] != 2:
        raise InputError(f"A grid needs a model of 2 coordinates, but this one has {centers.shape[1]}.")
    across, down = np.meshgrid(checks.points(xs, "xs", d=1), checks.points(ys, "ys", d=1))
    return model.decision_function(np.column_stack([across.ravel(), down.ravel()])).reshape(across.shape)


@loop
def _measure(columns: Floats, center: Floats, squares: Floats) -> None:
    """Fill `squares` with the squared distance from the center to each place, a column of `columns`."""
    squares[:] = 0.0
    for axis in range(len(center)):
        x, middle = columns[axis], center[axis]
        for p in range(len(squares)):
            squares[p] += (x[p] - middle) ** 2


@loop
def _nearest(columns: Floats, centers: Floats) -> Ints:
    P = columns.shape[1]
    squares, least, nearest = np.empty(P), np.full(P, np.inf), np.zeros(P, dtype=np.int64)
    for n in range(len(centers)):
        _measure(columns, centers[n], squares)
        for p in range(P):
            nearest[p] = n if squares[p] < least[p] else nearest[p]
            least[p] = min(least[p], squares[p])
    return nearest


@loop
def _votes(columns: Floats, centers: Floats, radius: float, weights: Floats) -> Floats:
    squares, votes = np.empty(columns.shape[1]), np.zeros(columns.shape[1])
    for n in range(len(centers)):
        _measure(columns, centers[n], squares)
        weight = weights[n]
        for p in range(len(votes)):
            votes[p] += weight if squares[p] <= radius * radius else 0.0
    return votes
