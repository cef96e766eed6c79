"""The controls that pick a table's columns, classes and held-out rows."""

from explorer.datasets.table_points import REST, USUAL_SHARE, candidates, features
from explorer.files.picking import Source, is_edited
from explorer.frame import Control, Note, Picker
from explorer.scene import Patch, Scene
from explorer.scene.fields import CLASS_CODES, MAX_POINTS, next_seed
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice
from explorer.views.parts.words import counted, percent

SHARES = (0.1, 0.2, USUAL_SHARE, 0.3, 0.4, 0.5)
EDITED = "A change here drops your edits to the points. Undo brings them back."


def pickers(scene: Scene, source: Source) -> list[Control | Note]:
    table, choice = source.table, source.taken.choice
    controls: list[Control | Note] = [_axis(table, choice, "x", 1), _axis(table, choice, "y", 2)]
    if choice.components:
        controls.append(_made_of(table, choice))
    if table.classes:
        labels = [None, *table.classes]
        options = [(label or "none", {"label": label}) for label in labels]
        controls.append(Picker("Classes", options, [labels.index(choice.label)], "label"))
    if choice.label is not None:
        controls += [*_classes(table.classes[choice.label], choice), _held_out(table, choice)]
    if is_edited(scene, source.taken):
        controls.append(Note(EDITED))
    return [*controls, Note(text)] if (text := _left_out(source)) else controls


def _axis(table: KeptTable, choice: TableChoice, axis: str, number: int) -> Picker:
    options: list[tuple[str, Patch]] = [(name, {axis: name, "components": False}) for name in table.columns]
    if choice.components or len(features(table, choice)) > 2:
        options.append((f"Principal component {number}", {"components": True}))
    chosen = len(table.columns) if choice.components else table.columns.index(getattr(choice, axis))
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


def _left_out(source: Source) -> str:
    counts = {"with gaps": source.taken.gaps, f"past the limit of {MAX_POINTS:,}": source.taken.surplus}
    reasons = " and ".join(f"{counted(rows, 'row')} {why}" for why, rows in counts.items() if rows)
    return f"{source.table.note} Left out: {reasons}.".strip() if reasons else source.table.note
