"""A choice of columns and classes, and the points that it takes from a table."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import InputError
from explorer.datasets.taking import REST, differ_in_scale
from explorer.files.columns.account import stray_note
from explorer.files.columns.dates import date_axis, holds_dates
from explorer.files.columns.labels import column_of, encode
from explorer.files.tables.grid import listed, quoted
from explorer.files.tables.spelling import class_key, is_text
from explorer.files.units import is_stray
from explorer.scene.fields import MAX_COORDINATE, MAX_NAME, MAX_POINTS, limit_text


@dataclass(frozen=True)
class Choice:
    """It holds names, not positions, so that it applies to a test file too."""

    x: str
    y: str
    label: str | None = None
    positive: str | None = None
    negative: str | None = None  # None stands for all the other classes
    target: bool = False  # y is a numeric target, to be interpolated over x


@dataclass(frozen=True, eq=False)
class Extract:
    points: NDArray[np.float64]  # (N, 2)
    labels: NDArray[np.int64]  # (N,): −1 and +1, or all 0
    axes: tuple[str, str]
    classes: tuple[str, str] | None  # the names of −1 and +1
    gaps: int  # rows left out for a gap in a chosen column
    others: int  # rows left out as neither of the two classes
    standardise: bool  # whether the columns differ much in scale
    notes: tuple[str, ...] = ()

    def rows(self, index: NDArray[Any]) -> "Extract":
        return replace(self, points=self.points[index], labels=self.labels[index])


def extract(table: pd.DataFrame, choice: Choice) -> Extract:
    """Every usable row, in the table's order. `sample` brings them within the board's limit."""
    if choice.x == choice.y:
        raise InputError(f"Both axes show {quoted(choice.x)}. Choose two different columns.")
    # Days count from this table's first date, which a test file would not share. A curve has none.
    x, y = (coordinate(table, name, relative=choice.target) for name in (choice.x, choice.y))
    points = np.column_stack([axis.to_numpy(dtype=float, na_value=np.nan) for axis in (x, y)])
    axes = str(x.name), str(y.name)
    complete = ~np.isnan(points).any(axis=1)
    labels, wanted, names = np.zeros(len(table), dtype=np.int64), np.ones(len(table), dtype=bool), None
    if choice.label is not None and not choice.target:
        labels, labelled, names = _labels(column_of(table, choice.label), choice)
        wanted = (labels != 0) | ~labelled
        complete &= labelled
    kept = complete & wanted
    if not kept.any():
        raise InputError("No row is left: each has a gap in a chosen column, or is of another class.")

    for name in (*axes, *(names or ())):
        if len(name) > MAX_NAME:
            raise InputError(f"The name {quoted(name)} is longer than the limit of {MAX_NAME} characters.")
    for row, axis in np.argwhere(kept[:, None] & (np.abs(points) > MAX_COORDINATE))[:1]:
        raise InputError(
            f"Column {quoted(axes[axis])} holds {points[row, axis]:g} in row {row + 1:,}; "
            f"the limit is ±{limit_text(MAX_COORDINATE)}. Remove the value, or use larger units."
        )
    rows = np.flatnonzero(kept)
    note = stray_note(points[rows], rows)
    return Extract(
        points=points[kept],
        labels=labels[kept],
        axes=axes,
        classes=names,
        gaps=int((wanted & ~complete).sum()),
        others=int((~wanted).sum()),
        standardise=not choice.target and differ_in_scale(points[rows[~is_stray(points[rows])]]),
        notes=(note,) if note else (),
    )


def sample(data: Extract, size: int = MAX_POINTS, seed: int = 0) -> Extract:
    """At most `size` of the rows, drawn at random with each class in proportion, in their order."""
    if size < 1:
        raise InputError("A sample needs at least one row.")
    return data if len(data.points) <= size else data.rows(_draw(data.labels, size, seed))


def hold_out(data: Extract, share: float, seed: int = 0) -> tuple[Extract, Extract]:
    """Split the rows into a training set and a test set that has `share` of each class."""
    if not 0 < share < 1:
        raise InputError("The share of rows for the test set must lie between 0 and 1.")
    if data.classes is None:
        raise InputError("A test set needs labels. Choose a label column first.")
    count = len(data.points)
    size = max(1, round(share * count))
    if size > count - len(np.unique(data.labels)):
        raise InputError(f"With {count:,} rows, a test set of {share:.0%} leaves too few to train on.")
    training = _draw(data.labels, count - size, seed)
    return data.rows(training), data.rows(~training)


def _draw(labels: NDArray[np.int64], size: int, seed: int) -> NDArray[np.bool_]:
    """A mask of `size` rows, in which even a rare class appears."""
    order = np.random.default_rng(seed).permutation(len(labels))
    positive, others = order[labels[order] > 0], order[labels[order] <= 0]
    count = round(size * len(positive) / len(labels))
    if len(positive) and len(others) and size > 1:
        count = min(max(count, 1), size - 1)
    mask = np.zeros(len(labels), dtype=bool)
    mask[positive[:count]] = mask[others[: size - count]] = True
    return mask


def coordinate(table: pd.DataFrame, name: str, *, relative: bool) -> pd.Series:
    values = column_of(table, name).rename(name)
    if holds_dates(values):
        return date_axis(values, relative=relative)
    if values.notna().any() and not pd.api.types.is_numeric_dtype(values):
        words = values.dropna().astype(str)
        word = next(filter(is_text, words), words.iloc[0])
        raise InputError(f"Column {quoted(name)} holds text, such as {quoted(word)}. An axis needs numbers.")
    return values


def _labels(
    values: pd.Series, choice: Choice
) -> tuple[NDArray[np.int64], NDArray[np.bool_], tuple[str, str]]:
    """−1, +1 or 0 for each row; which rows have a class at all; and the names of −1 and +1."""
    if choice.positive is None:
        raise InputError(f"Choose which class of {quoted(str(values.name))} counts as +1.")
    if choice.negative is not None and class_key(choice.negative) == class_key(choice.positive):
        raise InputError(f"Both classes are {quoted(choice.positive)}. Choose two different ones.")
    codes, names = encode(values)
    index = {class_key(name): code for code, name in enumerate(names)}

    def rows_of(name: str) -> NDArray[np.bool_]:
        return codes == index.get(class_key(name), len(names))

    labelled = codes >= 0
    positive = rows_of(choice.positive)
    negative = labelled & ~positive if choice.negative is None else rows_of(choice.negative)
    # A test file may lack a class. But with other classes in its place, it is probably coded differently.
    has_other_classes = (labelled & ~positive & ~negative).any() or choice.negative is None
    for name, rows in [(choice.positive, positive), (choice.negative, negative)]:
        if name is not None and has_other_classes and not rows.any():
            found = listed(names)
            raise InputError(
                f"Column {quoted(str(values.name))} has no class {quoted(name)}. It has {found or 'none'}."
            )
    labels = positive.astype(np.int64) - negative
    return labels, labelled, (REST if choice.negative is None else choice.negative, choice.positive)
