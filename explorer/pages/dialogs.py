"""What the sidebar's dialogs share: staying open, refusing in plain text, and applying their edit."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

import streamlit as st

from core import InputError
from explorer.pages.session import Session
from explorer.scene import Patch

# The board reruns the page by itself, which would close a dialog that only a click had opened.
OPEN = "open-dialog"


def offer(
    session: Session,
    title: str,
    icon: str,
    width: Literal["medium", "large"],
    show: Callable[[Session], None],
) -> None:
    """A button, and from its click until it is closed, the dialog that `show` fills."""

    @st.dialog(title, width=width, on_dismiss=lambda: memory().clear())
    def dialog() -> None:
        with session.lock:
            show(session)
            if session.receive():  # Sent together with a change in the dialog, a commit reruns only that.
                st.rerun()

    def open_dialog() -> None:
        st.session_state[OPEN] = {"title": title}

    st.button(title, icon=f":material/{icon}:", width="stretch", on_click=open_dialog)
    if memory().get("title") == title:
        dialog()


def memory() -> dict[str, object]:
    """Room for the open dialog's own values, which goes when it closes."""
    return st.session_state.get(OPEN, {})


def warn(text: str) -> None:
    """In plain text. st.error would read the user's words as Markdown."""
    with st.container(key="refusal", border=True, horizontal=True, wrap=False):
        st.markdown(":red[:material/error:]", width="content")
        st.text(text, width="stretch")


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        warn(str(error))


def apply(session: Session, patch: Patch) -> None:
    opened = memory()  # A run can be stopped at any use of st.session_state, so none may follow the edit.
    session.edit(patch)
    opened.clear()
    st.rerun()
