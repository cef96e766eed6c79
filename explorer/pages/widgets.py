"""The Frame's controls as Streamlit widgets, whose changes become edits of the Scene."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import streamlit as st

from explorer.frame import Button, Choice, Control, Note, Picker, Slider, Switch
from explorer.pages import component
from explorer.pages.session import Session
from explorer.scene import Patch


@dataclass
class _Shown:
    value: Any
    generation: int = 0


def receive(session: Session, control: Switch | Choice) -> tuple[str, Any]:
    """Send what the user has done to this control. Returns the key and the value to give its widget.

    A change is told by comparing values, since a restarted server fires no callbacks. When the Scene
    has changed instead, the widget gets a new key, so that its old value cannot pass for the user's.
    """
    value: bool | str
    patches: dict[bool | str, Patch]
    if isinstance(control, Switch):
        value, patches = control.on, {True: control.turn_on, False: control.turn_off}
    else:
        value = control.options[control.selected][0]
        patches = {label: {**(control.also or {}), **patch} for label, patch in control.options}
    name = f"{control.name}-{session.id}"
    shown = st.session_state.setdefault(f"shown-{name}", _Shown(value))
    chosen = st.session_state.get(f"{name}-{shown.generation}", shown.value)
    if chosen != shown.value:
        shown.value = chosen
        session.edit(patches.get(chosen, {}))
    elif value != shown.value:
        shown.value = value
        shown.generation += 1
    return f"{name}-{shown.generation}", shown.value


def show_all(session: Session, controls: Sequence[Control | Note]) -> None:
    """The board draws the thumbnails and a table's pickers itself, above the others.

    Streamlit has no choice among pictures, and its select boxes would not leave room for the rest.
    """
    widgets = [
        each
        for each in controls
        if not (isinstance(each, Picker) or (isinstance(each, Choice) and each.thumbnails))
    ]
    if len(widgets) < len(controls):
        component.mount("thumbnails", "thumbnails")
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
