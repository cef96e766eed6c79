"""Multiplying w and b by one factor moves the lines h = ±1, and leaves the boundary where it is."""

from core.margins import Line
from explorer.datasets.plane import Plane
from explorer.frame import Layer, Lines, Slider, Table
from explorer.views.margins import straight
from explorer.views.parts import layers, scores, separators
from explorer.views.parts.words import number, vector
from explorer.views.tab import FrameBuilder

FORMULAS = [
    ("One line, for any s > 0", r"w \cdot x + b = 0 \iff s\,w \cdot x + s\,b = 0"),
    ("The SVM's scale", r"\min_n\, y_n h(x_n) = 1"),
]


def draw(frame: FrameBuilder) -> None:
    plane, factor = frame.plane, frame.scene.margins.rescale
    drawn: list[Layer] = []
    if best := straight.attempted(frame):
        line = best.scaled(factor)
        margin_lines = straight.margin_lines(line, plane.box)
        drawn = [
            straight.margin_band("margin", best, plane.box, "muted"),
            Lines("unit-lines", margin_lines, "network", 3, separators.MARGIN_DASH, legend="h = ±1"),
            Lines("boundary", separators.across(line, plane.box), "svm", 3, legend="h = 0"),
            straight.touching(plane, best),
        ]
        frame.tables, frame.caption = [_table(plane, best, line, factor)], _caption(factor)
    frame.add_plane([*drawn, layers.points(plane)])
    frame.controls = [Slider("rescale", "factor", factor, 0.2, 5, hint="s, which multiplies both w and b")]
    frame.formulas = FORMULAS


def _table(plane: Plane, best: Line, line: Line, factor: float) -> Table:
    def column(line: Line) -> list[str]:
        nearest = (plane.y * line.decision_function(plane.X)).min()
        return [vector(line.w), number(line.b), number(nearest), number(line.width)]

    rows = list(zip(["w", "b", "y·h of the nearest point", "2/‖w‖"], column(best), column(line), strict=True))
    foot = f"The grey band is the margin, which no rescaling can change. {scores.units(plane)}"
    return Table("scales", ["", "the SVM's", f"times {number(factor)}"], rows, foot=foot)


def _caption(factor: float) -> str:
    if factor == 1:
        return "At this scale the lines h = ±1 touch the nearest points, so 2/‖w‖ is the margin's width."
    where = "overshoot" if factor < 1 else "stop short of"
    return f"The boundary has not moved, but the lines h = ±1 {where} the nearest points."


TAB = straight.tab("Rescaling w and b", draw, "Why may we fix the scale of w and b?", rare=True)
