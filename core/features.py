"""The spaces behind kernels: explicit lifts z = φ(x), and the test of whether a similarity has one."""

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist

from core.checks import Floats, Ints, frozen, labels, numbers, points, positive
from core.errors import InputError

EPSILON = float(np.finfo(np.float64).eps)
# How far a matrix may differ from its transpose, as a share of its largest entry, and count as symmetric.
ASYMMETRY = 1e-12


def lift(X: ArrayLike, amount: float = 1.0) -> Floats:
    """(x, amount · ‖x‖²): a line rises to the parabola (x, x²), and the plane to a bowl.

    A flat cut through the lifted points is an interval on the line and a circle in the plane. `amount`
    runs from 0 to 1 to show the lift in steps.
    """
    X = points(X)
    return np.column_stack([X, positive(amount, "amount", zero=True) * (X * X).sum(axis=1)])


def circle_of_cut(w: ArrayLike, b: float) -> tuple[Floats, float] | None:
    """The center and radius of the places where w·lift(x) + b = 0. On a line they are center ± radius.

    None if the cut is upright, so that its boundary is straight, or if it misses the bowl.
    """
    w = numbers(w, "w")
    if w.ndim != 1 or len(w) < 2:
        raise InputError("w must hold one number for each coordinate of a lifted point.")
    with np.errstate(all="ignore"):
        center = -w[:-1] / (2 * w[-1])
        square = float(center @ center - numbers(b, "b") / w[-1])
    return (center, math.sqrt(square)) if 0 <= square < math.inf else None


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
    return (cdist(A, points(B, "B", d=A.shape[1])) <= positive(radius, "radius")).astype(np.float64)


@dataclass(frozen=True, eq=False)
class Spectrum:
    """The eigenvalues of a matrix of similarities. Those of a kernel are never negative (Mercer)."""

    eigenvalues: Floats  # largest first; those that rounding cannot tell from 0 are 0
    rank: int  # how many are not 0: for a kernel, the dimensions that the points fill in its space
    valid: bool  # whether none is negative
    witness: Floats  # the unit c with the least cᵀKc, which would be the squared length of Σ cₙφ(xₙ)


def spectrum(K: ArrayLike) -> Spectrum:
    """Test a symmetric N×N matrix of similarities, in time N³. Passing on some points is no proof for all."""
    K = numbers(K, "K")
    if K.ndim != 2 or K.shape[0] != K.shape[1] or not K.size:
        raise InputError(f"K must be a square matrix of at least one point, but its shape is {K.shape}.")
    if np.abs(K - K.T).max() > ASYMMETRY * np.abs(K).max():
        raise InputError("K must be symmetric, as every kernel is.")
    values, vectors = np.linalg.eigh(K)
    values[np.abs(values) <= 4 * len(K) * EPSILON * np.abs(values).max()] = 0.0
    witness = vectors[:, 0] * np.sign(vectors[np.abs(vectors[:, 0]).argmax(), 0])
    return Spectrum(
        frozen(values[::-1].copy()), int((values != 0).sum()), bool(values[0] >= 0), frozen(witness)
    )
