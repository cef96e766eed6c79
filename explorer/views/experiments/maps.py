"""Error maps: the network over γ and K, and the SVM over C and γ or the degree, beside the picked model."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from core.checks import Floats
from core.experiments.maps import Cell
from explorer.frame import Choice, Frame, Layer, Lines, Marks, Picks, Table
from explorer.scene import Scene
from explorer.scene.experiments import Measure, ModelName
from explorer.views.experiments import downloads, grids, plot, sweep_controls, sweeps, testing, validation
from explorer.views.experiments.grids import Axis
from explorer.views.experiments.picked import FITS, NAMES, Picked, picked
from explorer.views.experiments.sweep_controls import readout
from explorer.views.experiments.sweeps import ErrorMap, Setting
from explorer.views.experiments.validation import Validation
from explorer.views.parts import layers, models
from explorer.views.parts.data import without_drawing
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import Caption, counted, number, percent
from explorer.views.tab import Tab

BOX = (-0.16, 1.27, -0.11, 1.1)  # with room for the ticks, and for the key on the right
KEY_LEFT, KEY_WIDTH = 1.05, 0.04
SHADES = 8


def draw(model: ModelName, scene: Scene) -> Frame:
    on_map, on_plane = Remarks(), Remarks()
    found = on_map.attempt(sweeps.error_map, scene, model)
    shown = picked(scene, [model], on_plane)
    validated = validation.validation_of(scene, shown.plane)
    axes = [grids.axis(scene, shown.plane, field) for field in sweeps.fields(scene, model)]
    symbols = [axis.symbol for axis in axes if axis.field]
    measures = _measures(model, validated)
    measure = scene.map_of if scene.map_of in measures else "e_out"
    drawn = plot.axes(axes[0].symbol, [], "", [])
    tables, (caption, instruction), buttons = [], ("", ""), []
    if found:
        drawn = _cells(found, measure) + _marks(found, scene, on_map)
        on_map.say(validation.source(validated, shown.plane))
        tested = (on_plane.attempt(testing.errors, scene, found) or {}).get(model)
        tables = [_scores(scene, found, shown, tested, on_plane)]
        caption, instruction = _caption(found, tested)
        opening = found.chosen.get(model, {})
        buttons = testing.button(scene, found, {**opening, **sweep_controls.implied_settings(scene, opening)})
    options = [(words, {"map_of": name}) for name, words in measures.items()]
    title = (
        f"{NAMES[model] if axes[0].field else 'Linear SVM'} with {_words(axes, sweeps.setting(scene, model))}"
    )
    return Frame(
        [
            layers.diagram(
                "map",
                BOX,
                drawn,
                f"{measures[measure]} for each {' and '.join(symbols)}",
                instruction="Click a cell.",
                notes=on_map.notes,
                picks=_picks(scene, found) if found else None,
            ),
            shown.panel(title, on_plane.notes),
        ],
        layout="wide",
        actions=[*sweep_controls.actions(found), *buttons],
        controls=[
            *sweep_controls.classes(scene),
            Choice("Map of", options, list(measures).index(measure), "map_of"),
            *sweep_controls.sliders(scene, shown.plane, [model]),
        ],
        more=sweep_controls.more(scene, shown.plane, sweeps.fields(scene, model), kernel=model == "svm"),
        tables=tables,
        caption=caption,
        instruction=instruction,
        formulas=sweep_controls.formulas(validated, shown.plane),
        pending=on_plane.pending or bool(found and found.progress.pending),
        question=_question(model, symbols),
    )


def _measures(model: ModelName, validated: Validation | None) -> dict[Measure, str]:
    both: dict[Measure, str] = {
        "e_out": validation.error_name(validated).capitalize(),
        "e_in": "Training error",
    }
    return {**both, "size": "Support vectors"} if model == "svm" else both


def _question(model: ModelName, symbols: Sequence[str]) -> str:
    return f"Which {' and '.join(symbols)} suit{'s' * (len(symbols) == 1)} the {NAMES[model]} best?"


def _words(axes: Sequence[Axis], setting: Setting) -> str:
    return ", ".join(axis.words(value) for axis, value in zip(axes, setting, strict=True) if axis.field)


def _places(found: ErrorMap) -> Floats:
    middles = (layers.middles(len(axis.values)) for axis in (found.across, found.up))
    xs, ys = np.meshgrid(*middles, indexing="ij")
    return np.column_stack([xs.ravel(), ys.ravel()])


def _picks(scene: Scene, found: ErrorMap) -> Picks:
    return sweep_controls.picks(scene, _places(found), [found.patch(each) for each in found.settings])


def _size(found: ErrorMap) -> tuple[float, float]:
    return 1 / len(found.across.values), 1 / len(found.up.values)


def _cells(found: ErrorMap, measure: Measure) -> list[Layer]:
    """Each shade is one layer, which holds its cells and its patch of the key."""
    drawn = plot.axes(found.across.symbol, found.across.ticks, found.up.symbol, found.up.ticks)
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
    first, second = sweeps.setting(scene, found.model)
    at = found.across.place(first), found.up.place(second)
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


def _scores(scene: Scene, found: ErrorMap, shown: Picked, tested: float | None, remarks: Remarks) -> Table:
    cells = dict(zip(found.settings, found.cells, strict=False))
    current = cells.get(sweeps.setting(scene, found.model)) or shown.cell(found.model, remarks)
    best = Cell() if found.best is None else found.cells[found.best]
    head = sweep_controls.head(found.validation)
    rows = [["□ current", *readout(current, found.model)], ["◆ best", *readout(best, found.model)]]
    if testing.is_offered(found):  # One more column, so shorter words.
        head = ["", "training", "validation", "test", sweep_controls.PARTS[found.model] + "s"]
        for row, test in zip(rows, ("", "?" if tested is None else percent(tested)), strict=True):
            row[-1:] = test, row[-1].split()[0]
    return Table(
        "scores", head, rows, ["ink", "truth"], "Dots on the map mark the cells with no training error."
    )


def _caption(found: ErrorMap, tested: float | None) -> Caption:
    if not found.progress.whole:
        return found.progress.caption("cells")
    if found.best is None:
        return "", ""
    best, name = found.cells[found.best], validation.error_name(found.validation)
    setting = _words([found.across, found.up], found.settings[found.best])
    lowest = f"The {name} is lowest, {percent(best.e_out)}, at {setting}"
    if found.validation:
        ties = sum(cell.e_out == best.e_out for cell in found.cells)
        fewest = f", which has the fewest {sweep_controls.PARTS[found.model]}s of {ties:,} that tie"
        lowest += f"{fewest}." if ties > 1 else "."
        if tested is not None:
            return f"{lowest} Its test error, on {testing.tested_on(found.plane)}, is {percent(tested)}.", ""
        lucky = f"{lowest} Part of that is luck."
        return lucky, testing.instruction(found)
    e_in, e_out = min(cell[:2] for cell in found.cells if cell.converged)
    if e_out == best.e_out:
        return f"{lowest}. Here the closest fit to the points does as well.", ""
    closest = f"Where the training error is lowest, {percent(e_in)}"
    return f"{lowest}. {closest}, the test error is {percent(e_out)} or more.", ""


def _tab(model: ModelName, other: str, **options: Any) -> Tab:
    return Tab(
        f"γ and {other}",
        partial(draw, model),
        sweeps.EXAMPLE,
        data=without_drawing,
        download=partial(downloads.map_table, model),
        question=_question(model, ["γ", other]),
        hides_test=True,
        all_classes=sweeps.all_classes,
        models={model: FITS[model]},
        **options,
    )


NETWORK_TAB, SVM_TAB = _tab("network", "K", clusters=models.clusters), _tab("svm", "C")
