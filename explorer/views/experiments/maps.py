"""Error maps: the network over γ and K, and the SVM over C and γ or the degree, beside the picked model."""

from collections.abc import Sequence

import numpy as np

from core.checks import Floats
from core.experiments.maps import Cell, wins
from explorer.fitting import starts
from explorer.frame import Layer, Lines, Marks, Table
from explorer.scene.experiments import Measure, ModelName
from explorer.views.experiments import grids, listing, nine, plot, sweep_frame, testing, validation
from explorer.views.experiments.picked import FITS, Picked
from explorer.views.experiments.sweep_frame import readout
from explorer.views.experiments.sweeps import NAMES, PARTS, Sweep
from explorer.views.parts import controls, layers, shared_fits
from explorer.views.parts.words import Caption, counted, number, percent
from explorer.views.tab import FrameBuilder

BOX = (-0.16, 1.36, -0.11, 1.1)  # with room for the ticks, and for the key on the right
KEY_LEFT, KEY_WIDTH = 1.15, 0.04  # past the name of the x axis
SHADES = 8
MAX_NAMED_TIES = 2
PICK = "Click a cell."


def draw(frame: FrameBuilder) -> None:
    scene, shown = frame.scene, Picked(frame.scene, frame.separate_remarks())
    model, axes = shown.model, shown.axes
    symbols = [axis.symbol for axis in axes if axis.field]
    measures = {"e_out": shown.error_name.capitalize(), "e_in": "Training error"}
    if model == "svm":
        measures["size"] = "Support vectors"
    measures["pictures"] = "Nine pictures"
    measure = scene.experiments.map_of if scene.experiments.map_of in measures else "e_out"
    choice = controls.choice("Map of", scene.replaced(map_of=measure), "map_of", measures)
    frame.question = _question(model, symbols)
    sweep_frame.add_controls(frame, shown, choice)
    name = NAMES[model] if axes[0].field else "Linear SVM"
    setting = f"{name} with {grids.words(axes, shown.setting(model))}"
    if measure == "pictures":
        frame.panels, frame.formulas = [nine.draw(frame, shown), shown.panel(setting, movable=True)], ()
        frame.own = controls.own_points_and_starts(scene, shown.plane, starts.clustering(scene, shown.plane))
        return
    drawn, picks = plot.axes(axes[0].symbol, [], "", []), None
    if found := frame.attempt(Sweep, scene):
        drawn, picks = _cells(found, measure) + _marks(found, frame), sweep_frame.add_progress(frame, found)
        frame.say(validation.source(found.validation, found.plane))
        tested = (shown.remarks.attempt(testing.errors, found) or {}).get(model)
        frame.tables = [_scores(found, shown, tested)]
        frame.caption, frame.instruction = _caption(found, tested)
    title = f"{measures[measure]} for each {' and '.join(symbols)}"
    cells = layers.diagram("map", BOX, drawn, title, instruction=PICK, notes=frame.notes, picks=picks)
    frame.panels = [cells, shown.panel(setting)]
    listing.offer(frame, found, choice)


def _question(model: ModelName, symbols: Sequence[str]) -> str:
    return f"Which {' and '.join(symbols)} {'suit' if len(symbols) > 1 else 'suits'} the {NAMES[model]} best?"


def _size(found: Sweep) -> list[float]:
    return [1 / len(axis.values) for axis in found.axes]


def _cells(found: Sweep, measure: Measure) -> list[Layer]:
    """Each shade is one layer, which holds its cells and its patch of the key."""
    across, up = found.axes
    drawn = plot.axes(across.symbol, across.ticks, up.symbol, up.ticks)
    values = np.array([getattr(cell, measure) for cell in found.cells[found.model]])
    if np.isnan(values).all():
        return drawn
    edges = _edges(values, 1 if measure == "size" else 0.001)
    count, places = len(edges) - 1, sweep_frame.places(found)[: len(values)]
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
    """From the least value to the greatest, in whole units. They crowd at the low end, among the best."""
    least, greatest = np.nanmin(values), np.nanmax(values)
    low, high = round(least / unit), round(greatest / unit)
    rounded = np.unique(np.round(low + (high - low) * np.linspace(0, 1, SHADES + 1) ** 2))
    return np.r_[least, rounded[1:-1] * unit, greatest]


def _few_ties(found: Sweep) -> list[int]:
    """The cells that the caption names beside the best. More would crowd the map, and are only counted."""
    return found.ties if len(found.ties) <= MAX_NAMED_TIES else []


def _marks(found: Sweep, frame: FrameBuilder) -> list[Layer]:
    places, cells = sweep_frame.places(found), found.cells[found.model]
    perfect = [n for n, cell in enumerate(cells) if cell.e_in == 0]
    failed = [n for n, cell in enumerate(cells) if not cell.converged]
    at = list(map(grids.Axis.place, found.axes, found.setting(found.model)))
    if None in at and frame.scene.experiments.map_of != "table":
        frame.say("The current setting is off the map.")
    if failed:
        frame.say(f"{counted(len(failed), 'cell')} with a cross could not be fitted.", warning=True)
    current = layers.boxes(np.array([] if None in at else at, float), _size(found))
    return [
        Marks("perfect", places[perfect], size=2),
        Marks("failed", places[failed], ("cross",), size=4),
        Marks("ties", places[_few_ties(found)], ("star",), ("truth",), size=6, hollow=True),
        Marks("best", places[list(found.best.values())], ("star",), ("truth",), size=8),
        Lines("current", current, "ink", 3),
    ]


def _scores(found: Sweep, shown: Picked, tested: float | None) -> Table:
    model, head = found.model, found.head
    current = shown.score(found, model, found.setting(model))
    best = found.cells[model][found.best[model]] if found.best else Cell()
    rows = [["□ current", *readout(current, model)], ["★ best", *readout(best, model)]]
    if testing.is_offered(found):  # One more column, so shorter words.
        head = ["", "training", "validation", "test", PARTS[model] + "s"]
        for row, test in zip(rows, ("", "?" if tested is None else percent(tested)), strict=True):
            row[-1:] = test, row[-1].split()[0]
    foot = "Dots on the map mark the cells with no training error."
    if _few_ties(found):
        foot += " ☆ ties with the best."
    return Table("scores", head, rows, ["ink", "truth"], foot)


def _caption(found: Sweep, tested: float | None) -> Caption:
    if not found.progress.whole:
        return found.unfinished("cells")
    if not found.best:
        return "", ""
    cells, n = found.cells[found.model], found.best[found.model]
    best = cells[n]
    lowest = f"The {found.error_name} is lowest, {percent(best.e_out)}, at {found.words(n)}"
    if found.validation:
        lowest = _most_wins(found) if found.repeats > 1 else f"{lowest}{_tied(found)}."
        if tested is not None:
            rows = testing.tested_on(found.plane)
            return f"{lowest} The star's test error, on {rows}, is {percent(tested)}.", ""
        if found.repeats > 1:
            return f"{lowest} The star has the lowest mean, {listing.error(best.e_out)}.", ""
        return f"{lowest} Part of that is luck.", testing.instruction(found)
    e_in, e_out = min(cell[:2] for cell in cells if cell.converged)
    if e_out == best.e_out:
        return f"{lowest}. Here the closest fit to the points does as well.", ""
    closest = f"Where the training error is lowest, {percent(e_in)}"
    return f"{lowest}. {closest}, the test error is {percent(e_out)} or more.", ""


def _tied(found: Sweep) -> str:
    ties = [f"({found.words(n)})" for n in found.ties]
    if len(ties) > MAX_NAMED_TIES:
        return f", which has the fewest {PARTS[found.model]}s of {len(ties) + 1:,} that tie"
    return f", tied with {' and '.join(ties)}" if ties else ""


def _most_wins(found: Sweep) -> str:
    won = wins(found.runs[found.model])
    first, *others = (n for n in sorted(won) if won[n] == max(won.values()))
    level = f", level with {counted(len(others), 'other')}" if others else ""
    mean = f"a mean validation error of {listing.error(found.cells[found.model][first].e_out)}"
    return f"Of {found.repeats} runs, {found.words(first)} wins the most, {won[first]}{level}, with {mean}."


NETWORK_TAB = sweep_frame.tab(
    "γ and K",
    draw,
    models={"network": FITS["network"]},
    clusters=shared_fits.clusters,
    question=_question("network", "γK"),
)
SVM_TAB = sweep_frame.tab("γ and C", draw, models={"svm": FITS["svm"]}, question=_question("svm", "γC"))
