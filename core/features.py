"""The spaces behind kernels: explicit lifts z = φ(x), and the test of whether a similarity has one."""

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from core.checks import Floats, Ints, frozen, grid_axes, labels, numbers, points, positive, some_points
from core.constants import EPSILON
from core.distances import squared_distances
from core.errors import InputError
from core.margins import Line
from core.model import Model

# How far a matrix may differ from its transpose, as a share of its largest entry, and count as symmetric.
ASYMMETRY = 1e-12


def best_threshold(x: ArrayLike, y: ArrayLike) -> tuple[float, int]:
    """The place on a line that parts the classes best, either way round, and the errors that it leaves.

    It is −∞ where no place between two points does better than giving them all one class.
    """
    x = some_points(x, "x", d=1)[:, 0]
    y = labels(y, len(x))
    places, place_of = np.unique(x, return_inverse=True)
    cuts = np.append((places[:-1] + places[1:]) / 2, -math.inf)
    rising = np.count_nonzero(y < 0) + np.bincount(place_of, y).cumsum()  # errors with +1 on the right
    errors = np.minimum(rising, len(y) - rising)
    return float(cuts[errors.argmin()]), int(errors.min())


def lift(X: ArrayLike, amount: float = 1.0) -> Floats:
    """(x, amount · ‖x‖²): a line rises to the parabola (x, x²), and the plane to a bowl.

    A flat cut through the lifted points is an interval on the line and a circle in the plane. `amount`
    runs from 0 to 1 to show the lift in steps.
    """
    X = points(X)
    return np.column_stack([X, positive(amount, "amount", zero=True) * (X * X).sum(axis=1)])


def thresholds_of(cut: Line) -> Floats:
    """Where a line meets the parabola (x, x²), in rising order: the roots of w₂x² + w₁x + b."""
    roots = np.roots([cut.w[1], cut.w[0], cut.b])
    return np.sort(roots[np.isreal(roots)].real)


@dataclass(frozen=True, eq=False)
class BowlCut(Model):
    """A flat cut through the bowl, seen from the plane below: h(x) = w·lift((x − origin) / scale) + b."""

    cut: Line
    origin: Floats  # under the bowl's lowest point
    scale: Floats

    def decision_function(self, X: ArrayLike) -> Floats:
        return self.cut.decision_function(lift((points(X, d=2) - self.origin) / self.scale))

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        xs, ys = grid_axes(xs, ys)
        u, v = (xs - self.origin[0]) / self.scale[0], (ys - self.origin[1]) / self.scale[1]
        w1, w2, w3 = self.cut.w
        return np.add.outer(w2 * v + w3 * v * v + self.cut.b, w1 * u + w3 * u * u)


def quadratic_features(X: ArrayLike) -> Floats:
    """The φ for which φ(x)·φ(x′) = (1 + x·x′)². In the plane it is (1, √2x₁, √2x₂, x₁², x₂², √2x₁x₂)."""
    X = points(X)
    products = [math.sqrt(2) * a * b for a, b in combinations(X.T, 2)]
    return np.column_stack([np.ones(len(X)), math.sqrt(2) * X, X * X, *products])


def class_order(y: ArrayLike) -> Ints:
    """The order that lists the −1 points and then the +1 points, so that a kernel matrix shows blocks."""
    y = numbers(y, "y")
    return np.argsort(labels(y, y.size), kind="stable")


def within_radius(A: ArrayLike, B: ArrayLike, radius: float) -> Floats:
    """1 for each pair at most `radius` apart, otherwise 0: a fair similarity, but no kernel.

    If a is near b and b is near c, but a is not near c, their matrix has the eigenvalue 1 − √2.
    """
    A = points(A, "A")
    distances = np.sqrt(squared_distances(A, points(B, "B", d=A.shape[1])))
    return (distances <= positive(radius, "radius")).astype(np.float64)


def broken_chain(K: Floats) -> tuple[int, int, int] | None:
    """Points a, b, c of a `within_radius` matrix such that b is near both, but a is not near c.

    A kernel would have ‖φ(a) − φ(b)‖² = 1 − 2 + 1 = 0, so φ(a) = φ(b) = φ(c) and K(a, c) = 1. Without such
    a chain the matrix is made of blocks of ones, and has no negative eigenvalue.
    """
    bridges = (K @ K) * (1 - K)
    if not bridges.any():
        return None
    # The ends with the fewest points between them are about the farthest apart, and the easiest to see.
    a, c = np.unravel_index(np.where(bridges > 0, bridges, math.inf).argmin(), K.shape)
    return int(a), int((K[a] * K[c]).argmax()), int(c)


@dataclass(frozen=True, eq=False)
class Spectrum:
    """The eigenvalues of a matrix of similarities. Those of a kernel are never negative (Mercer)."""

    eigenvalues: Floats  # largest first; those that rounding cannot tell from 0 are 0
    rank: int  # how many are not 0: for a kernel, the dimensions that the points fill in its space
    valid: bool  # whether none is negative


def spectrum(K: ArrayLike) -> Spectrum:
    """Test a symmetric N×N matrix of similarities, in time N³. Passing on some points is no proof for all."""
    K = numbers(K, "The matrix")
    if K.ndim != 2 or K.shape[0] != K.shape[1] or not K.size:
        raise InputError(f"The matrix must be square, with at least one row, but its shape is {K.shape}.")
    if np.abs(K - K.T).max() > ASYMMETRY * np.abs(K).max():
        raise InputError("The matrix must be symmetric, as every kernel is.")
    values: Floats = np.linalg.eigvalsh(K).astype(np.float64)
    values[np.abs(values) <= 4 * len(K) * EPSILON * np.abs(values).max()] = 0.0
    return Spectrum(frozen(values[::-1].copy()), int((values != 0).sum()), bool(values[0] >= 0))
