"""The edit of a Scene that puts a table's rows on the board."""

import numpy as np

from explorer.files.columns.choice import Extract
from explorer.files.units import suitable_gamma, tidy_gamma
from explorer.plane import plane_of
from explorer.scene import DEFAULT, NEW_DATA, Patch, Scene, ViewName
from explorer.scene.fields import MAX_NAME

CLASSIFYING: tuple[ViewName, ...] = ("compare", "network", "margins", "kernels")
EXAMPLE_GAP = 0.4  # between the points of Interpolation's own example, which its two γ suit


def points_patch(
    scene: Scene, training: Extract, test: Extract | None, source: str, *, standardise: bool
) -> Patch:
    """Points with labels go to a view that classifies, and those without go to be clustered."""
    patch = {
        **NEW_DATA,
        "data": "file",
        "points": training.points.tolist(),
        "labels": training.labels.tolist() if training.classes else (),
        "test_points": test.points.tolist() if test else (),
        "test_labels": test.labels.tolist() if test else (),
        "source": source[:MAX_NAME],
        "axes": training.axes,
        "classes": training.classes,
        "standardise": standardise,
    }
    patch["gamma"] = suitable_gamma(plane_of(DEFAULT.edited(patch)).points)
    view = "centers" if not training.classes else scene.view if scene.view in CLASSIFYING else "compare"
    return patch if view == scene.view else patch | {"view": view, "tab": ""}


def curve_patch(data: Extract) -> Patch:
    """Both γ follow the gap between neighbours, so that one gives wide bumps and the other narrow."""
    places = np.unique(data.points[:, 0])
    gap = float(np.ptp(places)) / (len(places) - 1) if len(places) > 1 else EXAMPLE_GAP
    scale = (EXAMPLE_GAP / max(gap, 1e-18)) ** 2
    return {
        "view": "interpolation",
        "tab": "",
        "step": None,
        "curve": data.points.tolist(),
        "curve_axes": data.axes,
        "curve_window": None,
        "gamma_small": tidy_gamma(DEFAULT.gamma_small * scale, digits=2),
        "gamma_large": tidy_gamma(DEFAULT.gamma_large * scale, digits=2),
    }
