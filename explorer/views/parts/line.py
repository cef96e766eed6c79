"""The Line: a curve's points as the models see them, and the window onto them."""

import math
from dataclasses import dataclass, field

import numpy as np

from core.constants import Floats, Mask
from explorer.datasets.plane import SQUARE, pairs
from explorer.files.results import Points
from explorer.frame import Box
from explorer.scene import Patch, Scene
from explorer.scene.fields import Point
from explorer.views.parts.words import number

BOX: Box = (*SQUARE[:2], -2.0, 2.0)  # the examples' window; every other has the same width for the models
HEADROOM = 0.2  # above and below the data, as a share of their range: a curve overshoots its points
FEWEST_TO_SPLIT = 8  # of fewer points, none can be spared


@dataclass(frozen=True)
class Line:
    """Two lines are equal when they give the same fits, so a Line serves as the key to its fits."""

    points: tuple[Point, ...]  # in the user's units
    window: Box  # likewise
    axes: tuple[str, str] = field(compare=False)
    held: tuple[int, ...]  # 1 for each point that a fit with a held-out error does not see

    @property
    def units(self) -> Box:
        """(x₀, y₀, sx, 1). Bumps stand on y₀, which is 0 wherever the window holds 0."""
        left, right, bottom, top = self.window
        digits = 1 - round(math.log10(top - bottom))  # A round level is easier to read.
        level = 0.0 if bottom <= 0 <= top else round((bottom + top) / 2, digits)
        return (left + right) / 2, level, (right - left) / (BOX[1] - BOX[0]), 1.0

    @property
    def box(self) -> Box:
        level = self.units[1]
        return BOX[0], BOX[1], self.window[2] - level, self.window[3] - level

    @property
    def xy(self) -> Floats:
        return (pairs(self.points) - self.units[:2]) / self.units[2:]

    @property
    def height(self) -> float:
        return self.window[3] - self.window[2]

    @property
    def is_held(self) -> Mask:
        return np.array(self.held, bool)

    @property
    def explicit(self) -> Patch:
        """Fixes the points, so that neither the axes, the units nor the held-out set follow a dragged one."""
        return {"curve": self.points, "curve_window": self.window, "curve_held": self.held}

    def exported(self, *, holding_out: bool = False) -> Points:
        xy, held = pairs(self.points), self.is_held & holding_out
        xy, test_xy = xy[~held], xy[held]
        return Points(xy, np.zeros(len(xy)), test_xy, np.zeros(len(test_xy)), self.axes, None, self.units)

    def conflict(self) -> str:
        """Why no function passes through all the points, or nothing."""
        first: dict[float, float] = {}
        for seen, (x, y) in zip(self.xy[:, 0].tolist(), self.points, strict=True):
            if first.setdefault(seen, y) != y:
                values = f"{_exactly(first[seen])} and {_exactly(y)}"
                return f"At {self.axes[0]} = {_exactly(x)} there are two values of {self.axes[1]}, {values}"
        return ""

    def rescaling(self) -> str:
        """How the models' coordinates differ from the user's, or nothing."""
        _, level, scale, _ = self.units
        sentences = []
        if not math.isclose(scale, 1):
            sentences.append(f"The bumps measure “{self.axes[0]}” in units of {number(scale)}.")
        if level:
            sentences.append(f"h is measured from {self.axes[1]} = {_exactly(level)}.")
        return " ".join(sentences)


def own_line(scene: Scene) -> Line:
    points = scene.curve.points or ()
    window = scene.curve.window or _around(pairs(points), named=scene.curve.axes is not None)
    x, y = scene.curve.axes or ("", "")
    every = scene.interpolation.curve_held_every
    held = scene.curve.held if is_marked(scene) else held_out_mask(points, every)
    return Line(points, window, (x or "x", y or "y"), held)


def is_marked(scene: Scene) -> bool:
    """Whether the Scene says of each point if it is held out."""
    return scene.curve.points is not None and len(scene.curve.held) == len(scene.curve.points)


def held_out_mask(points: tuple[Point, ...], every: int) -> tuple[int, ...]:
    """One in `every`, from left to right. The two ends stay, so that no fit is tested beyond its points."""
    held = np.zeros(len(points), int)
    if every and len(points) >= FEWEST_TO_SPLIT:
        held[pairs(points)[:, 0].argsort(kind="stable")[1:-1][(every - 1) // 2 :: every]] = 1
    return tuple(held.tolist())


def _around(points: Floats, *, named: bool) -> Box:
    """A table gets a window of its own; nameless points keep the examples' while they fit it."""
    if not len(points) or (not named and (np.abs(points) <= BOX[1::2]).all()):
        return BOX
    (left, bottom), (right, top) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    if bottom == top or min(abs(bottom), abs(top)) <= top - bottom:  # near enough to show the bumps' feet
        bottom, top = min(bottom, 0), max(top, 0)
    return (*_widened(left, right, BOX[1]), *_widened(bottom, top, 1 + 2 * HEADROOM))


def _widened(low: float, high: float, factor: float) -> tuple[float, float]:
    middle = (low + high) / 2
    # float64 must tell the window's pixels apart.
    half = max(((high - low) / 2 or 1) * factor, abs(middle) * 1e-12, 1e-14)
    return middle - half, middle + half


def _exactly(value: float) -> str:
    return f"{value:.12g}".replace("-", "−")
