"""A fitted SVM: h(x) = Σ αₙyₙ K(xₙ, x) + b."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.polynomial.polynomial import polygrid2d, polyval2d
from numpy.typing import ArrayLike

from core.bumps import bump_grid, bump_sum
from core.checks import Floats, Ints, points
from core.errors import InputError
from core.kernels import Gaussian, Kernel, Linear, Polynomial
from core.model import Model

# Kernel values held at once while a signal is summed: few enough to stay in the processor's cache.
BLOCK = 2**16
# Up to this degree a polynomial is expanded into monomials, which makes a grid two small matrix products.
HIGHEST_EXPANDED_DEGREE = 30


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
        if isinstance(self.kernel, Gaussian):
            return bump_sum(X, self.support_vectors, self.kernel.gamma, self.weights, self.bias)
        if isinstance(self.kernel, Linear):
            return X @ self.w + self.bias
        blocks = np.array_split(X, 1 + len(X) * len(self.weights) // BLOCK)
        sums = [self.kernel.matrix(block, self.support_vectors) @ self.weights for block in blocks]
        return np.concatenate(sums) + self.bias

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """The signal of a 2-D model at every (xs[j], ys[i]), with shape (len(ys), len(xs))."""
        if (d := self.support_vectors.shape[1]) != 2:
            raise InputError(f"A grid needs points with 2 coordinates, but this model's have {d}.")
        if isinstance(self.kernel, Gaussian):
            return bump_grid(xs, ys, self.support_vectors, self.kernel.gamma, self.weights, self.bias)
        xs, ys = points(xs, "xs", d=1)[:, 0], points(ys, "ys", d=1)[:, 0]
        if isinstance(self.kernel, Linear):
            w = self.w
            return np.add.outer(w[1] * ys + self.bias, w[0] * xs)
        if isinstance(self.kernel, Polynomial) and self.kernel.degree <= HIGHEST_EXPANDED_DEGREE:
            return self._polynomial_grid(self.kernel, xs, ys)
        grid = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        return self.decision_function(grid).reshape(len(ys), len(xs))

    @property
    def w(self) -> Floats:
        """Σ αₙyₙxₙ, the normal of a linear SVM's boundary."""
        if not isinstance(self.kernel, Linear):
            raise InputError("Only the linear kernel has its w among the inputs.")
        return normal(self.support_vectors, self.weights)

    def _polynomial_grid(self, kernel: Polynomial, xs: Floats, ys: Floats) -> Floats:
        """(1 + ux + vy)^Q = Σ Q!/(a! b! (Q−a−b)!) · (ux)ᵃ(vy)ᵇ, summed over the support vectors (u, v)."""
        Q = kernel.degree
        counts = [[math.comb(Q, b) * math.comb(Q - b, a) for a in range(Q + 1)] for b in range(Q + 1)]
        with np.errstate(over="ignore", invalid="ignore"):
            u, v, x, y = (np.vander(t, Q + 1, increasing=True) for t in (*self.support_vectors.T, xs, ys))
            coefficients = np.array(counts, dtype=float) * ((v.T * self.weights) @ u)
            grid = y @ coefficients @ x.T + self.bias
        if not np.isfinite(grid).all():
            raise kernel.overflow()
        return grid


@dataclass(frozen=True, eq=False)
class ExpandedSVM(SVM):
    """Fitted in multi-precision. In float64 its α do not add up to h, so h is kept multiplied out."""

    origin: Floats
    coefficients: Floats  # [a, b] goes with (x₁ − origin₁)ᵃ (x₂ − origin₂)ᵇ

    def decision_function(self, X: ArrayLike) -> Floats:
        x1, x2 = (points(X, d=2) - self.origin).T
        return polyval2d(x1, x2, self.coefficients)

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        xs, ys = points(xs, "xs", d=1)[:, 0], points(ys, "ys", d=1)[:, 0]
        return polygrid2d(ys - self.origin[1], xs - self.origin[0], self.coefficients.T)


def normal(support_vectors: Floats, weights: Floats) -> Floats:
    """w = Σ αₙyₙxₙ. Since Σαy = 0 the origin is free, and one among the points loses no digits."""
    return weights @ (support_vectors - support_vectors[0])
