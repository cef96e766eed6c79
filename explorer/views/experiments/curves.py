"""E_in and E_out against one of γ, K, C, N and the degree, beside the models at the picked value."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import get_args

import numpy as np

from core.experiments.maps import best
from explorer.frame import Choice, Frame, Layer, Lines, Marks, Picks, Table
from explorer.scene import Scene
from explorer.scene.experiments import ModelName, Varied
from explorer.views.experiments import downloads, grids, plot, sweep_controls, sweeps, testing, validation
from explorer.views.experiments.grids import Axis
from explorer.views.experiments.picked import FITS, NAMES, Picked, boundary, picked
from explorer.views.experiments.sweeps import Curves
from explorer.views.parts import layers
from explorer.views.parts.data import without_drawing
from explorer.views.parts.models import clusters
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import Caption, counted, percent
from explorer.views.tab import Tab

BOX = (-0.12, 1.09, -0.12, 1.12)
WIDE_BOX = (-0.12, 1.22, -0.12, 1.12)  # for an axis that is named by a word
USUAL_TOP = 0.5  # a coin's error; the axis grows only for worse, so it holds still under the sliders


def draw(scene: Scene) -> Frame:
    on_plot, on_plane = Remarks(), Remarks()
    found = on_plot.attempt(sweeps.curves, scene)
    against, models = sweeps.against(scene), sweeps.curve_models(scene)
    shown = picked(sweeps.at_subset(scene), models, on_plane)
    value = len(shown.plane.points) if against == "N" else getattr(scene, against) or math.inf
    axis = found.axis if found else Axis(against, [])
    drawn = _lines(found, value, on_plot) if found else plot.axes(axis.symbol, [], "", [])
    if against == "gamma" and "svm" not in models:
        on_plot.say(f"The SVM is left out: its {sweeps.kernel_of(scene)} kernel has no γ.")
    sliders = [each for each in sweep_controls.sliders(scene, shown.plane, models) if each.field != against]
    tested = on_plane.attempt(testing.errors, scene, found) if found else None
    tables = [_scores(found, value, shown, on_plane)] if found else []
    caption, instruction = _caption(found, tested or {}) if found else ("", "")
    return Frame(
        [
            layers.diagram(
                "curves",
                WIDE_BOX if against == "degree" else BOX,
                drawn,
                f"Errors against {axis.symbol}",
                instruction="Click or drag to pick.",
                notes=on_plot.notes,
                picks=_picks(scene, found) if found else None,
            ),
            shown.panel(
                f"{' and '.join(map(NAMES.__getitem__, models))} with {axis.words(value)}", on_plane.notes
            ),
        ],
        layout="wide",
        actions=[*sweep_controls.actions(found), *(testing.button(scene, found, {}) if found else [])],
        controls=[*sweep_controls.classes(scene), _against(scene), *sliders],
        more=sweep_controls.more(scene, shown.plane, [against], kernel=True),
        tables=tables,
        caption=caption,
        instruction=instruction,
        formulas=sweep_controls.formulas(validation.validation_of(scene, shown.plane), shown.plane),
        pending=on_plane.pending or bool(found and found.progress.pending),
    )


def _against(scene: Scene) -> Choice:
    offered = [
        each for each in get_args(Varied) if each != "degree" or sweeps.kernel_of(scene) == "polynomial"
    ]
    options = [(grids.symbol(each, as_sigma=scene.grid_in == "sigma"), {"against": each}) for each in offered]
    kept = {"svm_kernel": "polynomial"} if "degree" in offered else None  # also where a link only implied it
    return Choice("Against", options, offered.index(sweeps.against(scene)), "against", kept)


def _picks(scene: Scene, found: Curves) -> Picks:
    xs = layers.middles(len(found.values))
    patches = [found.axis.patch(value) for value in found.values]
    return sweep_controls.picks(scene, np.column_stack([xs, np.zeros(len(xs))]), patches)


def _lines(found: Curves, value: float, remarks: Remarks) -> list[Layer]:
    errors = [error for cell in found.progress.items if cell.converged for error in cell[:2]]
    top, ticks = plot.error_ticks(max([USUAL_TOP, *errors]))
    drawn = plot.axes(found.axis.symbol, found.axis.ticks, "error", ticks)
    judged = "validation" if found.validation else "test"
    if (at := found.axis.place(value)) is not None:
        drawn.append(Lines("current", np.array([(at, 0), (at, 1)]), "muted", 9, opacity=0.3))
    for name, cells in found.cells.items():
        xs = layers.middles(len(found.values))[: len(cells)]
        e_in, e_out = (np.column_stack([xs, [cell[n] / top for cell in cells]]) for n in (0, 1))
        line, lowest = boundary(name, e_out), best(cells)
        drawn += [
            replace(line, name=f"{name}-e-in", xy=e_in, width=1.3, legend=f"{NAMES[name]}, training"),
            replace(line, name=f"{name}-e-out", width=4, legend=f"{NAMES[name]}, {judged}"),
            Marks(
                f"{name}-best", e_out[[] if lowest is None else [lowest]], ("diamond",), ("truth",), size=7
            ),
        ]
    if gaps := sum(not cell.converged for cell in found.progress.items):
        remarks.say(f"The curves skip {counted(gaps, 'model')} that could not be fitted.", warning=True)
    return drawn


def _scores(found: Curves, value: float, shown: Picked, remarks: Remarks) -> Table:
    rows = []
    for name, cells in found.cells.items():
        cell = dict(zip(found.values, cells, strict=False)).get(value) or shown.cell(name, remarks)
        rows.append([NAMES[name], *sweep_controls.readout(cell, name)])
    foot = validation.source(found.validation, shown.plane)
    return Table("scores", sweep_controls.head(found.validation), rows, list(found.cells), foot)


def _caption(found: Curves, tested: Mapping[ModelName, float | None]) -> Caption:
    if not found.progress.whole:
        return found.progress.caption("models")
    lows = [
        f"at {found.axis.words(found.values[n])} for the {NAMES[name]} ({percent(cells[n].e_out)})"
        for name, cells in found.cells.items()
        if (n := best(cells)) is not None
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
    return FITS[name](sweeps.at_subset(scene)) if name in sweeps.curve_models(scene) else None


TAB = Tab(
    "Error curves",
    draw,
    sweeps.EXAMPLE,
    data=without_drawing,
    download=downloads.curves_table,
    models=FITS,
    clusters=clusters,
    hides_test=True,
    all_classes=sweeps.all_classes,
    measured={name: partial(_measured, name) for name in FITS},
    question="When does a model start to overfit?",
)
