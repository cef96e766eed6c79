"""A fitted SVM: h(x) = Σ αₙyₙ K(xₙ, x) + b."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.polynomial.polynomial import polygrid2d, polyval2d
from numpy.typing import ArrayLike

from core.bumps import bump_grid, bump_sum
from core.checks import Floats, Ints, frozen, grid_axes, in_range, points
from core.constants import LARGEST_VALUE, TINY
from core.distances import in_blocks
from core.errors import InputError
from core.kernels import Gaussian, Kernel, Linear, Polynomial
from core.model import Model
from core.svm.certificate import Certificate
from core.svm.expansion import LENGTH, evaluate, expand

# With more places and more support vectors than this, a sum is quicker by the kernel's expansion,
MANY = 80
# which is used if its rounding is surely below this, and surely changes no sign.
LARGEST_ERROR = 1e-8
COUNTS_PER_BUMP = 25  # terms of an expansion that take as long as one bump


@dataclass(frozen=True, eq=False)
class SVM(Model):
    """The solution of the dual problem, with the evidence for it."""

    kernel: Kernel
    C: float
    alpha: Floats  # (N,)
    bias: float
    support: Ints  # the indices at which α > 0, in rising order
    support_vectors: Floats  # those rows of X
    weights: Floats  # their αy
    slack: Floats  # (N,): ξ = max(0, 1 − y·h(x))
    norm: float  # ‖w‖; the margin is 2/‖w‖ wide
    primal: float  # ½‖w‖² + CΣξ; infinite for a hard margin that does not yet separate
    dual: float  # Σα − ½‖w‖²
    gap: float  # (primal − dual) / primal, plus what rounding could be hiding
    converged: bool
    advice: str  # why it did not converge and what to try, in words for a student; otherwise empty

    def decision_function(self, X: ArrayLike) -> Floats:
        """The signal h(x) at each row of X."""
        X = points(X, d=self.support_vectors.shape[1])
        if isinstance(self.kernel, Linear):
            return X @ self.w + self.bias
        return kernel_sum(self.kernel, X, self.support_vectors, self.weights, self.bias)

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """The signal of a 2-D model at every (xs[j], ys[i]), with shape (len(ys), len(xs))."""
        terms = self.support_vectors, self.weights, self.bias
        if isinstance(self.kernel, Gaussian):
            if len(self.weights) > MANY:
                xs, ys = grid_axes(xs, ys, self.support_vectors.shape[1])
                if (grid := _expanded_sum(self.kernel, (xs, ys), *terms, grid=True)) is not None:
                    return grid
            return bump_grid(xs, ys, self.support_vectors, self.kernel.gamma, self.weights, self.bias)
        xs, ys = grid_axes(xs, ys, self.support_vectors.shape[1])
        if isinstance(self.kernel, Linear):
            return np.add.outer(self.w[1] * ys + self.bias, self.w[0] * xs)
        if isinstance(self.kernel, Polynomial) and (expansion := expand(self.kernel, xs, ys)):
            with np.errstate(over="ignore", invalid="ignore"):
                coefficients, _ = expansion.terms(expansion.places(*self.support_vectors.T), self.weights)
                grid = expansion.on_grid(coefficients, xs, ys) + self.bias
            if not np.isfinite(grid).all():
                raise self.kernel.overflow()
            return grid
        return super().on_grid(xs, ys)

    @property
    def w(self) -> Floats:
        """Σ αₙyₙxₙ, the normal of a linear SVM's boundary."""
        if not isinstance(self.kernel, Linear):
            raise InputError("Only the linear kernel has its w among the inputs.")
        return normal(self.support_vectors, self.weights)


@dataclass(frozen=True, eq=False)
class ExpandedSVM(SVM):
    """Fitted in multi-precision. In float64 its α do not add up to h, so h is kept multiplied out."""

    origin: Floats
    coefficients: Floats  # [a, b] goes with (x₁ − origin₁)ᵃ (x₂ − origin₂)ᵇ

    def decision_function(self, X: ArrayLike) -> Floats:
        x1, x2 = (points(X, d=2) - self.origin).T
        return polyval2d(x1, x2, self.coefficients)

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        xs, ys = grid_axes(xs, ys)
        return polygrid2d(ys - self.origin[1], xs - self.origin[0], self.coefficients.T)


def fields_of(X: Floats, beta: Floats, certificate: Certificate) -> dict[str, Any]:
    """An SVM's fields from `alpha` to `gap`, for β = αy."""
    support, (bias, slack, norm, primal, dual, gap, _) = beta.nonzero()[0], certificate
    return {
        "alpha": frozen(np.abs(beta)),
        "bias": bias,
        "support": frozen(support),
        "support_vectors": frozen(X.take(support, axis=0)),
        "weights": frozen(beta[support]),
        "slack": frozen(slack),
        "norm": norm,
        "primal": primal,
        "dual": dual,
        "gap": gap,
    }


def normal(support_vectors: Floats, weights: Floats) -> Floats:
    """w = Σ αₙyₙxₙ. Since Σαy = 0 the origin is free, and one among the points loses no digits."""
    return weights @ (support_vectors - support_vectors[0])


def kernel_sum(kernel: Kernel, X: Floats, centers: Floats, weights: Floats, bias: float = 0.0) -> Floats:
    """Σ wₙ K(x, uₙ) + b at each row x of X, over the `centers` u."""
    many = min(len(X), len(weights)) > MANY
    if many and (h := _expanded_sum(kernel, tuple(X.T), centers, weights, bias, grid=False)) is not None:
        return h
    if isinstance(kernel, Gaussian):
        return bump_sum(X, centers, kernel.gamma, weights, bias)
    return in_blocks(lambda block: kernel.matrix(block, centers) @ weights, X, len(weights)) + bias


def _expanded_sum(
    kernel: Kernel, axes: tuple[Floats, ...], centers: Floats, weights: Floats, bias: float, *, grid: bool
) -> Floats | None:
    """The sum by the kernel's expansion, at places or on a grid. None if that is slower, or in doubt."""
    both = (np.concatenate(pair) for pair in zip(axes, centers.T, strict=True))
    if not (expansion := expand(kernel, *both, max_size=COUNTS_PER_BUMP * len(weights))):
        return None
    with np.errstate(over="ignore", invalid="ignore"):
        coefficients, error = expansion.terms(expansion.places(*centers.T), weights)
        if grid:
            h = expansion.on_grid(coefficients, *axes)
        else:
            places = expansion.places(*axes)
            h, error = evaluate(coefficients, places), error * places[LENGTH].max()
        h += bias
    return h if error < LARGEST_ERROR and in_range(h.ravel(), float(error) + TINY, LARGEST_VALUE) else None
