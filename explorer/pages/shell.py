"""What surrounds every page: the navigation, the style sheet, and the wait at the first start."""

from collections.abc import Sequence
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from explorer.server import warmup

HERE = Path(__file__).parent
USUAL_START = 2.5  # seconds in which loops that are already compiled have been loaded


def show(pages: Sequence[StreamlitPage]) -> None:
    st.set_page_config("RBF Explorer", HERE / "icon.svg", layout="wide", initial_sidebar_state=260)
    page = st.navigation(list(pages), position="top")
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
