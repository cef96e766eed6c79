"""The curves along γ, K and C: each model's errors over the slider's whole range.

A Frame only names its lines. The board asks for those that it lacks once the hand rests, a few cells in each
message, so a drag never waits for them.
"""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Literal

from core import InputError
from core.experiments.maps import Cell
from explorer.compute import cache, jobs
from explorer.datasets.plane import Plane, plane_of
from explorer.frame import Control, Entry, Frame, Slider, Trace
from explorer.scene import DEFAULT, Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments.pieces import digest, piece_size, split
from explorer.views.parts import controls, cross_validation, svms
from explorer.views.parts.cells import STARTS, cells_or_gaps, is_exact, method_of, usual_validation
from explorer.views.parts.remarks import trusted
from explorer.views.tab import Tab

Swept = Literal["gamma", "K", "C"]

SLICE = 0.012  # seconds of work after which a message is answered, so that a drag can begin
PIECE = 4  # cells that are computed together, at 100 points
MAX_INLINE_POINTS = 300  # On a larger board the cells are background jobs.
HINTS = {"gamma": "narrower bumps →", "K": "more centers →", "C": "mistakes cost more →"}
HARD = 1e300  # stands for the C of the hard margin, as JSON has no ∞
GAMMAS = (*(m * 10.0**e for e in (-1, 0, 1) for m in (1, 1.5, 2, 3, 5, 7)), 100)
CS = (*(m * 10.0**e for e in range(-2, 6) for m in (1, 3)), 1e6)
KS = (*range(1, 11), 12, 14, 17, 20, 23, 27, 31, 36, 42, controls.SLIDER_MAX_K)


@dataclass(frozen=True)
class ErrorLine:
    """An error is None where the model could not be fitted."""

    values: Sequence[float]  # of the setting, rising, with the Scene's own among them
    training: Sequence[float | None]
    test: Sequence[float | None]  # or the validation error, if its Trace says so
    whole: bool


def with_traces(drawn: Frame, tab: Tab, scene: Scene) -> Frame:
    """The Frame, with the lines that belong along each slider."""

    def traced(control: Control | Entry) -> Control | Entry:
        if not isinstance(control, Slider) or not (models := _driven(tab, scene, control.field)):
            return control
        validated, marked = not is_exact(plane), not (control.field == "K" and _is_interpolant(tab, scene))
        keys = {model: _key(tab, scene, plane, control.field, model) for model in models}
        traces = [Trace(model, key, validated, marked) for model, key in keys.items()]
        return replace(control, traces=traces, hint=HINTS[control.field])

    if not tab.error_curves:
        return drawn
    plane = plane_of(scene)
    return replace(drawn, controls=list(map(traced, drawn.controls)))


def lines(tab: Tab, scene: Scene, wanted: Sequence[tuple[Swept, ModelName]]) -> tuple[list[ErrorLine], bool]:
    """As far as they get in one slice of time, and whether a worker is at the rest."""
    stop, plane = time.perf_counter() + SLICE, plane_of(scene)
    found, pending = [], False
    for field, model in wanted:
        if model not in _driven(tab, scene, field):
            raise InputError(f"This picture has no error curve of the {model} along {field}.")
        pieces = _pieces(scene, plane, field)
        calls = [_call(tab, scene, plane, field, model, piece) for piece in pieces]
        exact = model == "network" and field == "gamma" and _is_interpolant(tab, scene)
        done, waits = _computed(calls, stop, inline=len(plane.points) <= MAX_INLINE_POINTS and not exact)
        cells = dict(zip(chain(*pieces), chain(*done), strict=False))
        values = sorted(cells)
        training, test = ([cells[at][n] if cells[at].converged else None for at in values] for n in (0, 1))
        found.append(ErrorLine(values, training, test, len(done) == len(calls)))
        pending |= waits
        if time.perf_counter() > stop:
            break
    return found, pending


def _computed(calls: Sequence[cache.Call], stop: float, *, inline: bool) -> tuple[list[list[Cell]], bool]:
    """The first results, and whether a worker is at the next."""
    if not inline:
        done = jobs.results(calls, background=True)
        return done, len(done) < len(calls)
    done, worked = [], False
    for call in calls:
        if (cells := cache.recall(call)) is None:
            if worked and time.perf_counter() > stop:
                break
            if not (found := jobs.results([call], inline=True, background=True)):
                return done, True
            cells, worked = found[0], True
        done.append(cells)
    return done, False


def _driven(tab: Tab, scene: Scene, field: str) -> list[ModelName]:
    width = svms.KERNELS[svms.kernel_name(scene, tab.kernel)].setting
    fields: dict[ModelName, tuple[str, ...]] = {"network": ("gamma", "K"), "svm": (width, "C")}
    traced = tab.models if tab.error_curves and field in HINTS else {}
    return [model for model in fields if model in traced and field in fields[model]]


def _pieces(scene: Scene, plane: Plane, field: Swept) -> list[Sequence[float]]:
    """The Scene's own value is a piece by itself, so that the others stay as the slider moves."""
    scale, N = controls.gamma_scale(plane), len(plane.points)
    every = {"gamma": [gamma * scale for gamma in GAMMAS], "K": KS, "C": CS}[field]
    values = [*every[: -1 : 1 if N <= 500 else 2], every[-1]]
    rounded = tuple(value if field == "K" else float(f"{value:.2g}") for value in values)
    return [*split(rounded, piece_size(N, PIECE)), (scene[field] or HARD,)]


def _key(tab: Tab, scene: Scene, plane: Plane, field: str, model: ModelName) -> str:
    """It changes just when the line does."""
    points = plane.digest, plane.whole, plane.generator, plane.noise, plane.seed, usual_validation(plane)
    kernel = svms.kernel_name(scene, tab.kernel)
    names = (svms.KERNELS[kernel].setting, "C", "scheme") if model == "svm" else ("gamma", "K", *STARTS)
    how = kernel if model == "svm" else _departures(tab, scene, field)
    return digest((points, field, how, [scene[name] for name in names if name and name != field]))


def _departures(tab: Tab, scene: Scene, field: str) -> dict[str, Any]:
    """From the plain network on Lloyd's final centers, once this slider has moved."""
    kept = [name for name in tab.network_options if not (field == "K" and name in controls.K_CHOSEN)]
    return {name: scene[name] for name in kept if scene[name] != DEFAULT[name]}


def _is_interpolant(tab: Tab, scene: Scene) -> bool:
    return "exact" in tab.network_options and scene.models.exact


def _call(
    tab: Tab, scene: Scene, plane: Plane, field: Swept, model: ModelName, values: Sequence[float]
) -> cache.Call:
    if model == "network" and _departures(tab, scene, field):
        moved = {**(controls.K_CHOSEN if field == "K" else {}), field: values[0]}
        rest = cross_validation.bare(scene.replaced(**moved, C=None))
        return _refitted, tab.models[model], rest, field, values
    method = method_of(scene, model, svms.kernel_name(scene, tab.kernel), usual_validation(plane))
    settings = method.settings(scene, {field: [math.inf if at == HARD else at for at in values]})
    return cells_or_gaps, method, plane, settings  # The Frame's notes explain a gap.


def _refitted(refit: Callable[[Scene], Any], scene: Scene, field: str, values: Sequence[float]) -> list[Cell]:
    """A network that a map knows nothing of is fitted by its own tab."""
    validation = usual_validation(plane_of(scene))

    def cell(at: Scene) -> Cell:
        try:
            fit = refit(at)
            e_out = cross_validation.over_folds(refit, at) if validation and validation.folds else fit.e_out
        except InputError:
            return Cell()
        return Cell(fit.e_in, e_out) if trusted(fit.model) else Cell()

    return [cell(scene.replaced(**{field: value})) for value in values]
