"""A table that stays with the Scene, cut down to the limits in `explorer.scene.kept`."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core import InputError
from core.checks import Ints
from explorer.scene.fields import MAX_NAME
from explorer.scene.kept import (
    MAX_CELLS,
    MAX_CLASS_COLUMNS,
    MAX_CLASSES,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_TEXT,
    ClassColumn,
    Document,
    KeptTable,
    pack,
    unpack,
)

T = TypeVar("T")

SHRINK = 0.97  # aim a little under the limit, as fewer rows deflate less well


def keep(
    name: str,
    numbers: Mapping[str, ArrayLike],
    classes: Mapping[str, tuple[ArrayLike, Sequence[str]]],
    *,
    test: ArrayLike | None = None,
    label: str | None = None,
    first: Collection[str] = (),
    ignored: Collection[str] = (),
    seed: int = 0,
) -> KeptTable:
    """As much of a table as the limits allow. If that is not all, its `note` says so in a sentence.

    `name` is the file's. `numbers` are the columns that can be an axis, with NaN for a gap. `classes` gives
    each column of classes as (codes, names), where a code is a place in the names, or −1 for a gap. A column
    may be in both. `test` is True for each row that came from a test file.

    Too many rows are drawn by `seed`, with the classes of `label` in proportion. Of too many columns, `label`
    and those in `first` are sure to stay. A column that no Scene can hold is left out, or refused if it is
    one of these. The `ignored`, such as a row's number, can be axes, but start outside "all the columns".
    """
    wanted = {*first, label}
    values = {column: np.asarray(each, float) for column, each in numbers.items()}
    faults = {column: _name_fault([column]) for column in values}
    values = _within(values, faults, wanted, MAX_COLUMNS)
    faults = {column: _class_fault(column, names) for column, (_, names) in classes.items()}
    coded = {
        column: (np.asarray(codes, int), tuple(names))
        for column, (codes, names) in _within(classes, faults, wanted, MAX_CLASS_COLUMNS).items()
    }
    if len(values) < 2:
        raise InputError("Two columns of numbers are needed.")
    count = len(next(iter(values.values())))
    is_test = np.zeros(count, bool) if test is None else np.asarray(test, bool)
    if is_test.all():
        raise InputError("The table has no rows to train on.")
    groups = 2 * (coded[label][0] + 1 if label in coded else 0) + is_test

    size = min(count, MAX_ROWS, MAX_CELLS // len(values))
    while True:
        rows = np.flatnonzero(draw(groups, size, seed))
        rows = rows[np.argsort(is_test[rows], kind="stable")]
        document = Document(
            name=name[:MAX_NAME],
            note=_note(size, count, len({*values, *coded}), len({*numbers, *classes}), label in coded),
            numbers={
                column: np.where(np.isnan(each[rows]), np.array(None), each[rows]).tolist()
                for column, each in values.items()
            },
            ignored=tuple(column for column in values if column in ignored),
            classes={
                column: ClassColumn(names=names, codes=codes[rows].tolist())
                for column, (codes, names) in coded.items()
            },
            test_rows=int(is_test[rows].sum()),
        )
        if len(text := pack(document)) <= MAX_TEXT:
            return unpack(text)
        size = int(size * SHRINK * MAX_TEXT / len(text))


def draw(groups: Ints, size: int, seed: int) -> NDArray[np.bool_]:
    """A mask of `size` rows, with each group in proportion. Where there is room, even a rare one appears."""
    order = np.random.default_rng(seed).permutation(len(groups))
    turn = np.empty(len(groups))
    for group in np.unique(groups):
        members = order[groups[order] == group]
        turn[members] = (np.arange(len(members)) + 0.5) / len(members)
        turn[members[0]] -= 1
    mask = np.zeros(len(groups), bool)
    mask[np.argsort(turn, kind="stable")[:size]] = True
    return mask


def _within(
    columns: Mapping[str, T], faults: Mapping[str, str], wanted: Collection[str | None], limit: int
) -> dict[str, T]:
    for column, fault in faults.items():
        if fault and column in wanted:
            raise InputError(f"Column “{column[:40]}” {fault}.")
    sound = [column for column in columns if not faults[column]]
    kept = set(sorted(sound, key=lambda column: column not in wanted)[:limit])
    return {column: columns[column] for column in sound if column in kept}


def _class_fault(column: str, names: Sequence[str]) -> str:
    if not 2 <= len(names) <= MAX_CLASSES:
        return f"must hold from 2 to {MAX_CLASSES} classes, and it has {len(names):,}"
    return _name_fault([column, *names])


def _name_fault(names: Sequence[str]) -> str:
    return f"has a name longer than the limit of {MAX_NAME} characters" * (max(map(len, names)) > MAX_NAME)


def _note(rows: int, all_rows: int, columns: int, all_columns: int, by_class: bool) -> str:
    how = "drawn at random" + " with each class in proportion" * by_class
    parts = [f"{columns:,} of its {all_columns:,} columns"] * (columns < all_columns)
    parts += [f"{rows:,} of its {all_rows:,} rows, {how}"] * (rows < all_rows)
    return f"The table keeps {' and '.join(parts)}." if parts else ""
