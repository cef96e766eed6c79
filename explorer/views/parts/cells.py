"""A model's errors at many settings: what the maps, Error curves and the sliders' curves are made of."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from core import InputError
from core.checks import Ints
from core.classes import Scheme
from core.experiments.folds import FOLDS, deal, set_aside
from core.experiments.maps import Cell, Judge, network_cells, svm_cells
from explorer.datasets.plane import Plane
from explorer.fitting import fits, starts
from explorer.scene import DEFAULT, Scene
from explorer.scene.experiments import ModelName
from explorer.scene.fields import KernelName
from explorer.views.parts import svms
from explorer.views.parts.cross_validation import test_error

Setting = tuple[float, float]  # γ or the degree, and then K or C

STARTS = ("init", "start_seed", "starts")


@dataclass(frozen=True)
class Validation:
    """Cross-validation with `folds` folds. With 1, this `share` validates; with 0, the held-out rows do."""

    folds: int
    share: float = 0.0
    run: int = 0  # each draws other folds

    def split(self, plane: Plane) -> Ints:
        """The fold of each labelled point, or −1 for one that is always fitted."""
        if self.folds == 1:
            return set_aside(plane.y, self.share, plane.seed + self.run)
        return deal(plane.y, self.folds, plane.seed + self.run)


def is_exact(plane: Plane) -> bool:
    """Whether E_out comes from the generator itself. Only then does choosing by it use nothing up."""
    return bool(plane.generator) and not len(plane.y_test)


def usual_validation(plane: Plane) -> Validation | None:
    """Outside Experiments: none on a generator, or else the validation set if there is one, or else folds."""
    return None if is_exact(plane) else Validation(0 if plane.held_out_as == "validation" else FOLDS)


def validated_count(plane: Plane) -> int:
    """How many points that error is counted on."""
    return len(plane.y_test if plane.held_out_as == "validation" else plane.y)


@dataclass(frozen=True)
class Method:
    """All that decides a cell besides its points and its setting."""

    model: ModelName
    kernel: KernelName
    scheme: Scheme
    validation: Validation | None
    source: Scene  # Lloyd's algorithm starts as it does here, so that a cell is the very model that it opens

    @property
    def fields(self) -> tuple[str, str]:
        """The Scene's names for a Setting. The first is empty for the linear kernel."""
        return svms.KERNELS[self.kernel].setting, "K" if self.model == "network" else "C"

    def settings(self, scene: Scene, varied: Mapping[str, Sequence[float]]) -> tuple[Setting, ...]:
        """The Scene's own, with the `varied` values put in."""
        first, second = (varied.get(name, [scene[name] or math.inf] if name else [1]) for name in self.fields)
        return tuple(product(first, second))


def method_of(scene: Scene, model: ModelName, kernel: KernelName, validation: Validation | None) -> Method:
    """A piece of work is known by its arguments, so they must hold nothing that leaves its result alone."""
    if model == "svm":
        return Method(model, kernel, scene.models.scheme, validation, DEFAULT)
    source = DEFAULT.replaced(**scene.select(*STARTS))
    return Method(model, "gaussian", DEFAULT.models.scheme, validation, source)


def cells_at(method: Method, plane: Plane, settings: Sequence[Setting]) -> list[Cell]:
    way = method.validation
    judge: Judge = way.split(plane) if way and way.folds else partial(test_error, plane)
    if method.model == "svm":
        kernel = svms.KERNELS[method.kernel].at
        return list(svm_cells(plane.X, plane.y, settings, judge, kernel=kernel, scheme=method.scheme))
    run = starts.clustering(method.source.replaced(K=max(K for _, K in settings)), plane)
    assert run
    possible = [(gamma, min(K, len(run.starts))) for gamma, K in settings]
    return list(network_cells(plane.points, plane.labels, possible, run.starts, judge))


def cells_or_gaps(method: Method, plane: Plane, settings: Sequence[Setting]) -> list[Cell]:
    """Empty cells where the points allow no fit."""
    try:
        fits.need_both_classes(plane)
        return cells_at(method, plane, settings)
    except InputError:
        return [Cell()] * len(settings)
