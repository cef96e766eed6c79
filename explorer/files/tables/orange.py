"""Orange's header: under the names, a row of types and a row of roles."""

import re
from dataclasses import replace

from explorer.files.tables.grid import Grid

TOP_ROWS = 10  # room for a title
_TYPE = re.compile(r"[cdst]?|continuous|discrete|string|text|time|\S+( \S+)+")  # or the classes themselves
_ROLE = re.compile(r"[cimw]|class|ignore|meta|weight|\S+=\S*")


def without_declarations(grid: Grid, notes: list[str]) -> Grid:
    """The grid without those rows, if it has them, and with the column that they call the class."""
    top = [[cell.strip().lower() for cell in row] for row in grid.rows[:TOP_ROWS]]
    at = next((n for n in range(1, len(top)) if _are_types(top[n])), None)
    if at is None:
        return grid
    # An empty row of roles is already gone.
    roles = next(
        (row for row in top[at + 1 : at + 2] if all(map(_ROLE.fullmatch, " ".join(row).split()))), []
    )
    stop = at + 1 + bool(roles)
    notes.append("Skipped Orange's types and roles under the header.")
    label = next((n for n, role in enumerate(roles) if {"c", "class"} & set(role.split())), None)
    return replace(grid.take([*range(at), *range(stop, len(grid.rows))]), label=label)


def _are_types(row: list[str]) -> bool:
    return bool({"c", "continuous"} & set(row)) and all(map(_TYPE.fullmatch, row))
