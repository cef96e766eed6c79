"""The site's ready answers: the opening pictures of the tabs, steps and scenes, and the gallery's cards."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from core import InputError
from explorer.answers import course, gallery, reader
from explorer.answers.dispatch import answer
from explorer.board.wire import decode
from explorer.compute.cache import Call
from explorer.compute.jobs import Scheduler
from explorer.lessons import library
from explorer.scene.kept import DIGEST
from explorer.views import VIEWS

Message = dict[str, Any]

INDEX = "openings.json"
GALLERY = {"ask": "lesson", "query": ""}  # the one answer of ours that a course changes


class Openings:
    """Writes each answer to a file of `folder`. `web/hosts/site/openings.js` finds them by the index."""

    def __init__(self, folder: Path, index: list[Message]) -> None:
        self.folder = folder
        self.index = [
            entry for entry in index if entry["message"] != GALLERY
        ]  # These are not answered again.
        self.formulas: dict[str, Any] = {}
        self.results: dict[Call, Any] = {}  # of the slow work

    def prepare(self) -> None:
        for message in _opening_messages():
            self._open(message)
        (self.folder / INDEX).write_text(json.dumps(self.index), "utf-8")

    def _open(self, message: Message) -> None:
        opened = self._answer(message)
        if scene := opened.get("scene"):
            step = opened.get("lesson", {}).get("step", {})
            task = {"query": opened["lesson"]["place"]} if step.get("task") else None
            frame = self._answer({"scene": scene, "have": [], "task": task}).get("frame")
            if frame and message["ask"] == "link":  # The address bar and the embed code spell the link out.
                self._open(message | {"query": frame["link"]})

    def _answer(self, message: Message) -> Message:
        """Empty if the index has it already."""
        listed = message
        if table := message.get("scene", {}).get("table"):
            listed = message | {"scene": message["scene"] | {"table": table[:DIGEST]}}
        if any(entry["message"] == listed for entry in self.index):
            return {}
        scheduler = Scheduler()
        reply = answer(json.dumps(message), scheduler)
        # A card's slow work starts only when it is requested twice.
        while isinstance(reply, bytes) and decode(reply).get("pending"):
            reply = answer(json.dumps(message), scheduler)
        if isinstance(reply, str):
            raise InputError(json.loads(reply)["error"])
        name = f"{hashlib.blake2b(reply, digest_size=6).hexdigest()}.bin"
        (self.folder / name).write_bytes(reply)
        self.index.append({"message": listed, "file": name, "slow": bool(scheduler.jobs)})
        self.results |= {job.call: job.value for job in scheduler.jobs if job.done and not job.error}
        decoded = decode(reply)
        self.formulas |= decoded.get("typeset", {})
        return decoded


def _opening_messages() -> Iterator[Message]:
    for query, scene in course.pictures().items():
        yield {"ask": "link", "view": scene.view, "query": query}
    for name, lesson in (course.lessons() | library()).items():
        for query in [f"lesson={name}", *(slide["place"] for slide in reader.slides_of(lesson))]:
            yield {"ask": "lesson", "query": query}
    yield GALLERY
    for view, tabs in VIEWS.items():
        for query in ["", *(f"tab={tab}" for tab in tabs)]:
            yield {"ask": "link", "view": view, "query": query}
    yield {"ask": "link", "view": "centers", "query": "welcome=true"}
    for card in gallery.cards():
        yield {"ask": "preview", "query": card}
