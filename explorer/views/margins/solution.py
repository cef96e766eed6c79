"""The SVMs that the tabs draw."""

from core import SVM
from explorer.fitting.fits import Fit
from explorer.scene import Scene
from explorer.views.parts.svms import svm_of


def chosen(scene: Scene) -> Fit[SVM]:
    """The SVM of the tabs that offer a choice of kernel."""
    return svm_of(scene, scene.margin_kernel)


def linear(scene: Scene) -> Fit[SVM]:
    return svm_of(scene, "linear")
