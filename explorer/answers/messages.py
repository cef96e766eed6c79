"""The messages that the board can send. Each is a function: its parameters are the message's fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, NonNegativeInt, StrictBool

from core import InputError
from explorer import views
from explorer.answers import answer_types as types
from explorer.answers import course, deck, gallery, qr, reader, saving
from explorer.answers.typeset import typeset
from explorer.datasets.class_names import names_of
from explorer.files.picking import picked
from explorer.scene import Scene
from explorer.scene.experiments import ModelName
from explorer.scene.fields import Point
from explorer.views import slider_errors
from explorer.views.experiments.pieces import limited
from explorer.views.parts import pairs
from explorer.views.point import describe

Limits = dict[str, NonNegativeInt] | None  # how far Run and Cancel let each long computation go


@dataclass(frozen=True)
class Task:
    """The lesson's step to judge a Scene by."""

    query: str
    file: str | None = None


def _frame(
    scene: Scene,
    draft: StrictBool = False,
    have: tuple[str, ...] | None = None,
    task: Task | None = None,
    limits: Limits = None,
) -> types.FrameAnswer:
    """`have` lists the formulas that need no typesetting."""
    with limited(limits or {}):
        drawn = views.frame(scene, draft=draft)
        verdict = reader.verdict(task.query, task.file or "", scene) if task else None
    answer: types.FrameAnswer = {"frame": drawn}
    if have is not None:
        answer["typeset"] = {tex: typeset(tex) for _, tex in drawn.formulas if tex not in have}
    if task:
        answer["verdict"] = verdict
    return answer


def _errors(
    scene: Scene, along: Annotated[tuple[tuple[slider_errors.Swept, ModelName], ...], Field(max_length=4)]
) -> types.ErrorsAnswer:
    curves, pending = slider_errors.lines(views.tab_of(scene), views.shown(scene), along)
    return {"curves": curves, "pending": pending}


def _point(scene: Scene, at: Point, first: bool = False) -> types.PointAnswer:
    return {"lines": describe(scene, at, first=first)}


def _pick(scene: Scene, pick: dict[str, Any]) -> types.PickAnswer:
    return {"patch": picked(scene, pick)}


def _download(scene: Scene, limits: Limits = None) -> types.DownloadAnswer | types.Unfinished:
    if not (write := views.tab_of(scene).download):
        raise InputError("This picture has no results to download.")
    scene = views.shown(scene)
    pair = f", {pairs.title(names_of(scene), scene.data.class_pair)}" if scene.data.class_pair else ""
    with limited(limits or {}):
        return {"csv": write(scene), "name": f"{views.tab_name(scene)}{pair}.csv"}


MESSAGES: dict[str, Callable[..., Mapping[str, object]]] = {
    "frame": _frame,
    "errors": _errors,
    "point": _point,
    "pick": _pick,
    "link": course.opened,
    "lesson": reader.opened,
    "preview": gallery.preview,
    "deck": deck.written,
    "draft": deck.draft_of,
    "slide": deck.slide_of,
    "parts": deck.parts_of,
    "download": _download,
    "open": saving.opened,
    "save": saving.offers,
    "qr": qr.code,
}
