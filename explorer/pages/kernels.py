"""Kernels."""

from functools import partial

import streamlit as st

from explorer import views
from explorer.board.session import current
from explorer.charts import kernels as charts
from explorer.pages import chart, sidebar, stage
from explorer.plane import plane_of
from explorer.scene import Scene
from explorer.views.kernels import bowl
from explorer.views.parts.remarks import Remarks

POLL = 0.4  # seconds between looks at a worker's progress


def page() -> None:
    session = current("kernels")
    sidebar.show(session)
    in_3d = views.tab_name(session.scene) == "bowl"
    stage.show(session, partial(_bowl, views.shown(session.scene)) if in_3d else None)


def _bowl(scene: Scene) -> None:
    remarks = Remarks()  # The board shows them.
    cut = remarks.attempt(bowl.cut_of, scene)
    chart.show(charts.lifted(plane_of(scene), cut, chart.colors()), "kernels-bowl")
    if remarks.pending:
        _rerun_when_cut(scene)


@st.fragment(run_every=POLL)
def _rerun_when_cut(scene: Scene) -> None:
    remarks = Remarks()
    remarks.attempt(bowl.cut_of, scene)
    if not remarks.pending:
        st.rerun()
