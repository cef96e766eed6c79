"""h as a surface over the plane, beside a map of it."""

import numpy as np

from core import Interpolant
from explorer.datasets.plane import plane_of
from explorer.fitting import contours, fits
from explorer.fitting.fits import Fit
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


def draw(frame: FrameBuilder) -> None:
    fit = frame.attempt(fits.interpolant, frame.plane, frame.scene.interpolation.gamma_small)
    frame.add_plane(classifier.picture(frame.scene, frame.plane, fit, frame))
    frame.controls, frame.formulas = [classifier.slider(frame)], FORMULAS
    if fit:
        frame.caption = _caption(fit) if reliable(fit.model) else ""
        frame.instruction = "Drag the surface to turn it."
    classifier.offer_ways_out(frame)


def _caption(fit: Fit[Interpolant]) -> str:
    extreme = float(fit.signal.flat[np.abs(fit.signal).argmax()])
    if abs(extreme) > CEILING:
        reach, ceiling = number(extreme, 2), number(CEILING)
        return f"h is ±1 at the points, but elsewhere it reaches {reach}. The surface is cut at ±{ceiling}."
    return "h is ±1 at the points, and the boundary is where it crosses zero."


def _chart(scene: Scene) -> Chart:
    plane = plane_of(scene)
    fit = fits.interpolant(plane, scene.interpolation.gamma_small)
    xs, ys = plane.to_user(np.column_stack(contours.grid(plane.box))).T
    lift = CEILING / 100  # or the surface would swallow what lies on it
    line = np.column_stack([plane.to_user(fit.boundary), np.full(len(fit.boundary), lift)])
    pins = np.column_stack([plane.to_user(plane.X), plane.y + 3 * lift])
    look = {
        "cmin": -1.5,
        "cmax": 1.5,
        "lighting": {"ambient": 0.6, "diffuse": 0.55, "specular": 0.1, "roughness": 0.8},
    }
    minus, plus = plane.colors
    traces = [
        charts.surface(xs, ys, fit.signal.clip(-CEILING, CEILING), minus, "faint", plus, **look),
        charts.line_3d(line, "network"),
        *(charts.marks_3d(pins[plane.y == y], y, "ink", 4 if len(pins) <= 100 else 2) for y in (1, -1)),
    ]
    axes = [
        charts.axis(plane.axes[0], xs[0], xs[-1], nticks=4, tickangle=0),
        charts.axis(plane.axes[1], ys[0], ys[-1], nticks=4, tickangle=0),
        charts.axis("h", -1.02 * CEILING, 1.02 * CEILING, tickvals=[-1, 1]),
    ]
    return charts.spatial(
        "surface", traces, axes, 0.7, {"eye": (0.5, -1.7, 1.05), "center": (-0.03, 0, -0.12)}
    )


TAB = classifier.tab("In 3-D", draw, "What does a sum of bumps look like?", chart=_chart, rare=True)
