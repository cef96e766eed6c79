"""Exact interpolation: one bump on every point, with weights that make h pass through every target."""

import contextlib
import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.backend import COMPILED
from core.checks import Floats, frozen
from core.constants import LARGEST_VALUE
from core.interpolation import cholesky
from core.interpolation.sums import PlainSum
from core.interpolation.system import Solution, Surface, System, checked_patience, checked_system, rescaled
from core.model import Model


@dataclass(frozen=True, eq=False)
class Objective:
    """The two terms of Σ (h(xₙ) − yₙ)² + λ·wᵀΦw."""

    misfit: float  # Σ (h(xₙ) − yₙ)²
    roughness: float  # wᵀΦw; infinite if float64 cannot hold it
    lam: float

    @property
    def penalty(self) -> float:
        return self.lam * self.roughness if self.lam else 0.0

    @property
    def total(self) -> float:
        return self.misfit + self.penalty


@dataclass(frozen=True, eq=False)
class Interpolant(Model):
    """h(x) = Σ wₙ exp(−γ‖x − xₙ‖²).

    `weights` are rounded to float64, to be shown. Where the condition number is large they cancel too
    heavily to be summed, and h is evaluated in another way. A value of h that is too small or too large
    for float64 keeps its sign.
    """

    centers: Floats
    gamma: float
    lam: float
    weights: Floats  # one for each point; the copies of a repeated place share equally
    log_condition: float  # log₁₀ of `condition`, which may itself be too large for float64
    condition: float  # an estimate of the largest eigenvalue of Φ + λI over its smallest
    method: str  # "cholesky", "double-double", "rbf-qr", "multi-precision", or "plain" for a last resort
    trusted: bool  # h is right to 1e-6, for the points exactly as given
    fragile: bool  # the rounding of the points decides the picture
    out_of_time: bool  # not trusted, but more patience would do
    objective: Objective
    _surface: Surface = field(repr=False)
    _scale: float = field(repr=False)

    def decision_function(self, X: ArrayLike) -> Floats:
        return self._scaled(self._surface.at(checks.points(X, d=self.centers.shape[1])))

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        xs, ys = checks.grid_axes(xs, ys, self.centers.shape[1])
        if len(xs) == 0 or len(ys) == 0:
            return np.empty((len(ys), len(xs)))
        return self._scaled(self._surface.grid(xs, ys))

    def _scaled(self, values: Floats) -> Floats:
        return values if self._scale == 1 and np.isfinite(values).all() else rescaled(values, self._scale)


def interpolate(
    X: ArrayLike, y: ArrayLike, gamma: float, *, lam: float = 0.0, patience: float = 10.0
) -> Interpolant:
    """Solve (Φ + λI)w = y, where Φ[n, m] = exp(−γ‖xₙ − xₘ‖²).

    X is (N, d) and y is (N,). Each tier answers only if its error check passes. Work that is predicted
    to take more than `patience` seconds is not started: the result is then `plain_solve`'s, untrusted.
    """
    system = checked_system(X, y, gamma, lam)
    seconds = checked_patience(patience)
    solution = cholesky.solve_plain(system)
    if solution is None and cholesky.double_seconds(system.N) <= seconds:
        solution = _with_more_digits(system, seconds)
    if solution is None:
        return _result(system, _eliminate(system), trusted=False, out_of_time=seconds < math.inf)
    return _result(system, solution, trusted=True)


def plain_solve(X: ArrayLike, y: ArrayLike, gamma: float, *, lam: float = 0.0) -> Interpolant:
    """What the textbook's float64 solve of (Φ + λI)w = y would draw, right or wrong."""
    system = checked_system(X, y, gamma, lam)
    return _result(system, _eliminate(system), trusted=cholesky.solve_plain(system) is not None)


def _with_more_digits(system: System, seconds: float) -> Solution | None:
    """The tiers are imported here, since python-flint is large and most fits never need it."""
    from core.interpolation import precise

    if not COMPILED:  # In plain Python, double-double is no quicker than multi-precision.
        return precise.solve(system, seconds)
    from core.interpolation import flat

    return cholesky.solve_double(system) or flat.solve(system, seconds) or precise.solve(system, seconds)


def _eliminate(system: System) -> Solution:
    """Gaussian elimination, or the shortest least-squares solution where it meets a pivot of 0."""
    Phi = system.bump_matrix()
    A = Phi + system.lam * np.eye(system.N)
    w, log_condition = np.full(system.N, np.inf), math.inf
    with contextlib.suppress(np.linalg.LinAlgError):
        w, log_condition = np.linalg.solve(A, system.y), math.log10(np.linalg.cond(A, 1))
    if not np.abs(w).max() < LARGEST_VALUE:
        w, log_condition = np.linalg.lstsq(A, system.y)[0], math.inf
    return Solution("plain", PlainSum(system.X, system.gamma, w), w, log_condition, float(w @ Phi @ w))


def _result(system: System, solution: Solution, *, trusted: bool, out_of_time: bool = False) -> Interpolant:
    with np.errstate(over="ignore"):
        weights = solution.weights[system.rows] / system.copies * system.scale
        if trusted:  # The equations say that y − h(X) = λw.
            residuals = system.lam * weights if system.lam else np.zeros(1)
        else:
            residuals = (solution.surface.at(system.X) - system.y)[system.rows] * system.scale
        roughness = solution.roughness * system.scale * system.scale
        return Interpolant(
            centers=frozen(system.X[system.rows]),
            gamma=system.gamma,
            lam=system.lam,
            weights=frozen(weights),
            log_condition=solution.log_condition,
            condition=float(np.power(10.0, solution.log_condition)),
            method=solution.method,
            trusted=trusted,
            fragile=solution.fragile,
            out_of_time=out_of_time,
            objective=Objective(float(residuals @ residuals), roughness, system.lam),
            _surface=solution.surface,
            _scale=system.scale,
        )
