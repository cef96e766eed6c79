"""What a tab has to say of its own accuracy, folded away under the board."""

import streamlit as st

from core import InputError
from explorer import views
from explorer.compute.jobs import Pending
from explorer.frame import Chart, Note, Table
from explorer.pages import component
from explorer.pages.session import Session

TABLE_HEIGHT = 280  # pixels


def show(session: Session) -> bool:
    """True while some of it is being computed."""
    report = views.tab_of(session.scene).numerics
    if not report:
        return False
    fold = st.expander("Numerics", key="numerics", on_change="rerun")
    if not fold.open:
        return False
    with fold:
        try:
            parts = report(views.shown(session.scene))
        except Pending:
            st.text("Computing…")
            return True
        except InputError as error:
            st.text(str(error))
            return False
        charts = [part for part in parts if isinstance(part, Chart)]
        for part in parts:
            if isinstance(part, Table):
                st.dataframe(
                    dict(zip(part.head, zip(*part.rows, strict=True), strict=False)), height=TABLE_HEIGHT
                )
            elif isinstance(part, Note):
                st.text(part.text)
            elif part is charts[0]:
                _side_by_side(charts)
    return any(chart.pending for chart in charts)


def _side_by_side(charts: list[Chart]) -> None:
    for column, chart in zip(st.container(key="charts").columns(len(charts)), charts, strict=True):
        with column:
            component.chart(chart)
