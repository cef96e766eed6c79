"""The equations (Φ + λI)w = y that every tier solves, and the form of a tier's answer."""

import math
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.bumps import bump_matrix
from core.checks import Floats, Ints
from core.constants import TINY
from core.errors import InputError

# The error allowed in a value, as a share of it: a tenth of the 1e-6 that `trusted` promises.
TOLERANCE = 1e-7
# Work that is predicted to take less than this is done whatever the patience: checking costs as much.
MIN_PATIENCE = 1e-3


@dataclass(frozen=True, eq=False)
class System:
    """Checked input. With λ = 0 a repeated place appears once, since its equations are the same."""

    X: Floats
    y: Floats  # divided by `scale`
    gamma: float
    lam: float
    scale: float  # the power of two that brings the largest |y| into [1, 2)
    rows: Ints  # the row here of each of the caller's points

    @property
    def N(self) -> int:
        return len(self.y)

    @property
    def copies(self) -> Ints:
        """For each of the caller's points, how many of them share its row."""
        return np.bincount(self.rows)[self.rows]

    def bump_matrix(self) -> Floats:
        """Φ, in float64."""
        return bump_matrix(self.X, self.X, self.gamma)

    def tolerates(self, noise: Floats, tolerance: float) -> bool:
        """Whether the noise at each point is within the tolerance, and too small to flip a tiny target."""
        targets = np.abs(self.y)
        return bool((noise <= np.where(targets > 0, np.minimum(targets / 100, tolerance), tolerance)).all())


class Surface(Protocol):
    """A way to evaluate h. Both methods take checked arrays and return new ones."""

    def at(self, X: Floats) -> Floats: ...

    def grid(self, xs: Floats, ys: Floats) -> Floats: ...


@dataclass(frozen=True, eq=False)
class Solution:
    """What a tier found."""

    method: str
    surface: Surface
    weights: Floats
    log_condition: float  # to base 10
    roughness: float  # wᵀΦw
    fragile: bool = False


def checked_system(X: ArrayLike, y: ArrayLike, gamma: float, lam: float) -> System:
    """Check the input, and refuse a place with two targets unless λ > 0."""
    X = checks.some_points(X)
    y = checks.targets(y, len(X))
    gamma, lam = checks.positive(gamma, "gamma"), checks.positive(lam, "lam", zero=True)
    rows = np.arange(len(X))
    if lam == 0:
        seen: dict[tuple[float, ...], int] = {}
        rows = np.array([seen.setdefault(tuple(place), len(seen)) for place in X.tolist()])
        first = np.unique(rows, return_index=True)[1]
        for n in np.flatnonzero(y != y[first][rows])[:1]:
            place = ", ".join(f"{value:.12g}" for value in X[n])
            raise InputError(
                f"The place ({place}) has two targets, {y[first[rows[n]]]:.12g} and {y[n]:.12g}, and no "
                "function passes through both. Move or remove one of them, or smooth with λ > 0."
            )
        X, y = X[first], y[first]
    scale = math.ldexp(1.0, math.frexp(np.abs(y).max())[1] - 1)
    return System(X, rescaled(y, 1.0, scale), gamma, lam, scale, rows)


def checked_patience(patience: float) -> float:
    """The seconds that a fit may take."""
    return max(checks.positive(patience, "patience", zero=True, infinite=True), MIN_PATIENCE)


def rescaled(values: Floats, factor: float | Floats, divisor: float = 1.0) -> Floats:
    """values·factor/divisor. What float64 cannot hold keeps its sign, at the nearest size that it can."""
    with np.errstate(over="ignore", under="ignore", invalid="ignore"):
        size = np.clip(np.abs(values * factor / divisor), TINY, np.finfo(np.float64).max)
        return size * np.sign(values)


def probe_vector(N: int) -> Floats:
    """A fixed vector with no pattern, which therefore has a part along every eigenvector."""
    return np.random.default_rng(0).standard_normal(N)
