"""The network that the tabs share: Lloyd's centers, except for those that the user has dragged."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from core import Network
from explorer.datasets.plane import Plane, plane_of
from explorer.files.results import Clusters
from explorer.fitting import fits, starts
from explorer.frame import Button, Layer, Panel
from explorer.scene import Scene
from explorer.views.parts import controls, formulas, lloyd, shared_fits
from explorer.views.parts.words import number
from explorer.views.tab import FrameBuilder, Tab

HINT = "Back to where Lloyd's algorithm put them"
RESET = Button("Reset centers", {"centers": ()}, hint=HINT, name="reset_centers")


class Layout:
    """The points and the centers, before any weight is known."""

    def __init__(self, scene: Scene, plane: Plane) -> None:
        self.scene, self.plane = scene, plane
        self.run = starts.clustering(scene, plane)  # None on an empty board
        settled = self.run.centers if self.run else np.empty((0, 2))
        dragged = plane.from_user(scene.sample.centers[: len(settled)])
        self.centers = np.vstack([dragged, settled[len(dragged) :]])

    def fit(self) -> fits.Fit[Network]:
        bias, lam = self.scene.network.network_bias, self.scene.network.network_lam
        return fits.network(self.plane, self.centers, self.scene.models.gamma, bias=bias, lam=lam)


def layout_of(scene: Scene) -> Layout:
    return Layout(scene, plane_of(scene))


def add_with_diagram(frame: FrameBuilder, drawn: Sequence[Layer], diagram: Panel, **options: Any) -> None:
    """The plane with γ under it, beside a diagram with K under it."""
    gamma = controls.gamma_slider(frame.plane, frame.scene.models.gamma)
    frame.add_plane(drawn, controls=[gamma], notes=frame.notes, **options)
    frame.panels.append(replace(diagram, controls=[controls.k_slider(frame.scene)]))


def fit_of(scene: Scene) -> fits.Fit[Network]:
    return layout_of(scene).fit()


def begin(frame: FrameBuilder) -> Layout:
    """Makes the points and the centers draggable, and says if there are fewer centers than K."""
    scene, plane, layout = frame.scene, frame.plane, Layout(frame.scene, frame.plane)
    frame.actions = [replace(RESET, disabled=not scene.sample.centers)]
    # Centers belong to these points, so the example comes along to the other tabs.
    centers = {"data": scene.data.name, "centers": plane.to_user(layout.centers)}
    frame.own = controls.own_points_and_starts(scene, plane, layout.run) | {"centers": centers}
    if layout.run and (not scene.sample.centers or len(layout.centers) < scene.models.K):
        frame.say(lloyd.shortfall(scene, layout.run))
    return layout


def attempted(frame: FrameBuilder, layout: Layout, *, offered: bool = False) -> fits.Fit[Network] | None:
    """Unless the tab has `offered` the bias and λ, it mentions them."""
    fit = frame.attempt(layout.fit)
    if (unusual := settings(layout.scene)) and not offered:
        frame.say(f"With {unusual}.")
    return fit


def settings(scene: Scene) -> str:
    """The bias and λ, where they are not the usual ones."""
    chosen = [] if scene.network.network_bias else ["no bias"]
    if scene.network.network_lam:
        chosen.append(f"λ = {number(scene.network.network_lam)}")
    return f"{' and '.join(chosen)}, as set under Centers and weights" if chosen else ""


def formula(scene: Scene) -> tuple[str, str]:
    return "RBF network", f"h(x) = {formulas.ON_CENTERS}" + (" + b" if scene.network.network_bias else "")


def clusters_of(scene: Scene) -> Clusters | None:
    """None once the centers have been dragged away from their clusters."""
    return None if scene.sample.centers else shared_fits.clusters(scene)


def tab(title: str, draw: Callable[[FrameBuilder], None], data: str = "wave", **options: Any) -> Tab:
    """A Tab that shows this network."""
    options.setdefault("models", {"network": fit_of})
    return Tab(title, draw, {"data": data}, clusters=clusters_of, **options)
