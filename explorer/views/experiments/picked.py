"""The plane beside a map or a curve, with the models that the user has picked."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from core.checks import Floats
from core.experiments.maps import Cell
from explorer.datasets import SIGNS
from explorer.datasets.plane import Plane
from explorer.fitting import starts
from explorer.fitting.fits import AnyFit
from explorer.frame import Layer, Lines, Panel
from explorer.scene import Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments import sweeps
from explorer.views.parts import layers, lloyd, shared_fits
from explorer.views.parts.remarks import Remarks, trusted

FITS: dict[str, Callable[[Scene], AnyFit]] = {
    "network": shared_fits.network,
    "svm": lambda scene: shared_fits.svm(scene, sweeps.kernel_of(scene)),
}


class Picked(sweeps.Plan):
    """The models at a Scene's own setting. `fitted` holds those that could be."""

    def __init__(self, scene: Scene, remarks: Remarks) -> None:
        super().__init__(scene)
        models = self.models if len(np.unique(self.plane.y)) > 1 else []
        if "network" in models and (run := starts.clustering(scene, self.plane)):
            remarks.say(lloyd.shortfall(scene, run))
        self.fitted = {name: fit for name in models if (fit := remarks.attempt(FITS[name], scene))}
        self.remarks = remarks

    def score(self, found: sweeps.Sweep, model: ModelName, values: tuple[float, ...]) -> Cell:
        """The sweep's own cell, if these values are on its grid."""
        if cell := dict(zip(found.grid, found.cells[model], strict=False)).get(values):
            return cell
        fit = self.fitted.get(model)
        if fit is None or not trusted(fit.model):
            return Cell()
        if fit.e_out is not None and not found.validation:
            return Cell(fit.e_in, fit.e_out, len(fit.sources))
        validated = self.remarks.attempt(self.cell, model) if found.repeats == 1 else None
        return validated or Cell(fit.e_in, np.nan, len(fit.sources))

    def panel(self, title: str, *, movable: bool = False) -> Panel:
        fitted, plane = self.fitted, self.plane
        drawn = layers.class_regions(plane, *(fit.regions for fit in fitted.values())) if fitted else []
        drawn += [boundary(name, fit.boundary) for name, fit in fitted.items()]
        drawn += marks(plane, list(fitted.items()), movable=movable)
        if plane.classes != SIGNS:
            drawn += layers.class_names(plane)
        return layers.panel("plane", plane, drawn, title=title, editable=False, notes=self.remarks.notes)


def boundary(model: ModelName, xy: Floats) -> Lines:
    return Lines(f"{model}-boundary", xy, model, 3, layers.NETWORK_DASH if model == "network" else ())


def marks(plane: Plane, fitted: Sequence[tuple[ModelName, AnyFit]], *, movable: bool = False) -> list[Layer]:
    """The points, with these models' support vectors and centers."""
    rings = [fit.sources for name, fit in fitted if name == "svm"]
    centers = [fit.sources for name, fit in fitted if name == "network"]
    size = 0.8 * layers.point_size(plane)  # The plane is smaller here than in the other views.
    drawn: list[Layer] = [replace(layers.points(plane), handle="points" if movable else "", size=size)]
    if rings:
        drawn.insert(0, replace(layers.support_vectors(plane, np.vstack(rings)), size=1.5 * size + 1.5))
    if centers:
        drawn.append(layers.centers(np.vstack(centers), size=6.5 if max(map(len, centers)) <= 20 else 4.5))
        drawn += layers.empty_centers(np.vstack([layers.unused(plane, xy) for xy in centers]))
    return drawn
