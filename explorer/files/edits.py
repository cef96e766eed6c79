"""A board's points as a table to edit, and the edited table as points again.

The cells are text, because the editor's own number cells read a pasted 1,5 as 15.
"""

import re
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd

from core import InputError
from core.checks import Floats
from explorer.datasets import SIGNS
from explorer.datasets.class_names import padded
from explorer.files.results import Points
from explorer.files.tables.grid import quoted
from explorer.files.tables.spelling import class_key
from explorer.files.units import framing, is_lopsided, is_stray, with_window_and_gamma
from explorer.frame import Box
from explorer.scene import DEFAULT, NEW_CURVE, NEW_DATA, Patch
from explorer.scene.fields import CLASS_CODES, MAX_COORDINATE, MAX_POINTS, MAX_REGRESSION, limit_text

HELD_OUT = "held out"  # a curve's third column, where it has such points
_NUMBER = re.compile(r"[+-]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)(e[+-]?[0-9]+)?", re.IGNORECASE)
_AMBIGUOUS = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")  # 1,234


def class_names(classes: tuple[str, ...]) -> tuple[str, ...]:
    """The user's names, unless they cannot be told apart, or from an empty cell."""
    distinct = len({*map(class_key, classes), class_key("")}) > len(classes)
    return classes if distinct else padded(SIGNS, len(classes))


def as_table(points: Points) -> pd.DataFrame:
    xy = points.xy if points.classes else np.vstack([points.xy, points.test_xy])
    cells = [[repr(value).removesuffix(".0") for value in pair] for pair in xy.tolist()]
    table = pd.DataFrame(cells, columns=["x", "y"], dtype="string")
    if points.classes:
        names = dict(zip(CLASS_CODES, class_names(points.classes), strict=False))
        table["class"] = pd.Series([names.get(label) for label in points.labels], dtype="string")
    elif len(points.test_xy):
        table[HELD_OUT] = pd.Series([""] * len(points.xy) + ["yes"] * len(points.test_xy), dtype="string")
    return table


def as_patch(table: pd.DataFrame, points: Points, window: Box) -> Patch:
    """Empty rows are dropped. Mostly new rows are an import.

    `window` stays unless a point has left it. In the plane, a stray point does not count.
    """
    table = spread(table)
    rows = [(_row_name(n, len(table), row), row) for n, row in enumerate(table.to_numpy().tolist())]
    xy = np.reshape([[_number(row[i], name, points.axes[i]) for i in (0, 1)] for name, row in rows], (-1, 2))
    limit = MAX_POINTS if points.classes else MAX_REGRESSION
    if len(xy) > limit:
        raise InputError(f"The table has {len(xy):,} points; the limit is {limit:,}.")
    inside = ((xy >= window[::2]) & (xy <= window[1::2])).all(axis=1)
    if not points.classes:
        held = [_is_held(row[2], name) for name, row in rows] if HELD_OUT in table else None
        curve = _curve(xy, held, list(table.index), points)
        return curve | {"curve_window": window if inside.all() else None}
    names = class_names(points.classes)
    patch = {"points": xy.tolist(), "labels": [_label(row[2], name, names) for name, row in rows]}
    before = set(map(tuple, points.xy.tolist()))
    if sum(tuple(pair) in before for pair in patch["points"]) < len(xy) / 2:
        imported = {**NEW_DATA, **patch, "axes": points.axes, "classes": points.classes, "data": "file"}
        return with_window_and_gamma(imported | {"standardise": is_lopsided(DEFAULT.edited(imported))})
    fitting = (inside | is_stray(xy)).all()
    return patch | {"window": window if fitting else framing(DEFAULT.edited(patch))["window"]}


def _curve(xy: Floats, held: list[int] | None, origins: list[int], points: Points) -> dict[str, Any]:
    """Mostly new rows get the settings that suit them, and a held-out share unless they mark their own.

    `origins` gives each row's place in the table before the edit. A mark that was there is not their own.
    """
    before = np.vstack([points.xy, points.test_xy])
    known = set(map(tuple, before.tolist()))
    patch = {"curve": xy.tolist()} | ({} if held is None else {"curve_held": held})
    if sum(tuple(pair) in known for pair in xy.tolist()) >= len(xy) / 2:
        return patch
    marked = set(compress(origins, held or ())).difference(range(len(points.xy), len(before)))
    fresh = {name: value for name, value in NEW_CURVE.items() if name != "curve_axes"}
    return fresh | (patch if marked else {"curve": xy.tolist()})


def _is_held(cell: str, row: str) -> int:
    if cell.lower() not in ("yes", "no", ""):
        raise InputError(f"{row} has {quoted(cell)} under “{HELD_OUT}”. Write yes, or leave it empty.")
    return int(cell.lower() == "yes")


def spread(table: pd.DataFrame) -> pd.DataFrame:
    """Several cells pasted into one are taken apart, and empty rows go. A row that this adds has index −1."""
    rows, index, width = [], [], table.shape[1]
    for n, (origin, *cells) in enumerate(table.astype("string").fillna("").itertuples()):
        lines = "\t".join(cell.strip("\r\n") for cell in cells).splitlines()
        for place, line in enumerate(filter(str.strip, lines)):
            row = [cell.strip() for cell in line.split("\t")]
            if any(row[width:]):
                raise InputError(f"{_row_name(n, len(table), row)} has more than {width} cells.")
            rows.append([row[column] if column < len(row) else "" for column in range(width)])
            index.append(-1 if place else origin)
    return pd.DataFrame(rows, index, table.columns, dtype="string")


def _row_name(n: int, count: int, cells: list[str]) -> str:
    return f"Row {n + 1:,} of {count:,}, which reads {quoted(' | '.join(filter(None, cells)))},"


def _number(cell: str, row: str, axis: str) -> float:
    text = cell.replace("−", "-")
    if _AMBIGUOUS.fullmatch(text):
        either = f"{text.replace(',', '')} or {text.replace(',', '.')}"
        raise InputError(f"{row} has {quoted(cell)} for {axis}, which could be {either}. Write one.")
    if _NUMBER.fullmatch(text) and abs(value := float(text.replace(",", "."))) <= MAX_COORDINATE:
        return value
    raise InputError(f"{row} needs a number for {axis}, within ±{limit_text(MAX_COORDINATE)}.")


def _label(cell: str, row: str, names: tuple[str, ...]) -> int:
    labels = dict(zip(map(class_key, ("", *names)), (0, *CLASS_CODES), strict=False))
    if (label := labels.get(class_key(cell))) is None:
        options = " or ".join(map(quoted, names))
        raise InputError(f"{row} has the class {quoted(cell)}. Write {options}, or leave it empty.")
    return label
