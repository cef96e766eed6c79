"""Exact interpolation: one bump on every point."""

from explorer.datasets.plane import plane_of
from explorer.scene import Scene
from explorer.views.interpolation import (
    basis,
    classifier,
    curve,
    matrix,
    neighbour,
    regions,
    smoothing,
    surface,
)
from explorer.views.interpolation.line import line_of
from explorer.views.interpolation.numerics import Problem
from explorer.views.interpolation.widths import GAMMAS
from explorer.views.tab import Tab, View

TABS = {
    "curve": Tab("Small γ, large γ", curve.draw),
    "plane": Tab("In the plane", regions.draw, classifier.EXAMPLE),
    "surface": Tab("In 3-D", surface.draw, classifier.EXAMPLE),
    "matrix": Tab("The matrix Φ", matrix.draw, classifier.EXAMPLE),
    "neighbour": Tab("Nearest neighbour", neighbour.draw, classifier.EXAMPLE),
    "basis": Tab("Cylinder or Gaussian", basis.draw, classifier.EXAMPLE),
    "smoothing": Tab("Smoothing with λ", smoothing.draw),
}
VIEW = View("interpolation", "Interpolation", TABS)


def problem_of(scene: Scene, tab: str) -> Problem | None:
    """The equations that a tab solves. None for the one whose weights are simply the labels."""
    both = (scene.gamma_small, scene.gamma_large)
    match tab:
        case "basis":
            return None
        case "curve":
            return Problem(line_of(scene, curve.EXAMPLE), both, 0.0, GAMMAS)
        case "smoothing":
            return Problem(line_of(scene, smoothing.EXAMPLE), (scene.gamma_smooth,), scene.lam_smooth, GAMMAS)
    plane = plane_of(scene)
    slider = classifier.slider(scene, plane)
    return Problem(plane, both if tab == "plane" else both[:1], 0.0, (slider.low, slider.high))
