"""The network that the tabs share: Lloyd's centers, except for those that the user has dragged."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from core import Clustering, Network
from core.checks import Floats
from explorer.datasets.plane import Plane, plane_of
from explorer.files.results import Clusters
from explorer.fitting import fits, starts
from explorer.fitting.fits import Fit
from explorer.frame import Button, Frame, Panel, Slider
from explorer.scene import Scene
from explorer.views.parts import controls, formulas, frames, lloyd, shared_fits
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number
from explorer.views.tab import Tab


@dataclass(frozen=True)
class Layout:
    """The points and the centers, before any weight is known."""

    scene: Scene
    plane: Plane
    run: Clustering | None  # None on an empty board
    centers: Floats


def layout_of(scene: Scene) -> Layout:
    plane = plane_of(scene)
    run = starts.clustering(scene, plane)
    settled = run.centers if run else np.empty((0, 2))
    dragged = plane.from_user(scene.sample.centers[: len(settled)])
    return Layout(scene, plane, run, np.vstack([dragged, settled[len(dragged) :]]))


def fit_of(scene: Scene) -> Fit[Network]:
    return _fit(layout_of(scene))


def _fit(layout: Layout) -> Fit[Network]:
    scene, plane, centers = layout.scene, layout.plane, layout.centers
    return fits.network(
        plane, centers, scene.models.gamma, bias=scene.network.network_bias, lam=scene.network.network_lam
    )


def attempted(layout: Layout, remarks: Remarks, *, offered: bool = False) -> Fit[Network] | None:
    """Unless the tab has `offered` the bias and λ, it mentions them."""
    mention_shortfall(layout, remarks)
    fit = remarks.attempt(_fit, layout)
    if (unusual := settings(layout.scene)) and not offered:
        remarks.say(f"With {unusual}.")
    return fit


def mention_shortfall(layout: Layout, remarks: Remarks) -> None:
    if layout.run and (not layout.scene.sample.centers or len(layout.centers) < layout.scene.models.K):
        remarks.say(lloyd.shortfall(layout.scene, layout.run))


def settings(scene: Scene) -> str:
    """The bias and λ, where they are not the usual ones."""
    chosen = [] if scene.network.network_bias else ["no bias"]
    if scene.network.network_lam:
        chosen.append(f"λ = {number(scene.network.network_lam)}")
    return f"{' and '.join(chosen)}, as set under Centers and weights" if chosen else ""


def formula(scene: Scene) -> tuple[str, str]:
    return "RBF network", f"h(x) = {formulas.ON_CENTERS}" + (" + b" if scene.network.network_bias else "")


def compact_sliders(scene: Scene, plane: Plane) -> tuple[Slider, Slider]:
    """γ and K without their hints, to stand under a panel each."""
    gamma, K = controls.gamma_slider(plane, scene.models.gamma), controls.k_slider(scene)
    return controls.without_hint(gamma), controls.without_hint(K)


def frame(layout: Layout, /, panels: list[Panel], remarks: Remarks | None = None, **options: Any) -> Frame:
    """A Frame whose points and centers can be dragged. `options` are its other fields."""
    scene, plane, hint = layout.scene, layout.plane, "Back to where Lloyd's algorithm put them"
    reset = Button("Reset centers", {"centers": ()}, not scene.sample.centers, hint, "reset_centers")
    own = controls.own_points_and_starts(scene, plane, layout.run)
    # Centers belong to these points, so the example comes along to the other tabs.
    own["centers"] = {"data": scene.data.name, "centers": plane.to_user(layout.centers)}
    actions, own = [reset, *options.pop("actions", ())], own | options.pop("own", {})
    return frames.editable(plane, panels, remarks, actions=actions, own=own, **options)


def clusters_of(scene: Scene) -> Clusters | None:
    """None once the centers have been dragged away from their clusters."""
    return None if scene.sample.centers else shared_fits.clusters(scene)


def tab(title: str, draw: Callable[[Scene], Frame], data: str = "wave", **options: Any) -> Tab:
    """A Tab that shows this network."""
    options.setdefault("models", {"network": fit_of})
    return Tab(title, draw, {"data": data}, clusters=clusters_of, **options)
