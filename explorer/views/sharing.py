"""What of a Scene a tab's picture needs. A link carries no more, so it hands over no earlier data."""

from typing import Literal

from explorer.datasets import leaving_file
from explorer.scene import DEFAULT, NEW_CURVE, NEW_DATA, Scene

PointList = Literal["points", "curve", "row"]

# A Scene has three lists of points. These fields describe each.
FIELDS_OF_LIST: dict[PointList, list[str]] = {
    "points": [name for name in (*NEW_DATA, "table", "table_choice") if name != "step"],
    "curve": [*NEW_CURVE],
    "row": ["row", "row_labels"],
}
_NOT_POINTS: dict[tuple[str, str], PointList | None] = {
    ("compare", "curves"): "curve",
    ("interpolation", "curve"): "curve",
    ("interpolation", "smoothing"): "curve",
    ("kernels", "lift"): "row",
    ("kernels", "trick"): None,
}
_DRAWS_PIN = ("compare", "compare")


def list_of(view: str, tab: str) -> PointList | None:
    """The list that a tab shows."""
    return _NOT_POINTS.get((view, tab), "points")


def needed(scene: Scene, tab: str) -> Scene:
    shown = list_of(scene.view, tab)
    unused = [name for each, names in FIELDS_OF_LIST.items() if each != shown for name in names]
    update = DEFAULT.select(*unused, "curve_columns")  # A curve goes without its table.
    if shown != "points":
        update |= leaving_file(scene)
    elif scene.pin:
        update["pin"] = needed(scene.pin, tab) if (scene.view, tab) == _DRAWS_PIN else None
    return scene.replaced(**update)
