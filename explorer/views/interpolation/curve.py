"""h(x) through points on a line, as a sum of weighted bumps, at a small and a large γ."""

from dataclasses import dataclass

import numpy as np

from core import InputError, Interpolant, interpolate
from core.bumps import bump_matrix
from core.checks import Floats
from explorer import fits, jobs
from explorer.frame import Box, Frame, Layer, Lines, Marks, Note, Panel, Slider, Tool
from explorer.memo import remembered
from explorer.plane import pairs
from explorer.scene import Scene
from explorer.scene.fields import Point
from explorer.views.parts import layers
from explorer.views.parts.remarks import Remarks, doubt
from explorer.views.parts.words import number

EXAMPLE = ((-0.8, -0.4), (-0.4, 0.7), (0.0, 0.4), (0.35, 0.8), (0.8, -0.6))
BOX: Box = (-1.15, 1.15, -2.0, 2.0)
SAMPLES = np.linspace(BOX[0], BOX[1], 400)
OFF_SCREEN = 1e3  # curves are cut here, so far outside the window that the cut does not show
FORMULA = r"h(x) = \sum_{n=1}^{N} w_n \, e^{-\gamma \lVert x - x_n \rVert^2}"
CAPTION = "Both curves pass through every point. Wide bumps overlap and must cancel; narrow ones stand alone."
TOOLS = [
    Tool(
        "point", "Point", "add", "curve", "Click to place a point, or drag any point", mark=("circle", "ink")
    ),
    Tool("erase", "Erase", "erase", "curve", "Click or drag over points to remove them"),
]


@dataclass(frozen=True)
class Curve:
    model: Interpolant
    xs: Floats
    h: Floats


def draw(scene: Scene) -> Frame:
    points = EXAMPLE if scene.curve is None else scene.curve
    small = Slider("gamma_small", "γ", scene.gamma_small, 1e-3, 1e3, name="gamma")
    large = Slider("gamma_large", "γ", scene.gamma_large, 1e-3, 1e3)
    (left, left_pending), (right, right_pending) = _panel(points, small, large), _panel(points, large, small)
    return Frame(
        [left, right],
        layout="wide",
        tools=TOOLS,
        clear={"curve": ()},
        caption="" if any(note.warning for note in (*left.notes, *right.notes)) else CAPTION,
        formulas=[("A sum of weighted bumps", FORMULA), ("Through every point", r"\Phi w = y")],
        own={"curve": {"curve": points}} if scene.curve is None else {},
        pending=left_pending or right_pending,
    )


def _panel(points: tuple[Point, ...], slider: Slider, other: Slider) -> tuple[Panel, bool]:
    remarks = Remarks()
    drawn: list[Layer] = [Lines("zero", np.array([[BOX[0], 0], [BOX[1], 0]]), "muted", 1)]
    if curve := remarks.attempt(fitted, points, slider.value):
        remarks.say(doubt(curve.model), warning=True)
        drawn += [*_bumps(curve), sum_line(curve)]
        if curve.model.trusted and not curve.model.fragile:
            remarks.notes.append(_weights(curve.model))
    drawn.append(Marks("points", pairs(points), size=7, handle="curve"))
    title = "Smaller γ: wide bumps" if slider.value < other.value else "Larger γ: narrow bumps"
    panel = Panel(
        slider.field.removeprefix("gamma_"),
        BOX,
        drawn,
        "The same γ" if slider.value == other.value else title,
        ("x", "y"),
        square=False,
        controls=[slider],
        notes=remarks.notes,
    )
    return panel, remarks.pending


def fitted(points: tuple[Point, ...], gamma: float, lam: float = 0.0) -> Curve:
    """Raises `jobs.Pending` while a worker is at it."""
    if not points:
        raise InputError("The board is empty: click it to place points.")
    quick = _curve(points, gamma, lam, fits.PATIENCE)
    return jobs.result(_curve, points, gamma, lam, fits.WORKER_PATIENCE) if quick.model.out_of_time else quick


@remembered
def _curve(points: tuple[Point, ...], gamma: float, lam: float, patience: float) -> Curve:
    x, y = pairs(points).T
    model = interpolate(x, y, gamma, lam=lam, patience=patience)
    xs = np.union1d(SAMPLES, x)  # However narrow the bumps, the line meets their tops.
    return Curve(model, xs, model.decision_function(xs))


def sum_line(curve: Curve) -> Lines:
    xy = np.column_stack([curve.xs, curve.h.clip(-OFF_SCREEN, OFF_SCREEN)])
    return Lines(
        "curve", xy, "network", 4, opacity=1 if curve.model.trusted else 0.35, legend="h(x), the sum"
    )


def _bumps(curve: Curve) -> list[Layer]:
    model = curve.model
    weights = np.nan_to_num(model.weights)
    heights = (bump_matrix(curve.xs, model.centers, model.gamma) * weights).T.clip(-OFF_SCREEN, OFF_SCREEN)
    paths = np.stack(np.broadcast_arrays(curve.xs, heights), axis=-1)
    return [
        Lines("bumps-up", layers.polylines(paths[weights >= 0]), "plus", 1.8, legend="bump with w > 0"),
        Lines(
            "bumps-down", layers.polylines(paths[weights < 0]), "minus", 1.8, (6, 4), legend="bump with w < 0"
        ),
    ]


def _weights(model: Interpolant) -> Note:
    largest = float(np.abs(model.weights).max())
    text = f"The largest weight is {number(largest)}"
    if model.condition > 1e12:
        return Note(f"{text}. Plain float64 cannot be trusted here, so a more careful method drew h.")
    return Note(f"{text}, so some bumps leave the picture." if largest > BOX[3] else f"{text}.")
