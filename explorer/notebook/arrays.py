"""The user's X and y as rows for the board. Every row is kept, so that `points` lines up with X."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from core import InputError
from explorer.datasets import DATA_SETS, SIGNS
from explorer.files.columns import Choice, Extract, extract
from explorer.files.columns.labels import column_of, encode
from explorer.files.tables.grid import listed, quoted
from explorer.scene.fields import MAX_POINTS
from explorer.views.parts.symbols import indexed

Values = dict[str, Any]  # for each class's name on the board, the label as the user gave it

UNNAMED = DATA_SETS["file"]  # has the names for axes and classes that come without any
ROW = (list, tuple, np.ndarray)


def columns_of(X: Any, y: Any) -> tuple[pd.DataFrame, pd.Series | None]:
    """With names as text, and rows matched by their places."""
    table = _table(X, "X")
    if isinstance(y, str):
        labels = column_of(table, y)
        return table.drop(columns=labels.name), labels
    if y is None:
        return table, None
    given = _table(y, "y")
    if given.shape[1] != 1:
        raise InputError(f"y must be one column, and it has {given.shape[1]:,}.")
    if len(given) != len(table):
        raise InputError(f"X has {len(table):,} rows, but y has {len(given):,}.")
    if _shuffled(X, y):
        raise InputError("X and y have their rows in different orders. Write y.loc[X.index].")
    return table, given.iloc[:, 0]


def plane_rows(table: pd.DataFrame, labels: pd.Series | None) -> tuple[Extract, Values]:
    if table.shape[1] == 1:
        raise InputError(
            f"X needs two columns, and has only {listed(list(table))}. "
            'For a curve, add tab="curves" or view="interpolation".'
        )
    rows = _rows(table, MAX_POINTS)
    if labels is None:
        return rows, {}
    codes, names = encode(labels)
    for row in np.flatnonzero(codes < 0)[:1]:
        raise InputError(f"y has no label in row {row + 1:,}. Leave that row out.")
    if set(names) <= {"-1", "1"} and pd.api.types.is_numeric_dtype(labels):
        return replace(rows, labels=labels.to_numpy(np.int64), classes=SIGNS), {}
    if len(names) == 1:
        raise InputError(f"y must hold at least two classes, and it has 1: {listed(names)}.")
    return replace(rows, labels=2 * codes - 1, classes=(names[0], names[1])), values_of(labels)


def values_of(labels: pd.Series) -> Values:
    codes, names = encode(labels)
    return {name: labels.iloc[int(np.argmax(codes == code))] for code, name in enumerate(names)}


def need_real_numbers(table: pd.DataFrame) -> None:
    if any(map(pd.api.types.is_complex_dtype, table.dtypes)):
        raise InputError("An axis needs real numbers, not complex ones.")


def curve_rows(table: pd.DataFrame, targets: pd.Series | None, limit: int) -> Extract:
    if targets is None:
        raise InputError("A curve needs y, the target at each x.")
    name = str(table.columns[0])
    both = pd.concat([table, targets], axis=1)
    return _rows(both.set_axis(["x" if name == UNNAMED.axes[0] else name, targets.name], axis=1), limit)


def _table(given: Any, name: str) -> pd.DataFrame:
    if isinstance(given, str | bytes):
        raise InputError(f"{name} must hold values, not text. Open a link with explore(link=…).")
    if isinstance(given, list | tuple) and len({len(row) for row in given if isinstance(row, ROW)}) > 1:
        raise InputError(f"The rows of {name} differ in length.")
    if hasattr(given, "columns") and not isinstance(given, pd.DataFrame):  # Polars, for one
        given = {column: np.asarray(given[column]) for column in given.columns}
    elif hasattr(given, "__array__") and not isinstance(given, pd.DataFrame | pd.Series | np.ndarray):
        given = np.asarray(given)
    try:
        table = pd.DataFrame(given).infer_objects().reset_index(drop=True)
    except (ValueError, TypeError):
        raise InputError(
            f"{name} must be an array, a list or a DataFrame, with a row for each point."
        ) from None
    if table.empty:
        raise InputError(f'{name} is empty. For an empty board, write explore(data="blank").')
    if any(isinstance(cell, Iterable) and not isinstance(cell, str | bytes) for cell in _objects(table)):
        raise InputError(f"{name} must have one value in each place, and it holds a list.")
    unnamed = isinstance(table.columns, pd.RangeIndex)
    numbered = [indexed("x", n) for n in range(table.shape[1])]
    usual = dict(enumerate(numbered if name == "X" else [name])) if unnamed else {}
    table.columns = [str(usual.get(column, column)) for column in table.columns]
    for column in table.columns[table.columns.duplicated()][:1]:
        raise InputError(f"{name} has two columns called {quoted(column)}.")
    return table


def _objects(table: pd.DataFrame) -> Iterable[Any]:
    return table.loc[:, (table.dtypes == "object").to_numpy()].to_numpy().flat


def _shuffled(X: Any, y: Any) -> bool:
    """Whether pandas would pair other rows than their places do."""
    if not all(isinstance(each, pd.DataFrame | pd.Series) for each in (X, y)):
        return False
    return not X.index.equals(y.index) and set(X.index) == set(y.index)


def _rows(table: pd.DataFrame, limit: int) -> Extract:
    if len(table) > limit:
        raise InputError(f"X has {len(table):,} rows; the limit is {limit:,}. Take a sample.")
    for row, column in np.argwhere(table.isna().to_numpy())[:1]:
        raise InputError(
            f"Column {quoted(table.columns[column])} has no value in row {row + 1:,}. Leave that row out."
        )
    need_real_numbers(table)
    return extract(table, Choice(*table.columns))
