"""What surrounds every page: the navigation, the style sheet, and a word at the first start."""

import logging
from pathlib import Path

import streamlit as st

from explorer.answers.assets import style_sheet
from explorer.answers.settings import PAGES
from explorer.pages import component, dialogs, numerics, sidebar
from explorer.pages.session import Session, current
from explorer.scene import ViewName
from explorer.server import warmup
from explorer.views import VIEWS

STYLE = f"<style>{style_sheet('streamlit')}</style>"

_log = logging.getLogger(__name__)


def show() -> None:
    """All pages are one page. The board reads the address, and the rest follows the board."""
    st.set_page_config(
        "RBF Explorer", Path(__file__).with_name("icon.svg"), layout="wide", initial_sidebar_state=220
    )
    pages = [
        st.Page(lambda: None, title=title, url_path=name, default=name == "compare")
        for name, title in PAGES.items()
    ]
    name = st.navigation(pages, position="top").url_path or "compare"
    view = name if name in VIEWS else None
    session = current(view)
    # A run that follows a dialog's or a fragment's in the same thread would start inside its container.
    with getattr(st, "_main", None) or st.container():
        st.html(STYLE)
        with session.lock:
            _page(session, view)
        if view and warmup.is_compiling():
            st.sidebar.text("The first start is slow for a minute.")


def _page(session: Session, view: ViewName | None) -> None:
    session.runs += 1
    session.receive()
    stage, pending = st.container(key="stage"), False
    try:
        if view:
            with session.scheduler.turn():
                sidebar.show(session)
                pending = numerics.show(session) and not dialogs.memory()  # Each run makes a dialog anew.
    except Exception as error:  # The board has no need of the rest.
        _log.exception("The page could not be drawn")
        show_error(error)
    with stage:  # Last, so that it carries this run's edits.
        component.board(session, pending=pending)


def show_error(_: Exception) -> bool:
    """Stands in for a traceback, which goes to the server's log."""
    st.error("This part of the page failed, because of a fault in RBF Explorer. Your points are kept.")
    return True
