"""E_in and E_out against one of γ, K, C and N, beside the models at the picked value."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from core.experiments.maps import best
from explorer.frame import Frame, Layer, Lines, Marks, Picks, Table
from explorer.scene import Scene
from explorer.views.experiments import downloads, plot, sweep_controls, sweeps
from explorer.views.experiments.picked import FITS, NAMES, Picked, boundary, picked
from explorer.views.experiments.plot import SYMBOLS
from explorer.views.experiments.sweeps import MODELS, Curves
from explorer.views.parts import controls, layers
from explorer.views.parts.data import without_drawing
from explorer.views.parts.models import clusters
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import Caption, counted, number, percent
from explorer.views.tab import Tab

BOX = (-0.12, 1.09, -0.12, 1.12)
USUAL_TOP = 0.5  # a coin's error; the axis grows only for worse, so it holds still under the sliders


def draw(scene: Scene) -> Frame:
    on_plot, on_plane = Remarks(), Remarks()
    found = on_plot.attempt(sweeps.curves, scene)
    models, symbol = MODELS[scene.against], SYMBOLS[scene.against]
    shown = picked(_at_subset(scene), models, on_plane)
    value = len(shown.plane.points) if scene.against == "N" else getattr(scene, scene.against) or math.inf
    drawn = _lines(found, value, on_plot) if found else plot.axes(symbol, [], "", [])
    picks = _picks(scene, found) if found else None
    sliders = [
        each for each in sweep_controls.sliders(scene, shown.plane, models) if each.field != scene.against
    ]
    title = f"Errors against {symbol}"
    tables = [_scores(found, value, shown, on_plane)] if found else []
    caption, instruction = _caption(found) if found else ("", "")
    return Frame(
        [
            layers.diagram(
                "curves",
                BOX,
                drawn,
                title,
                instruction="Click or drag to pick.",
                notes=on_plot.notes,
                picks=picks,
            ),
            shown.panel(
                f"{' and '.join(map(NAMES.__getitem__, models))} with {symbol} = {number(value, 5)}",
                on_plane.notes,
            ),
        ],
        layout="wide",
        actions=sweep_controls.actions(found),
        controls=[controls.choice("Against", scene, "against", SYMBOLS), *sliders],
        tables=tables,
        caption=caption,
        instruction=instruction,
        formulas=sweep_controls.FORMULAS,
        pending=on_plane.pending or bool(found and found.progress.pending),
    )


def _picks(scene: Scene, found: Curves) -> Picks:
    field = "subset" if found.against == "N" and not sweeps.is_generated(scene) else found.against
    xs = layers.middles(len(found.values))
    return sweep_controls.picks(scene, np.column_stack([xs, np.zeros(len(xs))]), {field: found.values})


def _lines(found: Curves, value: float, remarks: Remarks) -> list[Layer]:
    errors = [error for cell in found.progress.items if cell.converged for error in cell[:2]]
    top, ticks = plot.error_ticks(max([USUAL_TOP, *errors]))
    drawn = plot.axes(SYMBOLS[found.against], plot.setting_ticks(found.values), "error", ticks)
    if (at := plot.place(value, found.values)) is not None:
        drawn.append(Lines("current", np.array([(at, 0), (at, 1)]), "muted", 9, opacity=0.3))
    for name, cells in found.cells.items():
        xs = layers.middles(len(found.values))[: len(cells)]
        e_in, e_out = (np.column_stack([xs, [cell[n] / top for cell in cells]]) for n in (0, 1))
        line, lowest = boundary(name, e_out), best(cells)
        drawn += [
            replace(line, name=f"{name}-e-in", xy=e_in, width=1.3, legend=f"{NAMES[name]}, training"),
            replace(line, name=f"{name}-e-out", width=4, legend=f"{NAMES[name]}, test"),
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
    return Table("scores", sweep_controls.HEAD, rows, list(found.cells), sweeps.e_out_source(shown.plane))


def _caption(found: Curves) -> Caption:
    if not found.progress.whole:
        return found.progress.caption("models")
    symbol = SYMBOLS[found.against]
    lows = [
        f"at {symbol} = {number(found.values[n], 5)} for the {NAMES[name]} ({percent(cells[n].e_out)})"
        for name, cells in found.cells.items()
        if (n := best(cells)) is not None
    ]
    return f"On this sample the test error is lowest {' and '.join(lows)}." if lows else "", ""


def _at_subset(scene: Scene) -> Scene:
    """With as many of the user's own points as were picked on the curve against N."""
    fewer = scene.subset if scene.against == "N" and not sweeps.is_generated(scene) else None
    return sweeps.with_points(scene, fewer) if fewer else scene


def _measured(name: str, scene: Scene) -> object:
    return FITS[name](_at_subset(scene)) if name in MODELS[scene.against] else None


TAB = Tab(
    "Error curves",
    draw,
    sweeps.EXAMPLE,
    data=without_drawing,
    download=downloads.curves_table,
    models=FITS,
    clusters=clusters,
    measured={name: partial(_measured, name) for name in FITS},
    question="When does a model start to overfit?",
)
