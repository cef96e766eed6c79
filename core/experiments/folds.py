"""Cross-validation: the division of the points, and each model's mistakes on one fold."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats, Ints, frozen
from core.classes import Classifier, Scheme, fit_classes, parts_of
from core.constants import Mask
from core.errors import InputError, NotSeparable
from core.kernels import Kernel
from core.network import Network, fit_network
from core.svm import SVM, fit_svm

FOLDS = 5


def deal(y: ArrayLike, count: int = FOLDS, seed: int = 0) -> Ints:
    """The fold of each point. Each class is shuffled and dealt like cards, so every fold gets its share."""
    y = checks.targets(y, np.size(y))
    count = checks.count(count, "count", least=2)
    shuffled = np.random.default_rng(checks.count(seed, "seed", least=0)).permutation(len(y))
    folds = np.empty(len(y), np.int64)
    folds[shuffled[np.argsort(y[shuffled], kind="stable")]] = np.arange(len(y)) % count
    return frozen(folds)


def set_aside(y: ArrayLike, share: float, seed: int = 0) -> Ints:
    """A single validation set, as folds: 0 for this share of each class, and −1 for the other points.

    A class of two points or more has some on either side.
    """
    y = checks.targets(y, np.size(y))
    if checks.positive(share, "share") >= 1:
        raise InputError(f"share must be below 1, not {share}.")
    shuffled = np.random.default_rng(checks.count(seed, "seed", least=0)).permutation(len(y))
    folds = np.full(len(y), -1, np.int64)
    for label in np.unique(y):
        members = shuffled[y[shuffled] == label]
        folds[members[: min(max(round(share * len(members)), 1), len(members) - 1)]] = 0
    return frozen(folds)


def held_out(folds: ArrayLike, y: Floats) -> list[Mask]:
    """For each fold, a mask of its points. What is left without a fold must still hold two classes.

    As in scikit-learn's `PredefinedSplit`, a point of fold −1 is never held out.
    """
    folds = checks.targets(folds, len(y), "folds")
    masks = [folds == fold for fold in np.unique(folds) if fold != -1]
    if not masks or any(len(np.unique(y[~mask])) < 2 for mask in masks):
        raise InputError("Validation needs at least two points of each class.")
    return masks


def are_signs(y: Floats) -> bool:
    """Whether the labels are −1 and +1. Any others are fitted as `fit_classes` does it."""
    return checks.in_range(y, 1.0, 1.0)


def fit_svms(X: Floats, y: Floats, kernel: Kernel, C: float, scheme: Scheme) -> SVM | Classifier[SVM] | None:
    """An SVM for any number of classes. None unless it converged."""
    fit = partial(fit_svm, kernel=kernel, C=C)
    try:
        model = fit(X, y) if are_signs(y) else fit_classes(X, y, fit, scheme=scheme)
    except NotSeparable:
        return None
    return model if all(each.converged for each in parts_of(model)) else None


def fit_networks(X: Floats, y: Floats, centers: Floats, gamma: float) -> Network | Classifier[Network]:
    """A network for any number of classes."""
    fit = partial(fit_network, centers=centers, gamma=gamma)
    return fit(X, y) if are_signs(y) else fit_classes(X, y, fit)


def network_mistakes(X: Floats, y: Floats, held: Mask, centers: Floats, gamma: float) -> int:
    """The mistakes on the held points of a network fitted to the rest."""
    return int(np.count_nonzero(fit_networks(X[~held], y[~held], centers, gamma).predict(X[held]) != y[held]))


def svm_mistakes(
    X: Floats, y: Floats, held: Mask, kernel: Kernel, scheme: Scheme = "one-vs-rest"
) -> Callable[[float], float]:
    """C → the mistakes on the held points of an SVM fitted to the rest; NaN if it does not converge."""
    X_fit, y_fit, X_held, y_held = X[~held], y[~held], X[held], y[held]
    # For a C above the hard margin's largest α, no α meets its bound, so nothing changes.
    max_alpha, hard_margin_mistakes = math.inf, math.nan

    def mistakes(C: float) -> float:
        nonlocal max_alpha, hard_margin_mistakes
        if max_alpha < C:
            return hard_margin_mistakes
        if not (found := fit_svms(X_fit, y_fit, kernel, C, scheme)):
            return math.nan
        wrong = int(np.count_nonzero(found.predict(X_held) != y_held))
        if (largest := max(each.alpha.max() for each in parts_of(found))) < C:
            max_alpha, hard_margin_mistakes = largest, wrong
        return wrong

    return mistakes
