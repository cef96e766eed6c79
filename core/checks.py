"""The boundary of `core`: array-likes become fresh float64 arrays, or an InputError names the argument."""

import math
import operator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from core.backend import compiled_in
from core.constants import LARGEST_VALUE
from core.constants import Floats as Floats
from core.constants import Ints as Ints
from core.errors import InputError

AnyArray = TypeVar("AnyArray", bound=np.ndarray[Any, Any])


def numbers(values: ArrayLike, name: str) -> Floats:
    """A writable, C-ordered copy, so that each compiled loop meets one array type and compiles once."""
    try:
        array = np.asarray(values).astype(np.float64, "C", "same_kind")
    except (TypeError, ValueError):
        try:  # Mixed columns of a table arrive as objects.
            array = np.array(np.asarray(values).tolist(), dtype=np.float64)
        except (TypeError, ValueError, OverflowError):
            raise InputError(f"{name} must hold real numbers, in rows of equal length.") from None
    if not in_range(array.ravel(), 0.0, LARGEST_VALUE):
        raise InputError(f"{name} must hold finite numbers below {LARGEST_VALUE:g}, with no NaN.")
    return array


@compiled_in("sums")
def in_range(values: Floats, least: float, most: float) -> bool:
    """Whether all their sizes are."""
    sizes = np.abs(values)
    return bool(sizes.min(initial=least) >= least and sizes.max(initial=most) <= most)


def points(X: ArrayLike, name: str = "X", *, d: int | None = None) -> Floats:
    """An (N, d) array. A flat sequence is N points on a line, or one point where d > 1 is expected."""
    array = numbers(X, name)
    if array.ndim == 1:
        array = array.reshape(-1, d if d and array.size in (0, d) else 1)
    if array.ndim != 2 or array.shape[1] == 0:
        raise InputError(f"{name} must have one row for each point, but its shape is {array.shape}.")
    if d is not None and array.shape[1] != d:
        raise InputError(f"{name} must have {d} coordinates a point, but has {array.shape[1]}.")
    return array


def some_points(X: ArrayLike, name: str = "X", *, d: int | None = None) -> Floats:
    """As `points`, for a fit, which needs at least one."""
    if not len(array := points(X, name, d=d)):
        raise InputError(f"{name} must hold at least one point.")
    return array


def grid_axes(xs: ArrayLike, ys: ArrayLike, d: int = 2) -> tuple[Floats, Floats]:
    """The two axes of a grid, for a model of `d` coordinates."""
    if d != 2:
        raise InputError(f"A grid needs a model of 2 coordinates, but this one has {d}.")
    return points(xs, "xs", d=1).ravel(), points(ys, "ys", d=1).ravel()


def targets(y: ArrayLike, N: int, name: str = "y") -> Floats:
    """One number for each of N points."""
    array = numbers(y, name)
    if array.shape != (N,):
        raise InputError(f"{name} must hold one number for each of the {N} points of X, not {array.shape}.")
    return array


def labels(y: ArrayLike, N: int, name: str = "y") -> Floats:
    """−1 or +1 for each of N points."""
    array = targets(y, N, name)
    if not in_range(array, 1.0, 1.0):
        raise InputError(f"{name} must hold only the labels −1 and +1.")
    return array


def positive(value: float, name: str, *, zero: bool = False, infinite: bool = False) -> float:
    """A number above 0; `zero` and `infinite` also allow those ends."""
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if 0 < number < math.inf or (zero and number == 0) or (infinite and number == math.inf):
        return number
    kind = "a number" if infinite else "a finite number"
    raise InputError(f"{name} must be {kind} {'of 0 or more' if zero else 'above 0'}, not {value!r}.")


def count(value: int, name: str, *, least: int = 1) -> int:
    """A whole number of at least `least`."""
    try:
        if (number := operator.index(value)) >= least:
            return number
    except TypeError:
        pass
    raise InputError(f"{name} must be a whole number of {least} or more, not {value!r}.")


def frozen(array: AnyArray) -> AnyArray:
    """Lock an array that goes into a result: results are shared between threads and caches."""
    array.setflags(write=False)
    return array
