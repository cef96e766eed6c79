"""Margins."""

import streamlit as st

from explorer import views
from explorer.datasets.plane import plane_of
from explorer.pages import sidebar, stage
from explorer.pages.session import current
from explorer.scene import Scene
from explorer.views.margins import dual, solution
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number

TABLE_HEIGHT = 320


def page() -> None:
    session = current("margins")
    sidebar.show(session)
    stage.show(session)
    if views.tab_name(session.scene) == "dual":
        fold = st.expander("Numerics", key="margins-numerics", on_change="rerun")
        if fold.open:
            with fold:
                _numerics(views.shown(session.scene))


def _numerics(scene: Scene) -> None:
    fit = Remarks().attempt(solution.linear, scene)
    if fit is None:
        st.caption("There is no solution to list yet.")
        return
    plane = plane_of(scene)
    st.markdown(
        f"The primal and the dual differ by at most **{number(fit.model.gap, 2)}** of their value, "
        "rounding included. The best possible value lies between them."
    )
    x1, x2 = plane.to_user(plane.X).T
    table = {"point": range(1, len(x1) + 1), "x₁": x1, "x₂": x2, **dual.columns(plane, fit.model)}
    st.dataframe(table, hide_index=True, height=TABLE_HEIGHT)
