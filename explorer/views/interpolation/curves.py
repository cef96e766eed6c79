"""Interpolants of a Line, and what else both 1-D tabs share."""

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
from explorer.frame import Button, Frame, Layer, Lines, Marks, Panel
from explorer.scene import Scene
from explorer.views.interpolation.line import TO_CURVES, need_few_points, too_many
from explorer.views.interpolation.precision import PLAIN_LOOK
from explorer.views.interpolation.widths import with_gamma_reset
from explorer.views.parts.curves import (
    FOOT,
    level,
    line_frame,
    line_panel,
    path,
    point_size,
    samples,
)
from explorer.views.parts.line import Line
from explorer.views.parts.words import number


@dataclass(frozen=True)
class Curve:
    model: Interpolant
    xs: Floats
    h: Floats


def fitted(line: Line, gamma: float, lam: float = 0.0) -> Curve:
    """Raises `jobs.Pending` while a worker is at it."""
    need_few_points(line)
    if not lam and (conflict := line.conflict()):
        raise InputError(f"{conflict}: no curve meets both, so λ must be above 0.")
    quick = cached(_curve)(line, gamma, lam, fits.PATIENCE)
    return jobs.result(_curve, line, gamma, lam, fits.LONG_PATIENCE) if quick.model.out_of_time else quick


def _curve(line: Line, gamma: float, lam: float, patience: float) -> Curve:
    x, y = line.xy.T
    model = interpolate(x, y, gamma, lam=lam, patience=patience)
    xs = samples(x)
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
    if gap < FOOT * line.height:
        return drawn, "Plain float64 draws the same curve."
    return drawn, f"Plain float64 is off by up to {number(gap, 2)}."


def sum_line(line: Line, curve: Curve, legend: str) -> Lines:
    opacity = 1 if curve.model.trusted else 0.35
    return Lines("curve", path(line, curve.xs, curve.h), "network", 4, opacity=opacity, legend=legend)


def panel(name: str, line: Line, drawn: Sequence[Layer], **options: Any) -> Panel:
    """The layers, over the level that the bumps stand on and under the points."""
    points = Marks("points", line.xy, size=point_size(line), handle="curve")
    return line_panel(name, line, [level("zero", 0), *drawn, points], **options)


def frame(
    scene: Scene, line: Line, panels: Sequence[Panel], actions: Sequence[Button] = (), **options: Any
) -> Frame:
    actions = [TO_CURVES] if too_many(line) else actions
    onward = {"compare": "curves"} if scene.curve is not None and scene.points is None else {}
    return with_gamma_reset(line_frame(scene, line, panels, actions=actions, onward=onward, **options))
