"""Gaussian bumps exp(−γₖ‖x − μₖ‖²), as a matrix, as a weighted sum, and as a sum over a grid.

Distances come from differences of coordinates, never from ‖x‖² − 2x·μ + ‖μ‖², so points far from the
origin lose nothing. `gamma` is one number, or one for each center. The places asked about are checked
here; the centers, widths and weights are a fitted model's, and are taken to be finite.
"""

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.backend import compiled_in
from core.constants import LOWEST_EXPONENT, TINY, TINY_EXPONENT, UNDERFLOW_SHARE, Floats
from core.distances import in_blocks, squared_distances


def bump_matrix(X: ArrayLike, centers: Floats, gamma: float | Floats) -> Floats:
    """Φ[n, k] = exp(−γₖ‖xₙ − μₖ‖²), with shape (N, K). Entries below 1e-150 are 0."""
    return bump_table(checks.points(X, d=centers.shape[1]), *_bumps(centers, gamma)).T


def bump_sum(
    X: ArrayLike, centers: Floats, gamma: float | Floats, weights: Floats, bias: float = 0.0
) -> Floats:
    """Σₖ wₖ exp(−γₖ‖x − μₖ‖²) + b at each row of X. A sum that underflows is tiny, with the right sign."""
    X, bumps = checks.points(X, d=centers.shape[1]), (*_bumps(centers, gamma), np.array(weights, np.float64))
    values, limit = sums_at(X, *bumps, bias)
    if limit:
        underflows = np.abs(values) < limit
        values[underflows] = underflow_safe_sums(X[underflows], *bumps) + bias
    return values


def bump_grid(
    xs: ArrayLike, ys: ArrayLike, centers: Floats, gamma: float | Floats, weights: Floats, bias: float = 0.0
) -> Floats:
    """`bump_sum` at every (xs[j], ys[i]), with shape (len(ys), len(xs))."""
    xs, ys = checks.grid_axes(xs, ys, centers.shape[1])
    bumps = *_bumps(centers, gamma), np.array(weights, np.float64)
    values, limit = sums_on_grid(xs, ys, *bumps, bias)
    if limit:
        i, j = np.nonzero(np.abs(values) < limit)
        values[i, j] = underflow_safe_sums(np.column_stack([xs[j], ys[i]]), *bumps) + bias
    return values


def _bumps(centers: Floats, gamma: float | Floats) -> tuple[Floats, Floats]:
    """Writable copies, with one γ for each center: read-only arrays would compile each loop again."""
    gammas = np.empty(len(centers))
    gammas[:] = gamma
    return np.array(centers, dtype=np.float64, order="C"), gammas


@compiled_in("bumps")
def bump_table(X: Floats, centers: Floats, gammas: Floats) -> Floats:
    """Φ transposed."""
    with np.errstate(over="ignore"):
        exponents = -gammas[:, None] * squared_distances(centers, X)
    return np.exp(np.where(exponents > LOWEST_EXPONENT, exponents, -np.inf))


@compiled_in("bumps")
def sums_at(X: Floats, centers: Floats, gammas: Floats, weights: Floats, bias: float) -> tuple[Floats, float]:
    """The sums, and their `_underflow_limit`."""
    values = in_blocks(lambda block: weights @ bump_table(block, centers, gammas), X, len(centers)) + bias
    return values, _underflow_limit(values, weights)


@compiled_in("bumps")
def sums_on_grid(
    xs: Floats, ys: Floats, centers: Floats, gammas: Floats, weights: Floats, bias: float
) -> tuple[Floats, float]:
    """A Gaussian is a bump along x times a bump along y, so the grid is the product of two small tables."""
    along_x = bump_table(xs[:, None], centers[:, :1], gammas)
    along_y = bump_table(ys[:, None], centers[:, 1:], gammas)
    values = (along_y.T * weights) @ along_x + bias
    return values, _underflow_limit(values, weights)


def _underflow_limit(values: Floats, weights: Floats) -> float:
    """The size below which underflow may have spoilt a value, or 0 if none is so small."""
    limit = max(UNDERFLOW_SHARE * np.abs(weights).sum(), TINY)
    return limit if weights.any() and (np.abs(values) < limit).any() else 0.0


@compiled_in("bumps")
def underflow_safe_sums(X: Floats, centers: Floats, gammas: Floats, weights: Floats) -> Floats:
    """The sums again, with each place's tallest bump factored out so that the rest cannot underflow."""
    used, max_gamma = weights != 0, gammas.max()  # γ is factored out too, since γ‖x − μ‖² may overflow.
    scaled_squares = squared_distances(X, centers[used]) * (gammas[used] / max_gamma)
    least = scaled_squares.min(axis=1)
    with np.errstate(over="ignore"):
        totals = np.exp(-max_gamma * (scaled_squares - least[:, None])) @ weights[used]
        sizes = np.abs(totals) * np.exp(np.maximum(-max_gamma * least, TINY_EXPONENT))
    return np.sign(totals) * np.maximum(sizes, TINY)
