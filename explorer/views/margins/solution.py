"""The SVMs that the tabs draw, what is read off them, and the points that they open with."""

from collections.abc import Callable
from typing import Any

from core import SVM
from core.separators import is_flat
from explorer.datasets.plane import Plane
from explorer.fitting.fits import Fit
from explorer.frame import Control
from explorer.scene import Patch, Scene
from explorer.scene.fields import KernelName
from explorer.views.parts import shared_fits, svms
from explorer.views.parts.words import number
from explorer.views.tab import FrameBuilder, Tab

SEPARABLE = {"data": "line", "N": 20}
OVERLAPPING = {"data": "line", "N": 30, "noise": 0.1}


def kernel(scene: Scene) -> KernelName:
    return svms.kernel_name(scene, "linear")


def kernel_controls(scene: Scene, plane: Plane) -> list[Control]:
    return svms.kernel_controls(scene, plane, kernel(scene))


def chosen(scene: Scene) -> Fit[SVM]:
    """The SVM of the tabs that offer a choice of kernel."""
    return shared_fits.svm(scene, kernel(scene))


def width(svm: SVM) -> str:
    if not svm.converged:
        return "?"
    return "∞" if is_flat(svm) or not svm.norm else number(2 / svm.norm)


def tab(
    title: str, draw: Callable[[FrameBuilder], None], example: Patch, question: str, **options: Any
) -> Tab:
    """One that offers a choice of kernel."""
    return Tab(title, draw, example, models={"svm": chosen}, question=question, kernel="linear", **options)
