"""The models of a Plane, fitted, traced and scored. Each is remembered by its own inputs."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from core import (
    SVM,
    Classifier,
    InputError,
    Interpolant,
    Kernel,
    Network,
    NotSeparable,
    fit_network,
    fit_svm,
    interpolate,
)
from core.checks import Floats, Ints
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

M = TypeVar("M", bound=Model)
T = TypeVar("T")

PATIENCE = 0.03  # seconds that a frame waits for multi-precision before a worker takes over
LONG_PATIENCE = 10.0


@dataclass(frozen=True, eq=False)
class Fit(Generic[M]):
    model: M
    signal: Floats  # on the window's grid
    boundary: Floats
    errors: int  # on the board's points
    e_in: float
    e_out: float | None  # None with neither a generator nor held-out rows
    all_as: tuple[str, ...] | None  # if it gives every point one class: that class, and the other
    other_multipliers: bool = False  # an SVM's α are not the only ones that give its signal
    advice: str = ""  # what changes `all_as`, if anything is known to

    @property
    def regions(self) -> NDArray[np.int8]:
        """The label that it answers on the window's grid."""
        return 2 * (self.signal >= 0).view(np.int8) - np.int8(1)

    @property
    def sources(self) -> Floats:
        """The centers or the support vectors that it is built from."""
        model: Any = self.model
        return model.support_vectors if isinstance(model, SVM) else model.centers


def scored(plane: Plane, model: M) -> Fit[M]:
    signal = model.on_grid(*contours.grid(plane.box))
    at_points = model.decision_function(plane.X)
    plus = at_points >= 0
    errors = int(np.count_nonzero(plus != (plane.y > 0)))
    boundary = contours.boundary(model, plane.box, signal, plane.X, at_points)
    if plus.all() or not plus.any():  # "Every point" must hold for the unlabelled and held-out ones too.
        plus = np.append(plus, model.predict(np.vstack([plane.points, plane.X_test])) > 0)
    all_as = plane.classes[::-1] if plus.all() else None if plus.any() else plane.classes
    return Fit(model, signal, boundary, errors, errors / len(plane.y), e_out(plane, model), all_as)


def error_rate(model: Model | Classifier[Model], X: Floats, y: Floats | Ints) -> float:
    return float(np.mean(model.predict(X) != y))


def e_out(plane: Plane, model: Model) -> float | None:
    if len(plane.y_test):
        return error_rate(model, plane.X_test, plane.y_test)
    if plane.generator:
        return out_of_sample_error(model, plane.generator, plane.seed, plane.noise)
    return None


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


def svm(plane: Plane, kernel: Kernel, C: float | None) -> Fit[SVM]:
    """Raises `jobs.Pending` while a worker is at it, as one is wherever multi-precision is needed."""
    fit = svm_result(_svm, plane, kernel, C, False)
    if fit.model.converged or not within_reach(plane.X, kernel):
        return fit
    return jobs.result(_svm, plane, kernel, C, True)


def svm_result(function: Callable[..., T], plane: Plane, kernel: Kernel, *args: Hashable) -> T:
    """During a drag on a large board, each fit starts from the last."""
    if len(plane.y) <= SMALL_PROBLEM:
        return jobs.result(function, plane, kernel, *args, inline=True)
    return jobs.warm_result((function, type(kernel)), function, plane, kernel, *args)


def _svm(
    plane: Plane, kernel: Kernel, C: float | None, precise: bool, last: Fit[SVM] | None = None
) -> Fit[SVM]:
    need_both_classes(plane)
    model = fit_svm(
        plane.X, plane.y, kernel, penalty(plane, C), precise=precise, start=last.model if last else None
    )
    fit = replace(scored(plane, model), other_multipliers=has_other_multipliers(model, plane.X, plane.y))
    return replace(fit, advice=advice.for_svm(model)) if fit.all_as else fit


def penalty(plane: Plane, C: float | None) -> float:
    """A Scene's C as `fit_svm` takes it."""
    if C is None and (clash := _clash(plane)):
        raise NotSeparable(f"{clash}, so no hard margin exists. Use a finite C.")
    return math.inf if C is None else C


def network(
    plane: Plane, centers: Floats, gamma: float, *, bias: bool = True, lam: float = 0.0
) -> Fit[Network]:
    return _network(plane, tuple(centers.ravel().tolist()), gamma, bias, lam)


@cached
def _network(plane: Plane, centers: tuple[float, ...], gamma: float, bias: bool, lam: float) -> Fit[Network]:
    need_both_classes(plane)
    model = fit_network(plane.X, plane.y, np.reshape(centers, (-1, 2)), gamma, bias=bias, lam=lam)
    fit = scored(plane, model)
    return replace(fit, advice=advice.for_network(plane, model)) if fit.all_as else fit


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


def need_an_interpolant(plane: Plane, lam: float = 0.0) -> None:
    need_few_points(plane)
    if not lam and (clash := _clash(plane)):
        raise InputError(f"{clash}, and no function passes through both.")


def interpolant(plane: Plane, gamma: float, lam: float = 0.0) -> Fit[Interpolant]:
    """A center on every point. Raises `jobs.Pending` while a worker is at it."""
    need_an_interpolant(plane, lam)
    return _quick_interpolant(plane, gamma, lam) or jobs.result(
        _interpolant_with_long_timeout, plane, gamma, lam
    )


@cached
def _quick_interpolant(plane: Plane, gamma: float, lam: float) -> Fit[Interpolant] | None:
    model = interpolate(plane.X, plane.y, gamma, lam=lam, patience=PATIENCE)
    return None if model.out_of_time else scored(plane, model)


def _interpolant_with_long_timeout(plane: Plane, gamma: float, lam: float) -> Fit[Interpolant]:
    return scored(plane, interpolate(plane.X, plane.y, gamma, lam=lam, patience=LONG_PATIENCE))
