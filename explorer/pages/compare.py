"""The home page."""

import streamlit as st

from explorer.pages import lessons, sidebar, stage, widgets
from explorer.pages.session import Session, current
from explorer.scene import DEFAULT, Scene

FIRST_LESSON = "New to this? **Start with the lessons**"
BACKGROUNDS = {"regions": "Class regions", "network": "The network's signal", "svm": "The SVM's signal"}


def page() -> None:
    session = current("compare")
    sidebar.show(session, layers)
    with st.container(key="phone-header"):  # There, the navigation is folded away.
        _link_to_lessons()
    stage.show(session, {"compare": welcome} if session.scene == DEFAULT else None)


def welcome(_: Scene) -> None:
    """Until the visitor has touched something."""
    with st.container(key="welcome", border=True, gap="xsmall"):
        st.markdown("**Try it:** click to add a point, drag one, or slide $\\gamma$.")
        _link_to_lessons()


def _link_to_lessons() -> None:
    st.page_link(st.Page(lessons.page, url_path="lessons"), label=FIRST_LESSON, icon=":material/school:")


def layers(session: Session) -> None:
    widgets.checkbox(session, "SVM margins, ±1", "show_margins")
    widgets.checkbox(session, "True boundary", "show_truth")
    widgets.checkbox(session, "Where the models disagree", "show_disagreement")
    widgets.radio(session, "Background", "background", BACKGROUNDS)
