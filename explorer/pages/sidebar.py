"""The sidebar that all views share."""

from collections.abc import Callable

import streamlit as st

from explorer import views
from explorer.board.session import Session
from explorer.pages import data_menu


def show(session: Session, layers: Callable[[Session], None] | None = None) -> None:
    """`layers` draws the view's own switches, which stay folded until they are asked for."""
    with st.sidebar:
        st.subheader("RBF Explorer", anchor=False)
        with st.container():
            if views.tab_of(session.scene).example is None:
                st.caption("This picture has points of its own. Click to add one, or drag one.")
            else:
                data_menu.show(session)
        with st.container():
            if layers:
                with st.expander("Layers"):
                    layers(session)
