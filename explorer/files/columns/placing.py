"""The edit of a Scene that puts a table's rows on the board."""

import numpy as np

from explorer.datasets.plane import plane_of
from explorer.files.columns.choice import Extract
from explorer.files.units import framing, suitable_gamma
from explorer.scene import DEFAULT, NEW_DATA, Patch, Scene, ViewName
from explorer.scene.fields import MAX_NAME

CLASSIFYING: tuple[ViewName, ...] = ("compare", "network", "margins", "kernels")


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
    patch |= framing(DEFAULT.edited(patch))
    patch["gamma"] = suitable_gamma(plane_of(DEFAULT.edited(patch)).points)
    view = "centers" if not training.classes else scene.view if scene.view in CLASSIFYING else "compare"
    return patch if view == scene.view else patch | {"view": view, "tab": ""}


def curve_patch(data: Extract) -> Patch:
    """No curve passes through two values at one x, so such points go to be smoothed."""
    repeats = len(np.unique(data.points[:, 0])) < len(np.unique(data.points, axis=0))
    return {
        "view": "interpolation",
        "tab": "smoothing" if repeats else "curve",
        "step": None,
        "curve": data.points.tolist(),
        "curve_axes": data.axes,
        "curve_window": None,
        # The 1-D tabs rescale x, so their usual settings suit any units.
        **DEFAULT.model_dump(include={"gamma_small", "gamma_large", "gamma_smooth", "lam_smooth"}),
    }
