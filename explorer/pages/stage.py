"""The board, with a chart beside it and its formulas below."""

from collections.abc import Callable, Mapping

import streamlit as st

from explorer import views
from explorer.frame import Frame
from explorer.pages import component
from explorer.pages.session import Session
from explorer.scene import Scene

# For each tab that has one, what draws its chart into the room under the board's controls.
Beside = Mapping[str, Callable[[Scene], None]]


def show(session: Session, beside: Beside | None = None) -> Frame:
    draw = (beside or {}).get(views.tab_name(session.scene))
    with st.container(key="stage", gap=None):
        frame = component.show(session, beside=draw is not None)
        if draw:
            with st.container(key="beside", height="stretch"):
                draw(views.shown(session.scene))
    with st.container(key="formulas", horizontal=True, vertical_alignment="center", gap="large"):
        for title, formula in frame.formulas:
            st.latex(rf"\textsf{{\textbf{{{title}}}}} \quad \textstyle {formula}", width="content")
    return frame
