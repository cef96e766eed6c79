"""What a point costs, as a function of its agreement m = y·signal. All five losses are 1 at m = 0."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from core.checks import Floats, numbers


def zero_one(m: ArrayLike) -> Floats:
    """1 unless the point is strictly on its own side. The other four are convex bounds on this."""
    return (numbers(m, "m") <= 0).astype(np.float64)


def squared(m: ArrayLike) -> Floats:
    """(1 − m)², which is (signal − y)²: least squares, which also charges for being very right."""
    return (1 - numbers(m, "m")) ** 2


def absolute(m: ArrayLike) -> Floats:
    """|1 − m|, which is |signal − y|."""
    return np.abs(1 - numbers(m, "m"))


def hinge(m: ArrayLike) -> Floats:
    """max(0, 1 − m): the SVM's slack ξ."""
    return np.maximum(0.0, 1 - numbers(m, "m"))


def logistic(m: ArrayLike) -> Floats:
    """log₂(1 + e⁻ᵐ): logistic regression's loss, in bits so that it bounds the 0/1 loss."""
    return np.logaddexp(0.0, -numbers(m, "m")) / math.log(2)


LOSSES: dict[str, Callable[[ArrayLike], Floats]] = {
    "0/1": zero_one,
    "squared": squared,
    "absolute": absolute,
    "hinge": hinge,
    "logistic": logistic,
}
