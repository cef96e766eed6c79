"""Orange's header: under the names, a row of types and a row of roles."""

import re
from dataclasses import replace

from explorer.files.tables.grid import Grid

_NUMERIC = re.compile(r"c|continuous")
_TYPE = re.compile(r"[cdst]?|continuous|discrete|string|text|time|\S+( \S+)+")  # or the classes themselves
_ROLE = re.compile(r"[cimw]|class|ignore|meta|weight|\S+=\S*")


def without_declarations(grid: Grid, notes: list[str]) -> Grid:
    """The grid without those rows, if it has them, and with the column that they call the class."""
    types, roles = ([cell.strip().lower() for cell in row] for row in [*grid.rows[1:3], [], []][:2])
    if not any(map(_NUMERIC.fullmatch, types)) or not all(map(_TYPE.fullmatch, types)):
        return grid
    if not all(map(_ROLE.fullmatch, " ".join(roles).split())):
        roles = []  # An empty row of roles is already gone, and this is data.
    start = 3 if roles else 2
    notes.append("Skipped Orange's types and roles under the header.")
    label = next((n for n, role in enumerate(roles) if {"c", "class"} & set(role.split())), None)
    rows, lines = grid.rows[:1] + grid.rows[start:], grid.lines[:1] + grid.lines[start:]
    return replace(grid, rows=rows, lines=lines, label=label)
