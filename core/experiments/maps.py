"""A model's errors for many settings: the cells of an error map, or the points of a curve.

`judge` gives E_out. It is a function of the fitted model, or else the fold of each point, to cross-validate.
The folds' errors are averaged, as scikit-learn does.
The labels are −1 and +1, or any numbers for more classes.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.checks import Floats, Ints
from core.classes import Classifier, Scheme, sources_of
from core.clustering import lloyd
from core.constants import Mask
from core.errors import InputError
from core.experiments.folds import fit_networks, fit_svms, held_out, network_mistakes, svm_mistakes
from core.kernels import Gaussian, Kernel
from core.model import Model

Judge = Callable[[Any], float] | ArrayLike


class Cell(NamedTuple):
    """`size` counts centers or support vectors. A cell has no numbers unless all its fits converged."""

    e_in: float = math.nan
    e_out: float = math.nan
    size: float = math.nan

    @property
    def converged(self) -> bool:
        return not math.isnan(self.e_out)


def svm_cells(
    X: ArrayLike,
    y: ArrayLike,
    settings: Iterable[tuple[float, float]],
    judge: Judge,
    *,
    kernel: Callable[[Any], Kernel] = Gaussian,
    scheme: Scheme = "one-vs-rest",
) -> Iterator[Cell]:
    """The SVM for each (γ, C), or with `kernel=Polynomial` for each (degree, C).

    It is quickest when C rises within each γ.
    """
    points = checks.points(X)
    labels = checks.targets(y, len(points))
    masks = [] if callable(judge) else held_out(judge, labels)

    @lru_cache(maxsize=1)
    def folds(gamma: float) -> list[Callable[[float], float]]:
        return [svm_mistakes(points, labels, held, kernel(gamma), scheme) for held in masks]

    def cell(gamma: float, C: float) -> Cell:
        if not (svm := fit_svms(points, labels, kernel(gamma), C, scheme)):
            return Cell()
        e_out = judge(svm) if callable(judge) else _mean_error([fold(C) for fold in folds(gamma)], masks)
        return Cell() if math.isnan(e_out) else Cell(error(svm, points, labels), e_out, len(sources_of(svm)))

    return (cell(gamma, C) for gamma, C in settings)


def network_cells(
    X: ArrayLike, y: ArrayLike, settings: Iterable[tuple[float, float]], starts: ArrayLike, judge: Judge
) -> Iterator[Cell]:
    """The RBF network for each (γ, K). Lloyd begins at the first K of `starts`, afresh for each fold.

    A point with the label 0 is clustered, but neither fitted nor scored; folds cover the other points.
    """
    points = checks.points(X)
    labels = checks.targets(y, len(points))
    first = checks.points(starts, "starts", d=points.shape[1])
    known = np.flatnonzero(labels)
    X_known, y_known = points[known], labels[known]
    masks = [] if callable(judge) else held_out(judge, y_known)
    parts = [points, *(np.delete(points, known[held], axis=0) for held in masks)]

    @cache
    def centers(K: int) -> list[Floats]:
        """For all points, and then for each fold. Lloyd knows nothing of γ, so one run serves every γ."""
        if checks.count(K, "K") > len(first):
            raise InputError(f"starts must hold {K} centers, but holds {len(first)}.")
        runs = [lloyd(part, K, init=first[:K]) for part in parts]
        return [run.centers for run in runs] if all(run.converged for run in runs) else []

    def cell(gamma: float, K: float) -> Cell:
        if not (found := centers(K)):
            return Cell()
        network = fit_networks(X_known, y_known, found[0], gamma)
        folds = zip(masks, found[1:], strict=True)
        wrong = [network_mistakes(X_known, y_known, held, mu, gamma) for held, mu in folds]
        e_out = judge(network) if callable(judge) else _mean_error(wrong, masks)
        return Cell(error(network, X_known, y_known), e_out, K)

    return (cell(gamma, K) for gamma, K in settings)


def _mean_error(mistakes: Sequence[float], masks: Sequence[Mask]) -> float:
    if math.isnan(sum(mistakes)):
        return math.nan
    sizes = [int(np.count_nonzero(held)) for held in masks]
    # In fractions, so that equal errors tie exactly.
    return float(sum(map(Fraction, map(int, mistakes), sizes)) / len(sizes))


def best(cells: Sequence[Cell]) -> int | None:
    """The index of the lowest E_out. Among equals the smallest model wins, and then the first."""
    scored = [(cell.e_out, cell.size, n) for n, cell in enumerate(cells) if cell.converged]
    return min(scored)[2] if scored else None


def averaged(runs: Sequence[Sequence[Cell]]) -> list[Cell]:
    """Each setting's cell, with its mean validation error over runs that drew different folds."""
    return [each[0]._replace(e_out=fmean(cell.e_out for cell in each)) for each in zip(*runs, strict=True)]


def wins(runs: Sequence[Sequence[Cell]]) -> Counter[int]:
    """In how many runs each setting has the lowest validation error. Among equals the first wins."""
    scored = ([(cell.e_out, n) for n, cell in enumerate(run) if cell.converged] for run in runs)
    return Counter(min(run)[1] for run in scored if run)


def error(model: Model | Classifier[Model], X: Floats, y: Floats | Ints) -> float:
    """The share of these points that the model gets wrong."""
    return int(np.count_nonzero(model.predict(X) != y)) / len(y)
