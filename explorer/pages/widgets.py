"""The Frame's controls as Streamlit widgets, whose changes become edits of the Scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import streamlit as st

from explorer.frame import Button, Choice, Control, Note, Picker, Slider, Switch
from explorer.pages import component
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


def receive(session: Session, control: Switch | Choice) -> tuple[str, Any]:
    """Send what the user has done to this control. Returns its widget's key and value."""
    if isinstance(control, Switch):
        return key_for(
            session, control.name, control.on, lambda on: control.turn_on if on else control.turn_off
        )
    patches = {label: {**(control.also or {}), **patch} for label, patch in control.options}
    selected = control.options[control.selected][0]
    return key_for(session, control.name, selected, lambda label: patches.get(label, {}))


def show_all(session: Session, controls: Sequence[Control | Note]) -> None:
    """The board draws the thumbnails and the pickers itself, above the others."""
    widgets = [
        each
        for each in controls
        if not (isinstance(each, Picker) or (isinstance(each, Choice) and each.thumbnails))
    ]
    if len(widgets) < len(controls):
        component.thumbnails()
    for control in widgets:
        _show(session, control)


def _show(session: Session, control: Slider | Switch | Choice | Button | Note) -> None:
    assert not isinstance(control, Slider), "only the board can follow a dragged slider"
    if isinstance(control, Note):
        st.text(control.text)
    elif isinstance(control, Button):
        st.button(control.label, width="stretch", on_click=session.edit, args=[control.patch])
    elif isinstance(control, Switch):
        key, on = receive(session, control)
        st.checkbox(control.label, on, key=key)
    else:
        key, selected = receive(session, control)
        labels = [label for label, _ in control.options]
        if control.look == "slider":
            st.select_slider(control.label, labels, selected, key=key)
        elif control.look == "menu":
            st.selectbox(control.label, labels, labels.index(selected), key=key)
        else:
            st.radio(control.label, labels, labels.index(selected), key=key)
