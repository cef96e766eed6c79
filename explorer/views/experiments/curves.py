"""Training and test error against one of γ, K, C, N and the degree, beside the models at the picked value."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

import numpy as np

from core.experiments.maps import Cell
from explorer.frame import Choice, Layer, Lines, Marks, Table
from explorer.scene import Scene
from explorer.scene.experiments import ModelName, Varied
from explorer.views.experiments import grids, plot, sweep_frame, sweeps, testing, validation
from explorer.views.experiments.picked import FITS, Picked, boundary
from explorer.views.experiments.sweep_frame import readout
from explorer.views.experiments.sweeps import NAMES, Plan, Sweep
from explorer.views.parts import layers
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.shared_fits import clusters
from explorer.views.parts.words import Caption, counted, percent
from explorer.views.tab import FrameBuilder

BOX = (-0.12, 1.09, -0.12, 1.12)
WIDE_BOX = (-0.12, 1.22, -0.12, 1.12)  # for an axis that is named by a word
HEADROOM = 4  # times a model's lowest error; worse errors run off the top, rather than flatten the valley
LEAST_TOP = 0.005
PICK = "Click or drag to pick."


def draw(frame: FrameBuilder) -> None:
    scene, found = frame.scene, frame.attempt(Sweep, frame.scene)
    shown = Picked(sweeps.at_subset(scene), frame.separate_remarks())
    (axis,) = shown.axes
    value = len(shown.plane.points) if shown.against == "N" else scene[axis.field] or math.inf
    drawn, picks = plot.axes(axis.symbol, [], "", []), None
    if found:
        drawn, picks = _lines(found, value, frame), sweep_frame.add_progress(frame, found)
        rows = [[NAMES[name], *readout(shown.score(found, name, (value,)), name)] for name in found.models]
        foot = validation.source(found.validation, shown.plane)
        frame.tables = [Table("scores", found.head, rows, found.models, foot)]
        frame.caption, frame.instruction = _caption(found, shown.remarks.attempt(testing.errors, found) or {})
    if shown.against == "gamma" and "svm" not in shown.models:
        frame.say(f"The SVM is left out: its {shown.kernel} kernel has no γ.")
    box, title = WIDE_BOX if shown.against == "degree" else BOX, f"Errors against {axis.symbol}"
    frame.panels = [
        layers.diagram("curves", box, drawn, title, instruction=PICK, notes=frame.notes, picks=picks),
        shown.panel(f"{' and '.join(NAMES[name] for name in shown.models)} with {axis.words(value)}"),
    ]
    sweep_frame.add_controls(frame, shown, _against(shown))


def _against(plan: Plan) -> Choice:
    offered = [each for each in get_args(Varied) if each != "degree" or plan.kernel == "polynomial"]
    as_sigma = plan.scene.experiments.grid_in == "sigma"
    options = [(grids.symbol(each, as_sigma=as_sigma), {"against": each}) for each in offered]
    kept = {"svm_kernel": "polynomial"} if "degree" in offered else None  # also where a link only implied it
    return Choice("Against", options, offered.index(plan.against), "against", kept)


def _lines(found: Sweep, value: float, remarks: Remarks) -> list[Layer]:
    (axis,) = found.axes
    top, ticks = plot.error_ticks(max(LEAST_TOP, *map(_ceiling, found.cells.values())))
    drawn = plot.axes(axis.symbol, axis.ticks, "error", ticks)
    judged = "validation" if found.validation else "test"
    if (at := axis.place(value)) is not None:
        drawn.append(Lines("current", np.array([(at, 0), (at, 1)]), "muted", 9, opacity=0.3))
    for name, cells in found.cells.items():
        xs = layers.middles(len(axis.values))[: len(cells)]
        e_in, e_out = (np.column_stack([xs, [cell[n] / top for cell in cells]]) for n in (0, 1))
        line, lowest = boundary(name, e_out), [found.best[name]] if name in found.best else []
        drawn += [
            replace(line, name=f"{name}-e-in", xy=e_in, width=1.3, legend=f"{NAMES[name]}, training"),
            replace(line, name=f"{name}-e-out", width=4, legend=f"{NAMES[name]}, {judged}"),
            Marks(f"{name}-best", e_out[lowest], ("star",), ("truth",), size=8),
        ]
    if gaps := sum(not cell.converged for cells in found.cells.values() for cell in cells):
        remarks.say(f"The curves skip {counted(gaps, 'model')} that could not be fitted.", warning=True)
    return drawn


def _ceiling(cells: Sequence[Cell]) -> float:
    """The highest error of one model that must be in sight. At least half of its curve is."""
    errors = [max(cell.e_in, cell.e_out) for cell in cells if cell.converged] or [0]
    return min(max(errors), max(HEADROOM * min(errors), float(np.median(errors))))


def _caption(found: Sweep, tested: Mapping[ModelName, float | None]) -> Caption:
    if not found.progress.whole:
        return found.unfinished("models")
    lows = [
        f"at {found.words(n)} for the {NAMES[name]} ({percent(found.cells[name][n].e_out)})"
        for name, n in found.best.items()
    ]
    if not lows:
        return "", ""
    if not found.validation:
        return f"On this sample the test error is lowest {' and '.join(lows)}.", ""
    lowest = f"The validation error is lowest {' and '.join(lows)}."
    if not tested:
        return lowest, testing.instruction(found)
    errors = " and ".join(map(percent, tested.values()))
    return f"{lowest} There the test error, on {testing.tested_on(found.plane)}, is {errors}.", ""


def _measured(name: str, scene: Scene) -> object:
    return FITS[name](sweeps.at_subset(scene)) if name in Plan(scene).models else None


TAB = sweep_frame.tab(
    "Error curves",
    draw,
    models=FITS,
    clusters=clusters,
    measured={name: partial(_measured, name) for name in FITS},
    question="When does a model start to overfit?",
)
