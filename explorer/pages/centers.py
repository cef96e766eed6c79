"""Choosing the centers."""

from explorer.charts import centers as charts
from explorer.pages import chart, sidebar, stage
from explorer.pages.session import current
from explorer.scene import Scene
from explorer.views.centers import placing, runs, stages
from explorer.views.parts import lloyd


def page() -> None:
    session = current("centers")
    sidebar.show(session)
    stage.show(session, BESIDE)


def _stages(scene: Scene) -> None:
    if run := runs.run_of(scene):
        chart.show(
            charts.descent(run.steps.objectives, stages.lloyd_step(scene, run), chart.colors()), "stages"
        )


def _starts(scene: Scene) -> None:
    if run := placing.run_of(scene):
        chart.show(charts.descent(run.steps.objectives, lloyd.step_of(scene, run), chart.colors()), "starts")


BESIDE: stage.Beside = {"stages": _stages, "starts": _starts}
