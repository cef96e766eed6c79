"""What surrounds every page: the navigation, the style sheet, and the wait at the first start."""

from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from explorer.pages import component, lessons, sidebar
from explorer.pages.session import current
from explorer.scene import ViewName
from explorer.server import warmup
from explorer.views import VIEWS

HERE = Path(__file__).parent
USUAL_START = 2.5  # seconds in which loops that are already compiled have been loaded


def page_of(view: ViewName) -> StreamlitPage:
    def page() -> None:
        session = current(view)
        sidebar.show(session)
        with st.container(key="stage"):
            component.show(session)

    return st.Page(page, title=VIEWS[view].title, url_path=view, default=view == "compare")


def show() -> None:
    pages = [*map(page_of, VIEWS), st.Page(lessons.page, title="Lessons", url_path="lessons")]
    st.set_page_config("RBF Explorer", HERE / "icon.svg", layout="wide", initial_sidebar_state=260)
    page = st.navigation(pages, position="top")
    # A run that follows a dialog's or a fragment's in the same thread would start inside its container.
    with st._main:
        st.html(HERE / "page.css")
        _wait_for_warm_up()
        page.run()


def _wait_for_warm_up() -> None:
    waiting = st.empty()
    if not warmup.ready.wait(USUAL_START):
        with waiting, st.spinner("Compiling the numerical code. Only the first start takes this long."):
            warmup.ready.wait()
        st.toast("The other views are still compiling, and may be slow for a minute.", duration="long")


def apologise(_: Exception) -> bool:
    """Stands in for a traceback, which goes to the server's log."""
    st.error("This part of the page failed, because of a fault in RBF Explorer. Your points are kept.")
    return True
