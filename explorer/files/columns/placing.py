"""The edit of a Scene that puts a table's rows on the board."""

from dataclasses import replace

import numpy as np

from explorer.datasets.table import draw
from explorer.datasets.taking import Taken
from explorer.scene import DEFAULT, NEW_CURVE, Patch, Scene
from explorer.scene.fields import MAX_CURVE, MAX_REGRESSION

CURVE_SETTINGS = {
    "gamma_small", "gamma_large", "gamma_smooth", "lam_smooth", "gamma_curve", "curve_held_every",
}  # fmt: skip


def target_patch(scene: Scene, taken: Taken) -> Patch:
    """A curve goes to be fitted, unless Interpolation is on show and has room for it."""
    sample = replace(taken, points=taken.points[draw(taken.labels, MAX_REGRESSION, taken.choice.seed)])
    if scene.view == "interpolation" and len(sample.points) <= MAX_CURVE:
        return curve_patch(sample)
    return {**curve_patch(sample), "view": "compare", "tab": "curves"}


def curve_patch(data: Taken) -> Patch:
    """No curve passes through two values at one x, so such points go to be smoothed."""
    repeats = len(np.unique(data.points[:, 0])) < len(np.unique(data.points, axis=0))
    return {
        **NEW_CURVE,
        "view": "interpolation",
        "tab": "smoothing" if repeats else "curve",
        "step": None,
        "curve": data.points.tolist(),
        "curve_axes": data.axes,
        # The 1-D tabs rescale x, so their usual settings suit any units.
        **DEFAULT.model_dump(include=CURVE_SETTINGS),
    }
