"""Scene → errors over a range of settings: a map of two settings, or curves against one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import get_args

import numpy as np

from core import InputError
from core.experiments.folds import FOLDS, held_out
from core.experiments.maps import Cell, averaged, best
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
from explorer.views.parts.words import Caption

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
    repeats: int  # runs of validation, which `progress` holds one after another

    @cached_property
    def grid(self) -> list[tuple[float, ...]]:
        """Each cell's value on each axis, a column after another."""
        return list(product(*(axis.values for axis in self.axes)))

    @cached_property
    def runs(self) -> dict[ModelName, list[Sequence[Cell]]]:
        """Each model's cells in each finished run, or else in as much of the first as is done."""
        size, items = len(self.grid), self.progress.items
        whole = size * len(self.models)
        starts = range(0, max(len(items) // whole, 1) * whole, whole)
        return {
            name: [items[start + n * size : start + (n + 1) * size] for start in starts]
            for n, name in enumerate(self.models)
        }

    @cached_property
    def cells(self) -> dict[ModelName, Sequence[Cell]]:
        return {name: averaged(runs) if len(runs) > 1 else runs[0] for name, runs in self.runs.items()}

    def ties(self, model: ModelName) -> list[int]:
        """The other cells that are as good as the model's best."""
        cells, first = self.cells[model], self.best.get(model)
        lowest = math.nan if first is None else cells[first].e_out
        return [n for n, cell in enumerate(cells) if cell.e_out == lowest and n != first]

    def unfinished(self, noun: str) -> Caption:
        """How far the work has got: in cells, which `noun` names, or in runs."""
        if self.repeats == 1:
            return self.progress.caption(noun)
        size = self.progress.total // self.repeats
        return replace(
            self.progress, items=self.progress.items[size - 1 :: size], total=self.repeats
        ).caption("runs")

    @cached_property
    def best(self) -> dict[ModelName, int]:
        """The index of each model's best cell so far, if it has one."""
        return {name: n for name, cells in self.cells.items() if (n := best(cells)) is not None}

    @property
    def chosen(self) -> dict[ModelName, Patch]:
        """What opens those cells. Nothing is chosen until the work is whole."""
        return {
            name: grids.patch(self.axes, self.grid[n]) for name, n in self.best.items() if self.progress.whole
        }


def sweep(scene: Scene) -> Sweep:
    """The settings that do not vary are the Scene's. Raises InputError where these points allow none."""
    plane, models = _scorable(scene), models_of(scene)
    axes, quick = axes_of(scene, plane), len(plane.points) <= MAX_QUICK_POINTS
    validation = validation_of(scene, plane)
    repeats = scene.experiments.repeats if validation and validation.folds else 1
    methods = [_method(scene, plane, model, run) for run in range(repeats) for model in models]
    if over_sizes(scene):
        data = Scene(data=scene.data, sample=scene.sample).replaced(N=None, step=None)
        quick = quick or is_generated(scene)
        calls: list[Call] = [
            (_cells_of_samples, method, data, setting(scene, method.model), (N,))
            for method in methods
            for N in axes[0].values
        ]
    else:
        calls = [
            call for method in methods for call in _calls(method, plane, settings(scene, method.model, axes))
        ]
    quick = quick and repeats == 1
    slow = len(axes) > 1 or over_sizes(scene) or ("svm" in models and kernel_of(scene) != "gaussian")
    progress = gather(calls, quick=quick, inline=quick and not slow)
    return Sweep(plane, validation, progress, quick, models, axes, repeats)


def axes_of(scene: Scene, plane: Plane) -> list[Axis]:
    if over_sizes(scene):
        field, most = ("N", LARGEST_SAMPLE) if is_generated(scene) else ("subset", len(plane.points))
        return [Axis(field, grids.sizes(most))]
    varied = [against(scene)] if scene.tab == "curves" else fields(scene, models_of(scene)[0])
    return [grids.axis(scene, plane, each) for each in varied]


def cell(scene: Scene, model: ModelName) -> Cell:
    """At the Scene's own setting, which may lie between those of a map or a curve."""
    plane = _scorable(scene)
    (call,) = _calls(_method(scene, plane, model), plane, (setting(scene, model),))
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
    if (validation := validation_of(scene, plane)) and validation.folds:
        held_out(validation.split(plane), plane.y)
    return plane


def _method(scene: Scene, plane: Plane, model: ModelName, run: int = 0) -> Method:
    validation = validation_of(scene, plane)
    return method_of(scene, model, kernel_of(scene), validation and replace(validation, run=run))


def _calls(method: Method, plane: Plane, settings: Sequence[Setting]) -> list[Call]:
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
