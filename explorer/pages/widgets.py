"""Streamlit widgets that show a value of the Scene, and turn the user's changes into edits."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import streamlit as st

from explorer.pages.session import Session
from explorer.scene import Patch

T = TypeVar("T")


@dataclass
class _Shown:
    value: Any
    generation: int = 0


def key_for(session: Session, name: str, value: T, patch: Callable[[T], Patch]) -> tuple[str, T]:
    """The key and the value to give a widget. If the user has changed it, `patch(new value)` is sent.

    A change is told by comparing values, since a restarted server fires no callbacks. When the Scene
    has changed instead, the widget gets a new key, so that its old value cannot pass for the user's.
    """
    shown = st.session_state.setdefault(f"shown-{name}", _Shown(value))
    chosen = st.session_state.get(f"{name}-{session.id}-{shown.generation}", shown.value)
    if chosen != shown.value:
        shown.value = chosen
        session.edit(patch(chosen))
    elif value != shown.value:
        shown.value = value
        shown.generation += 1
    return f"{name}-{session.id}-{shown.generation}", shown.value


def checkbox(session: Session, label: str, field: str) -> None:
    key, value = key_for(session, field, getattr(session.scene, field), lambda on: {field: on})
    st.checkbox(label, value, key=key)


def radio(session: Session, label: str, field: str, options: dict[Any, str]) -> None:
    key, value = key_for(session, field, getattr(session.scene, field), lambda option: {field: option})
    st.radio(label, list(options), list(options).index(value), format_func=options.__getitem__, key=key)
