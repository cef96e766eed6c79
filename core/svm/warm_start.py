"""The multipliers of an earlier fit, made feasible for a problem that differs a little."""

import math

import numpy as np

from core.backend import COMPILED
from core.constants import Floats
from core.svm.model import SVM
from core.svm.solver import SMALL_PROBLEM


def warm_start(earlier: SVM | None, X: Floats, y: Floats, C: float) -> Floats | None:
    """β = αy with 0 ≤ α ≤ C and Σβ = 0, or None where a cold start is quicker, as a small compiled one is."""
    if not (earlier and earlier.converged) or (COMPILED and len(y) <= SMALL_PROBLEM):
        return None
    beta = np.zeros(len(y))
    if len(earlier.alpha) == len(y):  # Each point keeps its multiplier, even one that has moved.
        beta[earlier.support] = earlier.weights
    elif earlier.support_vectors.shape[1] == X.shape[1]:  # The support vectors are found by their places.
        places, wanted = _keys(X), _keys(earlier.support_vectors)
        order = places.argsort()
        rows = order[places[order].searchsorted(wanted).clip(max=len(y) - 1)]
        beta[rows] = np.where(places[rows] == wanted, earlier.weights, 0)
    alpha = np.maximum(beta * y, 0)  # A point that has changed its class starts again.
    if math.isfinite(C) and alpha.max() >= min(C, earlier.C):  # Those on their bound follow it.
        alpha = alpha / alpha.max() * C
    # The heavier class gives up its excess, and its free multipliers do so first.
    excess = math.fsum((alpha * y)[alpha > 0].tolist())
    heavier = np.flatnonzero(alpha * y * np.sign(excess) > 0)
    heavier = heavier[np.argsort(alpha[heavier] == C, kind="stable")]
    alpha[heavier] = np.clip(alpha[heavier].cumsum() - abs(excess), 0, alpha[heavier])
    return alpha * y


def _keys(X: Floats) -> Floats:
    """A number for each place. Should two places share one, the start is merely a little worse."""
    return sum((column * math.sqrt(axis + 2) for axis, column in enumerate(X.T)), np.zeros(len(X)))
