"""What the sidebar's dialogs share: staying open, refusing in plain text, and applying their edit."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from core import InputError
from explorer.pages.session import Session
from explorer.scene import Patch

# The board reruns the page by itself, which would close a dialog that only a click had opened.
OPEN = "open-dialog"


def button(label: str, icon: str) -> bool:
    """True from the click until the dialog is closed."""
    st.button(label, icon=f":material/{icon}:", width="stretch", on_click=_open, args=[label])
    return st.session_state.get(OPEN, {}).get("label") == label


def _open(label: str) -> None:
    st.session_state[OPEN] = {"label": label}


def memory() -> dict[str, object]:
    """Room for the open dialog's own values, which goes when it closes."""
    return st.session_state.get(OPEN, {})


def close() -> None:
    st.session_state.pop(OPEN, None)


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
    session.edit(patch)
    close()
    st.rerun()
