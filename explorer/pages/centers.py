"""Choosing the centers."""

from functools import partial

from explorer import views
from explorer.board.session import current
from explorer.charts import centers as charts
from explorer.pages import chart, sidebar, stage
from explorer.scene import Scene
from explorer.views.centers import placing, runs, stages
from explorer.views.parts import lloyd


def page() -> None:
    session = current("centers")
    sidebar.show(session)
    beside = {"stages": _stages, "starts": _starts}.get(views.tab_name(session.scene))
    stage.show(session, beside and partial(beside, views.shown(session.scene)))


def _stages(scene: Scene) -> None:
    if run := runs.run_of(scene):
        chart.show(
            charts.descent(run.steps.objectives, stages.lloyd_step(scene, run), chart.colors()), "stages"
        )


def _starts(scene: Scene) -> None:
    if run := placing.run_of(scene):
        chart.show(charts.descent(run.steps.objectives, lloyd.step_of(scene, run), chart.colors()), "starts")
