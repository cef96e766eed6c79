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

from core.bumps import bump_matrix
from core.checks import Floats, Ints
from core.interpolation import cholesky, double, precise, series
from core.interpolation.series import Series
from core.interpolation.system import Solution, Surface, System

# A monomial this close to a mix of the lower ones, as on a slanted line or a circle, is for the next tier.
SMALLEST_PIVOT = 1e-12
# The series stops where its terms have shrunk by this much, at the edge of its reach.
SHRINKAGE = 1e-26
MOST_EXTRA_DEGREES = 32
SMALLEST_SCALE = 1e-200
# The error allowed at the points, as a share of each target.
NOISE = 1e-11
# The series reaches this many half-widths from the middle of the points, and also over the square
# [−WINDOW, WINDOW]² of the lecture's pictures, unless that is more than FARTHEST half-widths.
REACH, WINDOW, FARTHEST = 1.5, 1.25, 100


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
            values[far.any(axis=1)] = self._beyond.at(X[far.any(axis=1)])
        return values

    def grid(self, xs: Floats, ys: Floats) -> Floats:
        if max(np.abs(x - c).max() for x, c in zip((xs, ys), self.series.center, strict=True)) > self.reach:
            return self._beyond.grid(xs, ys)
        return self.series.estimate_grid(xs, ys)[0]

    @cached_property
    def _beyond(self) -> Surface:
        solution = precise.solve(self.system, math.inf)
        assert solution is not None, "a system that this tier can solve needs few bits"
        return solution.surface


def solve(system: System, seconds: float) -> Solution | None:
    """The solution, or None where this tier does not apply, loses too much, or would take too long."""
    N = system.N
    if system.lam > 0 or system.X.shape[1] > 2 or N < 2:
        return None
    X = series.in_plane(system.X)
    center = series.middle(X)
    radius = float(np.abs(X - center).max())
    window = float(np.abs(center).max()) + WINDOW
    reach = max(REACH * radius, window if window <= FARTHEST * radius else 0.0)
    unit = series.power_of_two_above(radius)
    if (
        monomials := _monomials(X, 2 * system.gamma * float(np.abs(X - center).max(axis=0).sum()) * reach)
    ) is None:
        return None
    a, b, leading = monomials
    M, count = len(a), int(max(a.max(), b.max())) + 1
    if (
        1e-9 * N * N * (M + N) > seconds
        or not SMALLEST_SCALE < (rate := 2 * system.gamma * unit * unit) < 1e3
    ):
        return None
    factors = double.exp_terms(rate, count)
    D = double.times(factors.take(a, axis=1), factors.take(b, axis=1))
    if not D[0, leading].min() > SMALLEST_SCALE:
        return None

    across, down = (double.powers(X[:, axis].copy(), center[axis], unit, count) for axis in (0, 1))
    bump = double.bumps(center[None], X.T.copy(), system.gamma, np.zeros(N))[:, 0].copy()
    table = np.zeros((2, N, M + N + 1))  # [V | I | y], which becomes [R | T | Ty]
    monomial_values = double.times(across.take(a, axis=1).reshape(2, -1), down.take(b, axis=1).reshape(2, -1))
    table[:, :, :M] = double.scale_rows(_transposed(monomial_values.reshape(2, M, N)), bump)
    table[0, :, M:-1], table[0, :, -1] = np.eye(N), system.y
    if not double.eliminate(table, leading, SMALLEST_PIVOT * np.abs(table[0][:, leading]).max(axis=0)):
        return None
    R, T, Ty = table[:, :, :M].copy(), table[:, :, M:-1].copy(), table[:, :, -1].copy()

    U = double.gram(_transposed(R), D)
    diagonal = np.diag(U[0]).copy()
    if not (
        double.factor(U, 0.0, SMALLEST_SCALE * SMALLEST_PIVOT**3)
        and (np.diag(U[0]) > SMALLEST_PIVOT * diagonal).all()
    ):
        return None
    v = double.solve(U, Ty)[:, :, None].copy()
    C = np.zeros((2, a.max() + 1, b.max() + 1))
    C[:, a, b] = double.times(double.product(v, R)[:, 0].copy(), D)
    if not _is_settled(system, np.abs(C[0, a, b]), a + b, np.abs(monomial_values[0].reshape(M, N))):
        return None

    def inverse(z: Floats) -> Floats:
        return T[0].T @ double.solve(U, double.widen(T[0] @ z))[0]

    condition = cholesky.condition(system, bump_matrix(X, X, system.gamma), inverse)
    roughness = float(double.column_dots(v, Ty[:, :, None].copy())[0])
    surface = FlatSum(Series(center, unit, system.gamma, C), reach, system)
    return Solution("rbf-qr", surface, double.product(v, T)[0, 0], math.log10(condition), roughness)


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
    shrinkage = np.cumprod(min(z, 1e3) / (degree + np.arange(1.0, MOST_EXTRA_DEGREES + 1)))
    if shrinkage[-1] > SHRINKAGE:
        return None
    last = degree + 3 + int(np.argmax(shrinkage <= SHRINKAGE))
    total, b = np.tril_indices(last)
    a = total - b
    used = ((a == 0) | (across > 1)) & ((b == 0) | (down > 1))
    a, b = a[used], b[used]
    return a, b, np.flatnonzero((a < across) & (b < down))[:N]


def _is_settled(system: System, C: Floats, degrees: Ints, monomials: Floats) -> bool:
    """Whether rounding, and the last two degrees of the series, are too small to matter at the points."""
    noise = (C * np.where(degrees >= degrees[-1] - 1, 1.0, double.ROUNDING)) @ monomials
    targets = np.abs(system.y)
    return bool((noise <= np.where(targets > 0, np.minimum(targets / 100, NOISE), NOISE)).all())


def _transposed(A: Floats) -> Floats:
    return A.transpose(0, 2, 1).copy()
