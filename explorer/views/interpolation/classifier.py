"""sign(h) in the plane: the fit, layers and tools that the 2-D tabs share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from core import Interpolant
from core.checks import Floats
from core.interpolation import plain_solve
from core.neighbours import disagreement
from explorer.compute.cache import cached
from explorer.datasets.plane import Plane
from explorer.fitting import contours
from explorer.fitting.fits import Fit
from explorer.frame import Layer, Lines, Slider
from explorer.scene import Patch, Scene
from explorer.views.interpolation import numerics
from explorer.views.interpolation.precision import plain_line
from explorer.views.interpolation.widths import GAMMAS, offer_gamma_reset
from explorer.views.parts import controls, layers
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import percent
from explorer.views.tab import FrameBuilder, Tab

EXAMPLE: Patch = {"data": "wave", "N": 30}


def slider(frame: FrameBuilder, field: str = "gamma_small") -> Slider:
    """A tab's first slider answers to the name `gamma`, whichever field it moves."""
    name = "" if field == "gamma_large" else "gamma"
    return controls.gamma_slider(frame.plane, frame.scene[field], *GAMMAS, field, name)


def boundary(scene: Scene, plane: Plane, fit: Fit[Interpolant], remarks: Remarks) -> list[Layer]:
    """The line h = 0, and on request the line that a plain float64 solve would have drawn."""
    opacity = 1 if fit.model.trusted else 0.35
    drawn: list[Layer] = [Lines("boundary", fit.boundary, "network", 3, opacity=opacity, legend="h(x) = 0")]
    if scene.interpolation.show_plain:
        signal, line = _plain(plane, fit.model.gamma)
        drawn.append(plain_line(line))
        if fit.model.trusted:
            wrong = float(disagreement(signal, fit.signal).mean())
            remarks.say(f"Plain float64 gives the wrong class on {percent(wrong)} of the picture.")
    return drawn


@cached
def _plain(plane: Plane, gamma: float) -> tuple[Floats, Floats]:
    xs, ys = contours.grid(plane.box)
    signal = plain_solve(plane.X, plane.y, gamma).on_grid(xs, ys)
    return signal, contours.trace(xs, ys, signal)


def picture(scene: Scene, plane: Plane, fit: Fit[Interpolant] | None, remarks: Remarks) -> list[Layer]:
    """h as a background, over a tint of each class's side that shows even where h is next to nothing."""
    if not fit:
        return [layers.points(plane)]
    under = [*background(plane, fit.signal), layers.reach(plane.box, plane.X, fit.model.gamma)]
    return [*under, *boundary(scene, plane, fit, remarks), layers.points(plane)]


def offer_ways_out(frame: FrameBuilder) -> None:
    """Where the points, or the Frame's sliders, allow no good picture."""
    frame.actions += controls.removing_clashes(frame.scene, frame.plane)
    offer_gamma_reset(frame)


def background(plane: Plane, signal: Floats) -> list[Layer]:
    regions = replace(layers.regions(plane, signal), opacity=0.1)
    return [regions, replace(layers.signal(plane, signal), opacity=0.5)]


def tab(title: str, draw: Callable[[FrameBuilder], None], question: str, **options: Any) -> Tab:
    """With one interpolant."""
    return numerics.tab(title, draw, ["gamma_small"], example=EXAMPLE, question=question, **options)
