"""The SVMs that the tabs draw, and the points that they open with."""

from core import SVM, Linear
from explorer.datasets.plane import plane_of
from explorer.fitting import fits
from explorer.fitting.fits import Fit
from explorer.scene import Scene
from explorer.views.parts import models

SEPARABLE = {"data": "line", "N": 20}
OVERLAPPING = {"data": "line", "N": 30, "noise": 0.1}


def chosen(scene: Scene) -> Fit[SVM]:
    """The SVM of the tabs that offer a choice of kernel."""
    return models.svm(scene, scene.margin_kernel)


def linear(scene: Scene) -> Fit[SVM]:
    return models.svm(scene, "linear")


def hard(scene: Scene) -> Fit[SVM]:
    return fits.svm(plane_of(scene), Linear(), None)
