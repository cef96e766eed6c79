"""The layers and the tools of every tab that fits a curve to a Line."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from core import InputError, Interpolant, Network
from core.checks import Floats
from explorer.frame import Layer, Lines, Panel, Tool
from explorer.scene import NEW_CURVE, Patch, Scene
from explorer.views.parts import layers
from explorer.views.parts.line import BOX, Line, is_marked
from explorer.views.tab import FrameBuilder

SAMPLES = np.linspace(BOX[0], BOX[1], 400)
OFF_SCREEN = 250  # Curves are cut this many windows away, so that the cut does not bend what shows.
FLANK = np.linspace(0, 1, 40)  # where each side of a bump is sampled
FOOT = 1e-3  # a bump is drawn down to this share of the window's height
EDIT = partial(Tool, field="curve", labels="curve_held")
POINT = EDIT(
    "point", "Point", "add", hint="Click to place a point, or drag any point", mark=("circle", "ink")
)
ERASE = EDIT("erase", "Erase", "erase", hint="Click or drag over points to remove them")


def need_points(line: Line) -> None:
    if not line.points:
        raise InputError("The board is empty: click it to place points.")


def samples(centers: Floats) -> Floats:
    """Where to trace a sum of bumps. However narrow they are, the line meets their tops."""
    return np.union1d(SAMPLES, centers[np.abs(centers) < BOX[1]])


def path(line: Line, xs: Floats, h: Floats) -> Floats:
    far = OFF_SCREEN * line.height
    return np.column_stack([xs, h.clip(-far, far)])


def level(name: str, y: float, legend: str = "") -> Lines:
    return Lines(name, np.array([[BOX[0], y], [BOX[1], y]]), "muted", 1, legend=legend)


def bumps(line: Line, model: Interpolant | Network, base: float = 0.0) -> list[Layer]:
    """Each w·exp(−γ(x − μ)²) on its `base`, sampled only where it shows: of a tall one, its two feet."""
    height, x = line.height, model.centers[:, 0]
    size = np.abs(np.nan_to_num(model.weights)).clip(FOOT * height / 2)[:, None]
    depth = np.log(size) - np.log([2 * height, FOOT * height / 4])
    reach = np.sqrt(depth.clip(0) / model.gamma).clip(max=BOX[1] + np.abs(x)[:, None])
    flank = reach[:, :1] + FLANK * np.diff(reach)
    offsets = np.hstack([-flank[:, ::-1], flank])
    heights = np.nan_to_num(model.weights)[:, None] * np.exp(-model.gamma * offsets**2)
    paths = np.stack([x[:, None] + offsets, base + heights.clip(-3 * height, 3 * height)], axis=-1)
    up, opacity = model.weights >= 0, min(1.0, max(0.25, 12 / len(x)))
    rising, sinking = layers.polylines(paths[up]), layers.polylines(paths[~up])
    return [
        Lines("bumps-up", rising, "plus", 1.8, opacity=opacity, legend="bump with w > 0"),
        Lines("bumps-down", sinking, "minus", 1.8, (6, 4), opacity, legend="bump with w < 0"),
    ]


def point_size(line: Line) -> float:
    """Marks shrink as the board fills up."""
    return min(7.0, max(1.6, 7 * (12 / max(len(line.points), 1)) ** 0.3))


def line_panel(name: str, line: Line, drawn: Sequence[Layer], **options: Any) -> Panel:
    return Panel(name, line.box, drawn, axes=line.axes, units=line.units, square=False, **options)


def first_edit_patch(scene: Scene, line: Line) -> Patch:
    """What an edit of the points has to make explicit first."""
    return {} if is_marked(scene) and scene.curve.window else line.explicit


def add_line_tools(frame: FrameBuilder, line: Line) -> None:
    frame.tools, frame.clear = [POINT, ERASE], {**NEW_CURVE, "curve": ()}
    if patch := first_edit_patch(frame.scene, line):
        frame.own = {"curve": patch}
    if frame.scene.curve.points is not None:
        frame.example = NEW_CURVE
