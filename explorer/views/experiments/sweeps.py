"""Scene → errors over a range of settings: a map of two settings, or curves against one."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product

import numpy as np

from core import InputError
from core.experiments.folds import FOLDS, deal, held_out
from core.experiments.maps import Cell, Judge, best, network_cells, svm_cells
from core.model import Model
from explorer import datasets
from explorer.compute import jobs
from explorer.compute.cache import Call, cached
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import fits, starts
from explorer.scene import DEFAULT, Scene
from explorer.scene.data import DataFields
from explorer.scene.experiments import ModelName, Varied
from explorer.views.experiments import grids
from explorer.views.experiments.pieces import Progress, gather, piece_size, split
from explorer.views.parts import controls, scores

Setting = tuple[float, float]  # γ, and then K or C

EXAMPLE = {"data": "noisy-wave"}  # Without noise there is little to overfit.
QUICK = 300  # points up to which a map takes a few seconds at most, and starts unasked
CURVE_SECONDS = 2e-4  # for each point
LARGEST_SAMPLE = 500  # that a curve against N draws from a generator
STARTS = ("init", "start_seed", "starts")
MODELS: dict[Varied, tuple[ModelName, ...]] = {
    "gamma": ("network", "svm"),
    "K": ("network",),
    "C": ("svm",),
    "N": ("network", "svm"),
}


@dataclass(frozen=True)
class ErrorMap:
    model: ModelName
    gammas: Sequence[float]
    others: Sequence[float]  # the values of K or C
    progress: Progress[Cell]  # a γ after another
    quick: bool  # if not, it waits for Run

    @property
    def settings(self) -> list[Setting]:
        return list(product(self.gammas, self.others))

    @property
    def cells(self) -> Sequence[Cell]:
        return self.progress.items

    @cached_property
    def best(self) -> int | None:
        return best(self.cells)


@dataclass(frozen=True)
class Curves:
    against: Varied
    values: Sequence[float]
    progress: Progress[Cell]  # a model after another
    quick: bool

    @property
    def cells(self) -> dict[ModelName, Sequence[Cell]]:
        size = len(self.values)
        return {name: self.progress.items[n * size :][:size] for n, name in enumerate(MODELS[self.against])}


def error_map(scene: Scene, model: ModelName) -> ErrorMap:
    """Raises InputError where these points allow no map."""
    plane = _scorable(plane_of(scene))
    gammas, others = _values(plane, "gamma"), _values(plane, "K" if model == "network" else "C")
    settings = tuple(product(gammas, others))
    quick = len(plane.points) <= QUICK
    progress = gather(scene, "cell_limit", _calls(scene, plane, model, settings), quick * len(settings))
    return ErrorMap(model, gammas, others, progress, quick)


def curves(scene: Scene) -> Curves:
    """The settings that do not vary are the Scene's. Raises InputError where these points allow no curve."""
    plane, against = _scorable(plane_of(scene)), scene.against
    generated = against == "N" and is_generated(scene)
    values = _sizes(LARGEST_SAMPLE) if generated else _values(plane, against)
    calls = [call for model in MODELS[against] for call in _curve_calls(scene, plane, model, values)]
    total, quick = len(MODELS[against]) * len(values), generated or len(plane.points) <= QUICK
    seconds = math.inf if against == "N" else CURVE_SECONDS * len(plane.points)
    return Curves(against, values, gather(scene, "cell_limit", calls, quick * total, seconds), quick)


def cell(scene: Scene, model: ModelName) -> Cell:
    """At the Scene's own setting, which may lie between those of a map or a curve."""
    plane = _scorable(plane_of(scene))
    (call,) = _calls(scene, plane, model, (setting(scene, model),))
    found: list[Cell] = jobs.result(*call, seconds=(FOLDS + 1) * fits.SVM_SECONDS * len(plane.y))
    return found[0]


def setting(scene: Scene, model: ModelName) -> Setting:
    return scene.gamma, scene.K if model == "network" else scene.C or math.inf


def e_out_source(plane: Plane) -> str:
    if _by_folds(plane):
        return f"The test error, E_out, is estimated by {FOLDS}-fold cross-validation."
    return scores.e_out_source(plane)


def is_exact(plane: Plane) -> bool:
    """Whether E_out comes from the generator itself, and not from a few points."""
    return bool(plane.generator) and not len(plane.y_test)


def is_generated(scene: Scene) -> bool:
    """Whether the Scene's N decides how many points there are."""
    return scene.points is None and datasets.DATA_SETS[datasets.recipe_of(scene).name].generator is not None


def with_points(scene: Scene, N: int) -> Scene:
    """The Scene with N points: from its generator, or a seeded choice of its own. Raising N only adds."""
    if is_generated(scene):
        return scene.model_copy(update={"N": N})
    plane = plane_of(scene)
    whole = scene.edited(plane.explicit)
    points = whole.points or ()
    chosen = np.sort(np.random.default_rng(scene.seed).permutation(len(points))[:N])
    labels = plane.labels[chosen].astype(int).tolist()
    return whole.model_copy(update={"points": tuple(points[n] for n in chosen), "labels": tuple(labels)})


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
    if varied == "N":
        return _sizes(N)
    if varied == "gamma":
        return grids.gamma_values(N, controls.gamma_scale(plane))
    return grids.c_values(N) if varied == "C" else grids.k_values(N, _distinct(plane)) or (1,)


@cached
def _distinct(plane: Plane) -> int:
    return len(starts.distinct_points(plane))


def _sizes(most: int) -> list[int]:
    return [N for N in grids.NS if most > N] + [most]


def _only(scene: Scene, names: Iterable[str]) -> Scene:
    """A piece is known by its arguments, so they must hold nothing that leaves its result alone."""
    return DEFAULT.model_copy(update={name: getattr(scene, name) for name in names})


def _curve_calls(scene: Scene, plane: Plane, model: ModelName, values: Sequence[float]) -> list[Call]:
    gamma, other = setting(scene, model)
    if scene.against == "N":
        source = _only(scene, {*DataFields.model_fields, *STARTS} - {"N"})
        return [(_cells_of_samples, source, model, (gamma, other), (N,)) for N in values]
    settings = tuple((value, other) if scene.against == "gamma" else (gamma, value) for value in values)
    return _calls(scene, plane, model, settings)


def _calls(scene: Scene, plane: Plane, model: ModelName, settings: Sequence[Setting]) -> list[Call]:
    source, size = _only(scene, STARTS), piece_size(len(plane.points), 100)
    return [(_cells, source, plane, model, piece) for piece in split(settings, size)]


def _cells(source: Scene, plane: Plane, model: ModelName, settings: Sequence[Setting]) -> list[Cell]:
    """Lloyd's algorithm starts as it does in `source`, so that a cell is the very model that it opens."""
    judge: Judge = deal(plane.y, seed=plane.seed) if _by_folds(plane) else partial(_e_out, plane)
    if model == "svm":
        return list(svm_cells(plane.X, plane.y, settings, judge))
    run = starts.clustering(source.model_copy(update={"K": max(K for _, K in settings)}), plane)
    assert run
    possible = [(gamma, min(K, len(run.starts))) for gamma, K in settings]
    return list(network_cells(plane.points, plane.labels, possible, run.starts, judge))


def _e_out(plane: Plane, model: Model) -> float:
    return math.nan if (e_out := fits.e_out(plane, model)) is None else e_out


def _cells_of_samples(source: Scene, model: ModelName, chosen: Setting, sizes: Sequence[int]) -> list[Cell]:
    cells = []
    for N in sizes:
        try:
            cells += _cells(source, _scorable(plane_of(with_points(source, N))), model, [chosen])
        except InputError:  # A small sample may lack a class.
            cells.append(Cell())
    return cells
