"""The Experiments page."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from explorer import views
from explorer.frame import Frame
from explorer.pages import dialogs, sidebar, stage, widgets
from explorer.pages.session import Session, current
from explorer.scene import Scene
from explorer.views.experiments import contests, downloads

TABLES: dict[str, Callable[[Scene], str]] = {
    "network-map": partial(downloads.map_table, "network"),
    "svm-map": partial(downloads.map_table, "svm"),
    "curves": downloads.curves_table,
    "runs": downloads.runs_table,
    "spread": downloads.spread_table,
}
STARTS = {"uniform": "Anywhere, as in the lecture", "points": "On points of the sample"}


def page() -> None:
    session = current("experiments")
    tab = views.tab_name(session.scene)
    sidebar.show(session)
    if tab in ("runs", "spread"):
        with st.sidebar:
            widgets.radio(session, "Lloyd's algorithm starts", "contest_starts", STARTS)
    frame = stage.show(session)
    with st.sidebar:
        results(session, tab, frame)


def results(session: Session, tab: str, frame: Frame) -> None:
    scene, refused = views.shown(session.scene), not frame.tables
    # The table is made on the click, because the work goes on while this page stands still.
    table = partial(TABLES[tab], scene)
    st.download_button(
        "Download results",
        table,
        f"{tab}.csv",
        "text/csv",
        on_click="ignore",
        icon=":material/download:",
        disabled=refused,
        width="stretch",
    )
    if tab == "runs":
        for side, name in enumerate("AB"):
            if st.button(f"Take this run's {name} to Compare", disabled=refused, width="stretch"):
                dialogs.apply(session, contests.on_compare(scene, side))
