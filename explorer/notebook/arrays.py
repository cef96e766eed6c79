"""The user's X and y, in whatever form they come, as pandas columns."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd

from core import InputError
from explorer.datasets import SIGNS
from explorer.files.columns.labels import column_of, written
from explorer.files.tables.grid import quoted
from explorer.files.tables.spelling import class_key
from explorer.views.parts.symbols import indexed

ROW = (list, tuple, np.ndarray)
# By way of NumPy, pandas' own would lose their periods and the order of their categories.
TYPED = (np.ndarray, pd.DataFrame, pd.Series, pd.Index, pd.api.extensions.ExtensionArray)


@dataclass(frozen=True, eq=False)
class Given:
    """What `explore` was given. Rows are matched by their places."""

    X: pd.DataFrame
    y: pd.Series | None  # its name is none of X's
    columns: tuple[str, ...]  # X's, and y's among them if it came as one

    @cached_property
    def labels(self) -> dict[str, Any]:
        return {} if self.y is None else exact_labels(self.y)


def given_data(X: Any, y: Any) -> Given:
    table = as_frame(X, "X")
    if not has_names(table):
        table.columns = [indexed("x", n) for n in range(table.shape[1])]
    columns = tuple(table.columns)
    if isinstance(y, str):
        labels = column_of(table, y)
        return Given(table.drop(columns=labels.name), labels, columns)
    if y is None:
        return Given(table, None, columns)
    if isinstance(y, Integral):
        name = columns[int(y)] if 0 <= int(y) < len(columns) else columns[-1]
        raise InputError(
            f"y must be a label for each row, or a column's name, and it is the number {y}. "
            f'To take the labels from a column, write y="{name}". For {y} centers, write K={y}.'
        )
    given = as_frame(y, "y")
    if given.shape[1] != 1:
        raise InputError(f"y must be one column, and it has {given.shape[1]:,}.")
    if len(given) != len(table):
        raise InputError(f"X has {len(table):,} rows, but y has {len(given):,}.")
    if _shuffled(X, y):
        raise InputError(
            "The indexes of X and y are in different orders. If their rows match by place, as when one has "
            "lost its index, write y.to_numpy(). If they match by index, write y.reindex(X.index)."
        )
    name = given.columns[0] if has_names(given) else "y"
    return Given(table, given.iloc[:, 0].rename(f"{name} (y)" if name in columns else name), columns)


def exact_labels(values: pd.Series) -> dict[str, Any]:
    """For each class's name on the board, in order, the label as it was given. No two labels are merged."""
    labels = [label for label in values.dropna().drop_duplicates().tolist() if str(label).strip()]
    if pd.api.types.is_numeric_dtype(values) and set(map(written, labels)) <= {"-1", "1"}:
        return dict(zip(SIGNS, (-1, 1), strict=True))
    if isinstance(values.dtype, pd.CategoricalDtype) and values.cat.ordered:
        labels.sort(key=values.cat.categories.get_loc)
    else:
        labels.sort(key=lambda label: (class_key(written(label)), repr(label)))
    named = {written(label): label for label in labels}
    return named if len(named) == len(labels) else {repr(label): label for label in labels}


def as_classes(values: pd.Series) -> pd.Series:
    """A categorical of the classes' names, which the pipeline takes as it stands."""
    labels = exact_labels(values)
    codes = {label: code for code, label in enumerate(labels.values())}
    classes = pd.Categorical.from_codes([codes.get(each, -1) for each in values], pd.Index(list(labels)))
    return pd.Series(classes, name=values.name)


def has_names(table: pd.DataFrame) -> bool:
    return not isinstance(table.columns, pd.RangeIndex)


def as_frame(given: Any, name: str) -> pd.DataFrame:
    """Its columns' names, if it has any, are text."""
    if isinstance(given, str | bytes):
        raise InputError(f"{name} must hold values, not text. Open a link with explore(link=…).")
    if isinstance(given, list | tuple) and len({len(row) for row in given if isinstance(row, ROW)}) > 1:
        raise InputError(f"The rows of {name} differ in length.")
    if hasattr(given, "columns") and not isinstance(given, pd.DataFrame):  # Polars, for one
        given = {column: np.asarray(given[column]) for column in given.columns}
    elif hasattr(given, "__array__") and not isinstance(given, TYPED):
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
    if any(map(pd.api.types.is_complex_dtype, table.dtypes)):
        raise InputError(f"{name} must hold real numbers, not complex ones.")
    if has_names(table):
        table.columns = [str(column) for column in table.columns]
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
