"""The kernels on offer, and the controls that choose an SVM."""

from collections.abc import Callable
from dataclasses import dataclass

from core import Gaussian, Kernel, Linear, Polynomial
from explorer.datasets.plane import Plane
from explorer.frame import Choice, Control, Slider
from explorer.scene import Scene
from explorer.scene.fields import MAX_DEGREE, KernelName
from explorer.views.parts import controls


@dataclass(frozen=True)
class KernelOption:
    title: str
    kind: Callable[..., Kernel]
    setting: str  # the Scene's field that `kind` takes, if it takes one
    sliders: Callable[[Scene, Plane], list[Slider]]
    formula: str
    caption: str  # under its picture around one point

    def at(self, value: float) -> Kernel:
        return self.kind(value) if self.setting else self.kind()

    def build(self, scene: Scene) -> Kernel:
        return self.at(scene[self.setting] if self.setting else 0)


KERNELS: dict[KernelName, KernelOption] = {
    "linear": KernelOption(
        "Linear",
        Linear,
        "",
        lambda scene, plane: [],
        r"K(x, x') = x \cdot x'",
        "The linear kernel ignores nearness: it grows with how far x′ reaches in the direction of x.",
    ),
    "polynomial": KernelOption(
        "Polynomial",
        Polynomial,
        "degree",
        lambda scene, plane: [degree_slider(scene)],
        r"K(x, x') = (1 + x \cdot x')^{\text{degree}}",
        "The polynomial kernel depends only on x·x′, so its contours are straight and parallel.",
    ),
    "gaussian": KernelOption(
        "Gaussian",
        Gaussian,
        "gamma",
        lambda scene, plane: [controls.gamma_slider(plane, scene.models.gamma)],
        r"K(x, x') = e^{-\gamma \lVert x - x' \rVert^2}",
        "The Gaussian kernel is a bump: 1 at x itself, fading with distance. γ sets how fast.",
    ),
}


def degree_slider(scene: Scene) -> Slider:
    return Slider("degree", "degree", scene.kernels.degree, 1, MAX_DEGREE, "whole")


def formula(name: KernelName) -> tuple[str, str]:
    return KERNELS[name].title, KERNELS[name].formula


def c_controls(scene: Scene) -> list[Control]:
    """A shorter slider than Compare's."""
    return controls.c_controls(scene, high=1e4)


def kernel_name(scene: Scene, usual: KernelName = "gaussian") -> KernelName:
    """The kernel in force on a tab: the user's choice, or until there is one, the tab's `usual`."""
    return scene.models.svm_kernel or usual


def kernel_choice(current: KernelName, field: str = "svm_kernel") -> Choice:
    options = [(each.title, {field: kernel}) for kernel, each in KERNELS.items()]
    return Choice("Kernel", options, list(KERNELS).index(current), field)


def kernel_controls(
    scene: Scene, plane: Plane, current: KernelName, field: str = "svm_kernel"
) -> list[Control]:
    """The choice of kernel, and the settings of the current one."""
    return [kernel_choice(current, field), *KERNELS[current].sliders(scene, plane)]
