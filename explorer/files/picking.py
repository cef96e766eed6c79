"""The table behind the points on the board, and the edit that another pick from it makes."""

import contextlib
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from pydantic import ValidationError

from core import InputError
from explorer.compute.cache import cached
from explorer.datasets import irises, recipe_of
from explorer.datasets.class_names import names_of
from explorer.datasets.looks import holders_of
from explorer.datasets.plane import pairs
from explorer.datasets.table_points import Taken, features, take
from explorer.files.table_patches import curve_rows_patch, rows_patch
from explorer.files.units import tidy_gamma
from explorer.scene import Patch, Scene
from explorer.scene.kept import KeptTable, unpack
from explorer.scene.table import TableChoice

AXES = {"x", "y", "components"}
NO_TABLE = "There is no table to pick from. Open its file again."


@cached
def _take(table: KeptTable, choice: TableChoice) -> Taken:
    return take(table, choice)


class Source(NamedTuple):
    table: KeptTable
    taken: Taken


def _source(table: KeptTable | str | None, choice: TableChoice | None) -> Source | None:
    """None unless there are both, and the choice suits the table."""
    with contextlib.suppress(InputError):
        if table and choice:
            table = unpack(table) if isinstance(table, str) else table
            return Source(table, _take(table, choice))
    return None


def source_of(scene: Scene) -> Source | None:
    """That of the points on the plane."""
    choice = None if scene.sample.points is None else scene.data.columns
    if scene.data.name == "irises":
        return _source(irises.table(), choice or irises.first_choice(recipe_of(scene).seed))
    return _source(scene.file.table, choice)


def curve_source(scene: Scene) -> Source | None:
    return None if scene.curve.points is None else _source(scene.file.table, scene.curve.columns)


def last_source(scene: Scene) -> Source | None:
    """The user's table as it was last on the board, whatever is there now."""
    return _source(scene.file.table, scene.file.table_choice)


def is_edited(scene: Scene, taken: Taken) -> bool:
    """Whether the points on the board are no longer just the table's."""
    if (points := scene.sample.points) is None:
        return False
    labels = scene.sample.labels or np.zeros(len(points))
    return not (np.array_equal(pairs(points), taken.points) and np.array_equal(labels, taken.labels))


def is_standardised(scene: Scene, choice: TableChoice) -> bool:
    return bool(choice.standardise) if choice.components else scene.data.standardise


def picked(scene: Scene, pick: Mapping[str, Any]) -> Patch:
    """`pick` holds fields of the TableChoice, or `toggle`: a class to put in or take out.

    An empty pick brings back the user's table. With `curve`, the pick is for the curve.
    """
    if "curve" in pick:
        return _picked_curve(scene, {axis: pick[axis] for axis in "xy" if axis in pick})
    if not (source := source_of(scene) if pick else last_source(scene)):
        raise InputError(NO_TABLE)
    table, choice = source.table, source.taken.choice
    patch = rows_patch(_take(table, _changed(scene, table, choice, pick) if pick else choice))
    if pick and scene.data.name == "irises":
        patch["data"] = "irises"
    else:
        patch |= {"data": "file", "source": table.name, "table_choice": patch["columns"]}
    if not pick:
        return patch
    if not (_changes_axes(choice, pick) or pick.keys() & {"without", "standardise"}):
        del patch["gamma"]
    else:  # The bumps stay as wide as they were beside the rows' spread, whatever was placed among them.
        before = rows_patch(_take(table, _changed(scene, table, choice, {})))["gamma"]
        patch["gamma"] = tidy_gamma(scene.models.gamma * patch["gamma"] / before)
    if pick.keys() & {"toggle", "classes", "rest"} or (scene.data.class_looks and "label" not in pick):
        patch["class_looks"] = holders_of(names_of(scene), scene.data.class_looks)
    if not pick.keys() & {"label", "toggle", "classes", "rest"}:
        patch |= scene.select("class_pair", "show_pair")
    return patch


def _changes_axes(choice: TableChoice, pick: Mapping[str, Any]) -> bool:
    takes_an_axis = "threshold" in pick and pick.get("label") in (choice.x, choice.y)
    return takes_an_axis or bool(pick.keys() & AXES)


def _picked_curve(scene: Scene, axes: Mapping[str, Any]) -> Patch:
    if not (source := curve_source(scene) or last_source(scene)):
        raise InputError(NO_TABLE)
    choice = _changed(scene, source.table, source.taken.choice, {**axes, "label": None, "components": False})
    patch = curve_rows_patch(_take(source.table, choice.model_copy(update={"standardise": None})))
    staying = ("view", "tab", "table_choice") if source_of(scene) else ("view", "tab")
    return {name: value for name, value in patch.items() if name not in staying}


def _changed(scene: Scene, table: KeptTable, choice: TableChoice, pick: Mapping[str, Any]) -> TableChoice:
    fields = choice.model_dump() | {"standardise": is_standardised(scene, choice), "split_first": True}
    if _changes_axes(choice, pick):  # Other columns may need what these did not.
        fields["standardise"] = fields["standardise"] or None
    if pick.get("x") == choice.y or pick.get("y") == choice.x:
        fields |= {"x": choice.y, "y": choice.x}
    if "label" in pick:
        fields |= {"classes": (), "rest": False, "threshold": None}
        if pick.get("threshold") is not None:  # That column leaves the axes.
            others = (
                name for name in features(table, choice) + table.columns if name not in (choice.x, choice.y)
            )
            fields |= {axis: next(others, fields[axis]) for axis in "xy" if fields[axis] == pick["label"]}
    if "toggle" in pick:
        name, names = pick["toggle"], table.classes.get(choice.label or "", ())
        # The table's order gives a class that is put back its colour again. Unknown ones are refused later.
        ordered = names if name in names else (*names, name)
        classes = [each for each in ordered if (each in choice.classes) != (each == name)]
        fields |= {"classes": classes, "rest": choice.rest or len(classes) == 1}
    try:
        return TableChoice.model_validate(fields | {key: pick[key] for key in pick if key != "toggle"})
    except ValidationError:
        raise InputError("That is no choice of columns, of up to six classes, and of rows.") from None
