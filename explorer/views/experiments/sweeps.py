"""Scene → errors over a range of settings: a map of two settings, or curves against one."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product

import numpy as np

from core import InputError
from core.experiments.folds import FOLDS, held_out
from core.experiments.maps import Cell, averaged, best
from explorer import datasets
from explorer.compute import jobs
from explorer.compute.cache import Call
from explorer.datasets.class_names import names_of
from explorer.datasets.plane import plane_of
from explorer.scene import Patch, Scene
from explorer.scene.experiments import ModelName
from explorer.scene.fields import KernelName
from explorer.views.experiments import grids
from explorer.views.experiments.pieces import Progress, gather, piece_size, split
from explorer.views.experiments.validation import validation_of
from explorer.views.parts import svms
from explorer.views.parts.cells import Method, Setting, cells_at, cells_or_gaps, method_of
from explorer.views.parts.words import Caption

MAX_QUICK_POINTS = 300  # points up to which a map takes a few seconds at most, and starts without Run
LARGEST_SAMPLE = 500  # that a curve against N draws from a generator
NAMES: dict[ModelName, str] = {"network": "RBF network", "svm": "SVM"}
PARTS: dict[ModelName, str] = {"network": "center", "svm": "support vector"}
ONE_CLASS = "An experiment needs two classes: choose a data set, or place points on Compare."


class Plan:
    """What a Scene's tab varies. A map has one model and two axes. Curves have one axis, and a model each."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.plane, self.kernel = scene, plane_of(scene), kernel_of(scene)
        self.validation = validation_of(scene, self.plane)  # With one, a Cell's `e_out` is its error.
        self.error_name = "validation error" if self.validation else "test error"
        self.head = ["", "training error", self.error_name, "built from"]  # of a table of its models
        self.methods = {name: method_of(scene, name, self.kernel, self.validation) for name in NAMES}
        self.against = scene.experiments.against if scene.tab == "curves" else None
        if self.against == "degree" and self.kernel != "polynomial":
            self.against = "gamma"
        self.models: list[ModelName] = ["svm" if scene.tab == "svm-map" else "network"]
        if self.against:
            self.models = [name for name in NAMES if self.against in ("N", *self.methods[name].fields)]
        self.model = self.models[0]

    @cached_property
    def axes(self) -> list[grids.Axis]:
        if self.against != "N":
            varied = [self.against] if self.against else self.methods[self.model].fields
            return [grids.axis(self.scene, self.plane, each) for each in varied]
        most = LARGEST_SAMPLE if (generated := is_generated(self.scene)) else len(self.plane.points)
        return [grids.Axis("N" if generated else "subset", [*(N for N in grids.NS if most > N), most])]

    @cached_property
    def grid(self) -> list[tuple[float, ...]]:
        """Each cell's value on each axis, a column after another."""
        return list(product(*(axis.values for axis in self.axes)))

    def setting(self, model: ModelName) -> Setting:
        """The Scene's own, which may lie between those of the grid."""
        return self.methods[model].settings(self.scene, {})[0]

    def settings(self, model: ModelName) -> tuple[Setting, ...]:
        return self.methods[model].settings(self.scene, {axis.field: axis.values for axis in self.axes})

    def cell(self, model: ModelName) -> Cell:
        """At the Scene's own setting."""
        self.need_scorable()
        method, settings = self.methods[model], (self.setting(model),)
        return jobs.result(cells_at, method, self.plane, settings, inline=self.kernel == "gaussian")[0]

    def need_scorable(self) -> None:
        if len(np.unique(self.plane.y)) < 2:
            raise InputError(ONE_CLASS)
        if self.validation and self.validation.folds:
            held_out(self.validation.split(self.plane), self.plane.y)


class Sweep(Plan):
    """A Plan with its cells, as far as they are done. Raises InputError where these points allow none."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.need_scorable()
        # Runs of validation, which `progress` holds one after another.
        self.repeats = scene.experiments.repeats if self.validation and self.validation.folds else 1
        small = len(self.plane.points) <= MAX_QUICK_POINTS or self.axes[0].field == "N"
        self.quick = small and self.repeats == 1  # If not, it waits for Run.
        slow = self.against in (None, "N") or ("svm" in self.models and self.kernel != "gaussian")
        calls = [call for each in product(range(self.repeats), self.models) for call in self._calls(*each)]
        self.progress: Progress[Cell] = gather(calls, quick=self.quick, inline=self.quick and not slow)

        size, items = len(self.grid), self.progress.items
        whole = size * len(self.models)
        starts = range(0, max(len(items) // whole, 1) * whole, whole)
        # Each model's cells in each finished run, or else in as much of the first as is done.
        self.runs = {
            name: [items[start + n * size : start + (n + 1) * size] for start in starts]
            for n, name in enumerate(self.models)
        }
        self.cells = {name: averaged(runs) if len(runs) > 1 else runs[0] for name, runs in self.runs.items()}
        # The index of each model's best cell so far, if it has one.
        self.best = {name: n for name, cells in self.cells.items() if (n := best(cells)) is not None}

    def _calls(self, run: int, model: ModelName) -> list[Call]:
        validation = self.validation and replace(self.validation, run=run)
        method = replace(self.methods[model], validation=validation)
        if self.against == "N":
            data = Scene(data=self.scene.data, sample=self.scene.sample).replaced(N=None, step=None)
            return [(_cells_of_samples, method, data, self.setting(model), (N,)) for N in self.axes[0].values]
        folds = max(validation.folds, FOLDS) if validation else FOLDS
        usual = (100 if method.kernel == "gaussian" and not self.plane.many else 20) * FOLDS // folds
        pieces = split(self.settings(model), piece_size(len(self.plane.points), usual))
        return [(cells_at, method, self.plane, piece) for piece in pieces]

    @property
    def ties(self) -> list[int]:
        """A map's other cells that are as good as its best."""
        cells, first = self.cells[self.model], self.best.get(self.model)
        lowest = math.nan if first is None else cells[first].e_out
        return [n for n, cell in enumerate(cells) if cell.e_out == lowest and n != first]

    @cached_property
    def chosen(self) -> dict[ModelName, Patch]:
        """What opens the best cells. Nothing is chosen until the work is whole."""
        patches = grids.patches(self.axes)
        return {name: patches[n] for name, n in self.best.items() if self.progress.whole}

    def words(self, n: int) -> str:
        """The setting of the nth cell."""
        return grids.words(self.axes, self.grid[n])

    def unfinished(self, noun: str) -> Caption:
        """How far the work has got: in cells, which `noun` names, or in runs."""
        if self.repeats == 1:
            return self.progress.caption(noun)
        size = self.progress.total // self.repeats
        ends = self.progress.items[size - 1 :: size]
        return replace(self.progress, items=ends, total=self.repeats).caption("runs")


def kernel_of(scene: Scene) -> KernelName:
    over_degree = scene.tab == "curves" and scene.experiments.against == "degree"
    return svms.kernel_name(scene, "polynomial" if over_degree else "gaussian")


def is_generated(scene: Scene) -> bool:
    """Whether the Scene's N decides how many points there are."""
    generator = datasets.DATA_SETS[datasets.recipe_of(scene).name].generator
    return scene.sample.points is None and generator is not None


def with_points(scene: Scene, N: int) -> Scene:
    """The Scene with N points: from its generator, or a seeded choice of its own. Raising N only adds."""
    if is_generated(scene):
        return scene.replaced(N=N)
    plane = plane_of(scene)
    whole = scene.edited(plane.explicit)
    chosen = np.sort(np.random.default_rng(scene.data.seed).permutation(len(plane.points))[:N])
    kept = chosen if plane.index is None else plane.index[chosen]
    lists = whole.select("points", "labels")
    rows = {name: tuple(each[n] for n in kept if each) for name, each in lists.items()}
    return whole.replaced(**rows, classes=names_of(scene))


def at_subset(scene: Scene) -> Scene:
    """With as many of the user's own points as were picked on the curve against N."""
    picked = scene.tab == "curves" and scene.experiments.against == "N" and not is_generated(scene)
    return with_points(scene, scene.experiments.subset) if picked and scene.experiments.subset else scene


def _cells_of_samples(method: Method, data: Scene, chosen: Setting, sizes: Sequence[int]) -> list[Cell]:
    """A small sample may lack a class."""
    return [cells_or_gaps(method, plane_of(with_points(data, N)), [chosen])[0] for N in sizes]
