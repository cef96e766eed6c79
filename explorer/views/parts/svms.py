"""The SVM that a Scene describes, and the controls that choose its kernel."""

from core import SVM, Gaussian, Kernel, Linear, Polynomial
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import fits
from explorer.fitting.fits import Fit
from explorer.frame import Control, Slider
from explorer.scene import Scene
from explorer.scene.fields import MAX_DEGREE
from explorer.scene.margins import KernelName
from explorer.views.parts import controls

KERNELS: dict[KernelName, str] = {"linear": "Linear", "polynomial": "Polynomial", "gaussian": "Gaussian"}


def kernel_of(scene: Scene, name: KernelName) -> Kernel:
    if name == "gaussian":
        return Gaussian(scene.gamma)
    return Polynomial(scene.degree) if name == "polynomial" else Linear()


def svm_of(scene: Scene, name: KernelName) -> Fit[SVM]:
    """Raises InputError if it cannot be fitted, and `jobs.Pending` while a worker is at it."""
    return fits.svm(plane_of(scene), kernel_of(scene, name), scene.C)


def c_controls(scene: Scene) -> list[Control]:
    """A shorter slider than Compare's."""
    return controls.c_controls(scene, high=1e4)


def kernel_sliders(scene: Scene, plane: Plane, name: KernelName) -> list[Slider]:
    """The kernel's own setting, if it has one."""
    if name == "gaussian":
        return [controls.gamma_slider(plane, scene.gamma)]
    return [Slider("degree", "degree", scene.degree, 1, MAX_DEGREE, "whole")] if name == "polynomial" else []


def kernel_controls(scene: Scene, plane: Plane, field: str) -> list[Control]:
    """A choice of the kernel that the Scene names in `field`, and its setting."""
    sliders = kernel_sliders(scene, plane, getattr(scene, field))
    return [controls.choice("Kernel", scene, field, KERNELS), *sliders]
