"""The sidebar: the choice of points, the dialogs, and what else to draw. page.css folds the keyed parts."""

import streamlit as st

from explorer import views
from explorer.answers.saving import OPEN, SAVE
from explorer.frame import Choice, Switch
from explorer.pages import dialogs, edit_table, open_file, save, widgets
from explorer.pages.session import Session


def show(session: Session) -> None:
    # One control can change the others, so all are read before any is drawn.
    for control in (*views.data_of(session.scene), *views.layers_of(session.scene)):
        if isinstance(control, Switch) or (isinstance(control, Choice) and not control.thumbnails):
            widgets.receive(session, control)
    with st.sidebar:
        st.subheader("RBF Explorer", anchor=False)
        with st.container():
            widgets.show_all(session, views.data_of(session.scene))
        dialogs.offer(session, OPEN, "upload_file", "large", open_file.show)
        with st.container(key="edit-table"):
            edit_table.offer(session)
        dialogs.offer(session, SAVE, "share", "medium", save.show)
        with st.container(key="layers"):
            if layers := views.layers_of(session.scene):
                with st.expander("Layers"):
                    widgets.show_all(session, layers)
