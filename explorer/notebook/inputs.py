"""Where the picture would put any other rows."""

from itertools import chain
from typing import Any

import numpy as np
import pandas as pd

from core import InputError
from core.checks import Floats
from explorer.files.columns.conversion import axis_values
from explorer.files.columns.dates import DATE_TITLE
from explorer.files.picking import Source
from explorer.files.results import Points
from explorer.files.tables.grid import listed
from explorer.notebook.arrays import Given, as_frame, has_names
from explorer.notebook.points import need_every_row


def picture_coordinates(X: Any, points: Points, source: Source | None, given: Given | None) -> Floats:
    """X has the columns that the table came with, or the picture's own. On a curve, only x counts."""
    rows, axes = as_frame(X, "X"), points.axes
    known = {*axes, *map(_column_name, axes), *chain.from_iterable(_layouts(source, given))}
    if not has_names(rows) or (known.isdisjoint(rows) and rows.shape[1] <= 2):
        rows.columns = pd.Index(_names_by_place(rows, points, source, given))
    if source and source.taken.components and not set(axes) <= set(rows):
        return source.taken.project(_values(rows, source.taken.columns))
    return _values(rows, axes[: points.dimension])


def _names_by_place(
    rows: pd.DataFrame, points: Points, source: Source | None, given: Given | None
) -> tuple[str, ...]:
    width, layouts = rows.shape[1], _layouts(source, given)
    layout = next((each for each in layouts if len(each) == width), None)
    if width in (2, points.dimension):
        # The table has two columns, and the picture shows them swapped, or their components.
        if layout and layout != tuple(map(_column_name, points.axes)) and layout != points.axes:
            if given and np.array_equal(rows, given.X):
                return layout
            if not np.array_equal(rows, points.xy):
                raise InputError(
                    f"These two columns could be {listed(layout)}, or the picture's axes, "
                    f"{listed(points.axes)}. Give a DataFrame that names them."
                )
        return points.axes[:width]
    if layout:
        return layout
    wanted = [f"the picture's {listed(points.axes[: points.dimension])}"]
    wanted += [f"all {len(each):,} of the table's" for each in layouts[:1] if len(each) > 2]
    raise InputError(
        f"X must have a row for each point, and as columns {' or '.join(wanted)}. It has {width:,}."
    )


def _layouts(source: Source | None, given: Given | None) -> list[tuple[str, ...]]:
    """The columns that an array may have. Those given count only while their table is on the board."""
    if not source:
        return []
    if given and all({title, _column_name(title)} & set(given.columns) for title in source.table.columns):
        return [tuple(given.X), given.columns]
    return [source.table.columns]


def _column_name(title: str) -> str:
    return dated["name"] if (dated := DATE_TITLE.fullmatch(title)) else title


def _values(rows: pd.DataFrame, titles: tuple[str, ...]) -> Floats:
    values = np.column_stack([axis_values(rows, title) for title in titles])
    need_every_row(pd.DataFrame(values, columns=titles))
    return values
