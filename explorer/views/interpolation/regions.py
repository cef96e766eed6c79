"""A small γ against a large γ in the plane, as the classifier sign(h)."""

from functools import partial

from core import Interpolant
from core.neighbours import disagreement
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import fits
from explorer.fitting.fits import Fit
from explorer.frame import Frame, Note, Panel
from explorer.scene import Scene
from explorer.views.interpolation import classifier, numerics
from explorer.views.interpolation.pair import side_by_side
from explorer.views.interpolation.precision import largest_weight, reliable
from explorer.views.interpolation.problem import Problem
from explorer.views.parts import controls, formulas, layers, scores
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import percent

FORMULAS = [
    ("Classifier", rf"\operatorname{{sign}} \, h(x), \quad h(x) = {formulas.ON_POINTS}"),
    ("Through every point", r"\Phi w = y"),
]


def draw(scene: Scene) -> Frame:
    plane = plane_of(scene)
    small, large = (
        controls.without_hint(classifier.slider(scene, plane, field))
        for field in ("gamma_small", "gamma_large")
    )
    panels, (left, right), pending = side_by_side(small, large, partial(_side, scene, plane))
    caption = _caption(left, right) if left and right else ""
    return classifier.frame(
        scene, plane, panels, layout="wide", caption=caption, formulas=FORMULAS, pending=pending
    )


def _fit(scene: Scene, gamma: float) -> Fit[Interpolant]:
    return fits.interpolant(plane_of(scene), gamma)


def _side(
    scene: Scene, plane: Plane, gamma: float, remarks: Remarks
) -> tuple[Panel, Fit[Interpolant] | None]:
    fit = remarks.attempt(fits.interpolant, plane, gamma)
    if fit and reliable(fit.model):
        e_in, e_out = scores.cells(fit, remarks, _fit, scene, gamma)
        errors = f"Training error {e_in}, {scores.head(plane)[1]} {e_out}."
        remarks.notes.insert(0, Note(f"{errors} Largest weight: {largest_weight(fit.model)}."))
    return layers.panel("plane", plane, classifier.picture(scene, plane, fit, remarks)), fit


def _caption(left: Fit[Interpolant], right: Fit[Interpolant]) -> str:
    if not (reliable(left.model) and reliable(right.model)):
        return ""
    differ = float(disagreement(left.signal, right.signal).mean())
    if not differ:
        return "Both get every point right, and they agree between the points too."
    return f"Both get every point right, yet they disagree on {percent(differ)} of the picture."


def _problem(scene: Scene) -> Problem:
    return Problem(plane_of(scene), (scene.interpolation.gamma_small, scene.interpolation.gamma_large))


TAB = numerics.tab(
    "In the plane",
    draw,
    _problem,
    numerics.PAIR,
    example=classifier.EXAMPLE,
    question="Does a perfect fit make a good classifier?",
)
