"""python-flint's numbers of any precision: bumps made of them, conversions, and what they cost."""

import math
from collections.abc import Sequence

import numpy as np
from flint import arb

from core.checks import Floats
from core.constants import TINY


def product_seconds(bits: float) -> float:
    """About how long one multiplication takes inside a matrix product."""
    return 2e-8 + 3e-7 * (bits / 2500) ** 1.35


def exp_seconds(bits: float) -> float:
    """About how long one bump takes."""
    return 1.8e-6 + 2e-5 * (bits / 2500) ** 1.7


def exact(X: Floats) -> list[list[arb]]:
    return [[arb(value) for value in row] for row in X.tolist()]


def bump_row(place: Sequence[arb], columns: Sequence[Sequence[arb]], gamma: float) -> list[arb]:
    """exp(−γ‖place − xₙ‖²) for each n, where columns[axis][n] is a coordinate of xₙ."""
    squares = [(gap := place[0] - x) * gap for x in columns[0]]
    for value, column in zip(place[1:], columns[1:], strict=True):
        squares = [square + (gap := value - x) * gap for square, x in zip(squares, column, strict=True)]
    rate = arb(-gamma)
    return [(rate * square).exp() for square in squares]


def rounded(numbers: Sequence[arb]) -> Floats:
    """To float64. What underflows keeps its sign, and what overflows is infinite."""
    values = np.array([float(number) for number in numbers])
    for n in np.flatnonzero(np.abs(values) < TINY).tolist():
        middle = numbers[n].mid()
        values[n] = TINY * ((middle > 0) - (middle < 0))
    return values


def split(numbers: Sequence[arb]) -> Floats:
    """To double-double."""
    high = [float(number) for number in numbers]
    return np.array([high, [float(number - lead) for number, lead in zip(numbers, high, strict=True)]])


def log2(number: arb) -> float:
    """log₂ |number|, however far outside float64 the number lies."""
    mantissa, exponent = pack(number)
    return math.log2(abs(mantissa)) + max(exponent, -(10**300)) if mantissa else -math.inf


def pack(number: arb) -> tuple[int, int]:
    """The mantissa and the exponent, which can be pickled. `arb(pair)` undoes it."""
    mantissa, exponent = number.mid().man_exp()
    return int(mantissa), int(exponent)
