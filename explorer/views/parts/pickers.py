"""The controls that pick a table's columns, classes and held-out rows."""

import numpy as np

from core.checks import Floats
from explorer.datasets.table_points import REST, USUAL_SHARE, candidates, features, training_values
from explorer.files.picking import Source, curve_source, is_edited, last_source
from explorer.files.table_patches import curve_sample
from explorer.frame import Control, Note, Picker
from explorer.scene import Patch, Scene
from explorer.scene.fields import CLASS_CODES, MAX_POINTS, MAX_REGRESSION, next_seed
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice
from explorer.views.parts.words import counted, number, percent

SHARES = (0.1, 0.2, USUAL_SHARE, 0.3, 0.4, 0.5)
QUANTILES = {0.25: "lower quartile", 0.75: "upper quartile", 0.5: "median"}  # the last name wins a tie
EDITED = "A change here drops your edits to the points. Undo brings them back."


def pickers(scene: Scene, source: Source) -> list[Control | Note]:
    table, choice = source.table, source.taken.choice
    controls: list[Control | Note] = [_axis(table, choice, "x", 1), _axis(table, choice, "y", 2)]
    if choice.components:
        controls.append(_made_of(table, choice))
    if table.classes or len(table.columns) > 2:
        controls.append(_label(table, choice))
    if choice.label is not None:
        if isinstance(choice.threshold, float):
            controls.append(_threshold(training_values(table, choice.label), choice.threshold))
        else:
            controls += _classes(table.classes[choice.label], choice)
        controls.append(_held_out(table, choice))
    return [*controls, *_notes(source, is_edited(scene, source.taken))]


def curve_pickers(scene: Scene) -> list[Control | Note]:
    """Or the way back to the table, while the curve has other points."""
    if not (source := curve_source(scene)):
        last = last_source(scene)
        options = [("these", {}), (last.table.name or "your table", {"curve": True})] if last else []
        return [Picker("Points", options, [0], "curve")] if options else []
    names, choice = source.table.columns, source.taken.choice
    controls: list[Control | Note] = [
        Picker(axis, [(name, {"curve": True, axis: name}) for name in names], [names.index(chosen)], axis)
        for axis, chosen in (("x", choice.x), ("y", choice.y))
    ]
    edited = not np.array_equal(scene.curve.points or (), curve_sample(source.taken).points)
    return [*controls, *_notes(source, edited, MAX_REGRESSION)]


def _label(table: KeptTable, choice: TableChoice) -> Picker:
    """Two columns of numbers must be left for the axes."""
    labels, numbers = [None, *table.classes], table.columns if len(table.columns) > 2 else ()
    options: list[tuple[str, Patch]] = [(label or "none", {"label": label}) for label in labels]
    options += [(f"{name}, high or low", {"label": name, "threshold": "median"}) for name in numbers]
    if choice.threshold is None:
        return Picker("Classes", options, [labels.index(choice.label)], "label")
    return Picker("Classes", options, [len(labels) + numbers.index(choice.label)], "label")


def _threshold(values: Floats, threshold: float) -> Picker:
    names = {float(np.quantile(values, share)): f", the {name}" for share, name in QUANTILES.items()}
    cuts = sorted({threshold, *(cut for cut in names if cut < values.max())})
    options = [(number(cut, 6) + names.get(cut, ""), {"threshold": cut}) for cut in cuts]
    return Picker("Above", options, [cuts.index(threshold)], "threshold")


def _axis(table: KeptTable, choice: TableChoice, axis: str, number: int) -> Picker:
    names = [name for name in table.columns if choice.threshold is None or name != choice.label]
    options: list[tuple[str, Patch]] = [(name, {axis: name, "components": False}) for name in names]
    if choice.components or len(features(table, choice)) > 2:
        options.append((f"Principal component {number}", {"components": True}))
    chosen = len(names) if choice.components else names.index(getattr(choice, axis))
    return Picker(axis, options, [chosen], axis)


def _made_of(table: KeptTable, choice: TableChoice) -> Picker:
    used, names = features(table, choice), candidates(table, choice.label)
    without = [name for name in names if name not in used]
    options: list[tuple[str, Patch]] = [(counted(len(used), "column"), {"without": without})]
    options += [(f"Add {name}", {"without": [each for each in without if each != name]}) for name in without]
    options += [(f"Leave out {name}", {"without": [*without, name]}) for name in used if len(used) > 2]
    return Picker("Made of", options, [0], "without")


def _classes(names: tuple[str, ...], choice: TableChoice) -> list[Picker]:
    """Nothing where a column has only two. No more than six can be on, and one is set against the rest."""
    if len(names) == 2:
        return []
    options: list[tuple[str, Patch]] = [(name, {"toggle": name}) for name in names]
    on = [name in choice.classes for name in names]
    if not all(on):
        options.append((REST, {"rest": not choice.rest}))
        on.append(choice.rest)
    chosen, others = ([n for n, each in enumerate(on) if each == state] for state in (True, False))
    disabled = others if len(chosen) == len(CLASS_CODES) else chosen if len(choice.classes) == 1 else []
    return [Picker("Classes on the board", options, chosen, "classes", "toggles", disabled)]


def _held_out(table: KeptTable, choice: TableChoice) -> Picker:
    share = USUAL_SHARE if choice.held_out is None and not table.test_rows else choice.held_out
    words: dict[float | None, str] = {None: "the second set"} if table.test_rows else {}
    words |= {each: percent(each) if each else "nothing" for each in sorted({0, *SHARES, share or 0})}
    options: list[tuple[str, Patch]] = [(text, {"held_out": each}) for each, text in words.items()]
    if share:
        options.append(("Draw other rows", {"seed": next_seed(choice.seed)}))
    return Picker("Held out", options, [list(words).index(share)], "held_out")


def _notes(source: Source, edited: bool, limit: int = MAX_POINTS) -> list[Note]:
    """What a change would lose, and the rows that are left out."""
    surplus = source.taken.surplus + max(0, len(source.taken.points) - limit)
    counts = {"with gaps": source.taken.gaps, f"past the limit of {limit:,}": surplus}
    reasons = " and ".join(f"{counted(rows, 'row')} {why}" for why, rows in counts.items() if rows)
    left_out = f"{source.table.note} Left out: {reasons}.".strip() if reasons else source.table.note
    return [Note(text) for text in (EDITED if edited else "", left_out) if text]
