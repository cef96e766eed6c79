"""Error maps: the network over γ and K, and the SVM over γ and C, beside the model of the picked cell."""

from functools import partial
from typing import Any

import numpy as np

from core.checks import Floats
from core.experiments.maps import Cell
from explorer.frame import Choice, Frame, Layer, Lines, Marks, Picks, Table
from explorer.scene import Scene
from explorer.scene.experiments import Measure, ModelName
from explorer.views.experiments import downloads, plot, sweep_controls, sweeps
from explorer.views.experiments.picked import FITS, NAMES, Picked, picked
from explorer.views.experiments.sweep_controls import readout
from explorer.views.experiments.sweeps import ErrorMap, Setting
from explorer.views.parts import layers, models
from explorer.views.parts.data import without_drawing
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import Caption, counted, number, percent
from explorer.views.tab import Tab

BOX = (-0.16, 1.27, -0.11, 1.1)  # with room for the ticks, and for the key on the right
KEY_LEFT, KEY_WIDTH = 1.05, 0.04
SHADES = 8
OTHER: dict[ModelName, str] = {"network": "K", "svm": "C"}
MEASURES: dict[Measure, str] = {"e_out": "Test error", "e_in": "Training error", "size": "Support vectors"}


def draw(model: ModelName, scene: Scene) -> Frame:
    on_map, on_plane = Remarks(), Remarks()
    found = on_map.attempt(sweeps.error_map, scene, model)
    shown = picked(scene, [model], on_plane)
    measures = [name for name in MEASURES if model == "svm" or name != "size"]
    measure = scene.map_of if scene.map_of in measures else "e_out"
    options = [(MEASURES[name], {"map_of": name}) for name in measures]
    drawn = _cells(found, measure) + _marks(found, scene, on_map) if found else plot.axes("γ", [], "", [])
    if found:
        caveat = "" if sweeps.is_exact(shown.plane) else " The best cell is partly just the luckiest."
        on_map.say(sweeps.e_out_source(shown.plane) + caveat)
    title = f"{MEASURES[measure]} for each γ and {OTHER[model]}"
    tables = [_scores(scene, found, shown, on_plane)] if found else []
    caption, instruction = _caption(found) if found else ("", "")
    return Frame(
        [
            layers.diagram(
                "map",
                BOX,
                drawn,
                title,
                instruction="Click a cell.",
                notes=on_map.notes,
                picks=_picks(scene, found) if found else None,
            ),
            shown.panel(f"{NAMES[model]} with {_words(model, sweeps.setting(scene, model))}", on_plane.notes),
        ],
        layout="wide",
        actions=sweep_controls.actions(found),
        controls=[
            Choice("Map of", options, measures.index(measure), "map_of"),
            *sweep_controls.sliders(scene, shown.plane, [model]),
        ],
        tables=tables,
        caption=caption,
        instruction=instruction,
        formulas=sweep_controls.FORMULAS,
        pending=on_plane.pending or bool(found and found.progress.pending),
    )


def _words(model: ModelName, setting: Setting) -> str:
    return f"γ = {number(setting[0])}, {OTHER[model]} = {number(setting[1])}"


def _places(found: ErrorMap) -> Floats:
    xs, ys = np.meshgrid(layers.middles(len(found.gammas)), layers.middles(len(found.others)), indexing="ij")
    return np.column_stack([xs.ravel(), ys.ravel()])


def _picks(scene: Scene, found: ErrorMap) -> Picks:
    gammas, others = zip(*found.settings, strict=True)
    return sweep_controls.picks(scene, _places(found), {"gamma": gammas, OTHER[found.model]: others})


def _size(found: ErrorMap) -> tuple[float, float]:
    return 1 / len(found.gammas), 1 / len(found.others)


def _cells(found: ErrorMap, measure: Measure) -> list[Layer]:
    """Each shade is one layer, which holds its cells and its patch of the key."""
    drawn = plot.axes(
        "γ", plot.setting_ticks(found.gammas), OTHER[found.model], plot.setting_ticks(found.others)
    )
    values = np.array([getattr(cell, measure) for cell in found.cells])
    if np.isnan(values).all():
        return drawn
    edges = _edges(values, 1 if measure == "size" else 0.001)
    count, places = len(edges) - 1, _places(found)[: len(values)]
    shades = np.where(np.isnan(values), -1, np.digitize(values, edges[1:-1]))
    for n, middle in enumerate(layers.middles(count)):
        key = layers.boxes((KEY_LEFT, middle), (KEY_WIDTH, 1 / count))
        xy = np.vstack([layers.boxes(places[shades == n], _size(found)), key])
        color = "muted" if measure == "size" else "warning"
        drawn.insert(n, Lines(f"shade-{n}", xy, color, 0, fill=0.04 + 0.86 * n / (SHADES - 1)))
    words = [number(edge) if measure == "size" else percent(edge) for edge in edges]
    at = [(KEY_LEFT + KEY_WIDTH / 2, n / count) for n in range(count + 1)]
    return [*drawn, plot.labels("key", at, words, "start", (5, 0))]


def _edges(values: Floats, unit: float) -> Floats:
    """Between the shades, in whole units. They crowd at the low end, where the settings of interest are."""
    low, high = np.floor(np.nanmin(values) / unit + 1e-9), np.ceil(np.nanmax(values) / unit - 1e-9)
    edges = low + max(high - low, 1) * np.linspace(0, 1, SHADES + 1) ** 2
    return np.unique(edges.round()) * unit


def _marks(found: ErrorMap, scene: Scene, remarks: Remarks) -> list[Layer]:
    places, cells = _places(found), found.cells
    perfect = [n for n, cell in enumerate(cells) if cell.e_in == 0]
    failed = [n for n, cell in enumerate(cells) if not cell.converged]
    best = [] if found.best is None else [found.best]
    gamma, other = sweeps.setting(scene, found.model)
    at = plot.place(gamma, found.gammas), plot.place(other, found.others)
    if None in at:
        remarks.say("The current setting is off the map.")
    if failed:
        remarks.say(f"{counted(len(failed), 'cell')} with a cross could not be fitted.", warning=True)
    current = layers.boxes(np.array([] if None in at else at, float), _size(found))
    return [
        Marks("perfect", places[perfect], size=2),
        Marks("failed", places[failed], ("cross",), size=4),
        Marks("best", places[best], ("diamond",), ("truth",), size=7),
        Lines("current", current, "ink", 3),
    ]


def _scores(scene: Scene, found: ErrorMap, shown: Picked, remarks: Remarks) -> Table:
    cells = dict(zip(found.settings, found.cells, strict=False))
    current = cells.get(sweeps.setting(scene, found.model)) or shown.cell(found.model, remarks)
    best = Cell() if found.best is None else found.cells[found.best]
    rows = [["□ current", *readout(current, found.model)], ["◆ best", *readout(best, found.model)]]
    return Table(
        "scores",
        sweep_controls.HEAD,
        rows,
        ["ink", "truth"],
        "Dots on the map mark the cells with no training error.",
    )


def _caption(found: ErrorMap) -> Caption:
    if not found.progress.whole:
        return found.progress.caption("cells")
    if found.best is None:
        return "", ""
    best = found.cells[found.best]
    setting = _words(found.model, found.settings[found.best])
    lowest = f"The test error is lowest, {percent(best.e_out)}, at {setting}."
    e_in, e_out = min(cell[:2] for cell in found.cells if cell.converged)
    if e_out == best.e_out:
        return f"{lowest} Here the closest fit to the points does as well.", ""
    closest = f"Where the training error is lowest, {percent(e_in)}"
    return f"{lowest} {closest}, the test error is {percent(e_out)} or more.", ""


def _tab(model: ModelName, **options: Any) -> Tab:
    table = partial(downloads.map_table, model)
    return Tab(
        f"γ and {OTHER[model]}",
        partial(draw, model),
        sweeps.EXAMPLE,
        data=without_drawing,
        download=table,
        question=f"Which γ and {OTHER[model]} suit the {NAMES[model]} best?",
        models={model: FITS[model]},
        **options,
    )


NETWORK_TAB, SVM_TAB = _tab("network", clusters=models.clusters), _tab("svm")
