"""The layers of the two panels, from the back to the front."""

import numpy as np

from core import SVR, Network
from core.checks import Floats
from explorer.frame import Layer, Lines, Marks, Shape
from explorer.views.compare.curves.regressions import Fit
from explorer.views.parts import layers
from explorer.views.parts.curves import bumps, level, path, point_size
from explorer.views.parts.line import Line

HELD_OUT: tuple[Shape, str] = ("square", "truth")
TUBE = "tube, ±ε"
MARGIN = 0.04  # of the window's height: the handle of a bump that leaves the picture stays this far inside
CROWD = 300  # points, above which they fade and the curves go over them


def network_layers(line: Line, fit: Fit[Network] | None) -> list[Layer]:
    if not fit:
        return _points(line)
    model = fit.model
    parts = [level("bias", model.bias, "bias, b"), *bumps(line, model, model.bias)]
    total = Lines("network-curve", path(line, fit.xs, fit.h), "network", 4, legend="their sum")
    handles = layers.centers(tops(line, model), handle="curve_centers", legend="", size=7)
    return [*_stacked(line, [*parts, total], _points(line)), handles]


def svr_layers(line: Line, fit: Fit[SVR] | None) -> list[Layer]:
    if not fit:
        return _points(line)
    model = fit.model
    top, bottom = (path(line, fit.xs, fit.h + side * model.epsilon) for side in (1, -1))
    tube = Lines("tube", np.vstack([top, bottom[::-1]]), "svm", 0.8, fill=0.12, legend=TUBE)
    key = Lines("key-tube", top[:0], "svm", 11, (99,), opacity=0.3, legend=TUBE)
    curve = Lines("svr-curve", path(line, fit.xs, fit.h), "svm", 3, opacity=1 if model.converged else 0.35)
    rings = Marks(
        "support-vectors",
        line.xy[~line.is_held][model.support],
        colors=("svm",),
        size=1.5 * _size(line) + 2,
        hollow=True,
        opacity=_opacity(line) ** 2,
        legend="support vector",
    )
    return _stacked(line, [tube, key, curve], [rings, *_points(line)])


def tops(line: Line, model: Network) -> Floats:
    """Where each bump is taken hold of."""
    margin = MARGIN * line.height
    heights = (model.bias + model.weights).clip(line.box[2] + margin, line.box[3] - margin)
    return np.column_stack([model.centers, heights])


def _stacked(line: Line, lines: list[Layer], marks: list[Layer]) -> list[Layer]:
    return marks + lines if len(line.points) > CROWD else lines + marks


def _points(line: Line) -> list[Layer]:
    (shape, color), style = HELD_OUT, line.is_held.astype(np.int32)
    points = Marks(
        "points",
        line.xy,
        ("circle", shape),
        ("ink", color),
        style,
        _size(line),
        opacity=_opacity(line),
        handle="curve",
    )
    key = Marks(
        "held-out",
        line.xy[line.is_held],
        (shape,),
        (color,),
        size=_size(line) + 1,
        opacity=0,
        legend="held out",
    )
    return [points, key] if style.any() else [points]


def _size(line: Line) -> float:
    return max(1.6, 0.8 * point_size(line))


def _opacity(line: Line) -> float:
    return 0.55 if len(line.points) > CROWD else 1
