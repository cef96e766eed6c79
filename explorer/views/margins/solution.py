"""The SVMs that the tabs draw, and the points that they open with."""

from core import SVM, Linear
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import fits
from explorer.fitting.fits import Fit
from explorer.frame import Control
from explorer.scene import Patch, Scene
from explorer.scene.fields import KernelName
from explorer.views.parts import models, svms

SEPARABLE = {"data": "line", "N": 20}
OVERLAPPING = {"data": "line", "N": 30, "noise": 0.1}


def kernel(scene: Scene) -> KernelName:
    """Links from before `svm_kernel` name a kernel for Soft margin and Support vectors alone."""
    return svms.kernel_name(scene, scene.margin_kernel if scene.tab in ("soft", "support") else "linear")


def carried(scene: Scene) -> Patch:
    """Such a link's kernel becomes the user's choice when they turn to another tab."""
    return {} if kernel(scene) == "linear" else {"svm_kernel": kernel(scene)}


def kernel_controls(scene: Scene, plane: Plane) -> list[Control]:
    return svms.kernel_controls(scene, plane, kernel(scene), name="margin_kernel")


def chosen(scene: Scene) -> Fit[SVM]:
    """The SVM of the tabs that offer a choice of kernel."""
    return models.svm(scene, kernel(scene))


def hard(scene: Scene) -> Fit[SVM]:
    return fits.svm(plane_of(scene), Linear(), None)
