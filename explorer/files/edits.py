"""A board's points as a table to edit, and the edited table as points again."""

import numpy as np
import pandas as pd

from core import InputError
from explorer.files.results import Points
from explorer.frame import Box
from explorer.scene import Patch
from explorer.scene.fields import MAX_COORDINATE, MAX_CURVE, MAX_POINTS


def class_options(classes: tuple[str, str]) -> dict[str, int]:
    """Each name leads with its label, because two classes may have one name."""
    signs = zip(("−1", "+1"), classes, (-1, 1), strict=True)
    return {sign if name == sign else f"{sign}: {name}": label for sign, name, label in signs}


def as_table(points: Points) -> pd.DataFrame:
    table = pd.DataFrame(points.xy, columns=["x", "y"])
    if points.classes:
        names = {label: name for name, label in class_options(points.classes).items()}
        table["class"] = pd.Series([names.get(label) for label in points.labels], dtype="string")
    return table


def as_patch(table: pd.DataFrame, points: Points, window: Box) -> Patch:
    """Empty rows are dropped. `window` stays unless a point has left it."""
    xy = table[["x", "y"]].to_numpy(float, na_value=np.nan)
    filled = table.notna().any(axis=1).to_numpy()
    for row, axis in np.argwhere(filled[:, None] & ~(np.abs(xy) <= MAX_COORDINATE))[:1]:
        raise InputError(
            f"Row {row + 1:,} needs a number for {points.axes[axis]}, within ±{MAX_COORDINATE:g}. "
            "Fill it in, or delete the row."
        )
    xy, limit = xy[filled], MAX_POINTS if points.classes else MAX_CURVE
    if len(xy) > limit:
        raise InputError(f"The table has {len(xy):,} points; the limit is {limit:,}.")
    kept = window if ((xy >= window[::2]) & (xy <= window[1::2])).all() else None
    if not points.classes:
        return {"curve": xy.tolist(), "curve_window": kept}
    options = class_options(points.classes)
    labels = [options.get(name, 0) for name in table["class"][filled].fillna("")]
    return {"points": xy.tolist(), "labels": labels, "window": kept}
