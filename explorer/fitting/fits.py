"""The models of a Plane, fitted, traced and scored. Each is remembered by its own inputs.

Where the Plane has more than two classes, a model is a Classifier of several of its kind.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from core import (
    Classifier,
    InputError,
    Kernel,
    NotSeparable,
    backend,
    fit_classes,
    fit_network,
    fit_svm,
    interpolate,
)
from core.checks import Floats, Ints
from core.classes import Scheme, parts_of, sources_of
from core.experiments.maps import error
from core.margins import has_other_multipliers
from core.model import Model
from core.samples import out_of_sample_error
from core.svm.fit import within_reach
from core.svm.solver import SMALL_PROBLEM
from explorer.compute import jobs
from explorer.compute.cache import cached
from explorer.datasets.plane import Plane
from explorer.fitting import advice, contours
from explorer.scene.fields import CLASS_CODES, MAX_EXACT

M = TypeVar("M", bound=Model | Classifier[Model])

PATIENCE = 0.03  # seconds that a frame waits for multi-precision before a worker takes over
LONG_PATIENCE = 10.0


@dataclass(frozen=True, eq=False)
class Fit(Generic[M]):
    model: M
    signal: Floats  # on the window's grid; empty for a Classifier, which has no single signal
    regions: NDArray[np.int8]  # the label that it answers on that grid
    boundary: Floats
    answers: Ints  # at the board's points
    errors: int  # among those
    e_out: float | None  # None with neither a generator nor held-out rows
    all_as: tuple[str, ...] | None  # if it gives every point one of two classes: that class, and the other
    other_multipliers: bool = False  # an SVM's α are not the only ones that give its signal
    advice: str = ""  # what changes `all_as`, if anything is known to

    @property
    def e_in(self) -> float:
        return self.errors / len(self.answers)

    @property
    def sources(self) -> Floats:
        return sources_of(self.model)


AnyFit = Fit[Any]


def scored(plane: Plane, model: M) -> Fit[M]:
    signal, all_as = model.on_grid(*contours.grid(plane.box)), None
    if isinstance(model, Classifier):
        answers = model.predict(plane.X)
        regions = model.classes.astype(np.int8)[model.scores(signal).argmax(axis=0)]
        boundary = contours.borders(model, plane.box, signal, plane.X, model.classes.searchsorted(answers))
        signal = np.empty((0, 0))
    else:
        at_points = model.decision_function(plane.X)
        answers, regions = np.where(at_points >= 0, 1, -1), 2 * (signal >= 0).view(np.int8) - np.int8(1)
        boundary = contours.boundary(model, plane.box, signal, plane.X, at_points)
        # "Every point" must hold for the unlabelled and held-out ones too.
        if abs(answers.sum()) == len(answers) and not np.ptp(
            model.predict(np.vstack([plane.points, plane.X_test]))
        ):
            all_as = plane.classes[::-1] if answers[0] > 0 else plane.classes
    errors = int(np.count_nonzero(answers != plane.y))
    return Fit(model, signal, regions, boundary, answers, errors, e_out(plane, model), all_as)


def e_out(plane: Plane, model: Any) -> float | None:
    if len(plane.y_test):
        return error(model, plane.X_test, plane.y_test)
    if plane.generator:
        return out_of_sample_error(model, plane.generator, plane.seed, plane.noise)
    return None


def _fitted(plane: Plane, fit: Callable[[Floats, Floats], Model], scheme: Scheme = "one-vs-rest") -> Any:
    return fit_classes(plane.X, plane.y, fit, scheme=scheme) if plane.many else fit(plane.X, plane.y)


def need_both_classes(plane: Plane) -> None:
    if not len(plane.points):
        raise InputError("The board is empty: click it to place points of both classes.")
    if not len(plane.y):
        raise InputError("These points have no labels, so they can be clustered but not classified.")
    if (plane.y == plane.y[0]).all():
        missing = plane.classes[int(plane.y[0] < 0)]
        raise InputError(
            f"A boundary needs {'two' if plane.many else 'both'} classes: place a point of class {missing}."
        )


def svm(plane: Plane, kernel: Kernel, C: float | None, scheme: Scheme = "one-vs-rest") -> AnyFit:
    """Raises `jobs.Pending` while a worker is at it, as one is wherever multi-precision is needed."""
    problem = plane, kernel, C, scheme if plane.many else "one-vs-rest"  # Two classes have one fit for both.
    if backend.COMPILED and len(plane.y) <= SMALL_PROBLEM:
        fit = jobs.result(_svm, *problem, False, inline=True)
    else:  # During a drag, each fit starts from the last.
        fit = jobs.warm_result((_svm, type(kernel), plane.many), _svm, *problem, False)
    parts = zip(parts_of(fit.model), fit.model.rows if plane.many else [slice(None)], strict=True)
    if any(not each.converged and within_reach(plane.X[rows], kernel) for each, rows in parts):
        return jobs.result(_svm, *problem, True)
    return fit


def _svm(
    plane: Plane, kernel: Kernel, C: float | None, scheme: Scheme, precise: bool, last: AnyFit | None = None
) -> AnyFit:
    need_both_classes(plane)
    solve = partial(fit_svm, kernel=kernel, C=_penalty(plane, C), precise=precise)
    starts = iter(parts_of(last.model) if last else ())
    fit = scored(plane, _fitted(plane, lambda X, y: solve(X, y, start=next(starts, None)), scheme))
    if not plane.many:
        fit = replace(fit, other_multipliers=has_other_multipliers(fit.model, plane.X, plane.y))
    return replace(fit, advice=advice.for_svm(fit.model)) if fit.all_as else fit


def _penalty(plane: Plane, C: float | None) -> float:
    """A Scene's C as `fit_svm` takes it."""
    if C is None and (clash := _clash(plane)):
        raise NotSeparable(f"{clash}, so no hard margin exists. Use a finite C.")
    return math.inf if C is None else C


def network(plane: Plane, centers: Floats, gamma: float, *, bias: bool = True, lam: float = 0.0) -> AnyFit:
    return _network(plane, tuple(centers.ravel().tolist()), gamma, bias, lam)


@cached
def _network(plane: Plane, centers: tuple[float, ...], gamma: float, bias: bool, lam: float) -> AnyFit:
    need_both_classes(plane)
    solve = partial(fit_network, centers=np.reshape(centers, (-1, 2)), gamma=gamma, bias=bias, lam=lam)
    fit = scored(plane, _fitted(plane, solve))
    return replace(fit, advice=advice.for_network(plane, fit.model)) if fit.all_as else fit


def need_few_points(plane: Plane) -> None:
    need_both_classes(plane)
    if len(plane.y) > MAX_EXACT:
        raise InputError(f"A center on every point takes at most {MAX_EXACT} points, not {len(plane.y):,}.")


def clashes(plane: Plane) -> Ints:
    """The points that share their place with one of another class."""
    places = plane.points.view(complex).ravel()
    taken = [set(places[plane.labels == label].tolist()) for label in CLASS_CODES[: len(plane.classes)]]
    both = set().union(*(one & other for one, other in combinations(taken, 2)))
    return np.flatnonzero(np.isin(places, list(both))) if both else np.empty(0, int)


def _clash(plane: Plane) -> str:
    """The first of them in the user's units, or nothing."""
    if not len(clashing := clashes(plane)):
        return ""
    place = plane.to_user(plane.points[clashing[0]])
    place[np.abs(place) < 1e-12 * np.abs(plane.units[:2])] = 0  # only the rounding of the units
    return f"{'Two' if plane.many else 'Both'} classes have a point at ({place[0]:.12g}, {place[1]:.12g})"


def interpolant(plane: Plane, gamma: float) -> AnyFit:
    """A center on every point. Raises `jobs.Pending` while a worker is at it."""
    need_few_points(plane)
    if clash := _clash(plane):
        raise InputError(f"{clash}, and no function passes through both.")
    return _quick_interpolant(plane, gamma) or jobs.result(_slow_interpolant, plane, gamma)


@cached
def _quick_interpolant(plane: Plane, gamma: float) -> AnyFit | None:
    model = _interpolated(plane, gamma, PATIENCE)
    return None if any(each.out_of_time for each in parts_of(model)) else scored(plane, model)


def _slow_interpolant(plane: Plane, gamma: float) -> AnyFit:
    return scored(plane, _interpolated(plane, gamma, LONG_PATIENCE))


def _interpolated(plane: Plane, gamma: float, patience: float) -> Any:
    share = patience / len(plane.classes) if plane.many else patience
    return _fitted(plane, partial(interpolate, gamma=gamma, patience=share))
