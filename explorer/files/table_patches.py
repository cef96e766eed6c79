"""The edits of a Scene that put a table's rows on the board, as points or as a curve."""

from dataclasses import replace
from typing import Any

import numpy as np

from core import lloyd
from core.checks import Floats
from core.silhouette import silhouette
from explorer.datasets.plane import plane_of
from explorer.datasets.spreads import differ_in_scale
from explorer.datasets.table import draw
from explorer.datasets.table_points import Taken, take
from explorer.files.units import is_stray, with_window_and_gamma
from explorer.scene import DEFAULT, NEW_CURVE, NEW_DATA, Patch, Scene, ViewName
from explorer.scene.fields import MAX_CURVE, MAX_REGRESSION
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice

CLASSIFYING: tuple[ViewName, ...] = ("compare", "network", "margins", "kernels")
TABLE_SETTINGS = {"gamma_start", "subset"}  # these suit one table's units and size
K_SAMPLE, MAX_SUITABLE_K = 500, 20  # points, and clusters
CURVE_SETTINGS = {
    "gamma_small",
    "gamma_large",
    "gamma_smooth",
    "lam_smooth",
    "gamma_curve",
    "curve_held_every",
}


def table_patch(scene: Scene, table: KeptTable, choice: TableChoice) -> Patch:
    """The table, its points, and a window and a γ to suit. `patch["columns"]` is the choice in full."""
    patch = rows_patch(take(table, choice))
    patch |= {"data": "file", "source": table.name, "table": table.text, "table_choice": patch["columns"]}
    patch |= DEFAULT.select(*TABLE_SETTINGS, "curve_columns")
    if choice.label is None:
        patch |= {"K": _suitable_K(plane_of(DEFAULT.edited(patch)).points), "K_from_example": False}
    return patch | _view_patch(scene, labelled=choice.label is not None)


def _suitable_K(points: Floats) -> int:
    """The number of clusters with the highest silhouette, on a sample."""
    X = np.random.default_rng(0).permutation(points[~is_stray(points)])[:K_SAMPLE]
    Ks = range(2, min(MAX_SUITABLE_K, len(np.unique(X, axis=0)) // 2) + 1)
    return max(Ks, key=lambda K: silhouette(X, lloyd(X, K, init="k-means++", restarts=5).labels), default=1)


def _view_patch(scene: Scene, *, labelled: bool) -> dict[str, Any]:
    """Points with labels go to a view that classifies, and those without go to be clustered."""
    if labelled and scene.view == "experiments" and scene.tab != "runs":  # which draws its own samples
        return {}  # Compare would show the test error that a map keeps hidden.
    view = "centers" if not labelled else scene.view if scene.view in CLASSIFYING else "compare"
    stays = view == scene.view and (view, scene.tab) != ("compare", "curves")
    return {} if stays else {"view": view, "tab": ""}


def rows_patch(taken: Taken) -> dict[str, Any]:
    standardise = taken.choice.standardise
    if standardise is None:
        standardise = differ_in_scale(taken.points[~is_stray(taken.points)])
    patch = {
        **NEW_DATA,
        "points": taken.points.tolist(),
        "labels": taken.labels.tolist() if taken.classes else (),
        "test_points": taken.test_points.tolist(),
        "test_labels": taken.test_labels.tolist(),
        "axes": taken.axes,
        "classes": taken.classes,
        # Components keep their own spreads, which are what they show.
        "standardise": standardise and not taken.choice.components,
        "columns": taken.choice.model_dump() | {"standardise": standardise},
    }
    return with_window_and_gamma(patch)


def target_patch(scene: Scene, table: KeptTable, choice: TableChoice) -> Patch:
    """A curve goes to be fitted, unless Interpolation is on show and has room for it. Its table is kept."""
    patch = {**curve_rows_patch(take(table, choice)), "table": table.text}
    if scene.data.name != "irises":  # The plane's points stay, without the table that this one replaces.
        patch["columns"] = None
    if scene.view == "interpolation" and len(patch["curve"]) <= MAX_CURVE:
        return patch
    return {**patch, "view": "compare", "tab": "curves"}


def curve_sample(taken: Taken) -> Taken:
    return replace(taken, points=taken.points[draw(taken.labels, MAX_REGRESSION, taken.choice.seed)])


def curve_rows_patch(taken: Taken) -> Patch:
    choice = taken.choice.model_dump()
    return {**curve_patch(curve_sample(taken)), "curve_columns": choice, "table_choice": choice}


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
        **DEFAULT.select(*CURVE_SETTINGS),
    }
