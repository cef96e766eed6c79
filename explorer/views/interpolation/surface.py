"""h as a surface over the plane, beside a map of it."""

import numpy as np

from core import Interpolant
from explorer.datasets.plane import plane_of
from explorer.fitting import contours, fits
from explorer.frame import Chart
from explorer.scene import Scene
from explorer.views.interpolation import classifier
from explorer.views.interpolation.precision import reliable
from explorer.views.parts import charts, formulas
from explorer.views.parts.words import number
from explorer.views.tab import FrameBuilder

# The surface is cut at ± this height, so that its axis holds still and the points stay in sight.
CEILING = 3.0
FORMULAS = [("The surface", f"h(x) = {formulas.ON_POINTS}"), ("Pinned at", r"h(x_n) = y_n = \pm 1")]
LINES = 64  # of the surface, each way: more would be slow to turn


def draw(frame: FrameBuilder) -> None:
    fit = frame.attempt(fits.interpolant, frame.plane, frame.scene.interpolation.gamma_small)
    frame.add_plane(classifier.picture(frame.scene, frame.plane, fit, frame))
    frame.controls, frame.formulas = [classifier.slider(frame)], FORMULAS
    if fit:
        frame.caption = _caption(fit) if reliable(fit.model) else ""
        frame.instruction = "Drag the surface to turn it."
    classifier.offer_ways_out(frame)


def _caption(fit: fits.Fit[Interpolant]) -> str:
    extreme = float(fit.signal.flat[np.abs(fit.signal).argmax()])
    if abs(extreme) > CEILING:
        reach, ceiling = number(extreme, 2), number(CEILING)
        return f"h is ±1 at the points, but elsewhere it reaches {reach}. The surface is cut at ±{ceiling}."
    return "h is ±1 at the points, and the boundary is where it crosses zero."


def _chart(scene: Scene) -> Chart:
    plane = plane_of(scene)
    fit = fits.interpolant(plane, scene.interpolation.gamma_small)
    xs, ys = plane.to_user(np.column_stack(contours.grid(plane.box))).T
    kept = np.linspace(0, len(xs) - 1, LINES).round().astype(int)
    grid = np.dstack([*np.meshgrid(xs, ys), fit.signal.clip(-CEILING, CEILING)])[np.ix_(kept, kept)]
    line = np.column_stack([plane.to_user(fit.boundary), np.zeros(len(fit.boundary))])
    pins, size = np.column_stack([plane.to_user(plane.X), plane.y]), 4 if len(plane.y) <= 100 else 2
    parts = [
        charts.sheet(grid, (plane.colors[0], "faint", plane.colors[1]), reach=1.5),
        charts.line_3d(line, "network"),
        *(charts.marks_3d(pins[plane.y == y], plane.look(y)[0], "ink", size) for y in (1, -1)),
    ]
    axes = [(plane.axes[0], xs[0], xs[-1], 3), (plane.axes[1], ys[0], ys[-1], 3), ("h", -CEILING, CEILING, 5)]
    about = "h as a landscape over the plane, with hills at the +1 points and hollows at the −1 points."
    return charts.solid("surface", parts, axes, (0.29, 0.5), about)


TAB = classifier.tab("In 3-D", draw, "What does a sum of bumps look like?", chart=_chart, rare=True)
