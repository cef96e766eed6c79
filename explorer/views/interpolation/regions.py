"""A small γ against a large γ in the plane, as the classifier sign(h)."""

from functools import partial

from core import Interpolant
from core.neighbours import disagreement
from explorer.datasets.plane import plane_of
from explorer.fitting import fits
from explorer.frame import Note, Panel
from explorer.scene import Scene
from explorer.views.interpolation import classifier, numerics
from explorer.views.interpolation.classifier import EXAMPLE
from explorer.views.interpolation.precision import largest_weight, reliable
from explorer.views.interpolation.widths import PAIR, side_by_side
from explorer.views.parts import formulas, layers, scores
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import percent
from explorer.views.tab import FrameBuilder

FORMULAS = [
    ("Classifier", rf"\operatorname{{sign}} \, h(x), \quad h(x) = {formulas.ON_POINTS}"),
    ("Through every point", r"\Phi w = y"),
]
AGREE = "and they agree between the points too"


def draw(frame: FrameBuilder) -> None:
    small, large = (classifier.slider(frame, field) for field in PAIR)
    left, right = side_by_side(frame, small, large, partial(_side, frame))
    if left and right and reliable(left.model) and reliable(right.model):
        differ = float(disagreement(left.signal, right.signal).mean())
        between = f"yet they disagree on {percent(differ)} of the picture" if differ else AGREE
        frame.caption = f"Both get every point right, {between}."
    frame.formulas = FORMULAS
    classifier.offer_ways_out(frame)


def _fit(scene: Scene, gamma: float) -> fits.Fit[Interpolant]:
    return fits.interpolant(plane_of(scene), gamma)


def _side(frame: FrameBuilder, gamma: float, remarks: Remarks) -> tuple[Panel, fits.Fit[Interpolant] | None]:
    scene, plane = frame.scene, frame.plane
    fit = remarks.attempt(fits.interpolant, plane, gamma)
    if fit and reliable(fit.model):
        e_in, e_out = scores.cells(fit, remarks, _fit, scene, gamma)
        errors = f"Training error {e_in}, {scores.head(plane)[1]} {e_out}."
        remarks.notes.insert(0, Note(f"{errors} Largest weight: {largest_weight(fit.model)}."))
    return layers.panel("plane", plane, classifier.picture(scene, plane, fit, remarks)), fit


TAB = numerics.tab(
    "In the plane", draw, PAIR, example=EXAMPLE, question="Does a perfect fit make a good classifier?"
)
