"""A table that stays with the Scene, cut down to the limits in `explorer.scene.kept`."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core import InputError
from core.checks import Ints
from explorer.scene import kept
from explorer.scene.fields import MAX_NAME
from explorer.scene.kept import ClassColumn, Document, KeptTable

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
) -> KeptTable:
    """As much of a table as the limits allow. If that is not all, its `note` says so in a sentence.

    `name` is the file's. `numbers` are the columns that can be an axis, with NaN for a gap. `classes` gives
    each column of classes as (codes, names), where a code is a place in the names, or −1 for a gap. A column
    may be in both. `test` is True for each row that came from a test file.

    Too many rows are drawn at random, with the classes of `label` in proportion. Of too many columns, `label`
    and those in `first` are sure to stay. A column that no Scene can hold is left out, or refused if it is
    one of these. The `ignored`, such as a row's number, can be axes, but start outside "all the columns".
    """
    wanted = {*first, label}
    values = {
        column: np.asarray(numbers[column], float)
        for column in _within({column: _fault(column) for column in numbers}, wanted, kept.MAX_COLUMNS)
    }
    faults = {column: _fault(column, tuple(names)) for column, (_, names) in classes.items()}
    coded = {
        column: np.asarray(classes[column][0], int)
        for column in _within(faults, wanted, kept.MAX_CLASS_COLUMNS)
    }
    if len(values) < 2:
        raise InputError("Two columns of numbers are needed.")
    count = len(next(iter(values.values())))
    is_test = np.zeros(count, bool) if test is None else np.asarray(test, bool)
    groups = 2 * (coded[label] + 1 if label in coded else 0) + is_test

    size = min(count, kept.MAX_ROWS, kept.MAX_CELLS // len(values))
    while True:
        rows = np.flatnonzero(draw(groups, size, seed=0))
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
                column: ClassColumn(names=tuple(classes[column][1]), codes=codes[rows].tolist())
                for column, codes in coded.items()
            },
            test_rows=int(is_test[rows].sum()),
        )
        if len(text := kept.pack(document)) <= kept.MAX_TEXT:
            return kept.unpack(text)
        size = int(size * SHRINK * kept.MAX_TEXT / len(text))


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


def _within(faults: Mapping[str, str], wanted: Collection[str | None], limit: int) -> list[str]:
    """At most `limit` of the columns that have no fault, in their order."""
    for column, fault in faults.items():
        if fault and column in wanted:
            raise InputError(f"Column “{column[:40]}” {fault}.")
    sound = [column for column, fault in faults.items() if not fault]
    return sorted(sorted(sound, key=lambda column: column not in wanted)[:limit], key=sound.index)


def _fault(column: str, classes: Sequence[str] | None = None) -> str:
    if classes is not None and not 2 <= len(classes) <= kept.MAX_CLASSES:
        return f"must hold from 2 to {kept.MAX_CLASSES} classes, and it has {len(classes):,}"
    too_long = max(map(len, [column, *(classes or ())])) > MAX_NAME
    return f"has a name longer than the limit of {MAX_NAME} characters" if too_long else ""


def _note(rows: int, all_rows: int, columns: int, all_columns: int, by_class: bool) -> str:
    parts = [f"{columns:,} of its {all_columns:,} columns"] if columns < all_columns else []
    if rows < all_rows:
        how = "drawn at random with each class in proportion" if by_class else "drawn at random"
        parts.append(f"{rows:,} of its {all_rows:,} rows, {how}")
    return f"The table keeps {' and '.join(parts)}." if parts else ""
