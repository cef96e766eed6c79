"""What becomes of every row of a table, in words."""

import numpy as np

from core.checks import Floats, Ints
from explorer.datasets.taking import Taken
from explorer.files.units import is_stray
from explorer.scene.kept import KeptTable


def account(table: KeptTable, taken: Taken, limit: int) -> list[str]:
    """Its counts add up to the rows that are kept. Of more than `limit` points, a sample is drawn."""
    count, held = len(taken.points) + taken.surplus, len(taken.test_points)
    points = f"{count:,} point{'s' * (count != 1)}"
    given = table.test_rows and taken.choice.held_out is None
    split = f"{points} to train on, and {held:,} {'in the test set' if given else 'held out'}."
    sentences = [table.note, split if held or given else f"{points}."]
    for left, why in [(taken.gaps, "for a gap in a chosen column"), (taken.others, "as other classes")]:
        sentences.append(f"Left out {why}: {left:,} row{'s' * (left != 1)}." * bool(left))
    if count > limit:
        sentences.append(f"The limit is {limit:,} points, so a random sample of {limit:,} is taken.")

    own = taken.test_rows < len(table.numbers) - table.test_rows
    rows = np.concatenate([taken.rows, taken.test_rows[own]])
    order = np.argsort(rows)
    xy = np.concatenate([taken.points, taken.test_points[own]])[order]
    # Among the rows of a sample, a row's number is not the one that it has in the file.
    sentences.append(stray_note(xy, None if table.note else rows[order]))
    return [sentence for sentence in sentences if sentence]


def stray_note(points: Floats, rows: Ints | None) -> str:
    """A sentence on the stray points, if there are any. `rows` gives each point's row."""
    stray = np.flatnonzero(is_stray(points))
    if not len(stray):
        return ""
    (x, y), others = points[stray[0]], len(stray) - 1
    which = "A row" if rows is None else f"Row {rows[stray[0]] + 1:,}"
    more = f", and so do {others:,} more" if others > 1 else ", and so does one more" * others
    return f"{which}, ({x:.12g}, {y:.12g}), lies far from the rest{more}. Check for a typing error."
