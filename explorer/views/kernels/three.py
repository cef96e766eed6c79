"""Linear, polynomial and Gaussian SVMs on the same points."""

from dataclasses import replace
from functools import partial

from core import SVM
from explorer.datasets.plane import Plane
from explorer.fitting.fits import Fit
from explorer.frame import Layer, Table
from explorer.scene.fields import KernelName
from explorer.views.parts import controls, layers, scores, separators, shared_fits, svms
from explorer.views.parts.svms import KERNELS
from explorer.views.parts.words import counted, percent
from explorer.views.tab import FrameBuilder, Tab

THREE: tuple[KernelName, ...] = ("linear", "polynomial", "gaussian")
MARK_SCALE = 0.7  # these panels are little more than half the usual size


def draw(frame: FrameBuilder) -> None:
    scene, plane, rows = frame.scene, frame.plane, []
    remarks = {name: frame.separate_remarks() for name in THREE}
    found = {name: remarks[name].attempt(shared_fits.svm, scene, name) for name in THREE}
    # What is true of all three is noted once.
    frame.notes = [note for note in remarks["linear"].notes if all(note in r.notes for r in remarks.values())]
    for name, fit in found.items():
        degree = f" of degree {scene.kernels.degree}" if name == "polynomial" else ""
        notes = [note for note in remarks[name].notes if note not in frame.notes]
        frame.add_plane(
            layers.unnamed(_layers(plane, fit)), name, title=KERNELS[name].title + degree, notes=notes
        )
        frame.controls += KERNELS[name].sliders(scene, plane)
        rows.append([KERNELS[name].title, *_scores(frame, name, fit)])
    frame.controls += controls.c_controls(scene, low=0.001)
    head = ["", *scores.head(plane), "support vectors"]
    frame.tables = [Table("scores", head, rows, foot=scores.e_out_source(plane))]
    frame.caption, frame.formulas = _caption(found), [svms.formula(name) for name in THREE]


def _layers(plane: Plane, fit: Fit[SVM] | None) -> list[Layer]:
    size = MARK_SCALE * layers.point_size(plane)
    rings = layers.support_vectors(plane, fit.model.support_vectors if fit else plane.X[:0], 0.7)
    marks = replace(rings, size=1.5 * size + 1.5), layers.points(plane, scale=MARK_SCALE)
    return [*separators.svm_layers(plane, fit), *marks]


def _scores(frame: FrameBuilder, name: KernelName, fit: Fit[SVM] | None) -> list[str]:
    """The errors come with their counts, where there are rows to count."""
    cells = scores.cells(fit, frame, shared_fits.svm, frame.scene, name)
    if not fit:
        return [*cells, "–"]
    for n, (share, rows) in enumerate([(fit.e_in, len(frame.plane.y)), (fit.e_out, len(frame.plane.y_test))]):
        if share is not None and rows:
            count = f"{round(share * rows):,} of {rows:,}"
            cells[n] = f"{count} ({percent(share)}){scores.question_mark(fit, share)}"
    return [*cells, f"{len(fit.model.support):,}"]


def _caption(found: dict[KernelName, Fit[SVM] | None]) -> str:
    errors = {name: fit.errors for name, fit in found.items() if fit and fit.model.converged}
    if len(errors) < len(THREE):
        return ""
    result = "each gets every point right"
    if any(errors.values()):
        curved = f"the polynomial {errors['polynomial']:,} and the Gaussian {errors['gaussian']:,}"
        result = f"a line gets {counted(errors['linear'], 'point')} wrong, {curved}"
    return f"One solver, three kernels: {result}. Dashed lines are the margins, h = ±1."


TAB = Tab(
    "Three kernels",
    draw,
    {"data": "moons"},
    models={f"{name}_svm": partial(shared_fits.svm, kernel=name) for name in THREE},
    fills=True,
    question="How does the kernel shape the boundary?",
)
