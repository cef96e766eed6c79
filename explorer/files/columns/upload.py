"""From a file to the table that a Scene keeps. The result is small, however large the file."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, TypeVar

import numpy as np
import pandas as pd

from core import InputError
from explorer.files.columns.conversion import axis_values, convert
from explorer.files.columns.dates import holds_dates
from explorer.files.columns.guessing import guess, identifies_rows
from explorer.files.columns.labels import column_of, match_classes
from explorer.files.tables.book import Book
from explorer.files.tables.formats import open_book
from explorer.files.tables.grid import listed
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice

HEAD_ROWS, HEAD_COLUMNS, HEAD_CHARACTERS = 100, 50, 100

T = TypeVar("T")


@dataclass(frozen=True)
class Upload:
    data: bytes = field(repr=False)
    name: str
    sheet: str | None = None  # None for the likeliest
    header: bool | None = None  # whether the first row names the columns; None to guess
    anonymous: bool = False  # leave out the columns that say who or what each row is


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
        faults = [self.axis_faults.get(name) for name in choice.numeric]
        if choice.threshold is None:
            faults.append(self.label_faults.get(choice.label or ""))
        for fault in filter(None, faults):
            raise InputError(fault)


@dataclass(frozen=True)
class Reading(Generic[T]):
    """Of one sheet. If that is refused, the others can still be offered."""

    sheets: tuple[str, ...]
    sheet: str
    held_out: str | None  # the sheet that the file sets aside for testing
    header: bool | None  # None where the format names the columns itself
    outcome: T | str

    @property
    def holds_validation(self) -> bool:
        return "test" not in (self.held_out or "test").lower()

    def value(self) -> T:
        if isinstance(self.outcome, str):
            raise InputError(self.outcome)
        return self.outcome


def open_table(source: Upload) -> Reading[Opened]:
    return _read(source, partial(_open, source.name))


def join_tables(test: Upload, training: Upload) -> Reading[Joined]:
    """One table, with the test rows last. Their columns and classes are matched by name."""
    return _read(test, partial(_join, training))


def _read(source: Upload, use: Callable[[pd.DataFrame], T]) -> Reading[T]:
    book = open_book(source.data, source.name)
    sheet = book.default if source.sheet is None else source.sheet
    header = None
    try:
        table = _table(book, source)
        header = table.attrs["header"]
        outcome: T | str = use(table)
    except InputError as error:
        outcome = str(error)
    return Reading(book.sheets, sheet, book.held_out, header, outcome)


def _table(book: Book, source: Upload) -> pd.DataFrame:
    table = book.table(source.sheet, source.header)
    if source.anonymous and (names := [name for name in table if identifies_rows(table[name])]):
        table = table.drop(columns=names)
        table.attrs["notes"] += (f"Left out, as naming the rows: {listed(names)}.",)
    return table


def _open(name: str, table: pd.DataFrame) -> Opened:
    contents, choice = _contents(table), guess(table)
    columns = convert(table, choice.model_copy(update={"target": False}))
    plane = curve = Kept(columns.keep(name), columns.choice)
    if any(holds_dates(table[column]) for column in table):
        dated = convert(table, choice.model_copy(update={"target": True}))
        curve = Kept(dated.keep(name), dated.choice)
    return Opened(replace(contents, notes=contents.notes + columns.notes), plane, curve, choice.target)


def _join(training: Upload, rows: pd.DataFrame) -> Joined:
    table = _table(open_book(training.data, training.name), training)
    columns = convert(table, guess(table).model_copy(update={"target": False}))
    numbers, classes, axis_faults, label_faults = {}, {}, {}, {}
    for title, values in columns.numbers.items():
        try:
            more = axis_values(rows, title)
        except InputError as error:
            axis_faults[title], more = str(error), np.full(len(rows), np.nan)
        numbers[title] = np.concatenate([values, more])
    for name, (codes, names) in columns.classes.items():
        try:
            added, names = match_classes(column_of(rows, name), names)
        except InputError as error:
            label_faults[name], added = str(error), np.full(len(rows), -1)
        classes[name] = np.concatenate([codes, added]), names
    is_test = np.arange(len(table) + len(rows)) >= len(table)
    kept = replace(columns, numbers=numbers, classes=classes).keep(training.name, is_test)
    return Joined(_contents(rows), kept, axis_faults, label_faults)


def _contents(table: pd.DataFrame) -> Contents:
    head = table.iloc[:HEAD_ROWS, :HEAD_COLUMNS]
    short = head.map(lambda cell: cell[:HEAD_CHARACTERS] if isinstance(cell, str) else cell)
    return Contents(table.shape, table.attrs["notes"], short)
