"""Gaussian bumps exp(−γₖ‖x − μₖ‖²), as a matrix, as a weighted sum, and as a sum over a grid.

Distances come from differences of coordinates, never from ‖x‖² − 2x·μ + ‖μ‖², so points far from the
origin lose nothing. `gamma` is one number, or one for each center. The places asked about are checked
here; the centers, widths and weights are a fitted model's, and are taken to be finite.
"""

import math

import numpy as np
import scipy.linalg  # noqa: F401 (loads SciPy's own BLAS, so that the limit below reaches it)
from numpy.typing import ArrayLike
from threadpoolctl import threadpool_limits

from core import checks
from core.checks import Floats
from core.compiled import loop, vector_loop
from core.errors import InputError

# Our products are small, and each user already has a thread. BLAS's threads would only wait on each other.
threadpool_limits(1, user_api="blas")

# Bumps below e⁻³⁴⁵ ≈ 1e-150 count as 0, so that no product of two is a denormal, which is slow.
LOWEST_EXPONENT = -345.0
# Below this share of Σ|w|, the bumps that were counted as 0 may matter to a sum.
FAINT = 1e-130
# A sum too small for float64 is scaled up to about e⁻⁶⁶⁰ ≈ 1e-287, which keeps its sign.
TINY_EXPONENT = -660.0
SMALLEST_NORMAL = float(np.finfo(np.float64).tiny)
# A term that is e⁻⁴⁰ of another is lost in its rounding.
NEGLIGIBLE = 40.0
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
    if limit := _add_bias(values, weights, bias):
        faint = np.abs(values) < limit
        values[faint] = _faint_sums(X[faint], centers, gammas, weights) + bias
    return values


def bump_grid(
    xs: ArrayLike, ys: ArrayLike, centers: Floats, gamma: float | Floats, weights: Floats, bias: float = 0.0
) -> Floats:
    """`bump_sum` at every (xs[j], ys[i]), with shape (len(ys), len(xs)).

    A Gaussian is a bump along x times a bump along y, so the grid is the product of two small tables.
    """
    centers, gammas = _bumps(centers, gamma)
    if centers.shape[1] != 2:
        raise InputError(f"A grid needs a model of 2 coordinates, but this one has {centers.shape[1]}.")
    xs, ys = checks.points(xs, "xs", d=1), checks.points(ys, "ys", d=1)
    weights = np.array(weights, dtype=np.float64)
    along_x = _table(xs, centers[:, :1].copy(), gammas)
    along_y = _table(ys, centers[:, 1:].copy(), gammas)
    values = (along_y.T * weights) @ along_x
    if limit := _add_bias(values.reshape(-1), weights, bias):
        i, j = np.nonzero(np.abs(values) < limit)
        values[i, j] = _faint_sums(np.hstack([xs[j], ys[i]]), centers, gammas, weights) + bias
    return values


def _bumps(centers: Floats, gamma: float | Floats) -> tuple[Floats, Floats]:
    """Writable copies, with one γ for each center: read-only arrays would compile each loop again."""
    gammas = np.empty(len(centers))
    gammas[:] = gamma
    return np.array(centers, dtype=np.float64, order="C"), gammas


def _table(X: Floats, centers: Floats, gammas: Floats) -> Floats:
    """Φ transposed. NumPy takes the exponentials, since it has vector instructions for them."""
    exponents = _exponents(X, centers, gammas)
    return np.exp(exponents, out=exponents)


@vector_loop
def _exponents(X: Floats, centers: Floats, gammas: Floats) -> Floats:
    """−γₖ‖xₙ − μₖ‖² at [k, n], or −∞ where the bump counts as 0."""
    N, d = X.shape
    columns = np.ascontiguousarray(X.T)
    exponents = np.zeros((len(centers), N))
    for k in range(len(centers)):
        row, gamma = exponents[k], gammas[k]
        for j in range(d):
            column, center = columns[j], centers[k, j]
            for n in range(N):
                row[n] += (column[n] - center) ** 2
        for n in range(N):
            exponent = -gamma * row[n]
            row[n] = exponent if exponent >= LOWEST_EXPONENT else -np.inf
    return exponents


@vector_loop
def _add_bias(values: Floats, weights: Floats, bias: float) -> float:
    """Add in place. Returns the size below which a value is faint, or 0 if none is."""
    total = np.abs(weights).sum()
    limit = max(FAINT * total, SMALLEST_NORMAL)
    faint = 0
    for n in range(len(values)):
        values[n] += bias
        faint += abs(values[n]) < limit
    return limit if faint and total else 0.0


@loop
def _faint_sums(X: Floats, centers: Floats, gammas: Floats, weights: Floats) -> Floats:
    """The sums again, with each place's tallest bump factored out so that the rest cannot underflow."""
    used = weights != 0
    columns, weights = np.ascontiguousarray(centers[used].T), weights[used]
    sharpest = gammas.max()  # Also factored out, since γ‖x − μ‖² itself may overflow.
    shares = gammas[used] / sharpest
    reach = NEGLIGIBLE + math.log(np.abs(weights).max()) - math.log(np.abs(weights).min())
    K = len(weights)
    values, depths = np.zeros(len(X)), np.empty(K)
    for n in range(len(X)):
        depths[:] = 0.0
        for j in range(X.shape[1]):
            column, x = columns[j], X[n, j]
            for k in range(K):
                depths[k] += shares[k] * (x - column[k]) ** 2
        least = np.inf
        for k in range(K):
            least = min(least, depths[k])
        total = 0.0
        for k in range(K):
            drop = sharpest * (depths[k] - least)
            if drop < reach:
                total += weights[k] * math.exp(-drop)
        if total != 0:
            size = abs(total) * math.exp(max(-sharpest * least, TINY_EXPONENT))
            values[n] = math.copysign(max(size, SMALLEST_NORMAL), total)
    return values
