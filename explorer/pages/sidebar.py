"""The sidebar that all views share."""

from collections.abc import Callable

import streamlit as st

from explorer import views
from explorer.datasets import recipe_of
from explorer.pages import data_menu, dialogs, edit_table, open_file, own_data, save
from explorer.pages.session import Session


def show(session: Session, layers: Callable[[Session], None] | None = None) -> None:
    """`layers` draws the view's own switches, which stay folded until they are asked for."""
    with st.sidebar:
        st.subheader("RBF Explorer", anchor=False)
        with st.container():
            if views.tab_of(session.scene).example is None:
                st.caption("This picture has points of its own.")
            else:
                data_menu.show(session)
                if recipe_of(session.scene).name in ("file", "iris") or session.scene.standardise:
                    own_data.show(session)
        if dialogs.button("Open a file", "upload_file"):
            open_file.dialog(session)
        with st.container():
            edit_table.offer(session)
        if dialogs.button(save.TITLE, "share"):
            save.dialog(session)
        with st.container():
            if layers:
                with st.expander("Layers"):
                    layers(session)
