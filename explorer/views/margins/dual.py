"""The SVM's two problems, primal and dual, and the numbers that tie them together."""

from dataclasses import replace

import numpy as np

from core import SVM, Linear
from core.checks import Floats, Ints
from core.margins import Status
from core.separators import CANCELLED, is_flat
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting.fits import Fit
from explorer.frame import Note, Table, Text
from explorer.scene import Scene
from explorer.views.margins import products, solution, statuses
from explorer.views.parts import controls, layers, scores, separators, svms
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number, signed, vector
from explorer.views.tab import FrameBuilder

MAX_LISTED = 6  # points that the board has room for; Numerics lists them all
PRODUCT = r"x_n \cdot x_m"
DUAL = (
    rf"\max \sum \alpha_n - \tfrac12 \sum \sum \alpha_n \alpha_m y_n y_m \, {PRODUCT},"
    r"\ \sum \alpha_n y_n = 0,\ 0 \le \alpha_n"
)
SOFT = [
    ("Primal", r"\min \tfrac12 \lVert w \rVert^2 + C \sum \xi_n,\ y_n h_n \ge 1 - \xi_n,\ \xi_n \ge 0"),
    ("Dual", DUAL + r" \le C"),
]
HARD = [("Primal", r"\min \tfrac12 \lVert w \rVert^2,\ y_n h_n \ge 1"), ("Dual", DUAL)]


def columns(plane: Plane, svm: SVM) -> dict[str, Floats]:
    """What the solution says of each point."""
    return {"y": plane.y, "α": svm.alpha, "ξ": svm.slack, "y·h": plane.y * svm.decision_function(plane.X)}


def draw(frame: FrameBuilder) -> None:
    scene, plane, beside = frame.scene, frame.plane, []
    fit = frame.attempt(solution.chosen, scene)
    if fit and scene.margins.show_products:  # The arrows need a plainer picture.
        rings = layers.support_vectors(plane, fit.model.support_vectors)
        drawn = [*separators.svm_layers(plane, fit), rings, layers.points(plane)]
    else:
        drawn = statuses.drawn(plane, fit)
    if fit:
        status = statuses.of(plane, fit.model)
        listed = _listed(status, plane.y)
        drawn.append(Text("numbers", plane.X[listed], [str(n + 1) for n in listed], offset=(20, -16)))
        frame.tables = [_problems(plane, fit.model), _multipliers(plane, fit.model, status, listed)]
        frame.caption = _caption(fit) if fit.model.converged else ""
        if scene.margins.show_products:
            arrows, matrix, frame.caption = products.drawn(scene, plane, listed, fit.model.kernel)
            drawn, beside = drawn + arrows, [matrix]
            frame.tables = [replace(each, folded=True) for each in frame.tables]
    frame.add_plane(drawn)
    frame.panels += beside
    frame.controls = [
        *controls.without_hints(svms.c_controls(scene)),
        controls.switch("inner products", scene, "show_products"),
        *solution.kernel_controls(scene, plane),
    ]
    # A kernel takes the inner product's place, and changes nothing else.
    product = PRODUCT if solution.kernel(scene) == "linear" else "K(x_n, x_m)"
    problems = HARD if scene.models.C is None else SOFT
    frame.formulas = [(title, latex.replace(PRODUCT, product)) for title, latex in problems]


def _listed(status: Ints, y: Floats) -> Ints:
    """A few points of each status and class, the support vectors before the others."""
    turns, kinds = np.empty(len(status)), 2 * status + (y > 0)
    for kind in np.unique(kinds):
        turns[kinds == kind] = np.arange(np.count_nonzero(kinds == kind))
    turns[(status == Status.OUTSIDE) & (turns > 0)] = np.inf
    chosen = np.lexsort((-status, turns))[:MAX_LISTED]
    return chosen[np.argsort(status[chosen], kind="stable")]


def _problems(plane: Plane, svm: SVM) -> Table:
    plus, minus = svm.alpha[plane.y > 0].sum(), svm.alpha[plane.y < 0].sum()
    balance = plus - minus if abs(plus - minus) > CANCELLED * plus else 0.0
    half = 0.0 if is_flat(svm) else svm.norm**2 / 2
    primal = f"{number(half, 4)} + {number(svm.C * svm.slack.sum(), 4)} = " if np.isfinite(svm.C) else ""
    rows = [
        ["Primal, ½‖w‖²" + (" + CΣξ" if primal else ""), primal + number(svm.primal, 4)],
        ["Dual, Σα − ½‖w‖²", f"{number(plus + minus, 4)} − {number(half, 4)} = {number(svm.dual, 4)}"],
        _weights(plane, svm),
        ["Σαy", f"{number(plus, 4)} − {number(minus, 4)} = {number(balance)}"],
    ]
    return Table("problems", [], rows, foot=scores.units(plane))


def _weights(plane: Plane, svm: SVM) -> list[str]:
    if not isinstance(svm.kernel, Linear):
        return ["w = Σαyφ(x)", f"in the kernel's space, with b = {number(svm.bias)}"]
    w = np.zeros(2) if is_flat(svm) else svm.w
    return ["w = Σαyx", f"{vector(w)}, with b = {number(svm.bias)}"]


def _multipliers(plane: Plane, svm: SVM, status: Ints, listed: Ints) -> Table:
    values = columns(plane, svm)
    y, *others = values.values()
    rows = [[str(n + 1), signed(y[n]), *(number(column[n]) for column in others)] for n in listed]
    colors = [statuses.LOOKS[each].colors[0] if each else "muted" for each in status[listed]]
    foot = f"{MAX_LISTED} of {len(status):,} points." if len(status) > MAX_LISTED else ""
    return Table("multipliers", ["point", *values], rows, colors, foot)


def _caption(fit: Fit[SVM]) -> str:
    total = fit.model.slack.sum()
    meet = f"The primal and the dual meet at {number(fit.model.dual, 4)}, so both are solved."
    if not total:
        return f"{meet} Σξ is 0, so there can be no error."
    return f"{meet} Each error has ξ ≥ 1, so Σξ = {number(total)} bounds their number, here {fit.errors:,}."


def _numerics(scene: Scene) -> list[Note | Table]:
    plane, remarks = plane_of(scene), Remarks()
    if not (fit := remarks.attempt(solution.chosen, scene)):
        return [*remarks.notes]
    values = columns(plane, fit.model)
    rows = np.column_stack([plane.to_user(plane.X), *values.values()]).tolist()
    cells = [[str(n), *(number(value, 6) for value in row)] for n, row in enumerate(rows, 1)]
    gap = (
        f"The primal and the dual differ by at most {number(fit.model.gap, 2)} of their value, "
        "rounding included. The best possible value lies between them."
    )
    return [Note(gap), Table("solution", ["point", *plane.axes, *values], cells)]


QUESTION = "Why can the SVM solve its dual problem instead?"


TAB = solution.tab("Primal and dual", draw, solution.OVERLAPPING, QUESTION, numerics=_numerics)
