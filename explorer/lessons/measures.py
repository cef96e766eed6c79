"""The numbers that a task can require: each is computed by the solver, from the student's Scene."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from core import InputError
from core.checks import Floats
from core.margins import measure_margin
from explorer.datasets.plane import plane_of
from explorer.fitting import contours
from explorer.fitting.fits import Fit
from explorer.lessons import drawn
from explorer.lessons.drawn import Drawn
from explorer.scene import Scene
from explorer.views import tab_of
from explorer.views.compare.curves import regressions
from explorer.views.margins import straight

T = TypeVar("T")

ROUNDING = 1e-9  # of the window: the first drag writes every point out in the user's units, and back


@dataclass(frozen=True)
class Measure:
    of: Callable[[Scene, Scene], float]  # of the Scene now, and the Scene that the task starts from
    places: Collection[str] = ()  # the tabs that have it; empty for all
    unit: str = ""


def moves(now: Scene, start: Scene) -> Floats:
    """How far each point has gone, as a share of the window."""
    plane, first = plane_of(now), plane_of(start)
    if not np.array_equal(plane.labels, first.labels):
        raise InputError("A point was added, erased or flipped. Press “Start again”.")
    left, right, bottom, top = first.whole
    offsets = (first.from_user(plane.to_user(plane.points)) - first.points) / (right - left, top - bottom)
    lengths: Floats = np.hypot(*offsets.T)
    return lengths[lengths > ROUNDING]


def curve_changed(now: Scene, start: Scene) -> bool:
    """On a tab that fits a curve, whether its points differ, or which of them are held out."""
    if not (points_of := tab_of(now).points):
        return False
    after, before = points_of(now), points_of(start)
    return not (np.array_equal(after.xy, before.xy) and np.array_equal(after.test_xy, before.test_xy))


def _percent(share: float) -> float:
    """Rounded as on the screen, so that a student who reads the bound there has met it."""
    return round(100 * share, 1)


def _from(result: Drawn[T], count: Callable[[T], float], unit: str = "") -> Measure:
    return Measure(lambda now, _: count(result(now)), result.places, unit)


def _e_out(fit: Fit[Any]) -> float:
    if fit.e_out is None:
        raise InputError("These points have no test error: they have no generator and no held-out rows.")
    return _percent(fit.e_out)


def _miss(fit: regressions.Fit[Any]) -> float:
    """Rounded as on the screen."""
    return float(f"{fit.training_error:.3g}")


def _shift(result: Drawn[Fit[Any]]) -> Measure:
    def changed(now: Scene, start: Scene) -> float:
        grid = contours.grid(plane_of(start).whole)
        places = np.stack(np.meshgrid(*grid), axis=-1).reshape(-1, 2)
        before, after = (result(scene).model.predict(places) for scene in (start, now))
        return _percent(float(np.mean(before != after)))

    return Measure(changed, result.places, "%")


def _margin(now: Scene, _: Scene) -> float:
    plane = plane_of(now)
    best = straight.widest(plane)
    own = measure_margin(drawn.own_line(now), plane.X, plane.y)
    return _percent(2 * own.margin / best.width if own.separates else 0)


def _above_best(run: float, best: float) -> float:
    return _percent(run / best - 1) if best else np.inf if run else 0


MEASURES: dict[str, Measure] = {
    "network_errors": _from(drawn.network, lambda fit: fit.errors),
    "network_e_out": _from(drawn.network, _e_out, "%"),
    "network_shift": _shift(drawn.network),
    "centers": _from(drawn.network, lambda fit: len(fit.sources)),
    "svm_errors": _from(drawn.svm, lambda fit: fit.errors),
    "svm_e_out": _from(drawn.svm, _e_out, "%"),
    "svm_shift": _shift(drawn.svm),
    "support_vectors": _from(drawn.svm, lambda fit: len(fit.sources)),
    "network_miss": _from(drawn.curve_network, _miss),
    "svr_miss": _from(drawn.svr, _miss),
    "starts": _from(drawn.lloyd, lambda end: len(end.model.centers)),
    "empty_clusters": _from(drawn.lloyd, lambda end: len(end.model.empty)),
    "objective_above_best": _from(drawn.lloyd, lambda end: _above_best(end.model.objective, end.best), "%"),
    "margin_of_widest": Measure(_margin, drawn.own_line.places, "%"),
    "points_moved": Measure(lambda now, start: len(moves(now, start))),
    "longest_move": Measure(lambda now, start: _percent(moves(now, start).max(initial=0)), unit="%"),
}
MOVE_MEASURES = {"points_moved", "longest_move"}  # Only a task that requires one of these lets points move.
