"""The plane beside a map or a curve, with the models that the user has picked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.checks import Floats
from core.experiments.maps import Cell
from explorer.datasets import DATA_SETS
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import classes, fits, starts
from explorer.fitting.classes import AnyFit
from explorer.frame import Layer, Lines, Note, Panel
from explorer.scene import Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments import sweeps
from explorer.views.experiments.validation import validation_of
from explorer.views.parts import layers, lloyd, svms
from explorer.views.parts.remarks import Remarks, trusted

NAMES: dict[ModelName, str] = {"network": "RBF network", "svm": "SVM"}


def _network(scene: Scene) -> AnyFit:
    plane = plane_of(scene)
    run = starts.clustering(scene, plane)
    return (classes.network if plane.many else fits.network)(
        plane, run.centers if run else plane.points, scene.gamma
    )


def _svm(scene: Scene) -> AnyFit:
    plane, kernel = plane_of(scene), svms.KERNELS[sweeps.kernel_of(scene)].build(scene)
    return (
        classes.svm(plane, kernel, scene.C, scene.scheme) if plane.many else fits.svm(plane, kernel, scene.C)
    )


FITS: dict[str, Callable[[Scene], AnyFit]] = {"network": _network, "svm": _svm}


@dataclass(frozen=True)
class Picked:
    scene: Scene
    plane: Plane
    fitted: dict[ModelName, AnyFit]  # those that could be

    def cell(self, model: ModelName, remarks: Remarks) -> Cell:
        fit = self.fitted.get(model)
        if fit is None or not trusted(fit.model):
            return Cell()
        size = len(fit.sources)
        if fit.e_out is not None and not validation_of(self.scene, self.plane):
            return Cell(fit.e_in, fit.e_out, size)
        return remarks.attempt(sweeps.cell, self.scene, model) or Cell(fit.e_in, np.nan, size)

    def panel(self, title: str, notes: Sequence[Note]) -> Panel:
        """Its notes have a fixed room, so the panels hold still as remarks come and go."""
        drawn: list[Layer] = []
        if self.fitted:
            drawn += layers.class_regions(self.plane, *(fit.regions for fit in self.fitted.values()))
        drawn += [boundary(name, fit.boundary) for name, fit in self.fitted.items()]
        drawn += marks(self.plane, list(self.fitted.items()))
        if self.plane.classes != DATA_SETS["wave"].classes:
            drawn += layers.class_names(self.plane)
        return layers.panel("plane", self.plane, drawn, title=title, editable=False, notes=notes)


def picked(scene: Scene, models: Sequence[ModelName], remarks: Remarks) -> Picked:
    plane = plane_of(scene)
    if len(np.unique(plane.y)) < 2:
        return Picked(scene, plane, {})
    if "network" in models and (run := starts.clustering(scene, plane)):
        remarks.say(lloyd.shortfall(scene, run))
    return Picked(scene, plane, {name: fit for name in models if (fit := remarks.attempt(FITS[name], scene))})


def boundary(model: ModelName, xy: Floats) -> Lines:
    return Lines(f"{model}-boundary", xy, model, 3, layers.NETWORK_DASH if model == "network" else ())


def marks(plane: Plane, fitted: Sequence[tuple[ModelName, AnyFit]]) -> list[Layer]:
    """The points, which cannot be dragged here, with these models' support vectors and centers."""
    rings = [fit.sources for name, fit in fitted if name == "svm"]
    centers = [fit.sources for name, fit in fitted if name == "network"]
    size = 0.8 * layers.point_size(plane)  # The plane is smaller here than in the other views.
    drawn: list[Layer] = [replace(layers.points(plane), handle="", size=size)]
    if rings:
        drawn.insert(0, replace(layers.support_vectors(plane, np.vstack(rings)), size=1.5 * size + 1.5))
    if centers:
        drawn.append(layers.centers(np.vstack(centers), size=6.5 if max(map(len, centers)) <= 20 else 4.5))
        drawn += layers.empty_centers(np.vstack([layers.unused(plane, xy) for xy in centers]))
    return drawn
