"""One message of the board comes in as JSON text. Its answer goes out as bytes, or a refusal as JSON text."""

import base64
import contextlib
import json
import logging
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

import numpy as np

from core import InputError
from explorer import views
from explorer.board import course, deck, gallery, qr, reader, saving
from explorer.board.typeset import typeset
from explorer.board.wire import encode
from explorer.compute.jobs import Pending, Scheduler
from explorer.datasets.classes import names_of
from explorer.files.links import from_link
from explorer.files.picking import picked
from explorer.files.scenes import is_scene, read_scene
from explorer.files.tables.grid import quoted
from explorer.files.tables.records import has_records
from explorer.scene import FieldError, parse
from explorer.views.experiments.pieces import Limits, limited
from explorer.views.parts import pairs
from explorer.views.point import describe

Message = dict[str, Any]

MAX_MESSAGE = 2_000_000  # characters; more than the largest scene with another pinned, or with its table
MAX_FILE = 1_400_000  # bytes of a scene file: in base64, they fit a message
NO_SCENE = "This is no scene file. A lesson opens under Lessons, and a table only in the app, rbf-explorer."
FAULT = "This picture could not be drawn, because of a fault in RBF Explorer. Your points are kept."

_log = logging.getLogger(__name__)


def answer(text: str | None, scheduler: Scheduler | None = None) -> bytes | str:
    request_id = None
    try:
        request = _request(text)
        request_id = request["id"]
        ask = _text(request, "ask") or "frame"
        if ask not in ANSWERS:
            raise InputError(f"A message can ask for one of: {', '.join(ANSWERS)}.")
        turn = (scheduler or Scheduler()).turn(draft=request.get("draft") is True, aside=ask != "frame")
        with turn, limited(_limits(request)):
            return encode({"id": request_id, **ANSWERS[ask](request)})
    except Pending:
        return encode({"id": request_id, "pending": True})
    except FieldError as error:
        return json.dumps({"id": request_id, "error": str(error), "field": error.field})
    except InputError as error:
        return json.dumps({"id": request_id, "error": str(error)})
    except Exception:
        _log.exception("A message could not be answered")
        return json.dumps({"id": request_id, "error": FAULT})


def _request(text: str | None) -> Message:
    if text is not None and len(text) > MAX_MESSAGE:
        raise InputError(f"A message can hold at most {MAX_MESSAGE:,} characters.")
    with contextlib.suppress(ValueError, RecursionError):
        request = json.loads(text or "")
        if isinstance(request, dict) and isinstance(request.setdefault("id", None), int | str | None):
            return request
    raise InputError('A message must be JSON text, such as {"id": 1, "scene": {"version": 1}}.')


def _text(message: Message, name: str) -> str:
    if not isinstance(value := message.get(name) or "", str):
        raise InputError(f"A message's “{name}” must be text.")
    return value


def _table(message: Message, name: str) -> Message:
    if not isinstance(value := message.get(name), dict):
        raise InputError(f"A message's “{name}” must be a JSON object.")
    return value


def _limits(message: Message) -> Limits:
    limits = _table(message, "limits") if "limits" in message else {}
    if not all(isinstance(count, int) and count >= 0 for count in limits.values()):
        raise InputError("A message's “limits” must be counts.")
    return limits


def _frame(message: Message) -> Message:
    """`have` lists the formulas that need no typesetting, and `task` names the lesson's step to judge by."""
    scene = parse(message.get("scene"))
    drawn = views.frame(scene, draft=message.get("draft") is True)
    reply: Message = {"frame": drawn}
    if isinstance(have := message.get("have"), list):
        reply["typeset"] = {tex: typeset(tex) for _, tex in drawn.formulas if tex not in have}
    if isinstance(task := message.get("task"), dict):
        reply["verdict"] = reader.verdict(_text(task, "query"), _text(task, "file"), scene)
    return reply


def _point(message: Message) -> Message:
    at = parse({"version": 1, "probe": [message.get("at")]}).probe[0]
    return {"lines": describe(parse(message.get("scene")), at, first=message.get("first") is True)}


def _pick(message: Message) -> Message:
    return {"patch": picked(parse(message.get("scene")), _table(message, "pick"))}


def _link(message: Message) -> Message:
    view = parse({"version": 1, "view": message.get("view")}).view
    parameters = dict(parse_qsl(_text(message, "query")))
    name = parameters.pop("scene", None)
    scene, notice = from_link(parameters, view)
    if name in course.scenes():
        scene, notice = course.scenes()[name], ""
    elif name is not None:
        notice = f"This link names a scene that is not here: {quoted(name)}."
    return {"scene": reader.for_the_board(scene), "notice": notice}


def _open(message: Message) -> Message:
    """`file` is in base64. The answer has every field, so that it replaces the whole Scene."""
    try:
        data = base64.b64decode(_text(message, "file"), validate=True)
    except ValueError:
        raise InputError("A message's “file” must be in base64.") from None
    if not is_scene(data, _text(message, "name")) or has_records(data):
        raise InputError(NO_SCENE)
    if len(data) > MAX_FILE:
        raise InputError(f"A scene file can hold at most {MAX_FILE:,} bytes here.")
    return {"scene": read_scene(data).model_dump(mode="json")}


def _save(message: Message) -> Message:
    """The files come with the words on what they hold, so the two cannot disagree."""

    def written(file: saving.File) -> Message:
        content = file.write() if file.offered else b""
        data = np.frombuffer(content.encode() if isinstance(content, str) else content, np.int8)
        return {"label": file.label, "name": file.name, "offered": file.offered, "data": data}

    scene = parse(message.get("scene"))
    offers = saving.scene_offer(scene), saving.results_offer(scene)
    return {"offers": [vars(offer) | {"files": list(map(written, offer.files))} for offer in offers]}


def _download(message: Message) -> Message:
    scene = parse(message.get("scene"))
    if not (write := views.tab_of(scene).download):
        raise InputError("This picture has no results to download.")
    scene = views.shown(scene)
    pair = f", {pairs.title(names_of(scene), scene.class_pair)}" if scene.class_pair else ""
    return {"csv": write(scene), "name": f"{views.tab_name(scene)}{pair}.csv"}


ANSWERS: dict[str, Callable[[Message], Message]] = {
    "frame": _frame,
    "point": _point,
    "pick": _pick,
    "link": _link,
    "lesson": lambda message: reader.opened(_text(message, "query"), _text(message, "file")),
    "preview": lambda message: gallery.preview(_text(message, "query"), _text(message, "file")),
    "deck": lambda message: deck.written(_table(message, "deck")),
    "draft": lambda message: deck.draft_of(_text(message, "file")),
    "slide": lambda message: deck.slide_of(parse(message.get("scene"))),
    "parts": lambda message: deck.parts_of(_text(message, "link"), _text(message, "reveal")),
    "download": _download,
    "open": _open,
    "save": _save,
    "qr": lambda message: qr.code(_text(message, "link").encode(errors="replace")),
}
