"""Support vector regression: the flattest h whose tube of half-width ε holds the points, at a price C."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats
from core.constants import LARGEST_VALUE
from core.kernels import Kernel, Linear, check_kernel
from core.svm.certificate import Certificate
from core.svm.model import SVM, fields_of
from core.svm.solver import solve


@dataclass(frozen=True, eq=False)
class SVR(SVM):
    """h(x) = Σ βₙ K(xₙ, x) + b, a number in the units of y.

    `weights` are the support vectors' β: positive on or above the tube, and negative on or below it.
    `alpha` is |β| at every point, and `slack` is how far each lies outside the tube.
    """

    epsilon: float

    def predict(self, X: ArrayLike) -> Floats:  # type: ignore[override]
        """h(x) at each row of X."""
        return self.decision_function(X)

    @property
    def w(self) -> Floats:
        """Σ βₙxₙ, the slopes of a linear fit. A tube that holds every point needs no support vector."""
        flat = isinstance(self.kernel, Linear) and not len(self.support)
        return np.zeros(self.support_vectors.shape[1]) if flat else super().w


def fit_svr(X: ArrayLike, y: ArrayLike, kernel: Kernel, C: float = 1.0, epsilon: float = 0.1) -> SVR:
    """Minimise ½‖w‖² + C Σ max(0, |h(xₙ) − yₙ| − ε).

    X is (N, d), and y holds N numbers. C and ε are in the units of y. Where float64 or the limit on work
    stops the solver short, `converged` is false.
    """
    X = checks.some_points(X)
    y = checks.targets(y, len(X))
    check_kernel(kernel, X)
    C, epsilon = checks.positive(C, "C"), checks.positive(epsilon, "epsilon", zero=True)
    # The solver's tolerances suit targets of size 1. A power of two gets there without rounding.
    middle, scale = float(y.min() + y.max()) / 2, 2.0 ** math.frexp(np.ptp(y) / 2)[1]
    z, half_width = (y - middle) / scale, min(epsilon / scale, 1.0)  # A wider tube holds no more points.

    # Each point is a classifier's twice: it must lie under the tube's top, and over its bottom.
    sides = np.repeat([1.0, -1.0], len(y))
    targets = np.concatenate([z - half_width, z + half_width])
    solution = solve(np.vstack([X, X]), sides, kernel, min(C / scale, LARGEST_VALUE), targets)
    bias, slack, norm, primal, dual, gap, separates = solution.certificate
    beta, slack = (scale * each.reshape(2, -1).sum(axis=0) for each in (solution.beta, slack))
    objectives = scale * scale * primal, scale * scale * dual
    certificate = Certificate(middle + scale * bias, slack, scale * norm, *objectives, gap, separates)
    cause = "reached its limit on work" if solution.stalled else "ran out of digits"
    advice = "" if solution.converged else f"The regression {cause}. Try a smaller C, or a larger ε."
    fields = fields_of(X, beta, certificate)
    return SVR(kernel, C, **fields, converged=solution.converged, advice=advice, epsilon=epsilon)
