"""A teacher's lessons, scenes and tables, each under a short name: the files in RBF_COURSE's folder."""

import functools
import os
from pathlib import Path
from urllib.parse import parse_qsl

from explorer.answers.answer_types import SceneAnswer
from explorer.files.links import LEFT_OUT, from_link
from explorer.files.scenes import read_scene
from explorer.files.table_patches import table_patch, target_patch
from explorer.files.tables.grid import quoted
from explorer.lessons import Lesson, read_lesson
from explorer.scene import DEFAULT, Scene, ViewName
from explorer.scene.fields import Fields
from explorer.scene.kept import unpack
from explorer.scene.table import TableChoice, TableText
from explorer.views import VIEWS
from explorer.views.sharing import list_of

FOLDER_VARIABLE = "RBF_COURSE"


class CourseTable(Fields):
    """A table as it was read. Its points are taken where they are shown, since the site holds fewer."""

    plane: tuple[TableText, TableChoice]
    curve: tuple[TableText, TableChoice]
    is_curve: bool  # the likelier of the two
    validates: bool  # its held-out rows are a validation set

    def likeliest(self) -> Scene:
        return DEFAULT.edited(self._patch(DEFAULT, is_curve=self.is_curve))

    def on(self, view: ViewName, tab: str) -> Scene:
        """The place says what the rows are for: to fit a curve, to cluster or to classify."""
        is_curve = list_of(view, tab or next(iter(VIEWS[view]))) == "curve"
        patch = self._patch(DEFAULT.replaced(view=view), is_curve=is_curve)
        return DEFAULT.edited(patch | {"view": view, "tab": ""})

    def _patch(self, scene: Scene, *, is_curve: bool) -> dict[str, object]:
        text, choice = self.curve if is_curve else self.plane
        if is_curve or scene.view == "centers":
            choice = choice.model_copy(update={"label": None})
        patch = (target_patch if is_curve else table_patch)(scene, unpack(text), choice)
        return {**patch, "choose_by": "held_out"} if self.validates else {**patch}


def _files(pattern: str) -> list[Path]:
    folder = os.environ.get(FOLDER_VARIABLE)
    return sorted(Path(folder).glob(pattern)) if folder else []


@functools.cache
def lessons() -> dict[str, Lesson]:
    return {path.stem: read_lesson(path.read_text("utf-8"), path.stem) for path in _files("*.toml")}


@functools.cache
def _scenes() -> dict[str, Scene]:
    return {path.stem: read_scene(path.read_bytes()) for path in _files("*.json")}


@functools.cache
def _tables() -> dict[str, CourseTable]:
    return {path.stem: CourseTable.model_validate_json(path.read_bytes()) for path in _files("*.table")}


@functools.cache
def pictures() -> dict[str, Scene]:
    """Each scene and each table, by the query of its link."""
    scenes = {f"scene={name}": scene for name, scene in _scenes().items()}
    return scenes | {table_query(name, table): table.likeliest() for name, table in _tables().items()}


def table_query(name: str, table: CourseTable) -> str:
    return f"table={name}&tab={tab}" if (tab := table.likeliest().tab) else f"table={name}"


def opened(view: ViewName, query: str = "") -> SceneAnswer:
    """A link's settings are laid over the scene or the table that it names."""
    parameters, base, missing = dict(parse_qsl(query)), DEFAULT, ""
    if (name := parameters.pop("scene", None)) in _scenes():
        base = _scenes()[name]
        view = base.view
    elif name is not None:
        missing = f"This link names a scene that is not here: {quoted(name)}."
    elif (name := parameters.pop("table", LEFT_OUT)) in _tables():
        base = _tables()[name].on(view, parameters.get("tab", ""))
    elif name != LEFT_OUT:
        missing = f"This link names a table that is not here: {quoted(name)}."
    scene, notice = from_link(parameters, view, base=base)
    return {"scene": scene.patchable(), "notice": missing or notice}
