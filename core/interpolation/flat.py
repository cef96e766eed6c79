"""The second tier, for flat bumps: a change of basis (RBF-QR; Fornberg, Larsson and Flyer 2011).

The expansion in `series.py` says that Φ = V D Vᵀ, where V[n, (a, b)] = e^(−γ‖uₙ‖²) uₙ₁ᵃ uₙ₂ᵇ and the diagonal
D[a, b] = (2γ)^(a+b) / (a! b!). All the harm of a small γ is in D. Eliminate degree by degree, so that TV = R
is triangular. Then Φw = y becomes (R D Rᵀ)v = Ty with w = Tᵀv. Row k of that matrix holds only the powers
of γ from its own degree up, so it is badly scaled but nothing in it cancels, and Cholesky's method does not
mind scale. The polynomial's coefficients are C = D Rᵀ v.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.checks import Floats, Ints
from core.interpolation import cholesky, precise, series
from core.interpolation.series import Series
from core.interpolation.system import Solution, Surface, System, probe_vector
from core.loops import double

# A monomial this close to a mix of the lower ones, as on a slanted line or a circle, is for the next tier.
SMALLEST_PIVOT = 1e-12
# The series stops where its terms have shrunk by this much, at the edge of its reach.
SHRINKAGE = 1e-26
# Bumps whose series needs more degrees than this, beyond the points' own, are not flat.
MAX_EXTRA_DEGREES = 32
# The least entry of D that may lead a row. Smaller ones come too near to underflow.
SMALLEST_SCALE = 1e-200
# The error allowed, as a share of the largest target and of the polynomial's size.
NOISE = 1e-11
# The series reaches this many half-widths from the middle of the points, and also over the square
# [−WINDOW, WINDOW]² of the lecture's pictures, if the points are anywhere near it.
REACH, WINDOW = 1.5, 1.25


@dataclass(frozen=True, eq=False)
class FlatSum:
    """The series within its reach. Beyond it, the last tier, which is solved when it is first needed."""

    series: Series
    reach: float
    system: System

    def at(self, X: Floats) -> Floats:
        plane = series.in_plane(X)
        values = self.series.estimate_at(plane)[0]
        if (far := np.abs(plane - self.series.center) > self.reach).any():
            values[far.any(axis=1)] = self._fallback.at(X[far.any(axis=1)])
        return values

    def grid(self, xs: Floats, ys: Floats) -> Floats:
        if max(np.abs(x - c).max() for x, c in zip((xs, ys), self.series.center, strict=True)) > self.reach:
            return self._fallback.grid(xs, ys)
        return self.series.estimate_grid(xs, ys)[0]

    @cached_property
    def _fallback(self) -> Surface:
        solution = precise.solve(self.system, math.inf)
        assert solution is not None, "a system that this tier can solve needs few bits"
        return solution.surface


@dataclass(frozen=True, eq=False)
class Basis:
    """The columns of V, in powers of u/unit, and D to match."""

    center: Floats
    unit: float
    reach: float
    a: Ints
    b: Ints
    leading: Ints  # the N columns that lead the rows of R
    D: Floats


def solve(system: System, seconds: float) -> Solution | None:
    """The solution, or None where this tier does not apply, loses too much, or would take too long."""
    N = system.N
    if system.lam > 0 or system.X.shape[1] > 2 or N < 2 or (basis := _choose_basis(system)) is None:
        return None
    M = len(basis.a)
    if seconds < 1e-9 * N * N * (M + N):
        return None

    V = _basis_matrix(system, basis)
    table = np.concatenate([V, double.widen(np.column_stack([np.eye(N), system.y]))], axis=2)
    floors = SMALLEST_PIVOT * np.abs(V[0][:, basis.leading]).max(axis=0)
    if not double.eliminate(table, basis.leading, floors):  # [V | I | y] becomes [R | T | Ty].
        return None
    R, T, Ty = table[:, :, :M].copy(), table[:, :, M:-1].copy(), table[:, :, -1].copy()

    U = double.gram(R.transpose(0, 2, 1).copy(), basis.D)
    floors = SMALLEST_PIVOT * np.diag(U[0])
    if not (double.factor(U, 0.0, floors.min()) and (np.diag(U[0]) > floors).all()):
        return None

    def solve_for(side: Floats) -> tuple[Floats, Floats]:
        v = double.solve(U, side)[:, :, None].copy()
        return v, double.times(double.product(v, R)[:, 0].copy(), basis.D)

    def inverse(z: Floats) -> Floats:
        return T[0].T @ double.solve(U, double.widen(T[0] @ z))[0]

    v, coefficients = solve_for(Ty)
    response = solve_for(double.widen(T[0] @ probe_vector(N)))[1]
    if not _is_accurate(system, basis, V[0], coefficients[0], response[0]):
        return None
    C = np.zeros((2, basis.a.max() + 1, basis.b.max() + 1))
    C[:, basis.a, basis.b] = coefficients
    surface = FlatSum(Series(basis.center, basis.unit, system.gamma, C), basis.reach, system)
    condition = cholesky.condition(system, system.bump_matrix(), inverse)
    roughness = float(double.column_dots(v, Ty[:, :, None].copy())[0])
    return Solution("rbf-qr", surface, double.product(v, T)[0, 0], math.log10(condition), roughness)


def _choose_basis(system: System) -> Basis | None:
    """None where the bumps are not flat enough for a short series, or too flat for float64's range."""
    X = series.in_plane(system.X)
    center = series.middle(X)
    radii = np.abs(X - center).max(axis=0)
    radius, window = float(radii.max()), float(np.abs(center).max()) + WINDOW
    reach = max(REACH * radius, window if window <= 3 * WINDOW else 0.0)
    if (monomials := _monomials(X, 2 * system.gamma * float(radii.sum()) * reach)) is None:
        return None
    a, b, leading = monomials
    unit = series.power_of_two_above(radius)
    factors = double.exp_terms(2 * system.gamma * unit * unit, int(max(a.max(), b.max())) + 1)
    D = double.times(factors.take(a, axis=1), factors.take(b, axis=1))
    return Basis(center, unit, reach, a, b, leading, D) if D[0, leading].min() > SMALLEST_SCALE else None


def _monomials(X: Floats, z: float) -> tuple[Ints, Ints, Ints] | None:
    """The powers a and b, by rising degree, and the N that lead the rows. z is the largest 2γ u·uₙ.

    Where a coordinate takes only k values, as on a lattice, its k-th power is exactly a mix of the lower
    ones and cannot lead. No monomial is ever passed over for being nearly such a mix.
    """
    N = len(X)
    across, down = (len(np.unique(x)) for x in X.T)
    degree = found = 0
    while (found := found + min(degree, across - 1) - max(degree - down + 1, 0) + 1) < N:
        degree += 1
    shrinkage = np.cumprod(min(z, 1e3) / (degree + np.arange(1.0, MAX_EXTRA_DEGREES + 1)))
    if shrinkage[-1] > SHRINKAGE:
        return None
    last = degree + 3 + int(np.argmax(shrinkage <= SHRINKAGE))
    total, b = np.tril_indices(last)
    a = total - b
    used = ((a == 0) | (across > 1)) & ((b == 0) | (down > 1))
    a, b = a[used], b[used]
    return a, b, np.flatnonzero((a < across) & (b < down))[:N]


def _basis_matrix(system: System, basis: Basis) -> Floats:
    """The matrix V of the module's docstring, in double-double."""
    X = series.in_plane(system.X)
    across, down = (
        double.powers(x.copy(), center, basis.unit, int(power.max()) + 1)
        .transpose(0, 2, 1)
        .take(power, axis=2)
        for x, center, power in zip(X.T, basis.center, (basis.a, basis.b), strict=True)
    )
    monomials = double.times(across.reshape(2, -1), down.reshape(2, -1)).reshape(across.shape)
    bump = double.bumps(basis.center[None], X.T.copy(), system.gamma, np.zeros(system.N))
    return double.scale_rows(monomials, bump[:, 0].copy())


def _is_accurate(system: System, basis: Basis, V: Floats, C: Floats, response: Floats) -> bool:
    """Whether rounding, and the last two degrees of the series, are too small to matter.

    They act as noise in the targets. `response` holds the coefficients for targets that are pure noise of
    size 1, and so tells how much of it reaches places away from the points.
    """
    degrees = basis.a + basis.b
    noise = np.abs(V) @ (np.abs(C) * np.where(degrees >= degrees[-1] - 1, 1.0, double.ROUNDING))
    if not system.tolerates(noise, NOISE):
        return False
    with np.errstate(over="ignore", invalid="ignore"):
        sizes = np.geomspace(0.5, basis.reach / basis.unit, 4)[:, None] ** degrees
        spread = noise.max() * (sizes @ np.abs(response))
        return bool(np.isfinite(spread).all() and (spread <= NOISE * (sizes @ np.abs(C))).all())
