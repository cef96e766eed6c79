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
from core.distances import squared_distances

# Bumps held at once by a sum: few enough to stay in the processor's cache.
BLOCK = 1 << 15


def bump_matrix(X: ArrayLike, centers: Floats, gamma: float | Floats) -> Floats:
    """Φ[n, k] = exp(−γₖ‖xₙ − μₖ‖²), with shape (N, K). Entries below 1e-150 are 0."""
    centers, gammas = _bumps(centers, gamma)
    return _table(checks.points(X, d=centers.shape[1]), centers, gammas).T


def bump_sum(
    X: ArrayLike, centers: Floats, gamma: float | Floats, weights: Floats, bias: float = 0.0
) -> Floats:
    """Σₖ wₖ exp(−γₖ‖x − μₖ‖²) + b at each row of X. A sum that underflows is tiny, with the right sign."""
    centers, gammas = _bumps(centers, gamma)
    X = checks.points(X, d=centers.shape[1])
    weights = np.array(weights, dtype=np.float64)
    values = np.empty(len(X))
    rows = max(BLOCK // max(len(centers), 1), 64)
    for start in range(0, len(X), rows):
        values[start : start + rows] = weights @ _table(X[start : start + rows], centers, gammas)
    if limit := add_bias(values, weights, bias):
        underflows = np.abs(values) < limit
        values[underflows] = underflow_safe_sums(X[underflows], centers, gammas, weights) + bias
    return values


def bump_grid(
    xs: ArrayLike, ys: ArrayLike, centers: Floats, gamma: float | Floats, weights: Floats, bias: float = 0.0
) -> Floats:
    """`bump_sum` at every (xs[j], ys[i]), with shape (len(ys), len(xs)).

    A Gaussian is a bump along x times a bump along y, so the grid is the product of two small tables.
    """
    centers, gammas = _bumps(centers, gamma)
    xs, ys = (axis.reshape(-1, 1) for axis in checks.grid_axes(xs, ys, centers.shape[1]))
    weights = np.array(weights, dtype=np.float64)
    along_x = _table(xs, centers[:, :1].copy(), gammas)
    along_y = _table(ys, centers[:, 1:].copy(), gammas)
    values = (along_y.T * weights) @ along_x
    if limit := add_bias(values.reshape(-1), weights, bias):
        i, j = np.nonzero(np.abs(values) < limit)
        values[i, j] = underflow_safe_sums(np.hstack([xs[j], ys[i]]), centers, gammas, weights) + bias
    return values


def _bumps(centers: Floats, gamma: float | Floats) -> tuple[Floats, Floats]:
    """Writable copies, with one γ for each center: read-only arrays would compile each loop again."""
    gammas = np.empty(len(centers))
    gammas[:] = gamma
    return np.array(centers, dtype=np.float64, order="C"), gammas


def _table(X: Floats, centers: Floats, gammas: Floats) -> Floats:
    """Φ transposed. NumPy takes the exponentials, since it has vector instructions for them."""
    table = exponents(X, centers, gammas)
    return np.exp(table, out=table)


@compiled_in("bumps")
def exponents(X: Floats, centers: Floats, gammas: Floats) -> Floats:
    """−γₖ‖xₙ − μₖ‖² at [k, n], or −∞ where the bump counts as 0."""
    with np.errstate(over="ignore"):
        table = -gammas[:, None] * squared_distances(centers, X)
    return np.where(table >= LOWEST_EXPONENT, table, -np.inf)


@compiled_in("bumps")
def add_bias(values: Floats, weights: Floats, bias: float) -> float:
    """Add in place. Returns the size below which underflow may spoil a value, or 0 if none is so small."""
    values += bias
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
