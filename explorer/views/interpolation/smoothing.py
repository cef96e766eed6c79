"""Regularisation: λ trades the fit to the points for the smoothness of h."""

from itertools import zip_longest

import numpy as np

from core.interpolation import Objective
from explorer.frame import Layer, Lines, Table
from explorer.views.interpolation import numerics, on_line, roughness
from explorer.views.interpolation.precision import reliable
from explorer.views.interpolation.widths import GAMMAS, LAMBDAS
from explorer.views.parts import controls, layers
from explorer.views.parts.curves import bumps, path
from explorer.views.parts.line import Line
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import Caption, number
from explorer.views.tab import FrameBuilder

# One period of a sine wave, with noise.
EXAMPLE = (
    (-0.95, -0.05), (-0.8, -0.85), (-0.66, -0.6), (-0.5, -1.25), (-0.34, -0.65), (-0.18, -0.75), (-0.02, 0.2),
    (0.14, 0.15), (0.3, 1.1), (0.46, 0.7), (0.62, 1.2), (0.78, 0.4), (0.95, 0.35),
)  # fmt: skip
MAX_GHOST = 30  # Through more points than this, the curve for λ = 0 is a thicket that hides the other.
FLAT = 0.1  # h counts as flattened below this share of the points' height
FORMULAS = [
    ("Minimise", r"\sum_{n=1}^{N} \bigl(h(x_n) - y_n\bigr)^2 + \lambda \, w^{\mathsf T} \Phi w"),
    ("Roughness", r"w^{\mathsf T} \Phi w = \sum_{k=0}^{\infty} a_k \int \bigl(h^{(k)}(x)\bigr)^2 dx"),
    ("Solution", r"(\Phi + \lambda I)\, w = y"),
]
ROUGHNESS = "The roughness wᵀΦw integrates h's squared derivatives, of every order k, with weights aₖ > 0."


def draw(frame: FrameBuilder) -> None:
    scene, line, settings = frame.scene, on_line.line_of(frame.scene, EXAMPLE), frame.scene.interpolation
    drawn: list[Layer] = []
    if curve := frame.attempt(on_line.fitted, line, settings.gamma_smooth, settings.lam_smooth):
        plain, verdict = on_line.plain(scene, line, curve)
        drawn = [*_ghost(line, curve, frame.separate_remarks()), _misses(line, curve)]
        drawn += bumps(line, curve.model) if settings.show_bumps else []
        drawn += [on_line.sum_line(line, curve, "h(x)"), *plain]
        frame.say(verdict)
    frame.say(line.rescaling())
    frame.panels, objective = [on_line.panel("smoothing", line, drawn)], None
    if curve and reliable(curve.model):
        objective = curve.model.objective
        frame.caption, frame.instruction = _caption(line, curve)
        if settings.show_roughness and (area := frame.attempt(roughness.panel, line, curve.model)):
            frame.panels.append(area)
    hint = "the price of roughness"
    frame.controls = [
        controls.slider("λ", scene, "lam_smooth", *LAMBDAS, zero=True, hint=hint, name="lambda"),
        controls.slider("γ", scene, "gamma_smooth", *GAMMAS, name="gamma"),
        controls.switch("squared derivatives", scene, "show_roughness"),
    ]
    frame.more = [controls.switch("bumps", scene, "show_bumps")]
    frame.tables, frame.formulas = [_objective(objective)], FORMULAS
    on_line.add_tools(frame, line)


def _ghost(line: Line, curve: on_line.Curve, unshown: Remarks) -> list[Layer]:
    """The curve for λ = 0, where there is one to compare with. Its notes would seem to be about h."""
    if curve.model.lam and len(line.points) <= MAX_GHOST:
        exact = unshown.attempt(on_line.fitted, line, curve.model.gamma)
        if exact and reliable(exact.model):
            xy = path(line, exact.xs, exact.h)
            return [Lines("exact", xy, "muted", 1.8, (6, 4), legend="h(x) at λ = 0")]
    return []


def _misses(line: Line, curve: on_line.Curve) -> Lines:
    xy = line.xy
    on_curve = path(line, xy[:, 0], curve.model.decision_function(xy[:, 0]))
    width = 2.5 if len(xy) <= MAX_GHOST else 1
    return Lines("misses", layers.segments(xy, on_curve), "minus", width, legend="miss, h(xₙ) − yₙ")


def _objective(found: Objective | None) -> Table:
    names = ["misfit, Σ (h(xₙ) − yₙ)²", "roughness, wᵀΦw", "λ · roughness", "misfit + λ · roughness"]
    terms = [found.misfit, found.roughness, found.penalty, found.total] if found else []
    rows = list(zip_longest(names, map(number, terms), fillvalue="–"))
    return Table("objective", [], rows, ["ink", "muted", "ink", "network"], ROUGHNESS)


def _caption(line: Line, curve: on_line.Curve) -> Caption:
    model = curve.model
    if not model.lam:
        return "At λ = 0, h passes through every point, and no other curve that does so is less rough.", ""
    if np.abs(curve.h).max() < FLAT * np.abs(line.xy[:, 1]).max():
        level = "its level" if line.units[1] else "zero"
        return f"Roughness now costs so much that h gives up on the points and flattens towards {level}.", ""
    miss = number((model.objective.misfit / len(line.points)) ** 0.5, 2)
    trade = f"h misses the points by {miss} (root mean square), and in return it is smoother."
    return trade, "Slide λ to trade."


TAB = numerics.tab(
    "Smoothing with λ",
    draw,
    ["gamma_smooth"],
    "lam_smooth",
    EXAMPLE,
    question="What is gained by missing the points a little?",
)
