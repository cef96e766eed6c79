"""The two models that Compare sets against each other."""

from dataclasses import dataclass

from core import SVM, Clustering, Gaussian, Interpolant, Network
from explorer.datasets.plane import Plane, plane_of
from explorer.files.results import Clusters
from explorer.fitting import fits, starts
from explorer.fitting.fits import Fit
from explorer.scene import Scene
from explorer.views.parts import lloyd, models
from explorer.views.parts.remarks import Remarks


@dataclass(frozen=True)
class Models:
    plane: Plane
    run: Clustering | None  # None on an empty board, and with a center on every point
    step: int
    network: Fit[Network] | Fit[Interpolant] | None
    svm: Fit[SVM] | None

    @property
    def stepping(self) -> bool:
        """Lloyd's algorithm is still on its way."""
        return self.run is not None and self.step < len(self.run.steps) - 1


def clusters_of(scene: Scene) -> Clusters | None:
    run = None if scene.exact else starts.clustering(scene, plane_of(scene))
    return Clusters(run, lloyd.step_of(scene, run)) if run else None


def network_of(scene: Scene) -> Fit[Network] | Fit[Interpolant]:
    return (
        fits.interpolant(plane_of(scene), scene.gamma) if scene.exact else models.network(scene, clusters_of)
    )


def models_of(scene: Scene, remarks: Remarks) -> Models:
    plane = plane_of(scene)
    run = None if scene.exact else starts.clustering(scene, plane)
    step = lloyd.step_of(scene, run) if run else 0
    network: Fit[Network] | Fit[Interpolant] | None = None
    if scene.exact:
        network = remarks.attempt(fits.interpolant, plane, scene.gamma)
    elif run:
        remarks.say(lloyd.shortfall(scene, run))
        network = remarks.attempt(fits.network, plane, run.steps[step].centers, scene.gamma)
    svm = remarks.attempt(fits.svm, plane, Gaussian(scene.gamma), scene.C)
    return Models(plane, run, step, network, svm)
