"""A small γ against a large γ in the plane, as the classifier sign(h)."""

from core import Interpolant
from core.neighbours import disagreement
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import fits
from explorer.fitting.fits import Fit
from explorer.frame import Frame, Note, Panel, Slider
from explorer.scene import Scene
from explorer.views.interpolation import classifier, numerics, pair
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
    small, large = classifier.slider(scene, plane), classifier.slider(scene, plane, "gamma_large")
    sides = [_side(scene, plane, small, large), _side(scene, plane, large, small)]
    panels, (left, right), remarks = zip(*sides, strict=True)
    return classifier.frame(
        scene,
        plane,
        panels if left or right else pair.without_repeated_notes(*panels),
        layout="wide",
        caption=_caption(left, right)
        if left and right and reliable(left.model) and reliable(right.model)
        else "",
        formulas=FORMULAS,
        pending=any(each.pending for each in remarks),
    )


def _fit(scene: Scene, gamma: float) -> Fit[Interpolant]:
    return fits.interpolant(plane_of(scene), gamma)


def _side(
    scene: Scene, plane: Plane, slider: Slider, other: Slider
) -> tuple[Panel, Fit[Interpolant] | None, Remarks]:
    remarks = Remarks()
    fit = remarks.attempt(fits.interpolant, plane, slider.value)
    drawn = classifier.picture(scene, plane, fit, remarks)
    notes = remarks.notes
    if fit and reliable(fit.model):
        e_in, e_out = scores.cells(fit, remarks, _fit, scene, slider.value)
        errors = f"Training error {e_in}, {scores.head(plane)[1]} {e_out}."
        notes = [Note(f"{errors} Largest weight: {largest_weight(fit.model)}."), *notes]
    title, under = pair.title(slider, other), [controls.without_hint(slider)]
    return (
        layers.panel(pair.name(slider), plane, drawn, title=title, controls=under, notes=notes),
        fit,
        remarks,
    )


def _caption(left: Fit[Interpolant], right: Fit[Interpolant]) -> str:
    differ = float(disagreement(left.signal, right.signal).mean())
    if not differ:
        return "Both get every point right, and they agree between the points too."
    return f"Both get every point right, yet they disagree on {percent(differ)} of the picture."


def _problem(scene: Scene) -> Problem:
    return Problem(plane_of(scene), (scene.gamma_small, scene.gamma_large))


TAB = numerics.tab(
    "In the plane",
    draw,
    _problem,
    numerics.PAIR,
    example=classifier.EXAMPLE,
    question="Does a perfect fit make a good classifier?",
)
