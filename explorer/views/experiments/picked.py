"""The plane beside a map or a curve, with the models that the user has picked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from core import SVM, Network
from core.checks import Floats
from core.experiments.maps import Cell
from explorer.datasets import DATA_SETS
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import starts
from explorer.fitting.fits import Fit
from explorer.frame import Layer, Lines, Note, Panel
from explorer.scene import Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments import sweeps
from explorer.views.experiments.validation import validation_of
from explorer.views.parts import layers, lloyd
from explorer.views.parts.models import network, svm
from explorer.views.parts.remarks import Remarks, trusted

Fitted = Fit[Network] | Fit[SVM]

NAMES: dict[ModelName, str] = {"network": "RBF network", "svm": "SVM"}
FITS: dict[str, Callable[[Scene], Fitted]] = {
    "network": network,
    "svm": lambda scene: svm(scene, sweeps.kernel_of(scene)),
}


@dataclass(frozen=True)
class Picked:
    scene: Scene
    plane: Plane
    fitted: dict[ModelName, Fitted]  # those that could be

    def cell(self, model: ModelName, remarks: Remarks) -> Cell:
        fit = self.fitted.get(model)
        if fit is None or not trusted(fit.model):
            return Cell()
        size = len(fit.model.weights)
        if fit.e_out is not None and not validation_of(self.scene, self.plane):
            return Cell(fit.e_in, fit.e_out, size)
        return remarks.attempt(sweeps.cell, self.scene, model) or Cell(fit.e_in, np.nan, size)

    def panel(self, title: str, notes: Sequence[Note]) -> Panel:
        """Its notes have a fixed room, so the panels hold still as remarks come and go."""
        drawn: list[Layer] = []
        if self.fitted:
            drawn.append(layers.regions(self.plane, *(fit.signal for fit in self.fitted.values())))
        drawn += [boundary(name, fit.boundary) for name, fit in self.fitted.items()]
        drawn += marks(self.plane, [fit.model for fit in self.fitted.values()])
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


def marks(plane: Plane, models: Sequence[Network | SVM]) -> list[Layer]:
    """The points, which cannot be dragged here, with these models' support vectors and centers."""
    rings = [model.support_vectors for model in models if isinstance(model, SVM)]
    centers = [model.centers for model in models if isinstance(model, Network)]
    size = 0.8 * layers.point_size(plane)  # The plane is smaller here than in the other views.
    drawn: list[Layer] = [replace(layers.points(plane), handle="", size=size)]
    if rings:
        drawn.insert(0, replace(layers.support_vectors(plane, np.vstack(rings)), size=1.5 * size + 1.5))
    if centers:
        drawn.append(layers.centers(np.vstack(centers), size=6.5 if max(map(len, centers)) <= 20 else 4.5))
        drawn += layers.empty_centers(np.vstack([layers.unused(plane, xy) for xy in centers]))
    return drawn
