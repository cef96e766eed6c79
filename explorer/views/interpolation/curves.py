"""Fits to a Line, and the layers and tools that both 1-D tabs share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from core import InputError, Interpolant, interpolate
from core.checks import Floats
from core.interpolation import plain_solve
from explorer.compute import jobs
from explorer.compute.cache import cached
from explorer.fitting import fits
from explorer.frame import Frame, Layer, Lines, Marks, Panel, Tool
from explorer.scene import Patch, Scene
from explorer.views.interpolation.line import BOX, Line
from explorer.views.interpolation.precision import PLAIN_LOOK
from explorer.views.interpolation.widths import with_gamma_reset
from explorer.views.parts import layers
from explorer.views.parts.words import number

SAMPLES = np.linspace(BOX[0], BOX[1], 400)
OFF_SCREEN = 250  # Curves are cut this many windows away, so that the cut does not bend what shows.
FLANK = np.linspace(0, 1, 40)  # where each side of a bump is sampled
FOOT = 1e-3  # a bump is drawn down to this share of the window's height
NO_TABLE: Patch = {"curve_axes": None, "curve_window": None}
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


def need_points(line: Line) -> None:
    if not line.points:
        raise InputError("The board is empty: click it to place points.")


def fitted(line: Line, gamma: float, lam: float = 0.0) -> Curve:
    """Raises `jobs.Pending` while a worker is at it."""
    need_points(line)
    if not lam and (conflict := line.conflict()):
        raise InputError(f"{conflict}: no curve meets both, so λ must be above 0.")
    quick = jobs.result(_curve, line, gamma, lam, fits.PATIENCE, seconds=fits.PATIENCE)
    return jobs.result(_curve, line, gamma, lam, fits.LONG_PATIENCE) if quick.model.out_of_time else quick


def _curve(line: Line, gamma: float, lam: float, patience: float) -> Curve:
    x, y = line.xy.T
    model = interpolate(x, y, gamma, lam=lam, patience=patience)
    xs = np.union1d(SAMPLES, x[np.abs(x) < BOX[1]])  # However narrow the bumps, the line meets their tops.
    return Curve(model, xs, model.decision_function(xs))


@cached
def _plain(line: Line, gamma: float, lam: float, xs: bytes) -> Floats:
    x, y = line.xy.T
    return plain_solve(x, y, gamma, lam=lam).decision_function(np.frombuffer(xs))


def plain(line: Line, curve: Curve) -> tuple[Lines, str]:
    """What a plain float64 solve would have drawn, and how far off it is."""
    h = _plain(line, curve.model.gamma, curve.model.lam, curve.xs.tobytes())
    drawn = Lines("plain", path(line, curve.xs, h), **PLAIN_LOOK)
    if not curve.model.trusted:
        return drawn, ""
    gap = float(np.abs(h / 2 - curve.h / 2).max()) * 2
    if gap < FOOT * _height(line):
        return drawn, "Plain float64 draws the same curve."
    return drawn, f"Plain float64 is off by up to {number(gap, 2)}."


def path(line: Line, xs: Floats, h: Floats) -> Floats:
    far = OFF_SCREEN * _height(line)
    return np.column_stack([xs, h.clip(-far, far)])


def sum_line(line: Line, curve: Curve, legend: str) -> Lines:
    opacity = 1 if curve.model.trusted else 0.35
    return Lines("curve", path(line, curve.xs, curve.h), "network", 4, opacity=opacity, legend=legend)


def bumps(line: Line, model: Interpolant) -> list[Layer]:
    """Each wₙ·exp(−γ(x − xₙ)²), sampled only where it shows: of a tall bump, that is its two feet."""
    height, x = _height(line), model.centers[:, 0]
    size = np.abs(np.nan_to_num(model.weights)).clip(FOOT * height / 2)[:, None]
    depth = np.log(size) - np.log([2 * height, FOOT * height / 4])
    reach = np.sqrt(depth.clip(0) / model.gamma).clip(max=BOX[1] + np.abs(x)[:, None])
    flank = reach[:, :1] + FLANK * np.diff(reach)
    offsets = np.hstack([-flank[:, ::-1], flank])
    heights = np.nan_to_num(model.weights)[:, None] * np.exp(-model.gamma * offsets**2)
    paths = np.stack([x[:, None] + offsets, heights.clip(-3 * height, 3 * height)], axis=-1)
    up, opacity = model.weights >= 0, min(1.0, max(0.25, 12 / len(x)))
    rising, sinking = layers.polylines(paths[up]), layers.polylines(paths[~up])
    return [
        Lines("bumps-up", rising, "plus", 1.8, opacity=opacity, legend="bump with w > 0"),
        Lines("bumps-down", sinking, "minus", 1.8, (6, 4), opacity, legend="bump with w < 0"),
    ]


def panel(name: str, line: Line, drawn: Sequence[Layer], **options: Any) -> Panel:
    """The layers, over the level that the bumps stand on and under the points."""
    zero = Lines("zero", np.array([[BOX[0], 0], [BOX[1], 0]]), "muted", 1)
    size = min(7.0, max(3.0, 7 * (12 / max(len(line.points), 1)) ** 0.3))
    points = Marks("points", line.xy, size=size, handle="curve")
    return Panel(
        name, line.box, [zero, *drawn, points], axes=line.axes, units=line.units, square=False, **options
    )


def frame(scene: Scene, line: Line, panels: Sequence[Panel], **options: Any) -> Frame:
    drawn = Frame(
        panels,
        tools=TOOLS,
        clear={"curve": (), **NO_TABLE},
        own={"curve": line.explicit} if scene.curve is None or scene.curve_window is None else {},
        example=None if scene.curve is None else {"curve": None, **NO_TABLE},
        **options,
    )
    return with_gamma_reset(drawn)


def _height(line: Line) -> float:
    return line.window[3] - line.window[2]
