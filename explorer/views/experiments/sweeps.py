"""Scene → errors over a range of settings: a map of two settings, or curves against one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import get_args

import numpy as np

from core import InputError
from core.experiments.folds import FOLDS, held_out
from core.experiments.maps import Cell, best
from explorer import datasets
from explorer.compute import jobs
from explorer.compute.cache import Call
from explorer.datasets.class_names import names_of
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import fits
from explorer.scene import Patch, Scene
from explorer.scene.experiments import ModelName, Varied
from explorer.scene.fields import KernelName
from explorer.views.experiments import grids
from explorer.views.experiments.grids import Axis
from explorer.views.experiments.pieces import Progress, gather, piece_size, split
from explorer.views.experiments.validation import validation_of
from explorer.views.parts import svms
from explorer.views.parts.cells import Method, Setting, Validation, cells_at, method_of

MAX_QUICK_POINTS = 300  # points up to which a map takes a few seconds at most, and starts without Run
LARGEST_SAMPLE = 500  # that a curve against N draws from a generator


@dataclass(frozen=True)
class Sweep:
    """A map has one model and two axes. Curves have one axis, and a model each."""

    plane: Plane = field(compare=False)
    validation: Validation | None  # With one, a Cell's `e_out` is its validation error.
    progress: Progress[Cell]
    quick: bool  # if not, it waits for Run
    models: Sequence[ModelName]
    axes: Sequence[Axis]

    @cached_property
    def grid(self) -> list[tuple[float, ...]]:
        """Each cell's value on each axis, a column after another."""
        return list(product(*(axis.values for axis in self.axes)))

    @cached_property
    def cells(self) -> dict[ModelName, Sequence[Cell]]:
        size = len(self.grid)
        return {name: self.progress.items[n * size :][:size] for n, name in enumerate(self.models)}

    @cached_property
    def best(self) -> dict[ModelName, int]:
        """The index of each model's best cell so far, if it has one."""
        return {name: n for name, cells in self.cells.items() if (n := best(cells)) is not None}

    @property
    def chosen(self) -> dict[ModelName, Patch]:
        """What opens those cells. Nothing is chosen until the work is whole."""
        return {name: self.patch(self.grid[n]) for name, n in self.best.items() if self.progress.whole}

    def patch(self, values: Sequence[float]) -> Patch:
        """A Scene's C is None for the hard margin."""
        pairs = zip(self.axes, values, strict=True)
        return {axis.field: None if math.isinf(value) else value for axis, value in pairs if axis.field}


def sweep(scene: Scene) -> Sweep:
    """The settings that do not vary are the Scene's. Raises InputError where these points allow none."""
    plane, models = _scorable(scene), models_of(scene)
    axes, quick = axes_of(scene, plane), len(plane.points) <= MAX_QUICK_POINTS
    if over_sizes(scene):
        data = Scene(data=scene.data, sample=scene.sample).replaced(N=None, step=None)
        quick = quick or is_generated(scene)
        calls: list[Call] = [
            (_cells_of_samples, _method(scene, plane, model), data, setting(scene, model), (N,))
            for model in models
            for N in axes[0].values
        ]
    else:
        calls = [
            call for model in models for call in _calls(scene, plane, model, settings(scene, model, axes))
        ]
    slow = len(axes) > 1 or over_sizes(scene) or ("svm" in models and kernel_of(scene) != "gaussian")
    progress = gather(calls, quick=quick, inline=quick and not slow)
    return Sweep(plane, validation_of(scene, plane), progress, quick, models, axes)


def axes_of(scene: Scene, plane: Plane) -> list[Axis]:
    if over_sizes(scene):
        field, most = ("N", LARGEST_SAMPLE) if is_generated(scene) else ("subset", len(plane.points))
        return [Axis(field, grids.sizes(most))]
    varied = [against(scene)] if scene.tab == "curves" else fields(scene, models_of(scene)[0])
    return [grids.axis(scene, plane, each) for each in varied]


def cell(scene: Scene, model: ModelName) -> Cell:
    """At the Scene's own setting, which may lie between those of a map or a curve."""
    (call,) = _calls(scene, _scorable(scene), model, (setting(scene, model),))
    found: list[Cell] = jobs.result(*call, inline=kernel_of(scene) == "gaussian")
    return found[0]


def kernel_of(scene: Scene) -> KernelName:
    over_degree = scene.tab == "curves" and scene.experiments.against == "degree"
    return svms.kernel_name(scene, "polynomial" if over_degree else "gaussian")


def against(scene: Scene) -> Varied:
    """Only the polynomial kernel has a degree."""
    return (
        "gamma"
        if scene.experiments.against == "degree" and kernel_of(scene) != "polynomial"
        else scene.experiments.against
    )


def over_sizes(scene: Scene) -> bool:
    return scene.tab == "curves" and scene.experiments.against == "N"


def models_of(scene: Scene) -> list[ModelName]:
    """A map's own, or on the curves those that have the setting that varies."""
    if scene.tab != "curves":
        return ["svm" if scene.tab == "svm-map" else "network"]
    return [model for model in get_args(ModelName) if against(scene) in ("N", *fields(scene, model))]


def fields(scene: Scene, model: ModelName) -> tuple[str, str]:
    """Those that hold a Setting."""
    return ("gamma", "K") if model == "network" else (svms.KERNELS[kernel_of(scene)].setting, "C")


def setting(scene: Scene, model: ModelName) -> Setting:
    first, second = fields(scene, model)
    return scene[first] if first else 1, scene[second] or math.inf


def settings(scene: Scene, model: ModelName, axes: Sequence[Axis]) -> tuple[Setting, ...]:
    """The Scene's own, with the values of the axes put in."""
    varied, own = {axis.field: axis.values for axis in axes}, setting(scene, model)
    first, second = (varied.get(name, [value]) for name, value in zip(fields(scene, model), own, strict=True))
    return tuple(product(first, second))


def is_generated(scene: Scene) -> bool:
    """Whether the Scene's N decides how many points there are."""
    return (
        scene.sample.points is None
        and datasets.DATA_SETS[datasets.recipe_of(scene).name].generator is not None
    )


def with_points(scene: Scene, N: int) -> Scene:
    """The Scene with N points: from its generator, or a seeded choice of its own. Raising N only adds."""
    if is_generated(scene):
        return scene.replaced(N=N)
    plane = plane_of(scene)
    whole = scene.edited(plane.explicit)
    chosen = np.sort(np.random.default_rng(scene.data.seed).permutation(len(plane.points))[:N])
    kept = chosen if plane.index is None else plane.index[chosen]
    points, labels = (
        tuple(each[n] for n in kept if each) for each in (whole.sample.points or (), whole.sample.labels)
    )
    return whole.replaced(points=points, labels=labels, classes=names_of(scene))


def at_subset(scene: Scene) -> Scene:
    """With as many of the user's own points as were picked on the curve against N."""
    picked = over_sizes(scene) and not is_generated(scene)
    return with_points(scene, scene.experiments.subset) if picked and scene.experiments.subset else scene


def _scorable(scene: Scene) -> Plane:
    plane = plane_of(scene)
    if len(np.unique(plane.y)) < 2:
        raise InputError("An experiment needs two classes: choose a data set, or place points on Compare.")
    if validation := validation_of(scene, plane):
        held_out(validation.split(plane), plane.y)
    return plane


def _method(scene: Scene, plane: Plane, model: ModelName) -> Method:
    return method_of(scene, model, kernel_of(scene), validation_of(scene, plane))


def _calls(scene: Scene, plane: Plane, model: ModelName, settings: Sequence[Setting]) -> list[Call]:
    method = _method(scene, plane, model)
    folds = max(method.validation.folds, FOLDS) if method.validation else FOLDS
    usual = (100 if method.kernel == "gaussian" and not plane.many else 20) * FOLDS // folds
    return [
        (cells_at, method, plane, piece) for piece in split(settings, piece_size(len(plane.points), usual))
    ]


def _cells_of_samples(method: Method, data: Scene, chosen: Setting, sizes: Sequence[int]) -> list[Cell]:
    cells = []
    for N in sizes:
        try:
            fits.need_both_classes(plane := plane_of(with_points(data, N)))
            cells += cells_at(method, plane, [chosen])
        except InputError:  # A small sample may lack a class.
            cells.append(Cell())
    return cells
