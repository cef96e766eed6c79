"""h(x) through points on a line, as a sum of weighted bumps, at a small and a large γ."""

from functools import partial

from explorer.files.results.precision import ILL_CONDITIONED
from explorer.frame import Button, Layer, Panel
from explorer.scene import DEFAULT, Scene
from explorer.views.interpolation import numerics, on_line
from explorer.views.interpolation.on_line import Curve, line_of, too_many
from explorer.views.interpolation.precision import largest_weight, reliable
from explorer.views.interpolation.widths import GAMMAS, PAIR, side_by_side
from explorer.views.parts import controls, formulas
from explorer.views.parts.curves import bumps
from explorer.views.parts.line import BOX, Line
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import Caption, number
from explorer.views.tab import FrameBuilder

EXAMPLE = ((-0.8, -0.4), (-0.4, 0.7), (0.0, 0.4), (0.35, 0.8), (0.8, -0.6))
FORMULAS = [
    ("A sum of weighted bumps", f"h(x) = {formulas.ON_POINTS}"),
    ("Through every point", r"\Phi w = y"),
]
ACROSS = BOX[1] - BOX[0]
MAX_OVERSHOOT = 0.25  # of the points' range; a curve that goes further past them gets a caption


def draw(frame: FrameBuilder) -> None:
    scene, line = frame.scene, line_of(frame.scene, EXAMPLE)
    small = controls.slider("γ", scene, "gamma_small", *GAMMAS, name="gamma", bump=ACROSS)
    large = controls.slider("γ", scene, "gamma_large", *GAMMAS, bump=ACROSS)
    fits = side_by_side(frame, small, large, partial(_side, scene, line))
    swing = _swing(line, [curve for curve in fits if curve and reliable(curve.model)])
    if line.conflict() or (swing and scene.curve.axes is not None):
        patch = {"tab": "smoothing", "lam_smooth": scene["lam_smooth"] or DEFAULT["lam_smooth"]}
        hint = "Pass near the points instead of through them"
        frame.actions = [Button("Smooth with λ →", patch, hint=hint, name="smooth")]
    frame.say(line.rescaling())
    if len(set(line.points)) < len(line.points):
        frame.say("Points that lie on top of each other share one weight between their bumps.")
    frame.caption, frame.instruction = _caption(line, fits, swing)
    frame.formulas = FORMULAS
    on_line.add_tools(frame, line)


def _side(scene: Scene, line: Line, gamma: float, remarks: Remarks) -> tuple[Panel, Curve | None]:
    drawn: list[Layer] = []
    if curve := remarks.attempt(on_line.fitted, line, gamma):
        plain, verdict = on_line.plain(scene, line, curve)
        drawn = [*bumps(line, curve.model), on_line.sum_line(line, curve, "h(x), the sum"), *plain]
        if reliable(curve.model):
            remarks.say(_weights(line, curve, verdict))
    return on_line.panel("curve", line, drawn), curve


def _weights(line: Line, curve: Curve, verdict: str) -> str:
    model = curve.model
    text = f"The largest weight is {largest_weight(model)}"
    if verdict:
        return f"{text}. {verdict}"
    if model.condition > ILL_CONDITIONED:
        return f"{text}. Plain float64 cannot be trusted here, so a more careful method drew h."
    fits = line.box[2] <= model.weights.min() and model.weights.max() <= line.box[3]
    return f"{text}." if fits else f"{text}, so some bumps leave the picture."


def _swing(line: Line, fits: list[Curve]) -> str:
    """Where a curve overshoots most between the first point and the last, or nothing if both are tame."""
    if not fits:
        return ""
    x, y = line.xy.T
    low, high = min(y.min(), 0), max(y.max(), 0)  # Narrow bumps fall back to 0, which is no overshoot.

    def furthest(curve: Curve) -> tuple[float, float, float]:
        h = curve.h[(x.min() <= curve.xs) & (curve.xs <= x.max())]
        top, bottom = float(h.max(initial=0)), float(h.min(initial=0))
        return *max((top - high, top), (low - bottom, bottom)), curve.model.gamma

    overshoot, h, gamma = max(map(furthest, fits))
    if overshoot <= MAX_OVERSHOOT * (high - low):
        return ""
    peak = number(h + line.units[1])
    return f"At γ = {number(gamma)} the curve meets every point, but between them it swings to {peak}."


def _caption(line: Line, fits: list[Curve | None], swing: str) -> Caption:
    if line.conflict() and not too_many(line):
        way_out = "Press “Smooth with λ” to pass near the points instead."
        return "A function has one value at each place.", way_out
    if not all(curve and reliable(curve.model) for curve in fits):
        return "", ""
    if swing:
        return f"{swing} Smooth bumps need not make a tame curve.", ""
    if len(line.points) == 1:
        return "One point takes one bump, whose weight is the point's height.", "Click to add another."
    return "Both curves pass through every point. Where bumps overlap, each weight depends on the others.", ""


TAB = numerics.tab("Small γ, large γ", draw, PAIR, curve=EXAMPLE, question="How wide should the bumps be?")
