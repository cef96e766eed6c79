"""Regularisation: λ trades the fit to the points for the smoothness of h."""

import numpy as np

from core.interpolation import Objective
from explorer.frame import Frame, Layer, Lines, Slider, Table
from explorer.scene import Scene
from explorer.views.interpolation import numerics, on_line, roughness
from explorer.views.interpolation.on_line import Curve, line_of
from explorer.views.interpolation.precision import reliable
from explorer.views.interpolation.problem import Problem
from explorer.views.interpolation.widths import GAMMAS, LAMBDAS
from explorer.views.parts import controls, layers
from explorer.views.parts.curves import bumps, path
from explorer.views.parts.line import Line
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import Caption, number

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


def draw(scene: Scene) -> Frame:
    line, lam, remarks = line_of(scene, EXAMPLE), scene.interpolation.lam_smooth, Remarks()
    drawn: list[Layer] = []
    if curve := remarks.attempt(on_line.fitted, line, scene.interpolation.gamma_smooth, lam):
        plain, verdict = on_line.plain(scene, line, curve)
        drawn = [*_ghost(line, curve, remarks), _misses(line, curve)]
        drawn += bumps(line, curve.model) if scene.interpolation.show_bumps else []
        drawn += [on_line.sum_line(line, curve, "h(x)"), *plain]
        remarks.say(verdict)
    remarks.say(line.rescaling())
    good = curve if curve and reliable(curve.model) else None
    caption, instruction = _caption(line, good) if good else ("", "")
    area = (
        remarks.attempt(roughness.panel, line, good.model)
        if good and scene.interpolation.show_roughness
        else None
    )
    return on_line.frame(
        scene,
        line,
        [on_line.panel("smoothing", line, drawn), *([area] if area else [])],
        layout="wide" if area else "side",
        controls=[
            Slider("lam_smooth", "λ", lam, *LAMBDAS, zero=True, hint="the price of roughness", name="lambda"),
            Slider("gamma_smooth", "γ", scene.interpolation.gamma_smooth, *GAMMAS, name="gamma"),
            controls.switch("squared derivatives", scene, "show_roughness"),
        ],
        more=[controls.switch("bumps", scene, "show_bumps")],
        tables=[_objective(good.model.objective if good else None)],
        notes=remarks.notes,
        caption=caption,
        instruction=instruction,
        formulas=FORMULAS,
        pending=remarks.pending,
    )


def _ghost(line: Line, curve: Curve, remarks: Remarks) -> list[Layer]:
    """The curve for λ = 0, where there is one to compare with."""
    if curve.model.lam and len(line.points) <= MAX_GHOST:
        separate = Remarks()  # Its notes would seem to be about h.
        exact = separate.attempt(on_line.fitted, line, curve.model.gamma)
        remarks.pending |= separate.pending
        if exact and reliable(exact.model):
            xy = path(line, exact.xs, exact.h)
            return [Lines("exact", xy, "muted", 1.8, (6, 4), legend="h(x) at λ = 0")]
    return []


def _misses(line: Line, curve: Curve) -> Lines:
    xy = line.xy
    on_curve = path(line, xy[:, 0], curve.model.decision_function(xy[:, 0]))
    width = 2.5 if len(xy) <= MAX_GHOST else 1
    return Lines("misses", layers.segments(xy, on_curve), "minus", width, legend="miss, h(xₙ) − yₙ")


def _objective(objective: Objective | None) -> Table:
    names = ["misfit, Σ (h(xₙ) − yₙ)²", "roughness, wᵀΦw", "λ · roughness", "misfit + λ · roughness"]
    cells = ["–"] * len(names)
    if objective:
        terms = (objective.misfit, objective.roughness, objective.penalty, objective.total)
        cells = [number(term) for term in terms]
    return Table(
        "objective", [], list(zip(names, cells, strict=True)), ["ink", "muted", "ink", "network"], ROUGHNESS
    )


def _caption(line: Line, curve: Curve) -> Caption:
    model = curve.model
    if not model.lam:
        return "At λ = 0, h passes through every point, and no other curve that does so is less rough.", ""
    if np.abs(curve.h).max() < FLAT * np.abs(line.xy[:, 1]).max():
        level = "its level" if line.units[1] else "zero"
        return f"Roughness now costs so much that h gives up on the points and flattens towards {level}.", ""
    miss = number((model.objective.misfit / len(line.points)) ** 0.5, 2)
    return (
        f"h misses the points by {miss} (root mean square), and in return it is smoother.",
        "Slide λ to trade.",
    )


def _problem(scene: Scene) -> Problem:
    return Problem(
        line_of(scene, EXAMPLE), (scene.interpolation.gamma_smooth,), scene.interpolation.lam_smooth
    )


TAB = numerics.tab(
    "Smoothing with λ",
    draw,
    _problem,
    points=lambda scene: line_of(scene, EXAMPLE).exported(),
    question="What is gained by missing the points a little?",
)
