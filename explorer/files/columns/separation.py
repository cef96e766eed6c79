"""How well columns of numbers tell the classes apart."""

from itertools import combinations

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from explorer.files.units import is_stray
from explorer.scene.fields import MAX_COORDINATE

GUESSING_ROWS = 5_000
SHORTLIST = 12  # columns whose pairs are compared
TESTED_ROWS, NEIGHBOURS, SHUFFLES = 2_000, 10, 300
SIGNIFICANCE = 0.02


def best_pair(features: pd.DataFrame, codes: NDArray[np.intp]) -> tuple[str, str]:
    """The two columns that set the classes' means furthest apart, by Wilks' Λ = |within| / |total|."""
    names = list(features.columns)
    if len(names) == 2:
        return names[0], names[1]
    rows = _sample_rows(codes >= 0, GUESSING_ROWS)
    values = features.iloc[rows].astype(float)
    # Ranks, so that an outlier does not decide; a gap takes the middle rank, and so tells nothing.
    total = values.rank(pct=True).fillna(0.5)
    total -= total.mean()
    within = total - total.groupby(codes[rows]).transform("mean")
    T, W = total.to_numpy().T @ total.to_numpy(), within.to_numpy().T @ within.to_numpy()
    # A column of two values draws two lines, and one that is mostly gaps draws little.
    poor = ((values.nunique() <= 2) | (values.count() < len(values) / 2)).to_numpy()

    def wilks(columns: tuple[int, ...]) -> float:
        block = np.ix_(columns, columns)
        spread = np.linalg.det(T[block])
        ratio = np.linalg.det(W[block]) / spread if spread > 1e-9 * T[block].diagonal().prod() else 1.0
        return round(float(ratio), 9) + int(poor[list(columns)].sum())

    shortlist = sorted(sorted(range(len(names)), key=lambda column: wilks((column,)))[:SHORTLIST])
    first, second = min(combinations(shortlist, 2), key=wilks)
    return names[first], names[second]


def predicts(axes: pd.DataFrame, codes: NDArray[np.intp]) -> bool:
    """Whether neighbours' classes are related more than under shuffled labels: a permutation test.

    It is two-sided, since on two spirals the nearest point may always be of the other class.
    """
    from scipy.spatial import KDTree

    rows = _sample_rows((codes >= 0) & axes.notna().all(axis=1).to_numpy(), TESTED_ROWS)
    if len(rows) < 4:  # too few to shuffle
        return True
    points = axes.iloc[rows].to_numpy(dtype=float).clip(-MAX_COORDINATE, MAX_COORDINATE)
    spread = points[~is_stray(points)].std(axis=0)
    rng = np.random.default_rng(0)
    # The noise parts equal points, so that each is its own nearest.
    noise = rng.normal(0, 1e-6, points.shape)
    points = (points - np.median(points, axis=0)) / np.where(spread, spread, 1) + noise
    near = KDTree(points).query(points, min(NEIGHBOURS, len(rows) // 2 - 1) + 1)[1][:, 1:]
    labellings = [codes[rows], *(rng.permutation(codes[rows]) for _ in range(SHUFFLES))]
    # For each labelling and each k, how many of the k nearest neighbours share a point's class.
    alike = np.array([(labels[near] == labels[:, None]).sum(axis=0).cumsum() for labels in labellings])
    surprise = (np.abs(alike - alike.mean(axis=0)) / np.maximum(alike.std(axis=0), 1)).max(axis=1)
    return bool((surprise > surprise[0]).mean() < SIGNIFICANCE)


def _sample_rows(usable: NDArray[np.bool_], limit: int) -> NDArray[np.intp]:
    rows = np.flatnonzero(usable)
    return rows if len(rows) <= limit else np.random.default_rng(0).choice(rows, limit, replace=False)
