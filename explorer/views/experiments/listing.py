"""A map's numbers as a table, with a row for each setting, to read or to copy."""

import math
from dataclasses import replace
from itertools import zip_longest

from core.experiments.maps import Cell, wins
from explorer.frame import Button, Choice, Entry, Frame, Table
from explorer.views.experiments import validation
from explorer.views.experiments.sweep_frame import PARTS
from explorer.views.experiments.sweeps import Sweep

OPEN = Button("Table", {"map_of": "table"}, hint="The numbers of every cell", name="table")
COPY = Button("Copy table", {}, hint="To paste into a spreadsheet", name="copy_table", copies="settings")


def beside_map(frame: Frame, found: Sweep | None, choice: Choice) -> Frame:
    """A map's Frame, with the table in place of the picked model, and its lists in place of the sliders."""
    lists = [each for each in frame.more if isinstance(each, Entry)]
    return replace(
        frame,
        panels=frame.panels[:1],
        layout="side",
        actions=[*frame.actions, COPY] if found else frame.actions,
        controls=[*frame.controls[: frame.controls.index(choice)], replace(choice, selected=-1), *lists],
        more=[each for each in frame.more if each not in lists],
        tables=[_table(found)] if found else [],
        formulas=(),
    )


def error(share: float) -> str:
    """With enough digits to tell one mistake in thousands."""
    return "–" if math.isnan(share) else f"{share:.2%}"


def _table(found: Sweep) -> Table:
    (model,), repeated = found.models, found.repeats > 1
    won = wins(found.runs[model])
    stars = dict.fromkeys(found.ties(model), "☆") | dict.fromkeys(found.best.values(), "★")
    rows = []
    for n, (values, cell) in enumerate(zip_longest(found.grid, found.cells[model], fillvalue=Cell())):
        setting = [f"{axis.written(at):g}" for axis, at in zip(found.axes, values, strict=True) if axis.field]
        scores = [error(cell.e_in), error(cell.e_out), f"{cell.size:.0f}" if cell.converged else "–"]
        rows.append([*setting, *scores, str(won[n]) if repeated else stars.get(n, "")])
    judged = ("mean " if repeated else "") + validation.error_name(found.validation)
    head = [*(axis.symbol for axis in found.axes if axis.field), "training error", judged, f"{PARTS[model]}s"]
    foot = "In a run, a tie goes to the earlier row." if repeated else ""
    return Table("settings", [*head, "wins" if repeated else "best"], rows, foot=foot)
