"""The two models that narrow Gaussians resemble: the nearest neighbour, and flat-topped cylinders."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core import checks
from core.checks import Floats, Ints, frozen
from core.constants import TINY
from core.distances import nearest, sum_within
from core.errors import InputError
from core.model import Model


@dataclass(frozen=True, eq=False)
class NearestNeighbour(Model):
    """h(x) is the target of the point nearest to x. A tie goes to the lower index."""

    centers: Floats
    targets: Floats

    def nearest(self, X: ArrayLike) -> Ints:
        """The index of the point nearest to each row of X."""
        return nearest(checks.points(X, d=self.centers.shape[1]), self.centers)[0]

    def decision_function(self, X: ArrayLike) -> Floats:
        return self.targets[self.nearest(X)]


@dataclass(frozen=True, eq=False)
class Cylinders(Model):
    """h(x) = Σ wₙ·[‖x − xₙ‖ ≤ radius]: each point has its full weight within the radius, and none beyond."""

    centers: Floats
    radius: float
    weights: Floats

    def decision_function(self, X: ArrayLike) -> Floats:
        return sum_within(checks.points(X, d=self.centers.shape[1]), self.centers, self.radius, self.weights)


def nearest_neighbour(X: ArrayLike, y: ArrayLike) -> NearestNeighbour:
    """The rule that the sign of an exact interpolant of ±1 labels tends to as γ grows."""
    X = checks.some_points(X)
    return NearestNeighbour(frozen(X), frozen(checks.targets(y, len(X))))


def cylinders(X: ArrayLike, y: ArrayLike, radius: float) -> Cylinders:
    """A cylinder of height yₙ on each point. It interpolates if no cylinder covers another point."""
    X = checks.some_points(X)
    return Cylinders(frozen(X), checks.positive(radius, "radius"), frozen(checks.targets(y, len(X))))


def neighbour_lead(X: ArrayLike, y: ArrayLike, xs: ArrayLike, ys: ArrayLike) -> Floats:
    """‖x − nearest −1‖² − ‖x − nearest +1‖² on a grid, with shape (len(ys), len(xs)).

    Its sign is the nearest point's label, and a tie goes to the lower index. It is linear wherever
    those two points stay the same, so its zero line can be traced without the grid's steps.
    """
    X = checks.points(X, d=2)
    y = checks.targets(y, len(X))
    if set(y.tolist()) != {-1, 1}:
        raise InputError("y must hold both labels, −1 and +1, and no others.")
    across, down = np.meshgrid(*checks.grid_axes(xs, ys))
    places = np.column_stack([across.ravel(), down.ravel()])

    def nearest_of(label: int) -> tuple[Ints, Floats]:
        rows = np.flatnonzero(y == label)
        indices, squares = nearest(places, X[rows])
        return rows[indices], squares

    (minus, to_minus), (plus, to_plus) = nearest_of(-1), nearest_of(1)
    lead = to_minus - to_plus
    tied = lead == 0
    lead[tied] = np.where(plus[tied] < minus[tied], TINY, -TINY)
    return lead.reshape(across.shape)


def disagreement(first: Floats, second: Floats) -> NDArray[np.bool_]:
    """Where two signals give different classes."""
    return (first >= 0) != (second >= 0)
