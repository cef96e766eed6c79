"""What both 1-D tabs share: their points, the interpolants of those, and their tools."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core import InputError, Interpolant, interpolate
from core.checks import Floats
from core.interpolation import plain_solve
from explorer.compute import jobs
from explorer.compute.cache import cached
from explorer.fitting import fits
from explorer.frame import Button, Layer, Lines, Marks, Panel
from explorer.scene import Scene
from explorer.scene.fields import MAX_CURVE, Point
from explorer.views.interpolation.precision import plain_line
from explorer.views.interpolation.widths import offer_gamma_reset
from explorer.views.parts import curves
from explorer.views.parts.line import BOX, Line, own_line
from explorer.views.parts.words import number
from explorer.views.tab import FrameBuilder

TO_CURVES = Button(
    "Fit in Compare →",
    {"view": "compare", "tab": "curves"},
    hint="Fit these points with a few bumps, and with support vector regression",
    name="to_curves",
)


@dataclass(frozen=True)
class Curve:
    model: Interpolant
    xs: Floats
    h: Floats


def line_of(scene: Scene, example: tuple[Point, ...]) -> Line:
    """An example here has no point to spare, so none is held out."""
    if scene.curve.points is None:
        return Line(example, BOX, ("x", "y"), (0,) * len(example))
    return own_line(scene)


def too_many(line: Line) -> bool:
    return len(line.points) > MAX_CURVE


def need_few_points(line: Line) -> None:
    curves.need_points(line)
    if too_many(line):
        raise InputError(
            f"A bump on every point takes at most {MAX_CURVE} points, not {len(line.points):,}. "
            f"They are all kept: press “{TO_CURVES.label}”."
        )


def fitted(line: Line, gamma: float, lam: float = 0.0) -> Curve:
    """Raises `jobs.Pending` while a worker is at it."""
    need_few_points(line)
    if not lam and (conflict := line.conflict()):
        raise InputError(f"{conflict}: no curve meets both, so λ must be above 0.")
    quick = cached(_curve)(line, gamma, lam, fits.PATIENCE)
    return jobs.result(_curve, line, gamma, lam, fits.LONG_PATIENCE) if quick.model.out_of_time else quick


def _curve(line: Line, gamma: float, lam: float, patience: float) -> Curve:
    x, y = line.xy.T
    model = interpolate(x, y, gamma, lam=lam, patience=patience)
    xs = curves.samples(x)
    return Curve(model, xs, model.decision_function(xs))


@cached
def _plain(line: Line, gamma: float, lam: float) -> Floats:
    x, y = line.xy.T
    return plain_solve(x, y, gamma, lam=lam).decision_function(curves.samples(x))


def plain(scene: Scene, line: Line, curve: Curve) -> tuple[list[Layer], str]:
    """On request, what a plain float64 solve would have drawn, and how far off it is."""
    if not scene.interpolation.show_plain:
        return [], ""
    h = _plain(line, curve.model.gamma, curve.model.lam)
    drawn: list[Layer] = [plain_line(curves.path(line, curve.xs, h))]
    if not curve.model.trusted:
        return drawn, ""
    gap = float(np.abs(h / 2 - curve.h / 2).max()) * 2
    if gap < curves.FOOT * line.height:
        return drawn, "Plain float64 draws the same curve."
    return drawn, f"Plain float64 is off by up to {number(gap, 2)}."


def sum_line(line: Line, curve: Curve, legend: str) -> Lines:
    opacity = 1 if curve.model.trusted else 0.35
    return Lines("curve", curves.path(line, curve.xs, curve.h), "network", 4, opacity=opacity, legend=legend)


def panel(name: str, line: Line, drawn: Sequence[Layer]) -> Panel:
    """The layers, over the level that the bumps stand on and under the points."""
    points = Marks("points", line.xy, size=curves.point_size(line), handle="curve")
    return curves.line_panel(name, line, [curves.level("zero", 0), *drawn, points])


def add_tools(frame: FrameBuilder, line: Line) -> None:
    """With the ways out where the points, or the Frame's sliders, allow no good picture."""
    curves.add_line_tools(frame, line)
    if too_many(line):
        frame.actions = [TO_CURVES]
    if frame.scene.curve.points is not None and frame.scene.sample.points is None:
        frame.onward = {"compare": "curves"}
    offer_gamma_reset(frame)
