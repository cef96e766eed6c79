"""The user's own separating line, against the widest one."""

from typing import Literal

import numpy as np

from core import InputError
from core.checks import Floats
from core.margins import Line, Margin, canonical, line_through, measure_margin
from core.separators import fan, tilted
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting.contours import joined
from explorer.frame import Layer, Lines, Marks, Table, Text
from explorer.scene import Scene
from explorer.views.margins import straight
from explorer.views.parts import controls, layers, scores, separators
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import Caption, counted, number, vector
from explorer.views.tab import FrameBuilder

FIRST_SHARE = 0.3  # the share of the widest margin that the user's line has before it is moved
HANDLES = np.array([[0.85, 0.15], [0.15, 0.85]])  # where they stand between the line's two ends
FAN_LINES = 9
ARROW_LENGTH = 0.17  # w's length, as a share of the window: only its direction is drawn
LABEL_GAP = 16  # pixels
TIE_SHARE = 0.99  # of the widest margin: as near as a drag can get
FORMULAS = [
    ("Distance", r"r = |w \cdot x_n + b| / \lVert w \rVert"),
    ("The widest line", r"\min \tfrac12 \lVert w \rVert^2 \text{ with every } y_n (w \cdot x_n + b) \ge 1"),
    ("Its width", r"2 / \lVert w \rVert"),
]


def own_line(scene: Scene) -> Line:
    """The user's line, with +1 on its better side. Raises InputError while its two handles coincide."""
    plane = plane_of(scene)
    return _through(_ends(scene, plane, Remarks().attempt(straight.widest, plane)), plane)


def draw(frame: FrameBuilder) -> None:
    scene, plane, best = frame.scene, frame.plane, straight.attempted(frame)
    ends = _ends(scene, plane, best)
    line = frame.attempt(_through, ends, plane)
    margin = measure_margin(line, plane.X, plane.y) if line and len(set(plane.y)) == 2 else None
    scaled = canonical(line, plane.X, plane.y) if line and margin and margin.separates else None
    revealed = best if scene.margins.reveal else None

    drawn = [
        *([_fan(plane, best)] if best and scene.margins.show_fan else []),
        *(_widest(plane, revealed) if revealed else []),
        *(_own(plane, line, margin, scaled) if line else []),
        layers.points(plane),
        Marks("line-ends", ends, ("handle",), ("network",), size=11, handle="line_ends", legend="drag these"),
    ]
    frame.add_plane(sorted(drawn, key=lambda layer: isinstance(layer, Text)))  # No point hides a label.
    frame.controls = [controls.switch("reveal the widest line", scene, "reveal")]
    frame.more = [controls.switch("other lines that separate", scene, "show_fan")]
    rows = [["Your line", *_cells(scaled)], ["Widest line", *_cells(revealed, "?" if best else "–")]]
    foot = f"w and b are scaled so that the nearest point has y·h = 1. {scores.units(plane)}"
    frame.tables = [Table("lines", ["", "w", "b", "width, 2/‖w‖"], rows, ["network", "svm"], foot)]
    if margin:
        frame.caption, frame.instruction = _caption(margin, best, scene.margins.reveal)
    frame.formulas = FORMULAS
    # The first edit of either kind fixes the line, so that it does not follow a dragged point.
    fixed = {"line_ends": plane.to_user(ends)}
    frame.own = {"points": {**plane.explicit, **fixed}, "line_ends": fixed}


def _ends(scene: Scene, plane: Plane, best: Line | None) -> Floats:
    """Handles that other data have left out of reach give way to a line with room for improvement."""
    low, high = np.reshape(plane.whole, (2, 2)).T
    if scene.sample.line_ends:
        ends = plane.from_user(scene.sample.line_ends)
        if (np.abs(ends - ends.clip(low, high)) <= 0.01 * (high - low)).all():
            return ends
    start = separators.across(tilted(best, plane.X, plane.y, FIRST_SHARE), plane.whole) if best else None
    return HANDLES @ (start if start is not None and len(start) else np.array([low, high]))


def _through(ends: Floats, plane: Plane) -> Line:
    if (ends[0] == ends[1]).all():
        raise InputError("Your line needs two different places: pull its handles apart.")
    return line_through(ends[0], ends[1]).facing(plane.X, plane.y)


def _own(plane: Plane, line: Line, margin: Margin | None, scaled: Line | None) -> list[Layer]:
    xy = separators.across(line, plane.box)
    drawn: list[Layer] = [layers.network_boundary(xy, "own-line", "your line")]
    if margin and scaled:
        nearest = plane.X[[margin.nearest]]
        gap = Lines("own-margin", layers.segments(nearest, line.project(nearest)), "network", 3)
        drawn += [straight.margin_band("own-street", scaled, plane.box, "network"), gap]
        drawn += _normal(plane, line, xy, nearest[0], margin.margin) if len(xy) else []
    elif margin:
        xy, size = plane.X[margin.distances <= 0], 2 * layers.point_size(plane) + 1
        drawn += [Marks("wrong", xy, ("square",), ("warning",), size=size, hollow=True, legend="wrong side")]
    return drawn


def _normal(plane: Plane, line: Line, ends: Floats, nearest: Floats, r: float) -> list[Layer]:
    """The arrow w, clear of the nearest point, and the name of that point's distance."""
    window = np.subtract(plane.box[1::2], plane.box[::2])
    foot = line.project([nearest])[0]
    bases = np.array([[0.6, 0.4], [0.4, 0.6]]) @ ends
    base = bases[np.linalg.norm(bases - foot, axis=1).argmax()]
    arrow = ARROW_LENGTH * line.w / np.linalg.norm(line.w / window)
    along = (foot - base) / (np.linalg.norm((foot - base) / window) or 1)  # away from the arrow
    place, away = 0.4 * nearest + 0.6 * foot + 0.08 * along, line.w * window * line.predict([nearest])
    right, up = LABEL_GAP * away / np.linalg.norm(away)  # The label starts clear of the line, and runs away.
    anchor: Literal["start", "end"] = "start" if right > 0 else "end"
    return [
        Lines("w", layers.segments(base[None], base + arrow), "ink", 3, arrow=True),
        Text("w-label", (base + 1.25 * arrow)[None], ["w"], size=20),
        Text("r-label", place[None], [f"r = {number(r, 2)}"], "network", 18, anchor, (right, -up)),
    ]


def _fan(plane: Plane, best: Line) -> Lines:
    xy = joined(separators.across(each, plane.box) for each in fan(best, plane.X, plane.y, FAN_LINES))
    return Lines("fan", xy, "muted", 2, legend="lines with no error")


def _widest(plane: Plane, best: Line) -> list[Layer]:
    return [
        straight.margin_band("widest-street", best, plane.box, "muted"),
        Lines("widest-margins", straight.margin_lines(best, plane.box), "svm", 1.5, separators.MARGIN_DASH),
        Lines("widest-line", separators.across(best, plane.box), "svm", 3, legend="the widest line"),
        straight.touching(plane, best),
    ]


def _cells(line: Line | None, missing: str = "–") -> list[str]:
    return [vector(line.w), number(line.b), number(line.width)] if line else [missing] * 3


def _caption(margin: Margin, best: Line | None, reveal: bool) -> Caption:
    if not margin.separates:
        wrong = counted(int(np.count_nonzero(margin.distances <= 0)), "point")
        return f"Your line has {wrong} on the wrong side, or right on it, so it has no margin.", ""
    if best is None:
        return "", ""
    share = 2 * margin.margin / best.width
    if share >= TIE_SHARE:
        return "Your margin is within 1% of the widest, which no line can beat.", ""
    width = f"Your margin is {number(100 * share, 2)}% as wide as the widest."
    if reveal:
        return f"{width} The widest rests on the ringed points alone.", ""
    return width, "Drag the handles to widen it."


TAB = straight.tab(
    "Your line", draw, "Which line separates the classes best?", measured={"own_line": own_line}
)
