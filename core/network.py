"""The RBF network: K bumps at given centers, weighted by least squares."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.backend import compiled_in
from core.bumps import bump_grid, bump_matrix, bump_sum, bump_table
from core.checks import Floats, frozen
from core.constants import EPSILON
from core.errors import InputError
from core.model import Model


@dataclass(frozen=True, eq=False)
class Network(Model):
    """h(x) = Σₖ wₖ exp(−γₖ‖x − μₖ‖²) + b.

    `unknowns` counts the weights, and the bias if one was fitted. `rank` is how many of them the data can
    tell apart in float64, whatever λ is. `squared_error` is Σₙ (h(xₙ) − yₙ)² on the fitted points.
    """

    centers: Floats
    gamma: float | Floats
    weights: Floats
    bias: float
    rank: int
    unknowns: int
    squared_error: float
    lam: float = 0.0

    @property
    def full_rank(self) -> bool:
        return self.rank == self.unknowns

    def activations(self, X: ArrayLike) -> Floats:
        """Φ[n, k], the height of bump k at row n of X."""
        return bump_matrix(X, self.centers, self.gamma)

    def decision_function(self, X: ArrayLike) -> Floats:
        return bump_sum(X, self.centers, self.gamma, self.weights, self.bias)

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        return bump_grid(xs, ys, self.centers, self.gamma, self.weights, self.bias)


def fit_network(
    X: ArrayLike, y: ArrayLike, centers: ArrayLike, gamma: ArrayLike, *, bias: bool = True, lam: float = 0.0
) -> Network:
    """Choose w and b to minimise ‖Φw + b − y‖² + λ‖w‖², where Φ[n, k] = exp(−γₖ‖xₙ − μₖ‖²).

    X is (N, d), y is (N,), centers is (K, d), and gamma is one number or one for each center.
    Where the minimum is not unique, (b, w) is the shortest solution, as the pseudo-inverse gives it.
    """
    X = checks.some_points(X)
    y = checks.targets(y, len(X))
    centers = checks.some_points(centers, "centers", d=X.shape[1])
    widths, lam = _widths(gamma, len(centers)), checks.positive(lam, "lam", zero=True)

    Phi = bump_table(X, centers, np.full(len(centers), widths)).T
    w, b, rank, squared_error = least_squares(Phi, y, bias)
    if lam:
        w, b = _ridge(Phi, y, lam, bias)
        squared_error = float(np.square(Phi @ w + (b - y)).sum())
    unknowns = len(centers) + bool(bias)
    return Network(frozen(centers), widths, frozen(w), float(b), rank, unknowns, squared_error, lam)


@compiled_in("linear_algebra")
def least_squares(Phi: Floats, y: Floats, bias: bool) -> tuple[Floats, float, int, float]:
    """w and b by the pseudo-inverse, the rank, and ‖Φw + b − y‖²."""
    design = np.column_stack([np.ones(len(y)), Phi]) if bias else Phi
    solution, _, rank, _ = np.linalg.lstsq(design, y)
    w, b = (solution[1:], solution[0]) if bias else (solution, 0.0)
    return w, b, int(rank), float(np.square(Phi @ w + (b - y)).sum())


def _widths(gamma: ArrayLike, K: int) -> float | Floats:
    if isinstance(gamma, float | int):
        return checks.positive(gamma, "gamma")
    gammas = checks.numbers(gamma, "gamma")
    if gammas.ndim == 0:
        return checks.positive(float(gammas), "gamma")
    if gammas.shape != (K,) or not (gammas > 0).all():
        raise InputError(f"gamma must be one number above 0, or one for each of the {K} centers.")
    return frozen(gammas)


def _ridge(Phi: Floats, y: Floats, lam: float, bias: bool) -> tuple[Floats, float]:
    """w = (ΦᵀΦ + λI)⁻¹Φᵀy by the SVD. Taking out the means first keeps the bias free of the penalty."""
    Phi_mean, y_mean = (Phi.mean(axis=0), y.mean()) if bias else (np.zeros(Phi.shape[1]), 0.0)
    U, s, Vt = np.linalg.svd(Phi - Phi_mean, full_matrices=False)
    s[s < EPSILON * max(Phi.shape) * max(s[0], Phi.max())] = 0  # Rounding, which a tiny λ would magnify.
    w = Vt.T @ (s / (s**2 + lam) * (U.T @ (y - y_mean)))
    return w, y_mean - Phi_mean @ w
