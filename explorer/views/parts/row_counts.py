"""What becomes of every row of a table, in words."""

import numpy as np

from core.checks import Floats, Ints
from explorer.datasets.table_points import Taken
from explorer.files.units import is_stray
from explorer.scene.kept import KeptTable
from explorer.views.parts.words import counted


def account(table: KeptTable, taken: Taken, limit: int) -> list[str]:
    """Its counts add up to the rows that are kept. Of more than `limit` points, a sample is drawn."""
    count, held = len(taken.points) + taken.surplus, len(taken.test_points)
    given = table.test_rows and taken.choice.held_out is None
    split = f" to train on, and {held:,} held out" if held or given else ""
    sentences = [table.note, f"{counted(count, 'point')}{split}."]
    for left, why in [(taken.gaps, "for a gap in a chosen column"), (taken.others, "as other classes")]:
        if left:
            sentences.append(f"Left out {why}: {counted(left, 'row')}.")
    if count > limit:
        sentences.append(f"The limit is {limit:,} points, so a random sample of {limit:,} is taken.")

    own = taken.test_rows < len(table.numbers) - table.test_rows
    rows = np.concatenate([taken.rows, taken.test_rows[own]])
    order = np.argsort(rows)
    xy = np.concatenate([taken.points, taken.test_points[own]])[order]
    # Among the rows of a sample, a row's number is not the one that it has in the file.
    sentences.append(_stray_note(xy, None if table.note else rows[order]))
    return [sentence for sentence in sentences if sentence]


def _stray_note(points: Floats, rows: Ints | None) -> str:
    """A sentence on the stray points, if there are any. `rows` gives each point's row."""
    stray = np.flatnonzero(is_stray(points))
    if not len(stray):
        return ""
    (x, y), others = points[stray[0]], len(stray) - 1
    which = "A row" if rows is None else f"Row {rows[stray[0]] + 1:,}"
    more = {0: "", 1: ", and so does one more"}.get(others, f", and so do {others:,} more")
    return f"{which}, ({x:.12g}, {y:.12g}), lies far from the rest{more}. Check for a typing error."
