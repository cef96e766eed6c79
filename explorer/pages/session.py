"""The page's copy of the Scene. The board owns the Scene, so the page only ever asks it for edits."""

import contextlib
import threading
import uuid
from dataclasses import dataclass, field

import streamlit as st

from core import InputError
from explorer.answers.dispatch import answer
from explorer.compute.pool import Client
from explorer.files.links import from_link
from explorer.files.picking import picked
from explorer.scene import Patch, Scene, ViewName, parse
from explorer.scene.kept import is_forgotten

BOARD_KEY = "board"
MAX_MESSAGES = 8  # in one commit; the board has one in flight for each thing that it waits for


@dataclass
class Session:
    """Streamlit starts a run while the one that it replaces still goes on, so each holds the `lock`."""

    scene: Scene  # as last committed, with the waiting edits applied
    id: str = field(default_factory=lambda: uuid.uuid4().hex[:12])  # a new one tells the board of a restart
    lock: threading.RLock = field(default_factory=threading.RLock)
    runs: int = 0
    serial: int = 0  # of the board's last commit
    scheduler: Client = field(default_factory=Client)  # of the page's own slow work
    relay: Client = field(default_factory=Client)  # of the messages that could not go over /live
    replies: list[bytes | str] = field(default_factory=list)  # to those messages
    lacks_table: bool = False  # the last commit gave only its digest, and the server does not know that
    edits_made: int = 0
    waiting: list[tuple[int, Patch]] = field(default_factory=list)  # edits that the board has yet to apply

    def edit(self, patch: Patch) -> None:
        """Raises InputError, and changes nothing, if the patch does not give a valid Scene."""
        with self.lock:  # A button's callback comes before its run has it.
            if "pick" in patch:
                patch = picked(self.scene, patch["pick"])
            self.scene = self.scene.edited(patch)
            self.edits_made += 1
            fields = self.scene.flat()
            self.waiting.append((self.edits_made, {name: fields[name] for name in patch}))

    def receive(self) -> bool:
        """Take the board's last commit. True if it was new."""
        commit, serial = st.session_state.get(BOARD_KEY, {}).get("commit"), self.serial
        # A Scene that is refused here is refused by /live too, which tells the user why.
        with contextlib.suppress(InputError, AttributeError, KeyError, TypeError):
            if commit["session"] == self.id and commit["serial"] > self.serial:
                self.serial = int(commit["serial"])
                self.replies = [answer(text, self.relay) for text in commit["messages"][:MAX_MESSAGES]]
                self.waiting = [edit for edit in self.waiting if edit[0] > commit["applied"]]
                self.lacks_table = is_forgotten((commit["scene"] or {}).get("table"))
                scene = parse(commit["scene"])
                for _, patch in self.waiting:
                    scene = scene.edited(patch)
                self.scene = scene
        return self.serial > serial


def current(view: ViewName | None) -> Session:
    """This visitor's Session. Until the board speaks, the address stands in."""
    if "session" not in st.session_state:
        link = st.query_params.to_dict() if view else {}
        st.session_state["session"] = Session(from_link(link, view or "compare")[0])
    return st.session_state["session"]
