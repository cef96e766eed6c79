"""The models of a Plane with more than two classes: fitted, traced and scored, as in `fits`."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

import numpy as np

from core import SVM, Classifier, Interpolant, Kernel, Network, fit_classes, fit_network, fit_svm, interpolate
from core.checks import Floats
from core.classes import Scheme
from core.svm.fit import within_reach
from explorer.compute import jobs
from explorer.compute.cache import cached
from explorer.datasets.plane import Plane
from explorer.fitting import contours, fits
from explorer.fitting.fits import Fit, M
from explorer.frame import Array


@dataclass(frozen=True, eq=False)
class ClassesFit(Generic[M]):
    model: Classifier[M]
    sources: Floats  # the centers, or the points that are a support vector of any of its models
    regions: Array  # the label that it answers on the window's grid
    boundary: Floats
    answers: Floats  # at the board's points
    errors: int
    e_in: float
    e_out: float | None


AnyFit = Fit[Any] | ClassesFit[Any]


def _scored(plane: Plane, model: Classifier[M], sources: Floats) -> ClassesFit[M]:
    signals, answers = model.on_grid(*contours.grid(plane.box)), model.predict(plane.X)
    regions = model.classes.astype(np.int8)[model.scores(signals).argmax(axis=0)]
    boundary = contours.borders(model, plane.box, signals, plane.X, model.classes.searchsorted(answers))
    errors = int(np.count_nonzero(answers != plane.y))
    e_out = fits.error_rate(model, plane.X_test, plane.y_test) if len(plane.y_test) else None
    return ClassesFit(model, sources, regions, boundary, answers, errors, errors / len(answers), e_out)


def svm(plane: Plane, kernel: Kernel, C: float | None, scheme: Scheme) -> ClassesFit[SVM]:
    fit = fits.svm_result(_svm, plane, kernel, C, scheme, False)
    parts = zip(fit.model.models, fit.model.rows, strict=True)
    if any(not each.converged and within_reach(plane.X[rows], kernel) for each, rows in parts):
        return jobs.result(_svm, plane, kernel, C, scheme, True)
    return fit


def _svm(
    plane: Plane,
    kernel: Kernel,
    C: float | None,
    scheme: Scheme,
    precise: bool,
    last: ClassesFit[SVM] | None = None,
) -> ClassesFit[SVM]:
    fits.need_both_classes(plane)
    fit = partial(fit_svm, kernel=kernel, C=fits.penalty(plane, C), precise=precise)
    starts = iter(last.model.models if last else ())
    model = fit_classes(plane.X, plane.y, lambda X, y: fit(X, y, start=next(starts, None)), scheme=scheme)
    support = [rows[each.support] for each, rows in zip(model.models, model.rows, strict=True)]
    return _scored(plane, model, plane.X[np.unique(np.concatenate(support))])


def network(plane: Plane, centers: Floats, gamma: float) -> ClassesFit[Network]:
    """One output for each class, on shared centers."""
    return _network(plane, tuple(centers.ravel().tolist()), gamma)


@cached
def _network(plane: Plane, flat: tuple[float, ...], gamma: float) -> ClassesFit[Network]:
    fits.need_both_classes(plane)
    centers = np.reshape(flat, (-1, 2))
    return _scored(
        plane, fit_classes(plane.X, plane.y, partial(fit_network, centers=centers, gamma=gamma)), centers
    )


def interpolant(plane: Plane, gamma: float) -> ClassesFit[Interpolant]:
    fits.need_an_interpolant(plane)
    quick = cached(_interpolant)(plane, gamma, fits.PATIENCE / len(plane.classes))
    if any(each.out_of_time for each in quick.model.models):
        return jobs.result(_interpolant, plane, gamma, fits.LONG_PATIENCE / len(plane.classes))
    return quick


def _interpolant(plane: Plane, gamma: float, patience: float) -> ClassesFit[Interpolant]:
    return _scored(
        plane, fit_classes(plane.X, plane.y, partial(interpolate, gamma=gamma, patience=patience)), plane.X
    )
