"""Compare's two models on all of a table's columns, to tell what a picture of two loses."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from core import InputError, Kernel, fit_classes, fit_network, fit_svm, interpolate, lloyd
from core.checks import Floats, Ints
from core.classes import Scheme
from core.experiments.maps import error
from core.model import Model
from explorer.compute.cache import cached
from explorer.datasets.plane import digest_of
from explorer.datasets.spreads import deviations, differ_in_scale
from explorer.datasets.table_points import features, numbers_of, take
from explorer.fitting.fits import LONG_PATIENCE
from explorer.scene.fields import MAX_EXACT
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice


@dataclass(frozen=True)
class Space:
    """The rows that a choice puts on the board, with all their columns. It serves as the key to its fits."""

    digest: bytes
    standardised: bool = field(compare=False)
    filled: bool = field(compare=False)  # a gap has been given its column's mean
    X: Floats = field(compare=False, repr=False)
    y: Ints = field(compare=False, repr=False)
    X_test: Floats = field(compare=False, repr=False)
    y_test: Ints = field(compare=False, repr=False)


@cached
def space_of(table: KeptTable, choice: TableChoice, standardise: bool) -> Space | None:
    """None with no third column or no held-out row.

    Columns that differ much in scale are standardised anyway. Means and deviations are the training rows'.
    """
    taken = take(table, choice)
    values = numbers_of(table, features(table, choice))
    values = values[:, ~np.isnan(values[taken.rows]).all(axis=0)]
    if values.shape[1] <= 2 or not len(taken.test_rows):
        return None
    gaps, means = np.isnan(values), np.nanmean(values[taken.rows], axis=0)
    values = np.where(gaps, means, values)
    if standardise := standardise or (not choice.components and differ_in_scale(values[taken.rows])):
        values = (values - means) / deviations(values[taken.rows])
    arrays = values[taken.rows], taken.labels, values[taken.test_rows], taken.test_labels
    filled = bool(gaps[taken.rows].any() or gaps[taken.test_rows].any())
    return Space(digest_of(*arrays), standardise, filled, *arrays)


def equivalent_gamma(gamma: float, points: Floats, space: Space) -> float:
    """The γ whose bumps are as wide beside the spread of all the columns as they are beside the points'."""
    before, after = (float(each.var(axis=0).sum()) for each in (points, space.X))
    return gamma * before / after if before and after else gamma


def network_error(space: Space, K: int | None, gamma: float, seed: int) -> float:
    """On the held-out rows. With no K, there is a center on every point."""
    if K is None:
        if len(space.y) > MAX_EXACT:
            raise InputError(f"A center on every point takes at most {MAX_EXACT} points.")
        return _error(space, partial(interpolate, gamma=gamma, patience=LONG_PATIENCE), "one-vs-rest")
    run = lloyd(space.X, min(K, len(np.unique(space.X, axis=0))), init="k-means++", seed=seed)
    return _error(space, partial(fit_network, centers=run.centers, gamma=gamma), "one-vs-rest")


def svm_error(space: Space, kernel: Kernel, C: float | None, scheme: Scheme) -> float:
    return _error(space, partial(fit_svm, kernel=kernel, C=math.inf if C is None else C), scheme)


def _error(space: Space, fit: Callable[[Floats, Floats], Model], scheme: Scheme) -> float:
    # Two classes need only one model.
    model = fit_classes(space.X, space.y, fit, scheme=scheme if space.y.max() > 1 else "one-vs-one")
    if not all(getattr(each, "converged", True) and getattr(each, "trusted", True) for each in model.models):
        raise InputError("The fit cannot be trusted.")
    return error(model, space.X_test, space.y_test)
