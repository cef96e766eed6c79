"""From a file to the table that a Scene keeps. The result is small, however large the file."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, TypeVar

import numpy as np
import pandas as pd

from core import InputError
from core.checks import Floats, Ints
from explorer.datasets.table import keep
from explorer.files.columns.choice import Choice, coordinate
from explorer.files.columns.dates import holds_dates
from explorer.files.columns.guessing import (
    axis_columns,
    guess,
    is_bookkeeping,
    label_columns,
    numeric_columns,
)
from explorer.files.columns.labels import column_of, encode
from explorer.files.tables.formats import open_book, read_sheet
from explorer.files.tables.grid import listed, quoted
from explorer.files.tables.spelling import class_key
from explorer.scene.fields import MAX_COORDINATE, limit_text
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice

HEAD_ROWS, HEAD_COLUMNS, HEAD_CHARACTERS = 100, 50, 100

T = TypeVar("T")
Axis = tuple[str, Floats]  # its title, which for dates has a unit, and its values
Classes = tuple[Ints, list[str]]  # as `encode` gives them


@dataclass(frozen=True)
class Source:
    data: bytes = field(repr=False)
    name: str
    sheet: str | None = None  # None for the likeliest


@dataclass(frozen=True)
class Kept:
    table: KeptTable
    guess: TableChoice


@dataclass(frozen=True, eq=False)
class Contents:
    """What a user needs, to see that the right thing was read."""

    shape: tuple[int, int]
    notes: tuple[str, ...]
    head: pd.DataFrame


@dataclass(frozen=True, eq=False)
class Opened:
    contents: Contents
    plane: Kept
    curve: Kept  # the same, but that dates within two years are counted in days
    is_curve: bool  # the likelier of the two


@dataclass(frozen=True, eq=False)
class Joined:
    contents: Contents  # of the test rows
    table: KeptTable
    # Why the test rows cannot be used with a column as an axis, or as the label.
    axis_faults: dict[str, str]
    label_faults: dict[str, str]

    def check(self, choice: TableChoice) -> None:
        faults = [*map(self.axis_faults.get, (choice.x, choice.y)), self.label_faults.get(choice.label or "")]
        for fault in filter(None, faults):
            raise InputError(fault)


@dataclass(frozen=True)
class Reading(Generic[T]):
    """Of one sheet. If that is refused, the others can still be offered."""

    sheets: tuple[str, ...]
    sheet: str
    held_out: str | None  # the sheet that the file sets aside for testing
    outcome: T | str

    def value(self) -> T:
        if isinstance(self.outcome, str):
            raise InputError(self.outcome)
        return self.outcome


def open_table(source: Source) -> Reading[Opened]:
    return _read(source, partial(_open, source.name))


def join_tables(test: Source, training: Source) -> Reading[Joined]:
    """One table, with the test rows last. Their columns and classes are matched by name."""
    return _read(test, partial(_join, training))


def _read(source: Source, use: Callable[[pd.DataFrame], T]) -> Reading[T]:
    book = open_book(source.data, source.name)
    sheet = book.default if source.sheet is None else source.sheet
    try:
        outcome: T | str = use(book.table(sheet))
    except InputError as error:
        outcome = str(error)
    return Reading(book.sheets, sheet, book.held_out, outcome)


def _open(name: str, table: pd.DataFrame) -> Opened:
    contents = _contents(table)
    first, reasons = _clean_and_guess(table)
    plane = _kept(name, table, first, relative=False)
    dated = any(holds_dates(table[column]) for column in table)
    curve = _kept(name, table, first, relative=True) if dated else plane
    return Opened(replace(contents, notes=contents.notes + reasons), plane, curve, first.target)


def _join(training: Source, rows: pd.DataFrame) -> Joined:
    table = read_sheet(training.data, training.name, training.sheet)
    first, _ = _clean_and_guess(table)
    axes, classes = _axes(table, relative=False), _classes(table)
    numbers, axis_faults, label_faults = {}, {}, {}
    for name, (title, values) in axes.items():
        try:
            _, more = _axis(rows, name, relative=False)
        except InputError as error:
            axis_faults[title], more = str(error), np.full(len(rows), np.nan)
        numbers[title] = np.concatenate([values, more])
    for name, (codes, names) in classes.items():
        try:
            added, names = _matched(column_of(rows, name), names)
        except InputError as error:
            label_faults[name], added = str(error), np.full(len(rows), -1)
        classes[name] = np.concatenate([codes, added]), names
    is_test = np.arange(len(table) + len(rows)) >= len(table)
    kept = keep(training.name, numbers, classes, test=is_test, **_priorities(table, axes, first))
    return Joined(_contents(rows), kept, axis_faults, label_faults)


def _contents(table: pd.DataFrame) -> Contents:
    head = table.iloc[:HEAD_ROWS, :HEAD_COLUMNS]
    short = head.map(lambda cell: cell[:HEAD_CHARACTERS] if isinstance(cell, str) else cell)
    return Contents(table.shape, table.attrs["notes"], short)


def _clean_and_guess(table: pd.DataFrame) -> tuple[Choice, tuple[str, ...]]:
    """Drops the columns that cannot be an axis. Returns a choice among the rest, and why each had to go."""
    reasons = _drop_out_of_range(table)
    first = guess(table)
    return first, reasons + _drop_unclear_dates(table, first)


def _drop_out_of_range(table: pd.DataFrame) -> tuple[str, ...]:
    """If that would leave fewer than two axes they stay, and `keep` refuses the table."""
    names = [name for name in numeric_columns(table) if (table[name].abs() > MAX_COORDINATE).any()]
    if not names or len(axis_columns(table)) - len(names) < 2:
        return ()
    values = table[names[0]]
    row = int((values.abs() > MAX_COORDINATE).argmax())
    for name in names:
        del table[name]
    return (
        f"Left out for a value past ±{limit_text(MAX_COORDINATE)}: {listed(names)}.",
        f"Column {quoted(names[0])} holds {values.iloc[row]:g} in row {row + 1:,}.",
    )


def _drop_unclear_dates(table: pd.DataFrame, first: Choice) -> tuple[str, ...]:
    """Returns why each had to go. Without a column that was guessed, the table is refused."""
    reasons = []
    for name in [name for name in table if holds_dates(table[name])]:
        try:
            coordinate(table, name, relative=False)
        except InputError as error:
            if name in (first.x, first.y):
                raise
            reasons.append(str(error))
            del table[name]
    return tuple(reasons)


def _kept(name: str, table: pd.DataFrame, first: Choice, *, relative: bool) -> Kept:
    axes = _axes(table, relative=relative)
    kept = keep(name, dict(axes.values()), _classes(table), **_priorities(table, axes, first))
    return Kept(kept, TableChoice(x=axes[first.x][0], y=axes[first.y][0], label=first.label))


def _priorities(table: pd.DataFrame, axes: dict[str, Axis], first: Choice) -> dict[str, Any]:
    """The columns that were guessed are sure to be kept."""
    return {
        "label": first.label,
        "first": [axes[name][0] for name in (first.x, first.y)],
        "ignored": [name for name in numeric_columns(table) if is_bookkeeping(table[name], numeric=True)],
    }


def _axes(table: pd.DataFrame, *, relative: bool) -> dict[str, Axis]:
    return {name: _axis(table, name, relative=relative) for name in axis_columns(table)}


def _axis(table: pd.DataFrame, name: str, *, relative: bool) -> Axis:
    values = coordinate(table, name, relative=relative)
    return str(values.name), values.to_numpy(dtype=float, na_value=np.nan)


def _classes(table: pd.DataFrame) -> dict[str, Classes]:
    return {name: encode(table[name]) for name in label_columns(table)}


def _matched(values: pd.Series, names: list[str]) -> Classes:
    """The test rows' codes among the training rows' `names`, to which any new class is added."""
    codes, found = encode(values)
    known, given = ({class_key(name): name for name in each} for each in (names, found))
    lacking = [name for key, name in known.items() if key not in given]
    every = known | {key: name for key, name in given.items() if key not in known}
    # A test file may lack a class. But with other classes in its place, it is probably coded differently.
    if lacking and len(every) > len(known):
        raise InputError(
            f"Column {quoted(str(values.name))} has no class {quoted(lacking[0])}. It has {listed(found)}."
        )
    places = {key: place for place, key in enumerate(every)}
    return np.array([*(places[key] for key in given), -1])[codes], list(every.values())
