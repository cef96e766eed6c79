"""The three kernels, typeset."""

from explorer.scene.margins import KernelName

FORMULAS: dict[KernelName, tuple[str, str]] = {
    "linear": ("Linear", r"K(x, x') = x \cdot x'"),
    "polynomial": ("Polynomial", r"K(x, x') = (1 + x \cdot x')^{\text{degree}}"),
    "gaussian": ("Gaussian", r"K(x, x') = e^{-\gamma \lVert x - x' \rVert^2}"),
}
