"""What to change when a model gives every point one class. Only a change that works is named."""

import math

import numpy as np

from core import SVM, Gaussian, Network, fit_network
from core.separators import is_flat
from explorer.datasets.plane import Plane
from explorer.scene.fields import MAX_K, limit_text

LARGEST_C = 1e6  # beyond it, the solver may run out of digits
GAMMA_FACTORS = (10, 0.1, 100, 0.01, 1e4, 1e-4)
MAX_ENTRIES = 100_000  # of Φ, for the trial fits to take a few milliseconds each


def for_svm(svm: SVM) -> str:
    """While one class is all misclassified, h = ∓1 + C·g for a g that does not depend on C.

    So that class's best point, now at ξ, crosses the boundary once C has grown by the factor 1/(2 − ξ).
    """
    gain = 2 - svm.slack[svm.slack >= 1].min(initial=2)
    if gain * LARGEST_C > svm.C and not is_flat(svm):
        return f"Raise C to {_above(svm.C / gain)} or more."
    distinct = len(np.unique(svm.support_vectors, axis=0)) == len(svm.support)
    return "Raise γ." if isinstance(svm.kernel, Gaussian) and distinct else ""


def for_network(plane: Plane, network: Network) -> str:
    gamma, K = float(network.gamma), len(network.centers)

    def trial(gamma: float, lam: float = network.lam) -> Network:
        return fit_network(plane.X, plane.y, network.centers, gamma, bias=network.unknowns > K, lam=lam)

    def helps(other: Network) -> bool:
        return other.rank >= K and len(np.unique(other.predict(plane.X))) > 1

    def change(other: Network) -> str:
        return f"{'Raise' if other.gamma > gamma else 'Lower'} γ to {limit_text(float(other.gamma))}"

    if len(plane.y) * K > MAX_ENTRIES:
        return ""
    if network.lam and helps(trial(gamma, 0)):
        return "Lower λ."
    trials = [trial(float(f"{gamma * factor:.1g}")) for factor in GAMMA_FACTORS]
    if better := next(filter(helps, trials), None):
        return f"{change(better)}."
    # With a center on every point it passes through them all, if γ lets it tell the centers apart.
    if network.lam or not K < len(np.unique(plane.X, axis=0)) == len(plane.points) <= MAX_K:
        return ""
    if network.full_rank:
        return "Raise K."
    return next((f"{change(other)}, and then raise K." for other in trials if other.full_rank), "")


def _above(value: float) -> str:
    """A round number that is clearly above `value`."""
    unit = 10.0 ** math.floor(math.log10(value))
    return limit_text(float(f"{math.ceil(1.05 * value / unit) * unit:.2g}"))
