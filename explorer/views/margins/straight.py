"""Straight lines and their margins, cut to the window."""

from collections.abc import Callable
from typing import Any

import numpy as np

from core import SVM, InputError, Linear, NotSeparable
from core.checks import Floats
from core.margins import ON_MARGIN_TOLERANCE, Line, svm_line
from core.separators import band
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import contours, fits
from explorer.frame import Box, Lines, Marks
from explorer.scene import Scene
from explorer.views.margins.solution import SEPARABLE
from explorer.views.parts import layers, separators, svms
from explorer.views.tab import FrameBuilder, Tab

NO_LINE = "No line separates these classes, so there is no widest one. Move a point, or see Soft margin."
TOO_CLOSE = "The classes all but touch, or lie too far from 0, for float64 to find the widest line."


def hard(scene: Scene) -> fits.Fit[SVM]:
    return fits.svm(plane_of(scene), Linear(), None)


def widest(plane: Plane) -> Line:
    """The hard-margin SVM's line. Raises InputError if there is none, or `jobs.Pending`."""
    try:
        svm = fits.svm(plane, Linear(), None).model
    except NotSeparable:
        raise NotSeparable(NO_LINE) from None
    if not svm.converged:
        raise InputError(TOO_CLOSE)
    return svm_line(svm)


def attempted(frame: FrameBuilder) -> Line | None:
    """The widest line, for a tab that is only about straight lines and leaves the chosen kernel aside."""
    if (kernel := svms.kernel_name(frame.scene, "linear")) != "linear":
        title = svms.KERNELS[kernel].title
        frame.say(f"This tab is only about straight lines. Your kernel, {title}, holds on the others.")
    return frame.attempt(widest, frame.plane)


def margin_lines(line: Line, box: Box) -> Floats:
    """The lines h = −1 and h = +1."""
    return contours.joined(separators.across(line, box, level) for level in (-1, 1))


def margin_band(name: str, line: Line, box: Box, color: str) -> Lines:
    """The area between h = −1 and h = +1."""
    return Lines(name, band(line, separators.corners(box)), color, 0, fill=0.16)


def touching(plane: Plane, line: Line) -> Marks:
    """Rings around the points at which y·h = 1."""
    agreement = plane.y * line.decision_function(plane.X)
    return layers.support_vectors(plane, plane.X[np.abs(agreement - 1) <= ON_MARGIN_TOLERANCE])


def tab(title: str, draw: Callable[[FrameBuilder], None], question: str, **options: Any) -> Tab:
    """Its SVM is exported, but no task may measure it."""
    measured = {"svm": None, **options.pop("measured", {})}
    return Tab(title, draw, SEPARABLE, models={"svm": hard}, measured=measured, question=question, **options)
