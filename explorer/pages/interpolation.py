"""Exact interpolation."""

from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from core import Interpolant
from core.checks import Floats
from explorer import views
from explorer.charts import interpolation as charts
from explorer.datasets.plane import plane_of
from explorer.fitting import fits
from explorer.fitting.fits import Fit
from explorer.pages import camera, chart, sidebar, stage, widgets
from explorer.pages.progress import follow, so_far
from explorer.pages.session import Session, current
from explorer.scene import Scene
from explorer.views.interpolation import classifier, neighbour, numerics, problem_of, smoothing, surface
from explorer.views.interpolation.numerics import Problem
from explorer.views.parts.words import number

CHART_HEIGHT = 260
PLAIN = "What a plain float64 solve would draw"
METHODS = {
    "cholesky": "Cholesky's method in float64",
    "double-double": "Cholesky's method with 32 digits",
    "rbf-qr": "a change of basis (RBF-QR)",
    "multi-precision": "multi-precision arithmetic",
}
LEGEND = (
    "A plain solve loses about one of float64's 16 digits for each power of ten in the condition number. "
    "The leave-one-out error is the root mean square miss at each point of the fit to all the others. "
    "Dotted lines mark the board's settings."
)
GAPS = "The gaps are fits that would take too long, or that do not exist."


def page() -> None:
    session = current("interpolation")
    tab = views.tab_name(session.scene)
    # This switch stands below the board, but its edit must be made before the board is drawn.
    key, on = widgets.key_for(session, "overlay", session.scene.show_plain, lambda on: {"show_plain": on})
    sidebar.show(session, None if tab == "basis" else layers)
    stage.show(session, BESIDE)
    if problem := problem_of(views.shown(session.scene), tab):
        fold = st.expander("Numerics", key="interpolation-numerics", on_change="rerun")
        if fold.open:
            with fold:
                st.toggle(f"Overlay {PLAIN.lower()}", on, key=key)
                _numerics(problem)


def layers(session: Session) -> None:
    widgets.checkbox(session, PLAIN, "show_plain")


def _surface(scene: Scene) -> None:
    plane = plane_of(scene)

    def draw(fit: Fit[Interpolant]) -> None:
        figure = charts.surface(plane, fit.signal, fit.boundary, surface.CEILING, chart.colors())
        chart.show(figure, "interpolation-surface")

    camera.keep("interpolation-surface")
    follow(lambda: (fits.interpolant(plane, scene.gamma_small), True), draw)


def _agreement(scene: Scene) -> None:
    plane = plane_of(scene)
    slider = classifier.slider(scene, plane)
    span = (slider.low, slider.high)

    def draw(rows: Floats) -> None:
        chart.show(charts.agreement(rows, span, slider.value, chart.colors()), "interpolation-agreement")

    follow(partial(so_far, neighbour.agreements, plane, *span), draw)


def _numerics(problem: Problem) -> None:
    def conditions(models: list[Interpolant]) -> None:
        st.markdown("  \n".join(_condition(model) for model in models))

    def against_gamma(rows: Floats) -> None:
        shared = (problem.gamma_range, problem.gammas, chart.colors())
        left, right = st.columns(2)
        with left:
            chart.show(charts.condition(rows[:, :2], *shared), "interpolation-condition", height=CHART_HEIGHT)
        with right:
            chart.show(
                charts.left_out("γ", rows[:, ::2], *shared), "interpolation-gamma", height=CHART_HEIGHT
            )
        _own_up_to_gaps(rows)

    def against_lambda(rows: Floats) -> None:
        names = [f"γ = {number(gamma)}" for gamma in problem.gammas]
        figure = charts.left_out("λ", rows, smoothing.LAMBDAS, [problem.lam], chart.colors(), names)
        chart.show(figure, "interpolation-lambda", height=CHART_HEIGHT)
        _own_up_to_gaps(rows)

    follow(lambda: ([problem.model(gamma) for gamma in problem.gammas], True), conditions)
    left, right = st.columns([2, 1])
    # Each sweep leaves out the setting that it varies, so that moving that slider does not restart it.
    with left:
        follow(partial(so_far, numerics.against_gamma, replace(problem, gammas=())), against_gamma)
    with right:
        sweep = partial(so_far, numerics.against_lambda, replace(problem, lam=0.0), *smoothing.LAMBDAS)
        follow(sweep, against_lambda)
    st.markdown(LEGEND)


def _condition(model: Interpolant) -> str:
    start, matrix = f"At γ = {number(model.gamma)}", "Φ + λI" if model.lam else "Φ"
    if not model.trusted:
        return f"{start}, {matrix} needs more digits than there was time for."
    size = charts.power_of_ten(model.log_condition)
    return (
        f"{start}, the condition number of {matrix} is **{size}**, and h comes from {METHODS[model.method]}."
    )


def _own_up_to_gaps(rows: Floats) -> None:
    if np.isnan(rows).any():
        st.caption(GAPS)


BESIDE: stage.Beside = {"surface": _surface, "neighbour": _agreement}
