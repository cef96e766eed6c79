"""A map's numbers as a table, with a row for each setting, to read or to copy."""

import math
from dataclasses import replace
from itertools import zip_longest

from core.experiments.maps import Cell, wins
from explorer.frame import Button, Choice, Entry, Table
from explorer.views.experiments.sweeps import PARTS, Sweep
from explorer.views.parts import controls
from explorer.views.tab import FrameBuilder

OPEN = Button("Table", {"map_of": "table"}, hint="The numbers of every cell", name="table")


def offer(frame: FrameBuilder, found: Sweep | None, choice: Choice) -> None:
    """On request, the table takes the place of the picked model, and its lists that of the sliders."""
    if frame.scene.experiments.map_of != "table":
        frame.actions.append(OPEN)
        return
    lists = [each for each in frame.more if isinstance(each, Entry)]
    frame.controls[frame.controls.index(choice) :] = replace(choice, selected=-1), *lists
    frame.more = [each for each in frame.more if each not in lists]
    frame.panels, frame.formulas = frame.panels[:1], ()
    if found:
        frame.actions.append(controls.copy_button("settings"))
        frame.tables = [_table(found)]


def error(share: float) -> str:
    """With enough digits to tell one mistake in thousands."""
    return "–" if math.isnan(share) else f"{share:.2%}"


def _table(found: Sweep) -> Table:
    model, repeated = found.model, found.repeats > 1
    won = wins(found.runs[model])
    stars = dict.fromkeys(found.ties, "☆") | dict.fromkeys(found.best.values(), "★")
    rows = []
    for n, (values, cell) in enumerate(zip_longest(found.grid, found.cells[model], fillvalue=Cell())):
        setting = [f"{axis.written(at):g}" for axis, at in zip(found.axes, values, strict=True) if axis.field]
        scores = [error(cell.e_in), error(cell.e_out), f"{cell.size:.0f}" if cell.converged else "–"]
        rows.append([*setting, *scores, str(won[n]) if repeated else stars.get(n, "")])
    judged = ("mean " if repeated else "") + found.error_name
    head = [*(axis.symbol for axis in found.axes if axis.field), "training error", judged, f"{PARTS[model]}s"]
    foot = "In a run, a tie goes to the earlier row." if repeated else ""
    return Table("settings", [*head, "wins" if repeated else "best"], rows, foot=foot)
