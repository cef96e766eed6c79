"""The user's X and y as points on the board."""

import math
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from core import InputError
from core.checks import Ints
from explorer.datasets.table_points import Taken, take
from explorer.files.columns import Choice, extract
from explorer.files.columns.conversion import axis_values, convert
from explorer.files.columns.guessing import axis_columns, feature_columns
from explorer.files.columns.labels import encode
from explorer.files.columns.separation import best_pair
from explorer.files.table_patches import table_patch
from explorer.files.tables.grid import listed, quoted
from explorer.notebook.arrays import Given, as_classes
from explorer.scene import DEFAULT, Patch, Scene
from explorer.scene.fields import MAX_POINTS
from explorer.scene.kept import MAX_CLASSES
from explorer.views.parts.row_counts import account


def plane_patch(scene: Scene, given: Given, columns: Any) -> Patch:
    """`columns` holds fields of the TableChoice. Unless it says so, no row is held out."""
    X, y = given.X, given.y
    if not isinstance(columns, Mapping):
        raise InputError('columns must be a dict, such as {"components": True, "held_out": 0.25}.')
    if X.shape[1] < 2:
        raise InputError(
            f"X needs two columns, and has only {listed(list(X)) or 'y'}. "
            'For a curve, add tab="curves" or view="interpolation".'
        )
    if len(given.labels) == 1:
        raise InputError(f"y must hold at least two classes, and it has 1: {listed(list(given.labels))}.")
    axes = list(X) if X.shape[1] == 2 else feature_columns(X, None)
    numeric = X.columns if X.shape[1] == 2 else axis_columns(X)
    table = pd.DataFrame({name: X[name] if name in numeric else as_classes(X[name]) for name in X})
    label = None
    if y is not None and (columns.get("threshold") is not None or _is_measurement(y)):
        label, columns = str(y.name), {"threshold": "median", **columns}
        table.insert(0, label, y)
        axes = list(best_pair(X[axes], _sides(table, label, columns["threshold"])))
    elif y is not None:
        label = str(y.name)
        table.insert(0, label, as_classes(y))
        axes = list(best_pair(X[axes], encode(table[label])[0]))
    # With nothing to pick from, the Scene needs no table, and every row must be a point.
    if only_points := not columns and X.shape[1] == 2 and len(given.labels) <= 2:
        need_every_row(table, MAX_POINTS)

    first = {"x": axes[0], "y": axes[1], "label": label, "held_out": 0, "standardise": scene.data.standardise}
    checked = DEFAULT.edited({"columns": first | dict(columns)}).data.columns
    assert checked
    converted = convert(table, Choice(**checked.model_dump(exclude_unset=True)))
    kept = converted.keep("")
    taken = take(kept, converted.choice)
    if taken.gaps or taken.others or kept.note or converted.notes:
        warnings.warn(" ".join([*account(kept, taken, MAX_POINTS), *converted.notes]), stacklevel=5)
    patch = table_patch(scene, kept, converted.choice)
    return {**patch, "table": None, "table_choice": None, "columns": None} if only_points else patch


def _is_measurement(y: pd.Series) -> bool:
    return pd.api.types.is_numeric_dtype(y) and y.nunique() > MAX_CLASSES


def _sides(table: pd.DataFrame, label: str, threshold: object) -> Ints:
    """Each row's class, or −1 for a gap, to choose the axes by."""
    values = axis_values(table, label)
    cut = threshold if isinstance(threshold, float | int) else np.nanmedian(values)
    return np.where(np.isnan(values), -1, values > cut)


def curve_rows(given: Given, limit: int) -> Taken:
    if given.X.shape[1] != 1:
        raise InputError(f"A curve needs one column in X, not {given.X.shape[1]:,}.")
    if given.y is None:
        raise InputError("A curve needs y, the target at each x.")
    table = pd.concat([given.X, given.y], axis=1)
    if given.y.name != "x":
        table = table.rename(columns={"x₁": "x"})
    need_every_row(table, limit)
    choice = Choice.model_construct(x=table.columns[0], y=table.columns[1], target=True)
    for note in convert(table, choice).notes:
        raise InputError(f"{note} Leave that row out.")
    return extract(table, choice)


def need_every_row(table: pd.DataFrame, limit: float = math.inf) -> None:
    if len(table) > limit:
        raise InputError(f"X has {len(table):,} rows; the limit is {limit:,}. Take a sample.")
    for row, column in np.argwhere(table.isna().to_numpy())[:1]:
        name = quoted(table.columns[column])
        raise InputError(f"Column {name} has no value in row {row + 1:,}. Leave that row out.")
