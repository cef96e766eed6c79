"""The SVMs that the tabs draw."""

from core import SVM
from explorer.fits import Fit
from explorer.scene import Scene
from explorer.views.parts.machines import machine_of


def chosen(scene: Scene) -> Fit[SVM]:
    """The SVM of the tabs that offer a choice of kernel."""
    return machine_of(scene, scene.margin_kernel)


def linear(scene: Scene) -> Fit[SVM]:
    return machine_of(scene, "linear")
