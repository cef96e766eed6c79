"""The RBF network."""

import contextlib
from functools import partial

import streamlit as st

from core import InputError
from explorer import views
from explorer.board.session import current
from explorer.charts import network as charts
from explorer.pages import chart, sidebar, stage
from explorer.scene import Scene
from explorer.views.network import learning, numerics


def page() -> None:
    session = current("network")
    sidebar.show(session)
    scene, tab = views.shown(session.scene), views.tab_name(session.scene)
    stage.show(session, partial(_learning, scene) if tab == "learning" else None)
    if tab in ("weights", "matrix"):
        fold = st.expander("Numerics", key="network-numerics", on_change="rerun")
        if fold.open:
            fold.text(numerics.report(scene))


def _learning(scene: Scene) -> None:
    with contextlib.suppress(InputError):  # The board says why.
        curve, path, at = (
            learning.curve_of(scene),
            learning.path_of(scene),
            learning.journey_of(scene).step_of(scene),
        )
        chart.show(
            charts.learning(curve, path, at, chart.colors(), averaged=scene.gamma_per_center), "learning"
        )
