"""A flat-topped cylinder against the Gaussian, with the same width and the same weights."""

from dataclasses import replace

import numpy as np

from core.bumps import bump_grid, bump_matrix
from core.checks import Floats
from core.neighbours import cylinders
from explorer.compute.cache import cached
from explorer.datasets.plane import Plane
from explorer.fitting import contours, fits
from explorer.frame import Array, Layer, Lines, Panel, Text
from explorer.views.interpolation import classifier
from explorer.views.parts import controls, layers
from explorer.views.parts.words import percent
from explorer.views.tab import FrameBuilder, Tab

REACH = 0.6  # of the profile's axis each way, on the lecture's square
FORMULAS = [
    ("Each point votes", r"h(x) = \sum_n y_n \, \varphi(\lVert x - x_n \rVert)"),
    ("Cylinder", r"\varphi(r) = [\, r \le R \,]"),
    ("Gaussian", r"\varphi(r) = e^{-\gamma r^2}"),
]


def draw(frame: FrameBuilder) -> None:
    plane, gamma = frame.plane, frame.scene.interpolation.gamma_basis
    radius, points = layers.half_height_radius(gamma), layers.points(plane, scale=0.8)
    flat: list[Layer] = []
    smooth: list[Layer] = []
    if signals := frame.attempt(votes, plane, gamma):
        steps, hills, covered = signals
        rims = layers.polylines(layers.circles(plane.X, min(radius, 1e3 * plane.spread), sides=40))
        flat = [*classifier.background(plane, steps), Lines("rims", rims, "ink", 1, opacity=0.5)]
        zero = layers.contour(plane.box, hills)
        smooth = [*classifier.background(plane, hills), Lines("boundary", zero, "network", 2.5)]
        silent, tied = np.mean(~covered), np.mean(covered & (steps == 0))
        ties = f" Their votes tie on another {percent(float(tied))}." if tied else ""
        frame.caption = (
            f"Cylinders jump at their rims, and give no answer on {percent(float(silent))} of the picture."
            f"{ties} Gaussians fade, but never to zero."
        )
    frame.add_plane([*flat, points], "cylinders", title="A cylinder on every point")
    frame.add_plane([*smooth, points], "gaussians", title="A Gaussian on every point")
    frame.panels.append(_profile(plane, gamma, radius))
    hint = f"a bump falls to half at the cylinder's radius, R = {controls.distance(plane, radius)}"
    frame.controls = [replace(classifier.slider(frame, "gamma_basis"), hint=hint)]
    frame.formulas = FORMULAS
    classifier.offer_ways_out(frame)


@cached
def votes(plane: Plane, gamma: float) -> tuple[Floats, Floats, Array]:
    """Σ yₙ·φ(‖x − xₙ‖) on the window's grid, for cylinders and for Gaussians; and where any cylinder is."""
    fits.need_few_points(plane)
    xs, ys = contours.grid(plane.box)
    flat = cylinders(plane.X, plane.y, layers.half_height_radius(gamma))
    covered = replace(flat, weights=np.abs(plane.y)).on_grid(xs, ys) > 0
    return flat.on_grid(xs, ys), bump_grid(xs, ys, plane.X, gamma, plane.y), covered


def _profile(plane: Plane, gamma: float, radius: float) -> Panel:
    reach = REACH * plane.spread
    r = np.union1d(np.linspace(-reach, reach, 81), (np.linspace(-3, 3, 61) * radius).clip(-reach, reach))
    gaussian = np.column_stack([r, bump_matrix(r, np.zeros((1, 1)), gamma)])
    rim = min(radius, 2 * reach)
    cylinder = np.array([(-2 * reach, 0), (-rim, 0), (-rim, 1), (rim, 1), (rim, 0), (2 * reach, 0)])
    drawn: list[Layer] = [
        Lines("cylinder", cylinder, "ink", 2.5, fill=0.08),
        Lines("gaussian", gaussian, "network", 4),
        Text("cylinder-label", np.array([[0, 1.07]]), ["cylinder"]),
        Text("gaussian-label", np.array([[1.45 * rim, 0.3]]), ["Gaussian"], "network", anchor="start"),
    ]
    box = (-reach, reach, -0.05, 1.2)
    return Panel("profile", box, drawn, "One of each, from the side", ("distance r", "φ(r)"), editable=False)


TAB = Tab(
    "Cylinder or Gaussian", draw, classifier.EXAMPLE, question="Does the shape of a bump matter?", rare=True
)
