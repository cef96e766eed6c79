"""Streamlit stops a run wherever it next uses `st`, and starts the next one without waiting for that."""

import threading

import pytest
from streamlit.runtime.scriptrunner_utils.exceptions import RerunException, StopException

from explorer.pages import dialogs, session
from explorer.pages.session import Session
from explorer.scene import DEFAULT, parse


class StoppingState(dict):
    """A session state whose run is stopped after so many uses."""

    uses_left = 0

    def __getattribute__(self, name):
        if name in ("get", "pop", "setdefault"):
            self.uses_left -= 1
            if self.uses_left < 0:
                raise StopException
        return super().__getattribute__(name)


@pytest.mark.parametrize("uses", range(3))
def test_a_stopped_dialog_is_closed_just_if_its_edit_was_made(monkeypatch, uses):
    def rerun():
        raise RerunException(None)

    state = StoppingState({dialogs.OPEN: {"title": "Open a file"}})
    state.uses_left = uses
    monkeypatch.setattr(dialogs.st, "session_state", state)
    monkeypatch.setattr(dialogs.st, "rerun", rerun)
    visitor = Session(DEFAULT)
    with pytest.raises((StopException, RerunException)):
        dialogs.apply(visitor, {"gamma": 7})
    assert bool(visitor.waiting) == (not any(state.values())) == (uses > 0)


def test_a_buttons_edit_outlives_the_commit_that_an_older_run_is_still_reading(monkeypatch):
    visitor = Session(DEFAULT)
    commit = {
        "session": visitor.id,
        "serial": 1,
        "applied": 0,
        "messages": [],
        "scene": {"version": 1, "K": 4},
    }
    monkeypatch.setattr(session.st, "session_state", {session.BOARD_KEY: {"commit": commit}})
    button = threading.Thread(target=visitor.edit, args=[{"gamma": 7}])

    def slowly(document):
        button.start()
        button.join(0.2)
        assert not visitor.waiting
        return parse(document)

    monkeypatch.setattr(session, "parse", slowly)
    with visitor.lock:
        assert visitor.receive()
    button.join()
    assert (visitor.scene["K"], visitor.scene["gamma"], visitor.waiting) == (4, 7, [(1, {"gamma": 7})])
    assert not visitor.receive()
