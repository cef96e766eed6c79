"""Kernels: K(x, x′) is the inner product of x and x′ in a space that is never visited."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core.bumps import bump_matrix
from core.checks import Floats, count, points, positive
from core.constants import LARGEST_VALUE
from core.errors import InputError

# Each degree costs a multiplication, and by this one the kernel overflows at a distance of 1 from the origin.
HIGHEST_DEGREE = 1024


class Kernel(ABC):
    """A similarity of two points whose matrices have no negative eigenvalue."""

    def matrix(self, A: ArrayLike, B: ArrayLike) -> Floats:
        """K(a, b) for each row a of A and each row b of B, with shape (len(A), len(B))."""
        left = points(A, "A")
        return self._matrix(left, points(B, "B", d=left.shape[1]))

    @abstractmethod
    def _matrix(self, A: Floats, B: Floats) -> Floats: ...


@dataclass(frozen=True)
class Gaussian(Kernel):
    """K(x, x′) = exp(−γ‖x − x′‖²)."""

    gamma: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "gamma", positive(self.gamma, "gamma"))

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return bump_matrix(A, B, self.gamma)


@dataclass(frozen=True)
class Polynomial(Kernel):
    """K(x, x′) = (1 + x·x′)^degree."""

    degree: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "degree", count(self.degree, "degree"))
        if self.degree > HIGHEST_DEGREE:
            raise InputError(f"degree must be at most {HIGHEST_DEGREE}, not {self.degree}.")

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        with np.errstate(over="ignore"):
            K = (1 + A @ B.T) ** self.degree
        if not np.isfinite(K).all():
            raise self.overflow()
        return K

    def log_largest(self, X: Floats) -> float:
        """The logarithm of the kernel's largest value among these points."""
        return self.degree * float(np.log1p(np.square(X).sum(axis=1).max()))

    def overflow(self) -> InputError:
        """What to say when the kernel's values leave float64."""
        return InputError(
            f"The coordinates are too large for a polynomial kernel of degree {self.degree}. "
            "Scale them to about 1, or lower the degree."
        )


@dataclass(frozen=True)
class Linear(Kernel):
    """K(x, x′) = x·x′."""

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return A @ B.T


def check_kernel(kernel: Kernel, X: Floats) -> None:
    """It must be a Kernel, with values that float64 holds at these points."""
    if not isinstance(kernel, Kernel):
        raise InputError(f"kernel must be Gaussian(gamma), Polynomial(degree) or Linear(), not {kernel!r}.")
    if isinstance(kernel, Polynomial) and kernel.log_largest(X) > math.log(LARGEST_VALUE):
        raise kernel.overflow()


def polynomial_degree(kernel: Kernel) -> int | None:
    """The degree of the signals that this kernel gives, if they are polynomials."""
    return kernel.degree if isinstance(kernel, Polynomial) else 1 if isinstance(kernel, Linear) else None
