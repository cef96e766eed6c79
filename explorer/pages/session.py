"""The page's copy of the Scene. The board owns the Scene, so the page only ever asks it for edits."""

import contextlib
import uuid
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from core import InputError
from explorer.files.links import from_link
from explorer.scene import DEFAULT, Patch, Scene, ViewName, parse

BOARD_KEY = "board"
MAX_ZOOM = 8


@dataclass(frozen=True)
class Guide:
    """What a lesson asks of the board."""

    title: str
    only: tuple[str, ...] | None  # the controls to keep, named as in `explorer.lessons.controls`
    query: str  # stands in the address bar, in place of the Scene's link


@dataclass
class Session:
    scene: Scene  # as last committed, with the waiting edits applied
    notice: str = ""  # about the link that opened the page
    guide: Guide | None = None
    set_aside: Scene = DEFAULT  # the visitor's own Scene, while a lesson has the board
    id: str = field(default_factory=lambda: uuid.uuid4().hex[:12])  # a new one tells the board of a restart
    serial: int = 0  # of the board's last commit
    zoom: float = 1  # how much larger the board draws type and lines
    edits_made: int = 0
    waiting: list[tuple[int, Patch]] = field(default_factory=list)  # edits that the board has yet to apply

    def edit(self, patch: Patch) -> None:
        """Raises InputError, and changes nothing, if the patch does not give a valid Scene."""
        self.scene = self.scene.edited(patch)
        self.edits_made += 1
        self.waiting.append((self.edits_made, self.scene.model_dump(mode="json", include=set(patch))))

    def receive(self, commit: Any) -> None:
        # A Scene that is refused here is refused by /live too, which tells the user why.
        with contextlib.suppress(InputError, KeyError, TypeError):
            if commit["session"] == self.id and commit["serial"] > self.serial:
                self.serial = int(commit["serial"])
                self.zoom = min(max(1, commit["zoom"]), MAX_ZOOM)
                self.waiting = [edit for edit in self.waiting if edit[0] > commit["applied"]]
                scene = parse(commit["scene"])
                for _, patch in self.waiting:
                    scene = scene.edited(patch)
                self.scene = scene


def current(view: ViewName | None = None) -> Session:
    """This visitor's Session, up to date with the board, and turned to `view` if one is given."""
    if "session" not in st.session_state:
        link = st.query_params.to_dict() if view else {}
        st.session_state["session"] = Session(*from_link(link, view or "compare"))
    session: Session = st.session_state["session"]
    session.receive(st.session_state.get(BOARD_KEY, {}).get("commit"))
    if view and session.guide:
        session.guide = None
        session.edit(dict(session.set_aside))
    if view and session.scene.view != view:
        session.edit({"view": view, "tab": "", "step": None})
    return session


def guided(scene: Scene, guide: Guide) -> Session:
    """This visitor's Session, on one step of a lesson. `scene` is opened unless they are there already."""
    if "session" not in st.session_state:
        st.session_state["session"] = Session(scene, guide=guide)
    session = current()
    if session.guide != guide:
        if not session.guide:
            session.set_aside = session.scene
        session.guide = guide
        session.edit(dict(scene))
    return session
