"""A kernel's matrix, and its eigenvalues, which are never negative."""

import numpy as np

from explorer.datasets.plane import plane_of
from explorer.scene import Scene
from explorer.views.kernels import gram
from explorer.views.parts import svms
from explorer.views.parts.words import counted
from explorer.views.tab import FrameBuilder, Tab

MERCER = ("Mercer's condition", r"\text{no eigenvalue of } [K(x_n, x_m)] \text{ is negative}")


def matrix_of(scene: Scene) -> gram.Gram:
    """Raises InputError if there are no labelled points, or if the kernel overflows."""
    return gram.gram_of(plane_of(scene), svms.KERNELS[scene.kernels.kernel].build(scene).matrix)


def draw(frame: FrameBuilder) -> None:
    scene = frame.scene
    gram.add_panels(frame, found := frame.attempt(matrix_of, scene))
    frame.controls += svms.kernel_controls(scene, frame.plane, scene.kernels.kernel, "kernel")
    frame.caption = _caption(found) if found else ""
    frame.formulas = [svms.formula(scene.kernels.kernel), MERCER]


def _caption(found: gram.Gram) -> str:
    values, rank = found.spectrum.eigenvalues, found.spectrum.rank
    if not found.spectrum.valid:
        return f"Only rounding has pushed {np.count_nonzero(values < 0)} of these eigenvalues below 0."
    if rank == len(values):
        return "Every eigenvalue is above 0, however slightly: each point has a dimension of its own."
    return (
        f"No eigenvalue is negative. To float64's precision, the points fill {counted(rank, 'dimension')} "
        "of the kernel's space: one for each eigenvalue above 0."
    )


TAB = Tab("Kernel matrix", draw, gram.EXAMPLE, question="What does the SVM see of the points?", rare=True)
