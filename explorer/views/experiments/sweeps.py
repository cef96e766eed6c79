"""Scene → errors over a range of settings: a map of two settings, or curves against one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np

from core import InputError
from core.experiments.folds import FOLDS, deal, held_out
from core.experiments.maps import Cell, Judge, best, network_cells, svm_cells
from core.model import Model
from explorer import datasets, fits, starts
from explorer.memo import remembered
from explorer.plane import Plane, plane_of
from explorer.scene import DEFAULT, Scene
from explorer.scene.data import DataFields
from explorer.scene.experiments import ModelName, Varied
from explorer.views.experiments import grids
from explorer.views.experiments.pieces import Call, Progress, gather, split
from explorer.views.parts import controls, scores

Setting = tuple[float, float]  # γ, and then K or C

QUICK = 300  # points up to which a map takes a few seconds at most, and starts unasked
INSTANT = 150  # points up to which a curve is computed within its frame, and so follows the sliders
LARGEST_SAMPLE = 500  # that a curve against N draws from a generator, unless the Scene's own is larger
PIECE = 1_000_000  # cells × N² that take about a tenth of a second
STARTS = ("init", "start_seed", "starts")
MODELS: dict[Varied, tuple[ModelName, ...]] = {
    "gamma": ("network", "svm"),
    "K": ("network",),
    "C": ("svm",),
    "N": ("network", "svm"),
}


@dataclass(frozen=True)
class Landscape:
    model: ModelName
    gammas: Sequence[float]
    others: Sequence[float]  # the values of K or C
    progress: Progress[Cell]  # a γ after another

    @property
    def settings(self) -> list[Setting]:
        return list(product(self.gammas, self.others))

    @property
    def cells(self) -> Sequence[Cell]:
        return self.progress.items

    @property
    def best(self) -> int | None:
        return best(self.cells)


@dataclass(frozen=True)
class Curves:
    against: Varied
    values: Sequence[float]
    progress: Progress[Cell]  # a model after another

    @property
    def cells(self) -> dict[ModelName, Sequence[Cell]]:
        size = len(self.values)
        return {name: self.progress.items[n * size :][:size] for n, name in enumerate(MODELS[self.against])}


def landscape(scene: Scene, model: ModelName, *, at_once: bool = False) -> Landscape:
    """Raises InputError where these points allow no map."""
    plane = _scorable(plane_of(scene))
    gammas, others = _values(plane, "gamma"), _values(plane, "K" if model == "network" else "C")
    settings = tuple(product(gammas, others))
    limit = len(settings) if at_once or is_quick(plane) else scene.cell_limit
    calls = _calls(scene, plane, model, settings)
    return Landscape(model, gammas, others, gather(calls, len(settings), limit, at_once=at_once))


def curves(scene: Scene, *, at_once: bool = False) -> Curves:
    """The settings that do not vary are the Scene's. Raises InputError where these points allow no curve."""
    plane = _scorable(plane_of(scene))
    models, calls = MODELS[scene.against], []
    if scene.against == "N":
        values: Sequence[float] = (sizes := _sizes(scene, plane))
        for model in models:
            # Only what decides the curve may name its jobs, or picking an N would compute it anew.
            source = _source(scene, model).model_copy(update={"N": None})
            calls += [(_cell_of_sample, (source, N, model, setting(scene, model))) for N in sizes]
    else:
        values = _values(plane, scene.against)
        for model in models:
            gamma, other = setting(scene, model)
            settings = tuple((v, other) if scene.against == "gamma" else (gamma, v) for v in values)
            calls += _calls(scene, plane, model, settings)
        at_once |= len(plane.points) <= INSTANT
    total = len(models) * len(values)
    limit = total if at_once or is_quick(plane) else scene.cell_limit
    return Curves(scene.against, values, gather(calls, total, limit, at_once=at_once))


def setting(scene: Scene, model: ModelName) -> Setting:
    return scene.gamma, scene.K if model == "network" else scene.C or math.inf


def is_quick(plane: Plane) -> bool:
    return len(plane.points) <= QUICK


def e_out_source(plane: Plane) -> str:
    return (
        f"E_out is estimated by {FOLDS}-fold cross-validation."
        if _by_folds(plane)
        else scores.e_out_source(plane)
    )


def is_generated(scene: Scene) -> bool:
    """Whether the Scene's N decides how many points there are."""
    return scene.points is None and datasets.DATA_SETS[datasets.recipe_of(scene).name].generator is not None


def with_points(scene: Scene, N: int) -> Scene:
    """The Scene with N points: from its generator, or else a seeded choice of its own. Raising N only adds."""
    if is_generated(scene):
        return scene.model_copy(update={"N": N})
    plane = plane_of(scene)
    whole = scene.edited({name: _plain(value) for name, value in plane.spelled_out.items()})
    points = whole.points or ()
    chosen = np.sort(np.random.default_rng(scene.seed).permutation(len(points))[:N])
    labels = plane.labels[chosen].astype(int).tolist()
    return whole.model_copy(update={"points": tuple(points[n] for n in chosen), "labels": tuple(labels)})


def _plain(value: object) -> object:
    return value.tolist() if isinstance(value, np.ndarray) else value


def _by_folds(plane: Plane) -> bool:
    return not (len(plane.y_test) or plane.generator)


def _scorable(plane: Plane) -> Plane:
    if len(np.unique(plane.y)) < 2:
        raise InputError(
            "An experiment needs points of both classes: choose a data set, or place them on Compare."
        )
    if _by_folds(plane):
        held_out(deal(plane.y), plane.y)
    return plane


def _values(plane: Plane, varied: Varied) -> Sequence[float]:
    N = len(plane.points)
    if varied == "gamma":
        return grids.gamma_values(N, controls.gamma_slider(plane, 1, low=1).low)
    return grids.c_values(N) if varied == "C" else grids.k_values(N, _distinct(plane)) or (1,)


@remembered
def _distinct(plane: Plane) -> int:
    return len(np.unique(plane.points.view(complex)))


def _sizes(scene: Scene, plane: Plane) -> list[int]:
    most = max(len(plane.points), LARGEST_SAMPLE if is_generated(scene) else 0)
    return [N for N in grids.NS if most > N] + [most]


def _source(scene: Scene, model: ModelName) -> Scene:
    """The Scene's points and, for a network, its starts."""
    names = (*DataFields.model_fields, *(STARTS if model == "network" else ()))
    return DEFAULT.model_copy(update={name: getattr(scene, name) for name in names})


def _calls(scene: Scene, plane: Plane, model: ModelName, settings: Sequence[Setting]) -> list[Call[Cell]]:
    size = min(max(PIECE // len(plane.points) ** 2, 1), 100)
    first = (
        DEFAULT.model_copy(update={name: getattr(scene, name) for name in STARTS})
        if model == "network"
        else None
    )
    return [(_cells, (plane, first, piece)) for piece in split(settings, size)]


def _cells(plane: Plane, first: Scene | None, settings: Sequence[Setting]) -> list[Cell]:
    """Of a network that starts as the Scene `first` does, or else of an SVM."""
    judge: Judge = deal(plane.y, seed=plane.seed) if _by_folds(plane) else partial(_e_out, plane)
    most = max(other for _, other in settings)
    run = first and starts.clustering(first.model_copy(update={"K": most}), plane)
    if not run:
        return list(svm_cells(plane.X, plane.y, settings, judge))
    possible = [(gamma, min(K, len(run.starts))) for gamma, K in settings]
    return list(network_cells(plane.points, plane.labels, possible, run.starts, judge))


def _e_out(plane: Plane, model: Model) -> float:
    return math.nan if (e_out := fits.e_out(plane, model)) is None else e_out


def _cell_of_sample(source: Scene, N: int, model: ModelName, chosen: Setting) -> list[Cell]:
    try:
        plane = _scorable(plane_of(with_points(source, N)))
    except InputError:  # A small sample may lack a class.
        return [Cell()]
    return _cells(plane, source if model == "network" else None, [chosen])
