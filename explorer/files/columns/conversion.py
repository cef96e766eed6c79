"""A DataFrame's columns as numbers and class codes, and the points that a choice takes from them."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from core import InputError
from core.checks import Floats
from core.constants import Mask
from explorer.datasets.table import keep
from explorer.datasets.table_points import Taken, take, training_mask
from explorer.files.columns.dates import DATE_TITLE, count_dates, date_title, holds_dates
from explorer.files.columns.guessing import Choice, axis_columns, is_bookkeeping, label_columns
from explorer.files.columns.labels import Classes, column_of, encode, match_classes
from explorer.files.tables.grid import listed, quoted
from explorer.files.tables.spelling import is_text
from explorer.scene.fields import MAX_COORDINATE, limit_text
from explorer.scene.kept import KeptTable, Table

YEAR_COLUMN = "year"  # such a column tells when a row was measured, and would draw the components in stripes


@dataclass(frozen=True, eq=False)
class Columns:
    numbers: dict[str, Floats]  # by the axes' titles, which for dates have a unit
    classes: dict[str, Classes]
    ignored: tuple[str, ...]  # no part of "all the columns", to begin with
    choice: Choice  # with titles for x and y
    notes: tuple[str, ...]  # on the columns and cells that were left out

    def keep(self, name: str, test: Mask | None = None) -> KeptTable:
        """The chosen columns are sure to be kept."""
        first, label = self.choice.numeric, self.choice.label
        return keep(
            name, self.numbers, self.classes, test=test, label=label, first=first, ignored=self.ignored
        )


def convert(table: pd.DataFrame, choice: Choice) -> Columns:
    """A column that no axis can hold is left out with a note, or refused if it is chosen."""
    chosen = {str(column_of(table, name).name) for name in choice.numeric}
    usable = {*axis_columns(table), *chosen}
    numbers, titles, faults = {}, {}, {}
    for name in [name for name in table if name in usable]:
        try:
            # Days count from this table's first date, which a test file would not share. A curve has none.
            title = date_title(table[name], relative=choice.target) if holds_dates(table[name]) else name
            numbers[title], titles[name] = axis_values(table[[name]], title), title
        except InputError as error:
            if name in chosen:
                raise
            faults[name] = str(error)
    classes = {name: encode(table[name]) for name in label_columns(table)}
    if choice.label is not None and choice.label not in classes and choice.threshold is None:
        classes[choice.label] = encode(column_of(table, choice.label))
    ignored = tuple(
        name
        for name, title in titles.items()
        if name == title and (name.lower() == YEAR_COLUMN or is_bookkeeping(table[name], numeric=True))
    )
    x, y = (titles[str(column_of(table, name).name)] for name in (choice.x, choice.y))
    notes = [f"Left out: {listed(list(faults))}. {next(iter(faults.values()))}"] if faults else []
    for name, title in titles.items():
        for row in np.flatnonzero(np.isnan(numbers[title]) & table[name].notna())[:1]:
            cell = f"{quoted(str(table[name].iloc[row]))} in row {row + 1:,}"
            notes.append(f"In column {quoted(name)}, what is no date is a gap, such as {cell}.")
    return Columns(numbers, classes, ignored, choice.model_copy(update={"x": x, "y": y}), tuple(notes))


def axis_values(table: pd.DataFrame, title: str) -> Floats:
    """The places of any table's rows along the axis of that title, with NaN for a gap."""
    dated = DATE_TITLE.fullmatch(title)
    values = column_of(table, dated["name"] if dated and title not in table else title)
    column = f"Column {quoted(str(values.name))}"
    if dated and holds_dates(values):
        values = count_dates(values, dated["since"])
    elif values.notna().any() and not pd.api.types.is_numeric_dtype(values):
        words = values.dropna().astype(str)
        word = next(filter(is_text, words), words.iloc[0])
        raise InputError(f"{column} holds text, such as {quoted(word)}. An axis needs numbers.")
    numbers = values.to_numpy(dtype=float, na_value=np.nan)
    for row in np.flatnonzero(np.abs(numbers) > MAX_COORDINATE)[:1]:
        raise InputError(
            f"{column} holds {numbers[row]:g} in row {row + 1:,}; the limit is "
            f"±{limit_text(MAX_COORDINATE)}. Remove the value, or use larger units."
        )
    return numbers


def extract(table: pd.DataFrame, choice: Choice) -> Taken:
    """Every usable row as a point, in the table's order, however many there are. None is held out."""
    table = table.rename(columns=str)
    columns = convert(table, choice)
    classes, codes = {}, np.empty((len(table), 0), int)
    if choice.label is not None and choice.threshold is None:
        places, names = match_classes(column_of(table, choice.label), choice.classes)
        classes, codes = {choice.label: tuple(names)}, places[:, None]
    numbers = np.column_stack(list(columns.numbers.values()))
    whole = Table(tuple(columns.numbers), numbers, columns.ignored, classes, codes, test_rows=0)
    return take(whole, columns.choice.model_copy(update={"held_out": 0}), limit=len(table))


def hold_out(data: Taken, share: float, seed: int = 0) -> tuple[Taken, Taken]:
    """Split the points into a training set and a test set that has `share` of each class."""
    if not 0 < share < 1:
        raise InputError("The share of rows for the test set must lie between 0 and 1.")
    if data.classes is None:
        raise InputError("A test set needs labels. Choose a label column first.")
    mask = training_mask(data.labels, share, seed)
    if mask.all():
        raise InputError(f"With {len(mask):,} rows, a test set of {share:.0%} leaves too few to train on.")
    training, test = (
        replace(data, points=data.points[each], labels=data.labels[each], rows=data.rows[each])
        for each in (mask, ~mask)
    )
    return training, test
