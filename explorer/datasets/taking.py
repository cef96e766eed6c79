"""The points that a choice takes from a kept table."""

from dataclasses import dataclass

import numpy as np

from core import InputError
from core.checks import Floats, Ints
from explorer.datasets.table import draw
from explorer.scene.fields import CLASS_CODES, MAX_POINTS
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice

REST = "the rest"
USUAL_SHARE = 0.25  # held out
MAX_GAPS = 0.2  # a column with a larger share of gaps would cost the components too many rows
# A Gaussian has one width for all axes: past this ratio of spreads it all but ignores the narrower.
SCALE_RATIO = 2.5
COMPONENT_DIGITS = 7  # finer than a pixel, and short enough for a link


@dataclass(frozen=True, eq=False)
class Taken:
    choice: TableChoice  # with its `classes` spelled out; for components, its `standardise` too
    axes: tuple[str, str]
    classes: tuple[str, ...] | None  # their names, in the order of `CLASS_CODES`
    points: Floats  # (N, 2), to train on
    labels: Ints  # (N,): of `CLASS_CODES`, or all 0
    test_points: Floats
    test_labels: Ints
    rows: Ints  # each point's row in the table
    test_rows: Ints
    gaps: int  # rows left out for a gap in a chosen column
    others: int  # rows left out as of another class
    surplus: int  # rows left out because the board holds no more


def take(table: KeptTable, choice: TableChoice) -> Taken:
    """In the table's order. Raises InputError if the choice does not suit the table."""
    for name in (choice.x, choice.y):
        if name not in table.columns:
            raise InputError(f"The table has no column of numbers called “{name}”.")
    if choice.x == choice.y:
        raise InputError(f"Both axes show “{choice.x}”. Choose two different columns.")
    names = features(table, choice) if choice.components else (choice.x, choice.y)
    if len(names) < 2:
        raise InputError("Principal components need two columns of numbers with few gaps.")
    values = numbers_of(table, names)
    choice, labels, wanted = _labelled(table, choice)
    complete = ~np.isnan(values).any(axis=1) & ((labels != 0) | (choice.label is None))
    rows, test_rows = _split(table, choice, labels, np.flatnonzero(wanted & complete))
    usable = len(rows) + len(test_rows)
    rows, test_rows = (each[draw(labels[each], MAX_POINTS, choice.seed)] for each in (rows, test_rows))

    axes = choice.x, choice.y
    if choice.components:
        if choice.standardise is None:
            choice = choice.model_copy(update={"standardise": differ_in_scale(values[rows])})
        values, axes = _components(values, rows, standardise=bool(choice.standardise))
    return Taken(
        choice=choice,
        axes=axes,
        classes=(REST,) * choice.rest + choice.classes or None,
        points=values[rows],
        labels=labels[rows],
        test_points=values[test_rows],
        test_labels=labels[test_rows],
        rows=rows,
        test_rows=test_rows,
        gaps=int((wanted & ~complete).sum()),
        others=int((~wanted).sum()),
        surplus=usable - len(rows) - len(test_rows),
    )


def features(table: KeptTable, choice: TableChoice) -> tuple[str, ...]:
    """What counts as "all the columns"."""
    without = table.ignored if choice.without is None else choice.without
    return tuple(name for name in candidates(table, choice.label) if name not in without)


def candidates(table: KeptTable, label: str | None) -> tuple[str, ...]:
    """The columns of numbers that have few gaps, and are not the label."""
    gaps = zip(table.columns, np.isnan(table.numbers).mean(axis=0), strict=True)
    return tuple(name for name, share in gaps if share <= MAX_GAPS and name != label)


def numbers_of(table: KeptTable, names: tuple[str, ...]) -> Floats:
    return table.numbers[:, [table.columns.index(name) for name in names]]


def differ_in_scale(values: Floats) -> bool:
    spreads = values.std(axis=0)[np.ptp(values, axis=0) > 0]
    return bool(len(spreads) and spreads.max() > SCALE_RATIO * spreads.min())


def deviations(values: Floats) -> Floats:
    """Of each column, and 1 for one that is constant."""
    return np.where(np.ptp(values, axis=0) > 0, values.std(axis=0), 1)


def _labelled(table: KeptTable, choice: TableChoice) -> tuple[TableChoice, Ints, np.ndarray]:
    """The choice with its classes spelled out, each row's label, and which rows are of no other class."""
    count = len(table.numbers)
    if choice.label is None:
        unlabelled = choice.model_copy(update={"classes": (), "rest": False})
        return unlabelled, np.zeros(count, int), np.ones(count, bool)
    if choice.label not in table.classes:
        raise InputError(f"The table has no column of classes called “{choice.label}”.")
    names, codes = table.classes[choice.label], table.codes_of(choice.label)
    room = len(CLASS_CODES) - choice.rest
    commonest = np.argsort(-np.bincount(codes[codes >= 0], minlength=len(names)), kind="stable")
    chosen = choice.classes or tuple(names[code] for code in sorted(commonest[:room]))
    for name in chosen:
        if name not in names:
            raise InputError(f"Column “{choice.label}” has no class “{name}”.")
    rest = choice.rest and len(chosen) < len(names)
    if len(set(chosen)) < len(chosen) or not 2 <= len(chosen) + rest <= len(CLASS_CODES):
        raise InputError(f"Choose from 2 to {len(CLASS_CODES)} different classes.")
    label_of = dict(zip(chosen, CLASS_CODES[rest:], strict=False))
    labels = np.array([*(label_of.get(name, -rest) for name in names), 0])[codes]
    return choice.model_copy(update={"classes": chosen, "rest": rest}), labels, (labels != 0) | (codes < 0)


def _split(table: KeptTable, choice: TableChoice, labels: Ints, usable: Ints) -> tuple[Ints, Ints]:
    """The rows to train on, and those held out. A test file's rows are never trained on."""
    rows, given = np.split(usable, [np.searchsorted(usable, len(labels) - table.test_rows)])
    if not len(rows):
        raise InputError("No row is left: each has a gap in a chosen column, or is of another class.")
    if choice.label is None or choice.held_out == 0:
        return rows, rows[:0]
    if choice.held_out is None and table.test_rows:
        return rows, given
    size = len(rows) - max(1, round((choice.held_out or USUAL_SHARE) * len(rows)))
    training = draw(labels[rows], max(size, len(np.unique(labels[rows]))), choice.seed)
    return rows[training], rows[~training]


def _components(values: Floats, rows: Ints, *, standardise: bool) -> tuple[Floats, tuple[str, str]]:
    """Every row along the two directions in which the training `rows` vary most, and those axes' names."""
    values = (values - values[rows].mean(axis=0)) / (deviations(values[rows]) if standardise else 1)
    variances, directions = np.linalg.eigh(values[rows].T @ values[rows])
    if variances[-1] <= 0:
        raise InputError("These rows are all the same, so they have no principal components.")
    directions, shares = directions[:, :-3:-1], variances[:-3:-1].clip(0) / variances.sum()
    directions = directions * np.sign(directions[np.abs(directions).argmax(axis=0), [0, 1]])
    scores = values @ directions
    decimals = COMPONENT_DIGITS - int(np.ceil(np.log10(np.abs(scores[rows]).max())))
    first, second = (f"PC {n} ({share:.1%} of the variance)" for n, share in enumerate(shares, 1))
    return scores.round(min(decimals, 22)), (first, second)
