"""The plane lifted to a bowl, where a flat cut is a circle."""

from dataclasses import dataclass

import numpy as np

from core import SVM, InputError, Linear, NotSeparable, fit_svm
from core.checks import Floats
from core.features import BowlCut, lift
from core.margins import svm_line
from core.separators import is_flat, slice_of_box
from explorer.compute import jobs
from explorer.datasets import EDGE
from explorer.datasets.plane import SQUARE, Plane, plane_of
from explorer.fitting import fits
from explorer.frame import Chart, Layer
from explorer.scene import Scene
from explorer.views.parts import charts, controls, layers, svms
from explorer.views.parts.remarks import Remarks, doubt
from explorer.views.parts.words import counted
from explorer.views.tab import FrameBuilder, Tab

RESCALED = "Before the lift, the window is moved and scaled to run from about −1 to 1."
NO_PLANE = "No plane separates the lifted points, so no hard margin exists. Use a finite C."
FORMULAS = [
    ("The lift", r"\varphi(x) = (x_1,\ x_2,\ x_1^2 + x_2^2)"),
    ("A plane up there", r"h(x) = w \cdot \varphi(x) + b"),
]


@dataclass(frozen=True)
class Cut:
    svm: SVM  # the linear SVM of the lifted points
    fit: fits.Fit[BowlCut]  # the same, seen from below


def cut_of(scene: Scene) -> Cut:
    """Raises InputError if there is none, and `jobs.Pending` while it is sought."""
    return jobs.result(_cut, plane_of(scene), scene.models.C, inline=True)


def lifted(plane: Plane, xy: Floats) -> Floats:
    origin, scale = _placing(plane)
    return lift((xy - origin) / scale)


def _placing(plane: Plane) -> tuple[Floats, Floats]:
    """What takes the window to the lecture's square, so that the bowl's lowest point is in its middle."""
    low, high = np.reshape(plane.whole, (2, 2)).T
    return (low + high) / 2, (high - low) / (SQUARE[1] - SQUARE[0])


def _cut(plane: Plane, C: float | None) -> Cut:
    fits.need_both_classes(plane)
    try:
        svm = fit_svm(lifted(plane, plane.X), plane.y, Linear(), C or np.inf)
    except NotSeparable:
        raise NotSeparable(NO_PLANE) from None
    if is_flat(svm):
        raise InputError("No plane helps here, even after the lift, so the SVM has chosen w = 0.")
    return Cut(svm, fits.scored(plane, BowlCut(svm_line(svm), *_placing(plane))))


def draw(frame: FrameBuilder) -> None:
    scene, plane = frame.scene, frame.plane
    drawn: list[Layer] = []
    if scene.kernels.show_cut and (cut := frame.attempt(cut_of, scene)):
        frame.say(doubt(cut.svm), warning=True)
        frame.say("" if np.allclose(plane.whole, SQUARE) else RESCALED)
        drawn = [layers.regions(plane, cut.fit.signal), layers.svm_boundary(cut.fit.boundary)]
        frame.caption = _caption(cut.fit) if cut.svm.converged else ""
        frame.instruction = "Drag the 3-D picture to turn it."
    frame.add_plane([*drawn, layers.points(plane)])
    frame.controls += svms.c_controls(scene)
    frame.more, frame.formulas = [controls.switch("the flat cut", scene, "show_cut")], FORMULAS


def _caption(fit: fits.Fit[BowlCut]) -> str:
    wrong = counted(fit.errors, "lifted point")
    result = f"gets {wrong} wrong" if fit.errors else "separates the lifted points"
    cut = " Its cut through the bowl is the flat picture's boundary." if len(fit.boundary) else ""
    return f"A flat plane {result}.{cut}"


def _chart(scene: Scene) -> Chart:
    plane = plane_of(scene)
    Z = lifted(plane, plane.X)
    top = 1.1 * float(np.clip(Z[:, 2].max(initial=0), 0.9, 2 * EDGE**2))
    rings = layers.circles(np.zeros((1, 2)), np.linspace(0, np.sqrt(top), 16), sides=48)
    parts = [charts.sheet(lift(rings.reshape(-1, 2)).reshape(len(rings), -1, 3), ["muted"] * 3, opacity=0.15)]
    if scene.kernels.show_cut and (cut := Remarks().attempt(cut_of, scene)):
        corners = slice_of_box(cut.fit.model.cut, np.array([-EDGE, -EDGE, 0]), np.array([EDGE, EDGE, top]))
        if len(corners) > 2:  # In small patches, since each is painted wholly before or behind a point.
            rim = np.linspace(corners, np.roll(corners, -1, axis=0), 12, axis=1).reshape(-1, 3)
            parts.append(charts.sheet(np.linspace(rim.mean(axis=0)[None], rim, 12), ["network"] * 3, 0.35))
        curve = lifted(plane, np.nan_to_num(cut.fit.boundary))
        curve[np.isnan(cut.fit.boundary[:, 0])] = np.nan
        parts.append(charts.line_3d(curve, "svm"))
    parts += [charts.marks_3d(Z[plane.y == y], *plane.look(y), 4.5 if len(Z) <= 300 else 2) for y in (1, -1)]
    axes = [(plane.axes[0], -EDGE, EDGE, 0), (plane.axes[1], -EDGE, EDGE, 0), ("", 0, top, 0)]
    about = "The points lifted onto a bowl: the further from the middle, the higher."
    return charts.solid("bowl", parts, axes, (0.37, 0.22), about, title="The height is x₁² + x₂²")


TAB = Tab(
    "Lift a plane", draw, {"data": "circles"}, _chart, question="How can a flat cut give a round boundary?"
)
