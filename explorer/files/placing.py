"""The edit of a Scene that puts a kept table's rows on the board."""

from typing import Any

from explorer.datasets.spreads import differ_in_scale
from explorer.datasets.taking import Taken, take
from explorer.files.units import is_stray, with_window_and_gamma
from explorer.scene import DEFAULT, NEW_DATA, Patch, Scene, ViewName
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice

CLASSIFYING: tuple[ViewName, ...] = ("compare", "network", "margins", "kernels")
SAMPLING_TABS = ("runs", "spread")  # of Experiments: they draw samples of their own
TABLE_SETTINGS = {"gamma_start", "subset"}  # these suit one table's units and size


def table_patch(scene: Scene, table: KeptTable, choice: TableChoice) -> Patch:
    """The table, its points, and a window and a γ to suit. `patch["columns"]` is the choice in full."""
    patch = rows_patch(take(table, choice))
    patch |= {"data": "file", "source": table.name, "table": table.text, "table_choice": patch["columns"]}
    patch |= DEFAULT.model_dump(include=TABLE_SETTINGS)
    return patch | view_patch(scene, labelled=choice.label is not None)


def view_patch(scene: Scene, *, labelled: bool) -> dict[str, Any]:
    """Points with labels go to a view that classifies, and those without go to be clustered."""
    if labelled and scene.view == "experiments" and scene.tab not in SAMPLING_TABS:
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
