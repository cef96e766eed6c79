"""sign(h) in the plane: the fit, layers and tools that the 2-D tabs share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from core import Interpolant
from core.checks import Floats
from core.interpolation import plain_solve
from core.neighbours import disagreement
from explorer.compute.cache import cached
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import contours
from explorer.fitting.fits import Fit
from explorer.frame import Frame, Layer, Lines, Panel, Slider
from explorer.scene import Patch, Scene
from explorer.views.interpolation import numerics
from explorer.views.interpolation.precision import plain_line
from explorer.views.interpolation.problem import Problem
from explorer.views.interpolation.widths import GAMMAS, with_gamma_reset
from explorer.views.parts import controls, frames, layers
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import percent
from explorer.views.tab import Tab

EXAMPLE: Patch = {"data": "wave", "N": 30}


def slider(scene: Scene, plane: Plane, field: str = "gamma_small") -> Slider:
    """A tab's first slider answers to the name `gamma`, whichever field it moves."""
    name = "" if field == "gamma_large" else "gamma"
    return controls.gamma_slider(plane, scene[field], *GAMMAS, field, name)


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
    reach = layers.reach(plane.box, plane.X, fit.model.gamma)
    return [
        *background(plane, fit.signal),
        reach,
        *boundary(scene, plane, fit, remarks),
        layers.points(plane),
    ]


def background(plane: Plane, signal: Floats) -> list[Layer]:
    regions = replace(layers.regions(plane, signal), opacity=0.1)
    return [regions, replace(layers.signal(plane, signal), opacity=0.5)]


def frame(
    scene: Scene, plane: Plane, panels: Sequence[Panel], remarks: Remarks | None = None, **options: Any
) -> Frame:
    actions = controls.removing_clashes(scene, plane)
    return with_gamma_reset(frames.editable(plane, panels, remarks, actions=actions, **options))


def problem(scene: Scene) -> Problem:
    return Problem(plane_of(scene), (scene.interpolation.gamma_small,))


def tab(title: str, draw: Callable[[Scene], Frame], question: str, **options: Any) -> Tab:
    """With one interpolant."""
    return numerics.tab(title, draw, problem, example=EXAMPLE, question=question, **options)
