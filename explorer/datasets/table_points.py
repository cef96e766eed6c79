"""The points that a choice takes from a table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core import InputError
from core.checks import Floats, Ints
from core.constants import Mask
from explorer.datasets.components import Components, principal_components
from explorer.datasets.spreads import differ_in_scale
from explorer.datasets.table import draw
from explorer.scene.fields import CLASS_CODES, MAX_NAME, MAX_POINTS
from explorer.scene.kept import Table
from explorer.scene.table import TableChoice

REST = "the rest"
USUAL_SHARE = 0.25  # held out
MAX_GAPS = 0.2  # a column with a larger share of gaps would cost the components too many rows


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
    columns: tuple[str, ...]  # those that the axes are made of
    components: Components | None

    def project(self, values: Floats) -> Floats:
        """Any rows of `columns`, as points."""
        return self.components.project(values) if self.components else values


def take(table: Table, choice: TableChoice, limit: int = MAX_POINTS) -> Taken:
    """At most `limit` points, in the table's order. Raises InputError if the choice does not suit it."""
    numbers_of(table, (choice.x, choice.y))  # The pickers go back to these, even from components.
    if choice.x == choice.y:
        raise InputError(f"Both axes show “{choice.x}”. Choose two different columns.")
    names = features(table, choice) if choice.components else (choice.x, choice.y)
    if len(names) < 2:
        raise InputError("Principal components need two columns of numbers with few gaps.")
    values = numbers_of(table, names)
    if choice.label is not None and choice.threshold is not None:
        table, choice = _thresholded(table, choice, choice.label)
    choice, labels, wanted = _labelled(table, choice)
    complete = np.isnan(values).sum(axis=1) == 0
    if choice.label is not None:
        complete &= table.codes_of(choice.label) >= 0
    rows, test_rows = _split(table, choice, labels, complete)
    usable = len(rows) + len(test_rows)
    rows, test_rows = (each[draw(labels[each], limit, choice.seed)] for each in (rows, test_rows))

    axes, components = (choice.x, choice.y), None
    if choice.components:
        if choice.standardise is None:
            choice = choice.model_copy(update={"standardise": differ_in_scale(values[rows])})
        components = principal_components(values[rows], standardise=bool(choice.standardise))
        values, axes = components.project(values), components.axes
    return Taken(
        choice=choice,
        axes=axes,
        classes=(REST, *choice.classes) if choice.rest else choice.classes or None,
        points=values[rows],
        labels=labels[rows],
        test_points=values[test_rows],
        test_labels=labels[test_rows],
        rows=rows,
        test_rows=test_rows,
        gaps=int((wanted & ~complete).sum()),
        others=int((~wanted).sum()),
        surplus=usable - len(rows) - len(test_rows),
        columns=names,
        components=components,
    )


def features(table: Table, choice: TableChoice) -> tuple[str, ...]:
    """What counts as "all the columns"."""
    without = table.ignored if choice.without is None else choice.without
    return tuple(name for name in candidates(table, choice.label) if name not in without)


def candidates(table: Table, label: str | None) -> tuple[str, ...]:
    """The columns of numbers that have few gaps, and are not the label."""
    gaps = zip(table.columns, np.isnan(table.numbers).mean(axis=0), strict=True)
    return tuple(name for name, share in gaps if share <= MAX_GAPS and name != label)


def numbers_of(table: Table, names: tuple[str, ...]) -> Floats:
    for name in (name for name in names if name not in table.columns):
        raise InputError(f"The table has no column of numbers called “{name}”.")
    return table.numbers[:, [table.columns.index(name) for name in names]]


def commonest(codes: Ints, names: Sequence[str], count: int = len(CLASS_CODES)) -> tuple[str, ...]:
    """In the order of the names."""
    order = np.argsort(-np.bincount(codes[codes >= 0], minlength=len(names)), kind="stable")
    return tuple(names[code] for code in sorted(order[:count]))


def training_mask(groups: Ints, share: float, seed: int) -> Mask:
    """Holds out `share` of each group, but never all of one."""
    size = len(groups) - max(1, round(share * len(groups)))
    return draw(groups, max(size, len(np.unique(groups))), seed)


def training_values(table: Table, name: str) -> Floats:
    """A column of numbers, without its gaps and the rows of a test file."""
    values = numbers_of(table, (name,))[: len(table.numbers) - table.test_rows, 0]
    return values[~np.isnan(values)]


def _thresholded(table: Table, choice: TableChoice, label: str) -> tuple[Table, TableChoice]:
    """The table with the label's numbers as two classes, and the choice with its threshold as a number."""
    known = training_values(table, label)
    if label in (choice.x, choice.y):
        raise InputError(f"“{label}” gives the classes, so it cannot be an axis too.")
    threshold = choice.threshold
    if threshold is None or threshold == "median":
        threshold = float(np.quantile(known, 0.5)) if len(known) else 0.0
    shown = f"{threshold:.12g}".replace("-", "−")
    if len(np.unique(known > threshold)) < 2:
        raise InputError(f"Every value of “{label}” lies on one side of {shown}. Choose another threshold.")
    names = tuple(f"{label[: MAX_NAME // 2]} {sign} {shown}" for sign in "≤>")
    values = numbers_of(table, (label,))
    codes = np.where(np.isnan(values), -1, values > threshold)
    split = Table(table.columns, table.numbers, table.ignored, {label: names}, codes, table.test_rows)
    return split, choice.model_copy(update={"threshold": float(threshold), "classes": names, "rest": False})


def _labelled(table: Table, choice: TableChoice) -> tuple[TableChoice, Ints, Mask]:
    """The choice with its classes spelled out, each row's label, and which rows are of no other class."""
    count = len(table.numbers)
    if choice.label is None:
        unlabelled = choice.model_copy(update={"classes": (), "rest": False, "threshold": None})
        return unlabelled, np.zeros(count, int), np.ones(count, bool)
    if choice.label not in table.classes:
        raise InputError(f"The table has no column of classes called “{choice.label}”.")
    names, codes = table.classes[choice.label], table.codes_of(choice.label)
    chosen = choice.classes or commonest(codes, names, len(CLASS_CODES) - choice.rest)
    for name in chosen:
        if name not in names:
            raise InputError(f"Column “{choice.label}” has no class “{name}”.")
    rest = choice.rest and len(chosen) < len(names)
    if len(set(chosen)) < len(chosen) or not 2 <= len(chosen) + rest <= len(CLASS_CODES):
        raise InputError(f"Choose from 2 to {len(CLASS_CODES)} different classes.")
    label_of = dict(zip(chosen, CLASS_CODES[rest:], strict=False))
    labels = np.array([*(label_of.get(name, -rest) for name in names), 0])[codes]
    return choice.model_copy(update={"classes": chosen, "rest": rest}), labels, (labels != 0) | (codes < 0)


def _split(table: Table, choice: TableChoice, labels: Ints, complete: Mask) -> tuple[Ints, Ints]:
    """The rows to train on, and those held out. A test file's rows are never trained on."""
    given = np.arange(len(labels)) >= len(labels) - table.test_rows
    usable = complete & ((labels != 0) | (choice.label is None))
    rows = np.flatnonzero(usable & ~given)
    if not len(rows):
        raise InputError("No row is left: each has a gap in a chosen column, or is of another class.")
    if choice.label is None or choice.held_out == 0:
        return rows, rows[:0]
    if choice.held_out is None and table.test_rows:
        return rows, np.flatnonzero(usable & given)
    if choice.split_first:
        rows, labels = np.flatnonzero(complete & ~given), table.codes_of(choice.label)
    training = training_mask(labels[rows], choice.held_out or USUAL_SHARE, choice.seed)
    return rows[training & usable[rows]], rows[~training & usable[rows]]
