"""An X of more than two columns, or a y of more than two classes, as a table that the Scene keeps."""

import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from core import InputError
from explorer.datasets.table import keep
from explorer.datasets.taking import take
from explorer.files.columns.guessing import is_bookkeeping, label_columns, numeric_columns
from explorer.files.columns.labels import encode
from explorer.files.columns.separation import best_pair
from explorer.files.placing import table_patch
from explorer.files.tables.grid import listed
from explorer.notebook.arrays import Values, need_real_numbers, values_of
from explorer.scene import DEFAULT, Patch, Scene


def is_table(X: pd.DataFrame, y: pd.Series | None) -> bool:
    return X.shape[1] > 2 or (X.shape[1] == 2 and y is not None and len(encode(y)[1]) > 2)


def kept_patch(scene: Scene, X: pd.DataFrame, y: pd.Series | None, columns: Any) -> tuple[Patch, Values]:
    """`columns` holds fields of the TableChoice. Unless it says so, no row is held out."""
    if not isinstance(columns, Mapping):
        raise InputError('columns must be a dict, such as {"components": True, "held_out": 0.25}.')
    need_real_numbers(X)
    names = numeric_columns(X)
    if len(names) < 2:
        raise InputError(f"X must have two columns of numbers among {listed(list(X))}.")
    classes = {name: encode(X[name]) for name in label_columns(X) if name not in names}
    label, axes = None, (names[0], names[1])
    if y is not None:
        label = str(y.name) + " (y)" * (y.name in X)
        classes = {label: encode(y), **classes}
        axes = best_pair(X[names], classes[label][0])
    first = {"x": axes[0], "y": axes[1], "label": label, "held_out": 0, "standardise": scene.standardise}
    choice = DEFAULT.edited({"columns": first | dict(columns)}).columns
    assert choice
    numbers = {name: X[name].to_numpy(float, na_value=np.nan) for name in names}
    ignored = [name for name in names if is_bookkeeping(X[name], numeric=True)]
    table = keep("", numbers, classes, label=choice.label, first=(choice.x, choice.y), ignored=ignored)
    taken = take(table, choice)
    if (missing := len(X) - len(taken.rows) - len(taken.test_rows)) or table.note:
        counts = {"with a gap": taken.gaps, "of other classes than those on the board": taken.others}
        reasons = [f"Rows {reason}: {count:,}." for reason, count in counts.items() if count]
        lead = [f"{missing:,} of the {len(X):,} rows of X are not on the board."] * bool(missing)
        warnings.warn(" ".join([*lead, *reasons, table.note]).strip(), stacklevel=5)
    return table_patch(scene, table, choice), {} if y is None else values_of(y)
