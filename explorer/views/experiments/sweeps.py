"""Scene → errors over a range of settings: a map of two settings, or curves against one."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import product

import numpy as np

from core import InputError
from core.classes import Scheme
from core.experiments.folds import FOLDS, held_out
from core.experiments.maps import Cell, Judge, best, network_cells, svm_cells
from explorer import datasets
from explorer.compute import jobs
from explorer.compute.cache import Call
from explorer.datasets.classes import names_of
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import fits, starts
from explorer.scene import DEFAULT, Patch, Scene
from explorer.scene.data import DataFields
from explorer.scene.experiments import ModelName, Varied
from explorer.scene.fields import KernelName
from explorer.views.experiments import grids
from explorer.views.experiments.grids import Axis
from explorer.views.experiments.pieces import Progress, gather, piece_size, split
from explorer.views.experiments.validation import Validation, validation_of
from explorer.views.parts import svms
from explorer.views.parts.cross_validation import test_error

Setting = tuple[float, float]  # γ or the degree, and then K or C

EXAMPLE = {"data": "noisy-wave"}  # Without noise there is little to overfit.
MAX_QUICK_POINTS = 300  # points up to which a map takes a few seconds at most, and starts without Run
LARGEST_SAMPLE = 500  # that a curve against N draws from a generator
STARTS = ("init", "start_seed", "starts")


@dataclass(frozen=True)
class Sweep(ABC):
    plane: Plane = field(compare=False)
    validation: Validation | None  # With one, a Cell's `e_out` is its validation error.
    progress: Progress[Cell]
    quick: bool  # if not, it waits for Run

    @property
    @abstractmethod
    def chosen(self) -> dict[ModelName, Patch]:
        """What opens each model's best cell. Nothing is chosen until the work is whole."""


@dataclass(frozen=True)
class ErrorMap(Sweep):
    """Its cells come a column after another."""

    model: ModelName
    across: Axis
    up: Axis

    @property
    def settings(self) -> list[Setting]:
        return list(product(self.across.values, self.up.values))

    @property
    def cells(self) -> Sequence[Cell]:
        return self.progress.items

    @cached_property
    def best(self) -> int | None:
        return best(self.cells)

    @property
    def chosen(self) -> dict[ModelName, Patch]:
        if self.best is None or not self.progress.whole:
            return {}
        return {self.model: self.patch(self.settings[self.best])}

    def patch(self, setting: Setting) -> Patch:
        return {**self.across.patch(setting[0]), **self.up.patch(setting[1])}


@dataclass(frozen=True)
class Curves(Sweep):
    """Its cells come a model after another."""

    models: Sequence[ModelName]
    axis: Axis

    @property
    def values(self) -> Sequence[float]:
        return self.axis.values

    @property
    def cells(self) -> dict[ModelName, Sequence[Cell]]:
        size = len(self.values)
        return {name: self.progress.items[n * size :][:size] for n, name in enumerate(self.models)}

    @property
    def chosen(self) -> dict[ModelName, Patch]:
        bests = {name: best(cells) for name, cells in self.cells.items() if self.progress.whole}
        return {name: self.axis.patch(self.values[n]) for name, n in bests.items() if n is not None}


@dataclass(frozen=True)
class Method:
    """All that decides a cell besides its points and its setting."""

    model: ModelName
    kernel: KernelName
    scheme: Scheme
    validation: Validation | None
    source: Scene  # Lloyd's algorithm starts as it does here, so that a cell is the very model that it opens


def error_map(scene: Scene, model: ModelName) -> ErrorMap:
    """Raises InputError where these points allow no map."""
    plane, validation = _scorable(scene)
    across, up = (grids.axis(scene, plane, name) for name in fields(scene, model))
    settings = tuple(product(across.values, up.values))
    quick = len(plane.points) <= MAX_QUICK_POINTS
    progress = gather(_calls(scene, plane, model, settings), quick=quick)
    return ErrorMap(plane, validation, progress, quick, model, across, up)


def curves(scene: Scene) -> Curves:
    """The settings that do not vary are the Scene's. Raises InputError where these points allow no curve."""
    (plane, validation), varied, models = _scorable(scene), against(scene), curve_models(scene)
    generated = varied == "N" and is_generated(scene)
    if varied != "N":
        axis = grids.axis(scene, plane, varied)
    elif generated:
        axis = Axis("N", grids.sizes(LARGEST_SAMPLE))
    else:
        axis = Axis("subset", grids.sizes(len(plane.points)))
    calls = [call for model in models for call in _curve_calls(scene, plane, model, axis.values)]
    quick = generated or len(plane.points) <= MAX_QUICK_POINTS
    slow = varied == "N" or ("svm" in models and kernel_of(scene) != "gaussian")
    progress = gather(calls, quick=quick, inline=quick and not slow)
    return Curves(plane, validation, progress, quick, models, axis)


def cell(scene: Scene, model: ModelName) -> Cell:
    """At the Scene's own setting, which may lie between those of a map or a curve."""
    plane, _ = _scorable(scene)
    (call,) = _calls(scene, plane, model, (setting(scene, model),))
    found: list[Cell] = jobs.result(*call, inline=kernel_of(scene) == "gaussian")
    return found[0]


def all_classes(scene: Scene) -> bool:
    """As on Compare, so that a setting has the same errors in both places."""
    return not scene.show_pair


def kernel_of(scene: Scene) -> KernelName:
    over_degree = scene.tab == "curves" and scene.against == "degree"
    return svms.kernel_name(scene, "polynomial" if over_degree else "gaussian")


def against(scene: Scene) -> Varied:
    """Only the polynomial kernel has a degree."""
    return "gamma" if scene.against == "degree" and kernel_of(scene) != "polynomial" else scene.against


def curve_models(scene: Scene) -> list[ModelName]:
    """Those that have the setting that varies."""
    both: tuple[ModelName, ...] = ("network", "svm")
    return [model for model in both if against(scene) in ("N", *fields(scene, model))]


def fields(scene: Scene, model: ModelName) -> tuple[str, str]:
    """Those that hold a Setting."""
    return ("gamma", "K") if model == "network" else (svms.KERNELS[kernel_of(scene)].setting, "C")


def setting(scene: Scene, model: ModelName) -> Setting:
    first, second = fields(scene, model)
    return getattr(scene, first) if first else 1, getattr(scene, second) or math.inf


def curve_settings(scene: Scene, model: ModelName, values: Sequence[float]) -> list[Setting]:
    return [setting(scene.model_copy(update={against(scene): value}), model) for value in values]


def is_generated(scene: Scene) -> bool:
    """Whether the Scene's N decides how many points there are."""
    return scene.points is None and datasets.DATA_SETS[datasets.recipe_of(scene).name].generator is not None


def with_points(scene: Scene, N: int) -> Scene:
    """The Scene with N points: from its generator, or a seeded choice of its own. Raising N only adds."""
    if is_generated(scene):
        return scene.model_copy(update={"N": N})
    plane = plane_of(scene)
    whole = scene.edited(plane.explicit)
    chosen = np.sort(np.random.default_rng(scene.seed).permutation(len(plane.points))[:N])
    kept = chosen if plane.index is None else plane.index[chosen]
    points, labels = (tuple(each[n] for n in kept if each) for each in (whole.points or (), whole.labels))
    return whole.model_copy(update={"points": points, "labels": labels, "classes": names_of(scene)})


def at_subset(scene: Scene) -> Scene:
    """With as many of the user's own points as were picked on the curve against N."""
    picked = scene.tab == "curves" and scene.against == "N" and not is_generated(scene)
    return with_points(scene, scene.subset) if picked and scene.subset else scene


def _scorable(scene: Scene) -> tuple[Plane, Validation | None]:
    plane = plane_of(scene)
    validation = validation_of(scene, plane)
    if len(np.unique(plane.y)) < 2:
        raise InputError(
            "An experiment needs points of both classes: choose a data set, or place them on Compare."
        )
    if validation:
        held_out(validation.split(plane), plane.y)
    return plane, validation


def _effort(validation: Validation | None) -> float:
    """How many times longer than usual a cell takes."""
    return max(validation.folds / FOLDS, 1) if validation else 1


def _only(scene: Scene, names: Iterable[str]) -> Scene:
    """A piece is known by its arguments, so they must hold nothing that leaves its result alone."""
    return DEFAULT.model_copy(update={name: getattr(scene, name) for name in names})


def _method(scene: Scene, plane: Plane, model: ModelName) -> Method:
    source = scene if model == "svm" else DEFAULT
    return Method(model, kernel_of(source), source.scheme, validation_of(scene, plane), _only(scene, STARTS))


def _curve_calls(scene: Scene, plane: Plane, model: ModelName, values: Sequence[float]) -> list[Call]:
    if scene.against != "N":
        return _calls(scene, plane, model, tuple(curve_settings(scene, model, values)))
    data, method = _only(scene, DataFields.model_fields.keys() - {"N"}), _method(scene, plane, model)
    return [(_cells_of_samples, method, data, setting(scene, model), (N,)) for N in values]


def _calls(scene: Scene, plane: Plane, model: ModelName, settings: Sequence[Setting]) -> list[Call]:
    method = _method(scene, plane, model)
    usual = (100 if method.kernel == "gaussian" and not plane.many else 20) / _effort(method.validation)
    return [
        (_cells, method, plane, piece) for piece in split(settings, piece_size(len(plane.points), int(usual)))
    ]


def _cells(method: Method, plane: Plane, settings: Sequence[Setting]) -> list[Cell]:
    judge: Judge = method.validation.split(plane) if method.validation else partial(test_error, plane)
    if method.model == "svm":
        kernel = svms.KERNELS[method.kernel].at
        return list(
            svm_cells(plane.X, plane.y, settings, judge, kernel=kernel, scheme=method.scheme, by_fold=True)
        )
    run = starts.clustering(method.source.model_copy(update={"K": max(K for _, K in settings)}), plane)
    assert run
    possible = [(gamma, min(K, len(run.starts))) for gamma, K in settings]
    return list(network_cells(plane.points, plane.labels, possible, run.starts, judge, by_fold=True))


def _cells_of_samples(method: Method, data: Scene, chosen: Setting, sizes: Sequence[int]) -> list[Cell]:
    cells = []
    for N in sizes:
        try:
            fits.need_both_classes(plane := plane_of(with_points(data, N)))
            cells += _cells(method, plane, [chosen])
        except InputError:  # A small sample may lack a class.
            cells.append(Cell())
    return cells
