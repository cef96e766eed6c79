"""Points on a line that no threshold separates, lifted step by step to (x, x²), where a line does."""

from dataclasses import replace

import numpy as np

from core import InputError, NotSeparable
from core.checks import Floats
from core.features import best_threshold, lift, thresholds_of
from core.margins import Line, widest_line
from explorer.datasets.plane import pairs, plane_of
from explorer.fitting import contours
from explorer.frame import Layer, Lines, Panel, Table, Timeline
from explorer.scene import DEFAULT, Scene
from explorer.scene.kernels import REACH
from explorer.views.parts import controls, layers
from explorer.views.parts.separators import MARGIN_DASH, across
from explorer.views.parts.words import counted, number
from explorer.views.tab import FrameBuilder, Tab

EXAMPLE = np.array([-1.8, -1.55, -1.25, -0.55, -0.2, 0.15, 0.5, 0.75, 1.4, 1.7])
EXAMPLE_LABELS = np.array([-1.0, -1, -1, 1, 1, 1, 1, 1, -1, -1])
BOX = (-REACH, REACH, -0.5, REACH**2 + 0.1)
RISEN, CUT, BACK = 4, 5, 6  # the steps at which the lift is whole, is cut, and is seen from the line
STEP_NAMES = {0: "on the line", RISEN: "lifted to (x, x²)", CUT: "cut with a line", BACK: "back on the line"}
BETWEEN = "Put one class between points of the other."
NO_LINE = "No line separates these points even when lifted: it can cut out one interval, and no more."
XS = np.linspace(-REACH, REACH, 161)
PLANE = plane_of(DEFAULT.edited({"data": "blank"}))  # for the names and looks of −1 and +1
TOOLS = [
    replace(tool, field="row", labels="row_labels", x_only=True)
    for tool in controls.point_tools(PLANE)
    if tool.action != "spray"
]
FORMULAS = [("The lift", r"\varphi(x) = (x,\ x^2)"), ("A line up there", r"h(x) = w_1 x + w_2 x^2 + b")]


def row_of(scene: Scene) -> tuple[Floats, Floats]:
    """The places on the line, and their labels."""
    if scene.kernels.row is None:
        return EXAMPLE, EXAMPLE_LABELS
    return pairs(scene.kernels.row)[:, 0], np.array(scene.kernels.row_labels, float)


def cut_of(scene: Scene) -> Line:
    """The widest line between the lifted points. Raises InputError if there is none."""
    x, y = row_of(scene)
    if len(set(y)) < 2:
        raise InputError("Click to place points of both classes on the line.")
    try:
        return widest_line(lift(x), y)
    except NotSeparable:
        raise NotSeparable(NO_LINE) from None


def draw(frame: FrameBuilder) -> None:
    x, y = row_of(frame.scene)
    cut, step = frame.attempt(cut_of, frame.scene), controls.step_of(frame.scene, BACK)
    amount = min(step / RISEN, 1)
    threshold, errors = best_threshold(x, y) if len(x) else (-np.inf, 0)
    feet, lifted = lift(x, 0), lift(x, amount)
    points = layers.labelled("points", PLANE, lifted, y, 8, handle="row", glide=True)

    drawn: list[Layer] = [
        Lines("line", lift([-REACH, REACH], 0), "ink", 1.5),
        Lines("parabola", lift(XS, amount), "muted", 2, glide=True),
        Lines("risers", layers.segments(feet, lifted), "muted", 1, (2, 4), glide=True),
    ]
    if step == 0 and np.isfinite(threshold):
        post = np.array([[threshold, -0.35], [threshold, 0.35]])
        drawn.append(Lines("threshold", post, "svm", 4, legend="the best threshold"))
    if cut and step >= CUT:
        drawn.append(layers.regions(PLANE, cut.on_grid(*contours.grid(BOX))))
        drawn.append(Lines("cut", across(cut, BOX), "svm", 3, legend="the separating line"))
    if cut and step == BACK:
        posts = layers.segments(lift(ends := _thresholds(cut)), lift(ends, 0) - (0, 0.3))
        drawn += [Lines("thresholds", posts, "network", 3, MARGIN_DASH, legend="its thresholds on x")]
    drawn += [replace(points, name="shadows", xy=feet, size=6, opacity=0.6, handle=""), points]

    frame.panels = [Panel("lift", BOX, drawn, axes=("x", "x²" if amount == 1 else "height"), square=False)]
    frame.tools, frame.clear = TOOLS, {"row": (), "row_labels": ()}
    frame.timeline = Timeline(step, BACK + 1, f"Step {step}: {STEP_NAMES.get(step, 'lifting')}")
    frame.formulas = FORMULAS
    if len(set(y)) == 2:
        rows = [["The best threshold on x", f"{errors:,}"], ["A line on (x, x²)", "0" if cut else "–"]]
        frame.tables, frame.caption = [Table("errors", ["", "errors"], rows)], _caption(step, errors, cut)
        frame.instruction = BETWEEN if step == 0 and not errors else ""
    if frame.scene.kernels.row is None:
        frame.own = {"row": {"row": feet, "row_labels": y}}
    else:
        frame.example = {"row": None, "row_labels": ()}


def _thresholds(cut: Line) -> Floats:
    """Where the cut meets the parabola, within the window."""
    ends = thresholds_of(cut)
    return ends[np.abs(ends) <= REACH]


def _caption(step: int, errors: int, cut: Line | None) -> str:
    if step == 0:
        if not errors:
            return "A threshold already separates these points."
        return f"No threshold separates these points: the best gets {counted(errors, 'point')} wrong."
    if step < CUT:
        return "Each point keeps its x and rises towards the height x², so the outer ones rise the most."
    if cut is None:
        return ""
    if step == CUT:
        return "Up here, a straight line separates the classes."
    ends = " and ".join(map(number, _thresholds(cut)))
    return f"A straight line separates the lifted points. Back on the line, the class changes at x = {ends}."


TAB = Tab("Lift a line", draw, question="Can one more dimension separate these points?")
