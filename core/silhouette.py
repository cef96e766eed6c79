"""The silhouette (Rousseeuw 1987): how much nearer the points are to their own cluster than to the next."""

import math

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.distances import squared_distances


def silhouette(X: ArrayLike, labels: ArrayLike) -> float:
    """The mean of (b − a) / max(a, b), from −1 to 1. It takes N² steps, and is NaN for a single cluster.

    a is a point's mean distance to the rest of its cluster, and b that to the nearest other cluster.
    A point that is alone in its cluster counts as 0.
    """
    X = checks.points(X)
    _, own, sizes = np.unique(
        checks.targets(labels, len(X), "labels"), return_inverse=True, return_counts=True
    )
    if len(sizes) < 2:
        return math.nan
    member = own[:, None] == np.arange(len(sizes))
    totals = np.sqrt(squared_distances(X, X)) @ member
    a = totals[member] / np.maximum(sizes[own] - 1, 1)
    b = np.where(member, np.inf, totals / sizes).min(axis=1)
    counts = (sizes[own] > 1) & (np.maximum(a, b) > 0)
    return float(((b - a)[counts] / np.maximum(a, b)[counts]).sum() / len(X))
