"""Kernels."""

from explorer.charts import kernels as charts
from explorer.datasets.plane import plane_of
from explorer.pages import camera, chart, sidebar, stage
from explorer.pages.session import current
from explorer.scene import Scene
from explorer.views.kernels import bowl
from explorer.views.parts.remarks import Remarks


def page() -> None:
    session = current("kernels")
    sidebar.show(session)
    stage.show(session, BESIDE)


def _bowl(scene: Scene) -> None:
    cut = Remarks().attempt(bowl.cut_of, scene)  # The board shows the remarks.
    camera.keep("kernels-bowl")
    chart.show(charts.lifted(plane_of(scene), cut, chart.colors()), "kernels-bowl")


BESIDE: stage.Beside = {"bowl": _bowl}
