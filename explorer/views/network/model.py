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
from explorer.frame import Button, Frame, Slider
from explorer.scene import Patch, Scene
from explorer.views.parts import controls, formulas, lloyd, models
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number
from explorer.views.tab import Tab


@dataclass(frozen=True)
class Layout:
    """The points and the centers, before any weight is known."""

    plane: Plane
    run: Clustering | None  # None on an empty board
    centers: Floats


def layout_of(scene: Scene) -> Layout:
    plane = plane_of(scene)
    run = starts.clustering(scene, plane)
    settled = run.centers if run else np.empty((0, 2))
    dragged = plane.from_user(scene.centers[: len(settled)])
    return Layout(plane, run, np.vstack([dragged, settled[len(dragged) :]]))


def fit_of(scene: Scene) -> Fit[Network]:
    return _fit(scene, layout_of(scene))


def _fit(scene: Scene, layout: Layout) -> Fit[Network]:
    return fits.network(
        layout.plane, layout.centers, scene.gamma, bias=scene.network_bias, lam=scene.network_lam
    )


def attempted(scene: Scene, layout: Layout, remarks: Remarks) -> Fit[Network] | None:
    mention_shortfall(scene, layout, remarks)
    return remarks.attempt(_fit, scene, layout)


def mention_shortfall(scene: Scene, layout: Layout, remarks: Remarks) -> None:
    if layout.run and (not scene.centers or len(layout.centers) < scene.K):
        remarks.say(lloyd.shortfall(scene, layout.run))


def settings(scene: Scene) -> str:
    """The bias and λ, where they are not the usual ones."""
    chosen = ["no bias"] * (not scene.network_bias) + [f"λ = {number(scene.network_lam)}"] * bool(
        scene.network_lam
    )
    return f"{' and '.join(chosen)}, as set under Centers and weights" if chosen else ""


def mention_settings(scene: Scene, remarks: Remarks) -> None:
    """For the tabs that obey the bias and λ without offering them."""
    remarks.say(settings(scene) and f"With {settings(scene)}.")


def formula(scene: Scene) -> tuple[str, str]:
    return "RBF network", f"h(x) = {formulas.ON_CENTERS}" + (" + b" if scene.network_bias else "")


def compact_sliders(scene: Scene, plane: Plane) -> tuple[Slider, Slider]:
    """γ and K without their hints, to stand under a panel each."""
    return controls.without_hint(controls.gamma_slider(plane, scene.gamma)), controls.without_hint(
        controls.k_slider(scene)
    )


def back_to_lloyd(scene: Scene) -> Button:
    return Button(
        "Reset centers",
        {"centers": ()},
        not scene.centers,
        "Back to where Lloyd's algorithm put them",
        "reset_centers",
    )


def own(scene: Scene, layout: Layout) -> dict[str, Patch]:
    """A Frame's `own`. Centers belong to these points, so the example comes along to the other tabs."""
    centers = {"data": scene.data, "centers": layout.plane.to_user(layout.centers)}
    return controls.own_points_and_starts(scene, layout.plane, layout.run) | {"centers": centers}


def clusters_of(scene: Scene) -> Clusters | None:
    """None once the centers have been dragged away from their clusters."""
    return None if scene.centers else models.clusters(scene)


def tab(title: str, draw: Callable[[Scene], Frame], data: str = "wave", **options: Any) -> Tab:
    """A Tab that shows this network."""
    options.setdefault("models", {"network": fit_of})
    return Tab(title, draw, {"data": data}, clusters=clusters_of, **options)
