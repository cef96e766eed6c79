"""The first tier: Cholesky's method, in float64 and then in double-double, while the condition allows."""

import math
from collections.abc import Callable

import numpy as np

from core.backend import COMPILED, compiled_in
from core.checks import Floats
from core.constants import EPSILON
from core.interpolation.sums import DoubleSum, PlainSum
from core.interpolation.system import TOLERANCE, Solution, System, probe_vector

if COMPILED:
    from core.loops import double

# Up to these condition numbers even the weights keep seven digits, and h keeps more.
PLAIN_LIMIT = 1e8
DOUBLE_LIMIT = 1e23
# A weight below this share of the largest may owe its value to bumps that were counted as 0.
UNDERFLOW_WEIGHT = 1e-100
# Few, since only the condition number's order of magnitude matters.
POWER_ITERATIONS = 5


def solve_plain(system: System) -> Solution | None:
    """The textbook's solve, or None where it cannot be trusted."""
    Phi = system.bump_matrix()
    solve = cholesky_solver(Phi + system.lam * np.eye(system.N), 1 / PLAIN_LIMIT)
    if solve is None:
        return None
    w = solve(system.y)
    ratio = condition(system, Phi, solve)
    if not (ratio <= PLAIN_LIMIT and _is_accurate(system, Phi, w, EPSILON)):
        return None
    surface = PlainSum(system.X, system.gamma, w)
    return Solution("cholesky", surface, w, math.log10(ratio), float(w @ Phi @ w))


@compiled_in("linear_algebra")
def cholesky_solver(A: Floats, min_pivot: float) -> Callable[[Floats], Floats] | None:
    """v → A⁻¹v, by way of A = LLᵀ. None if a pivot is smaller than `min_pivot`."""
    try:
        L = np.linalg.cholesky(A)
    except np.linalg.LinAlgError:
        return None
    inverse = np.linalg.inv(L)
    return None if L.diagonal().min() ** 2 < min_pivot else lambda v: inverse.T @ (inverse @ v)


def solve_double(system: System) -> Solution | None:
    """The same with 32 digits, or None where they are too few."""
    if (factored := _double_factor(system)) is None:
        return None
    Phi, U, ratio = factored
    w = double.solve(U, double.widen(system.y))
    if not _is_accurate(system, Phi[0], w[0], double.ROUNDING):
        return None
    column = w[:, :, None].copy()
    roughness = float(double.column_dots(double.product(Phi, column), column)[0])
    surface = DoubleSum(system.X, system.gamma, w)
    return Solution("double-double", surface, w[0], math.log10(ratio), roughness)


def double_seconds(N: int) -> float:
    """About how long `solve_double` and one picture take."""
    return 1e-10 * N**3 + 1e-8 * N**2 + 2e-5 * N


def left_out(system: System) -> Floats | None:
    """wₖ / ((Φ + λI)⁻¹)ₖₖ in float64, or None where it cannot be trusted."""
    if (solution := solve_plain(system)) is None:
        return None
    Phi = system.bump_matrix()
    return solution.weights / np.linalg.inv(Phi + system.lam * np.eye(system.N)).diagonal()


def left_out_double(system: System) -> Floats | None:
    """The same with 32 digits."""
    if (factored := _double_factor(system)) is None:
        return None
    _, U, _ = factored
    return double.solve(U, double.widen(system.y))[0] / double.inverse_diagonal(U)


def largest_eigenvalue(Phi: Floats) -> float:
    """By the power method. Φ has no negative entry, so a vector of ones is a good start."""
    return _power_iteration(lambda v: Phi @ v, np.ones(len(Phi)))


def _double_factor(system: System) -> tuple[Floats, Floats, float] | None:
    """Φ, the factor of Φ + λI, and the condition number. None where that is too large for 32 digits."""
    Phi = double.bumps(system.X, system.X.T.copy(), system.gamma, np.zeros(system.N))
    U = Phi.copy()
    if not double.factor(U, system.lam, 1 / DOUBLE_LIMIT):
        return None
    ratio = condition(system, Phi[0], lambda v: double.solve(U, double.widen(v))[0])
    return (Phi, U, ratio) if ratio <= DOUBLE_LIMIT else None


def _power_iteration(apply: Callable[[Floats], Floats], v: Floats) -> float:
    for _ in range(POWER_ITERATIONS):
        v = apply(v / math.hypot(*v.tolist()))
    return math.hypot(*v.tolist())


def condition(system: System, Phi: Floats, solve: Callable[[Floats], Floats]) -> float:
    """The largest eigenvalue of Φ + λI over its smallest."""
    with np.errstate(all="ignore"):
        largest = largest_eigenvalue(Phi) + system.lam
        return max(_power_iteration(lambda v: solve(v) * largest, probe_vector(system.N)), 1.0)


def _is_accurate(system: System, Phi: Floats, w: Floats, rounding: float) -> bool:
    """Whether rounding is too small to matter at any point, even one whose target is tiny."""
    size = np.abs(w)
    underflow = Phi.min() == 0 and size.min() < UNDERFLOW_WEIGHT * size.max()
    return system.tolerates(rounding * (Phi @ size), TOLERANCE) and not underflow
