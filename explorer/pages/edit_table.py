"""The dialog in which the points are edited as a table. Nothing changes until Apply is pressed."""

from functools import partial
from typing import Any, cast

import streamlit as st

from explorer import views
from explorer.datasets.plane import plane_of
from explorer.files.results import Points
from explorer.pages import dialogs
from explorer.pages.session import Session
from explorer.scene import Patch, Scene
from explorer.views.results import points_of

TITLE = "Edit as a table"
HEIGHT = 360  # pixels; Apply fits under it in a laptop's window
HOW = (
    "Type over a cell, or paste from a spreadsheet. The last row adds a point. "
    "To delete rows, tick their left edge, or press Shift+Space, and then press Delete."
)


def offer(session: Session) -> None:
    if points := points_of(session.scene):
        dialogs.offer(session, TITLE, "table_edit", "medium", partial(_show, points))


def _show(points: Points, session: Session) -> None:
    from explorer.files import edits  # It brings pandas, which the page starts faster without.

    above = st.empty()  # A refusal takes the caption's place, where it is always in the window.
    above.caption(HOW)
    x, y = (st.column_config.TextColumn(name) for name in points.axes)
    versions = cast(list[Any], dialogs.memory().setdefault("versions", [edits.as_table(points)]))
    table = st.data_editor(
        versions[-1],
        column_config={"x": x, "y": y},
        num_rows="dynamic",
        hide_index=True,
        height=HEIGHT,
        key=f"points-{len(versions)}",
    )
    pressed = st.button("Apply", type="primary")
    with above, dialogs.refusing():
        if pressed:
            field, window_field = ("points", "window") if points.classes else ("curve", "curve_window")
            first = _explicit(session.scene, field)
            window = first.get(window_field, session.scene[window_field])
            dialogs.apply(session, {**first, **edits.as_patch(table, points, window)})
        # While a cell is open, as in a new row, the editor pastes everything into that one.
        elif any(table[column].str.contains("[\t\n]").any() for column in table):
            versions.append(edits.spread(table).reset_index(drop=True))
            st.rerun()


def _explicit(scene: Scene, field: str) -> Patch:
    """What the board would fix before an edit by hand, such as the window and Lloyd's starts."""
    own = views.frame(scene, draft=True).own
    return {**(own.get(field) or plane_of(views.shown(scene)).explicit), **own.get(f"erase:{field}", {})}
