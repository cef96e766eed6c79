"""The board, with a chart beside it and its formulas below."""

from collections.abc import Callable

import streamlit as st

from explorer.board import component
from explorer.board.session import Session
from explorer.frame import Frame


def show(session: Session, beside: Callable[[], None] | None = None) -> Frame:
    """`beside` draws into the room under the board's controls; give its chart `height="stretch"`."""
    with st.container(key="stage", gap=None):
        frame = component.show(session, beside=beside is not None)
        if beside:
            with st.container(key="beside", height="stretch"):
                beside()
    with st.container(key="formulas", horizontal=True, vertical_alignment="center", gap="large"):
        for title, formula in frame.formulas:
            st.latex(rf"\textsf{{\textbf{{{title}}}}} \quad \textstyle {formula}", width="content")
    return frame
