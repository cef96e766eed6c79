"""What the tabs that solve Φw = y have in common: their Numerics, their Layers and their exports."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from core import Interpolant
from explorer.datasets.plane import plane_of
from explorer.frame import Chart, Note
from explorer.scene import Scene
from explorer.scene.fields import Point
from explorer.views.interpolation.on_line import line_of
from explorer.views.interpolation.problem import Problem, Sweep, at_gamma, at_lambda
from explorer.views.parts import charts, controls
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number, power
from explorer.views.tab import FrameBuilder, Result, Tab

FLOAT64_DIGITS = 16
ERROR_DECADES = 4  # shown above the least error: beyond them lies nothing that anyone would choose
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
GAPS = " The gaps are fits that would take too long, or that do not exist."


def tab(
    title: str,
    draw: Callable[[FrameBuilder], None],
    gammas: Sequence[str],
    lam: str = "",
    curve: tuple[Point, ...] = (),
    **options: Any,
) -> Tab:
    """`gammas` and `lam` are the fields of its interpolants. A 1-D tab has a `curve` for its example."""

    def problem(scene: Scene) -> Problem:
        points = line_of(scene, curve) if curve else plane_of(scene)
        return Problem(points, tuple(scene[field] for field in gammas), scene[lam] if lam else 0.0)

    def fit(n: int, scene: Scene) -> Result:
        return problem(scene).fit(n)

    names = ("small_gamma", "large_gamma") if len(gammas) == 2 else ("interpolant",)
    return Tab(
        title,
        draw,
        layers=lambda scene: [controls.switch("What a plain float64 solve would draw", scene, "show_plain")],
        numerics=lambda scene: _numerics(problem(scene)),
        models={name: partial(fit, n) for n, name in enumerate(names)},
        points=(lambda scene: line_of(scene, curve).exported()) if curve else None,
        **options,
    )


def _numerics(problem: Problem) -> list[Note | Chart]:
    remarks = Remarks()
    if not remarks.attempt(problem.samples):
        return [*remarks.notes]
    for n in range(len(problem.gammas)):
        if fit := remarks.attempt(problem.fit, n):
            remarks.say(_method(fit.model))
    gammas, lambdas = Sweep(at_gamma, problem, "γ", 2), Sweep(at_lambda, problem, "λ", len(problem.gammas))
    names = {n: f"γ = {number(each)}" for n, each in enumerate(problem.gammas)}
    condition = _condition(gammas)
    return [
        *remarks.notes,
        replace(condition, pending=condition.pending or remarks.pending),
        _left_out(gammas, "gamma", {1: ""}),
        _left_out(lambdas, "lambda", names),
        Note(LEGEND + GAPS if gammas.has_gaps or lambdas.has_gaps else LEGEND),
    ]


def _method(model: Interpolant) -> str:
    start, matrix = f"At γ = {number(model.gamma)}", "Φ + λI" if model.lam else "Φ"
    if not model.trusted:
        return f"{start}, {matrix} needs more digits than there was time for."
    size = _from_exponent(model.log_condition)
    return f"{start}, the condition number of {matrix} is {size}, and h comes from {METHODS[model.method]}."


def _from_exponent(exponent: float) -> str:
    """A number that may be too large for float64."""
    if not math.isfinite(exponent):
        return "∞" if exponent > 0 else "unknown"
    return number(10**exponent, 2) if exponent < 300 else power(round(exponent))


def _condition(sweep: Sweep) -> Chart:
    digits = sweep.values[:, 0]
    top = 1.1 * np.max(digits[np.isfinite(digits)], initial=FLOAT64_DIGITS + 2)
    limit = {"xref": "paper", "x0": 0, "x1": 1, "y0": FLOAT64_DIGITS, "y1": FLOAT64_DIGITS}
    label = {"text": "float64 runs out", "textposition": "end", "font": {"color": "warning"}}
    line = {"type": "line", **limit, "line": {"color": "warning", "width": 1.5}, "label": label}
    y = charts.axis("", -top / 40, top, **charts.decades(0, top, exponents=True))
    curve = sweep.curve(0, _from_exponent)
    return sweep.chart("condition", "Condition number", [curve], shapes=[line], yaxis=y)


def _left_out(sweep: Sweep, name: str, columns: Mapping[int, str]) -> Chart:
    """`columns` gives the name of each curve."""
    looks = zip(columns.items(), ("network", "ink"), ("solid", "dash"), strict=False)
    traces = [sweep.curve(n, number, color, legend, dash=dash) for (n, legend), color, dash in looks]
    errors = sweep.values[:, list(columns)]
    seen = np.log10(errors[np.isfinite(errors) & (errors > 0)])
    low, high = (seen.min(), min(seen.max(), seen.min() + ERROR_DECADES)) if len(seen) else (-1, 0)
    ticks = charts.decades(low, high) if high - low > 2 else {}
    y = charts.axis("", low - 0.05, high + 0.1, type="log", minorloglabels="complete", **ticks)
    legend = {"x": 0.45, "y": 1, "xanchor": "center"}
    return sweep.chart(f"left-out-{name}", "Leave-one-out error", traces, yaxis=y, legend=legend)
