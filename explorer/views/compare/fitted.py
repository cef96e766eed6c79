"""The two models that Compare sets against each other."""

from dataclasses import dataclass, replace

from core import Clustering, Kernel
from explorer.datasets.plane import Plane, plane_of
from explorer.files.results import Clusters
from explorer.fitting import fits, starts
from explorer.fitting.fits import AnyFit
from explorer.scene import Scene
from explorer.views.parts import lloyd, svms
from explorer.views.parts.remarks import Remarks


@dataclass(frozen=True)
class Models:
    scene: Scene
    plane: Plane
    run: Clustering | None  # None on an empty board, and with a center on every point
    step: int
    network: AnyFit | None
    svm: AnyFit | None

    @property
    def fitted(self) -> dict[str, AnyFit]:
        return {name: fit for name, fit in (("network", self.network), ("svm", self.svm)) if fit}

    @property
    def stepping(self) -> bool:
        """Lloyd's algorithm is still on its way."""
        return self.run is not None and self.step < len(self.run.steps) - 1


def clusters_of(scene: Scene) -> Clusters | None:
    run = _run(scene)
    return Clusters(run, lloyd.step_of(scene, run)) if run else None


def network_of(scene: Scene) -> AnyFit:
    return _network(scene, _run(scene))


def svm_of(scene: Scene) -> AnyFit:
    return fits.svm(plane_of(scene), kernel_of(scene), scene.models.C, scene.models.scheme)


def models_of(scene: Scene, remarks: Remarks) -> Models:
    run, network = _run(scene), None
    if run:
        remarks.say(lloyd.shortfall(scene, run))
    if run or scene.models.exact:
        network = remarks.attempt(lambda: _without_advice(_network(scene, run)))
    svm = remarks.attempt(lambda: _without_advice(svm_of(scene)))
    return Models(scene, plane_of(scene), run, lloyd.step_of(scene, run) if run else 0, network, svm)


def kernel_of(scene: Scene) -> Kernel:
    return svms.KERNELS[svms.kernel_name(scene)].build(scene)


def _without_advice(fit: AnyFit) -> AnyFit:
    """Here the caption alone advises, so that a note never contradicts it."""
    return replace(fit, advice="") if fit.advice else fit


def _run(scene: Scene) -> Clustering | None:
    return None if scene.models.exact else starts.clustering(scene, plane_of(scene))


def _network(scene: Scene, run: Clustering | None) -> AnyFit:
    if not run:
        return fits.interpolant(plane_of(scene), scene.models.gamma)
    return fits.network(plane_of(scene), run.steps[lloyd.step_of(scene, run)].centers, scene.models.gamma)
