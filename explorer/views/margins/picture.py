"""An SVM on the plane: its two sides, its boundary, and its margins, the ±1 contours of its signal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from core import SVM
from core.checks import Floats
from core.streets import is_flat
from explorer import contours
from explorer.fits import Fit
from explorer.frame import Box, Field, Frame, Layer, Lines, Panel, Text
from explorer.plane import Plane
from explorer.views.parts import controls
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number

MARGIN_DASH = (6.0, 5.0)
FLAT = "No line helps here, so the SVM has chosen w = 0: it has no boundary."


def frame(plane: Plane, remarks: Remarks, panels: Sequence[Panel], **options: Any) -> Frame:
    """A Frame whose points can be edited."""
    usual: dict[str, Any] = {
        "tools": controls.point_tools(plane),
        "clear": controls.CLEAR,
        "own": controls.own_points(plane),
        "notes": remarks.notes,
        "pending": remarks.pending,
    }
    return Frame(panels, **usual | options)


def sides(signal: Floats) -> Field:
    """Each class's side, paler between the margins."""
    side = (signal > 0).view(np.int8) - (signal < 0)
    beyond = (signal >= 1).view(np.int8) - (signal <= -1)
    return Field("regions", np.float32(0.3) * side + np.float32(0.7) * beyond, opacity=0.2)


def contour(box: Box, signal: Floats, *levels: float) -> Floats:
    return contours.trace(*contours.grid(box), signal, *levels)


def margins(box: Box, signal: Floats) -> Lines:
    return Lines(
        "svm-margins", contour(box, signal, -1, 1), "svm", 1.5, MARGIN_DASH, legend="margins, h = ±1"
    )


def street(box: Box, fit: Fit[SVM] | None, remarks: Remarks) -> list[Layer]:
    if fit is None:
        return []
    if is_flat(fit.model):
        remarks.say(FLAT)
        return []
    opacity = 1 if fit.model.converged else 0.4
    boundary = Lines("svm-boundary", fit.boundary, "svm", 3, opacity=opacity)
    return [sides(fit.signal), margins(box, fit.signal), boundary]


def unnamed(drawn: Sequence[Layer]) -> list[Layer]:
    """For a layout with no room for a legend."""
    return [layer if isinstance(layer, Text) else replace(layer, legend="") for layer in drawn]


def telling(fit: Fit[SVM]) -> bool:
    """Whether a caption may speak of this fit's boundary and margins."""
    return fit.model.converged and not is_flat(fit.model)


def width(svm: SVM) -> str:
    return "∞" if is_flat(svm) or not svm.norm else number(2 / svm.norm)


def vector(values: Floats) -> str:
    return f"({', '.join(map(number, values))})"


def units(plane: Plane) -> str:
    """A warning that w is not in the axes' units, or nothing."""
    return "" if plane.units[2:] == (1, 1) else "Lengths, w and b are in standardised units."
