"""As γ grows, sign(h) becomes the nearest neighbour's rule."""

from dataclasses import dataclass

import numpy as np

from core import interpolate
from core.checks import Floats
from core.neighbours import disagreement, neighbour_lead
from explorer.compute.cache import cached
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import contours, fits
from explorer.frame import Chart, Field, Layer, Lines, Table
from explorer.scene import Scene
from explorer.views.interpolation import classifier
from explorer.views.interpolation.precision import reliable
from explorer.views.interpolation.problem import STEP_PATIENCE, Problem, Sweep
from explorer.views.parts import charts, formulas, layers
from explorer.views.parts.words import percent
from explorer.views.tab import FrameBuilder

CLOSE = 0.98
FORMULAS = [
    ("Interpolation", rf"\operatorname{{sign}} \, {formulas.ON_POINTS}"),
    ("Nearest neighbour", r"y_n \text{ of the } x_n \text{ nearest to } x"),
]


@dataclass(frozen=True)
class Rule:
    signal: Floats  # on the window's grid; its sign is the class
    boundary: Floats

    def agreement(self, signal: Floats) -> float:
        return 1 - float(disagreement(self.signal, signal).mean())


@cached
def rule_of(plane: Plane) -> Rule:
    fits.need_few_points(plane)
    xs, ys = contours.grid(plane.box)
    lead = neighbour_lead(plane.X, plane.y, xs, ys)
    return Rule(lead, contours.trace(xs, ys, lead))


def draw(frame: FrameBuilder) -> None:
    plane, share = frame.plane, None
    rule = frame.attempt(rule_of, plane)
    fit = frame.attempt(fits.interpolant, plane, frame.scene.interpolation.gamma_small)
    drawn: list[Layer] = []
    if rule:
        drawn.append(layers.regions(plane, rule.signal, *([fit.signal] if fit else [])))
        if fit:
            differs = disagreement(rule.signal, fit.signal)
            drawn.append(Field("disagreement", differs, ("ink", "ink"), 0.3, legend="they disagree"))
            drawn += classifier.boundary(frame.scene, plane, fit, frame)
            share = rule.agreement(fit.signal) if reliable(fit.model) else None
        drawn.append(Lines("neighbour-boundary", rule.boundary, "ink", 2, (7, 4), legend="nearest neighbour"))
    frame.add_plane([*drawn, layers.points(plane)])
    frame.controls, frame.formulas = [classifier.slider(frame)], FORMULAS
    frame.tables = [Table("agreement", [], [["share of the picture on which they agree", _percent(share)]])]
    if share is not None:
        frame.caption = f"They agree on {_percent(share)} of the picture."
        if share >= CLOSE:
            frame.caption += " The narrower the bumps, the more the nearest one drowns out the rest."
        else:
            frame.instruction = "Raise γ, and the boundary closes in on the nearest neighbour's."
    classifier.offer_ways_out(frame)


def _agreement(problem: Problem, gamma: float) -> tuple[float]:
    """NaN where h cannot be trusted."""
    plane = problem.points
    assert isinstance(plane, Plane)
    rule, model = rule_of(plane), interpolate(plane.X, plane.y, gamma, patience=STEP_PATIENCE)
    return (rule.agreement(model.on_grid(*contours.grid(plane.box))) if reliable(model) else np.nan,)


def _chart(scene: Scene) -> Chart:
    sweep = Sweep(_agreement, Problem(plane_of(scene), (scene.interpolation.gamma_small,)), "γ")
    y = charts.axis("", np.nanmin(sweep.values, initial=0.5) - 0.02, 1.02, tickformat=".0%")
    return sweep.chart("agreement", "Agreement", [sweep.curve(0, _percent)], yaxis=y)


def _percent(share: float | None) -> str:
    """Only full agreement reads "100%"."""
    return ">99.9%" if share is not None and 0.9995 <= share < 1 else percent(share)


TAB = classifier.tab(
    "Nearest neighbour", draw, "When do bumps act like the nearest neighbour?", chart=_chart, rare=True
)
