"""The RBF network."""

import contextlib

import streamlit as st

from core import InputError
from explorer import views
from explorer.charts import network as charts
from explorer.pages import chart, sidebar, stage
from explorer.pages.session import current
from explorer.scene import Scene
from explorer.views.network import learning, numerics


def page() -> None:
    session = current("network")
    sidebar.show(session)
    stage.show(session, BESIDE)
    if views.tab_name(session.scene) in ("weights", "matrix"):
        fold = st.expander("Numerics", key="network-numerics", on_change="rerun")
        if fold.open:
            fold.text(numerics.report(views.shown(session.scene)))


def _learning(scene: Scene) -> None:
    with contextlib.suppress(InputError):  # The board says why.
        curve, path = learning.curve_of(scene), learning.path_of(scene)
        at = learning.journey_of(scene).step_of(scene)
        figure = charts.learning(curve, path, at, chart.colors(), averaged=scene.gamma_per_center)
        chart.show(figure, "learning")


BESIDE: stage.Beside = {"learning": _learning}
