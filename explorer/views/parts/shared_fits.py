"""The clusters and the models that several tabs show, as functions of the Scene."""

from core import SVM, Clustering, Network
from explorer.datasets.plane import plane_of
from explorer.files.results import Clusters
from explorer.fitting import fits, starts
from explorer.scene import Scene
from explorer.scene.fields import KernelName
from explorer.views.parts import svms


def settled(run: Clustering | None) -> Clusters | None:
    return Clusters(run, len(run.steps) - 1) if run else None


def clusters(scene: Scene) -> Clusters | None:
    return settled(starts.clustering(scene, plane_of(scene)))


def network(scene: Scene) -> fits.Fit[Network]:
    run = starts.clustering(scene, plane := plane_of(scene))
    return fits.network(plane, run.centers if run else plane.points, scene.models.gamma)


def svm(scene: Scene, kernel: KernelName = "gaussian") -> fits.Fit[SVM]:
    return fits.svm(plane_of(scene), svms.KERNELS[kernel].build(scene), scene.models.C, scene.models.scheme)
