"""Linear, polynomial and Gaussian SVMs on the same points."""

from dataclasses import replace
from functools import partial

from core import SVM
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting.fits import Fit
from explorer.frame import Frame, Panel, Table
from explorer.scene import Scene
from explorer.scene.fields import KernelName
from explorer.views.parts import controls, frames, layers, scores, separators, shared_fits, svms
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.svms import KERNELS
from explorer.views.parts.words import counted, percent
from explorer.views.tab import Tab

THREE: tuple[KernelName, ...] = ("linear", "polynomial", "gaussian")
MARK_SCALE = 0.7  # these panels are little more than half the usual size


def draw(scene: Scene) -> Frame:
    plane = plane_of(scene)
    remarks = {name: Remarks() for name in THREE}
    found = {name: remarks[name].attempt(shared_fits.svm, scene, name) for name in THREE}
    # What is true of all three is noted once.
    shared = [note for note in remarks["linear"].notes if all(note in r.notes for r in remarks.values())]
    for each in remarks.values():
        each.notes = [note for note in each.notes if note not in shared]
    rows = [_row(scene, plane, name, fit, remarks[name]) for name, fit in found.items()]
    return frames.editable(
        plane,
        [_panel(scene, plane, name, fit, remarks[name]) for name, fit in found.items()],
        layout="wide",
        controls=[
            *(slider for name in THREE for slider in KERNELS[name].sliders(scene, plane)),
            *controls.c_controls(scene, low=0.001),
        ],
        tables=[
            Table(
                "scores", ["", *scores.head(plane), "support vectors"], rows, foot=scores.e_out_source(plane)
            )
        ],
        notes=shared,
        caption=_caption(found),
        formulas=[svms.formula(name) for name in THREE],
        pending=any(each.pending for each in remarks.values()),
    )


def _panel(scene: Scene, plane: Plane, name: KernelName, fit: Fit[SVM] | None, remarks: Remarks) -> Panel:
    size = MARK_SCALE * layers.point_size(plane)
    rings = layers.support_vectors(plane, fit.model.support_vectors if fit else plane.X[:0], 0.7)
    drawn = [
        *separators.svm_layers(plane, fit),
        replace(rings, size=1.5 * size + 1.5),
        replace(layers.points(plane), size=size),
    ]
    title = f"Polynomial of degree {scene.kernels.degree}" if name == "polynomial" else KERNELS[name].title
    return layers.panel(name, plane, layers.unnamed(drawn), title=title, notes=remarks.notes)


def _row(scene: Scene, plane: Plane, name: KernelName, fit: Fit[SVM] | None, remarks: Remarks) -> list[str]:
    """The errors come with their counts, where there are rows to count."""
    cells = scores.cells(fit, remarks, shared_fits.svm, scene, name)
    if not fit:
        return [KERNELS[name].title, *cells, "–"]
    for n, (share, rows) in enumerate([(fit.e_in, len(plane.y)), (fit.e_out, len(plane.y_test))]):
        if share is not None and rows:
            cells[n] = (
                f"{round(share * rows):,} of {rows:,} ({percent(share)}){scores.question_mark(fit, share)}"
            )
    return [KERNELS[name].title, *cells, f"{len(fit.model.support):,}"]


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
