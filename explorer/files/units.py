"""A γ that suits the user's units, and the switch between those units and standardised ones."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.checks import Floats
from explorer.datasets.plane import pairs, plane_of
from explorer.scene import DEFAULT, Patch, Scene
from explorer.scene.fields import MAX_GAMMA, MIN_GAMMA

LOPSIDED_RATIO = 10  # the ratio of two spreads at which one gives 99% of each squared distance
LOPSIDED = "One axis spreads so much wider that the other hardly counts."
STRAY_DISTANCE = 20  # from the median, in interquartile ranges
STRAY_SHARE, STRAY_COUNT = 0.05, 3  # more distant points than both are a cluster of their own


def is_stray(points: Floats) -> NDArray[np.bool_]:
    """The few points that lie so far from the rest that they alone would set the scale."""
    low, median, high = np.percentile(points, [25, 50, 75], axis=0) if len(points) else np.zeros((3, 2))
    far = ((np.abs(points - median) > STRAY_DISTANCE * (high - low)) & (high > low)).any(axis=1)
    return far & (far.sum() <= max(STRAY_COUNT, STRAY_SHARE * len(points)))


def suitable_gamma(points: Floats) -> float:
    """1 / the total variance without strays. On the lecture's square, that is the lecture's 1.5."""
    points = points[~is_stray(points)]
    if not len(points) or not np.ptp(points, axis=0).any():
        return DEFAULT.models.gamma
    return tidy_gamma(1 / max(float(points.var(axis=0).sum()), 1 / MAX_GAMMA), digits=2)


def tidy_gamma(gamma: float, digits: int = 3) -> float:
    return min(max(float(f"{gamma:.{digits}g}"), MIN_GAMMA), MAX_GAMMA)


def is_lopsided(scene: Scene) -> bool:
    points = plane_of(scene).points
    points = points[~is_stray(points)]
    return len(points) > 1 and bool(points.std(axis=0).max() > LOPSIDED_RATIO * points.std(axis=0).min() > 0)


def framing(scene: Scene) -> Patch:
    """A fresh window and fresh units: left to the Plane, unless strays would set them.

    The window holds the test points too.
    """
    fresh = {"window": None, "zoom": None, "moments": None}
    points = pairs(scene.sample.points or ())
    if not len(points) or not ((stray := is_stray(points)).any() or scene.sample.test_points):
        return fresh
    typical = scene.edited(fresh | {"points": points[~stray], "labels": ()})
    moments = plane_of(typical).explicit.get("moments")
    shown = np.vstack([points, pairs(scene.sample.test_points)])
    shown = shown[~is_stray(shown)]
    corners = typical.edited({"moments": moments, "points": np.array([shown.min(axis=0), shown.max(axis=0)])})
    return fresh | {"moments": moments, "window": plane_of(corners).explicit["window"]}


def with_window_and_gamma(patch: Patch) -> dict[str, Any]:
    """A patch of new points, with the window, the units and the γ that suit them."""
    framed = {**patch, **framing(DEFAULT.edited(patch))}
    return framed | {"gamma": suitable_gamma(plane_of(DEFAULT.edited(framed)).points)}


def standardising(scene: Scene, on: bool) -> Patch:
    """Turn the switch, and keep the bumps as wide as they were beside the points' spread."""
    patch = {"standardise": on, **framing(scene.edited({"standardise": on}))}
    before, after = (suitable_gamma(plane_of(each).points) for each in (scene, scene.edited(patch)))
    return patch | {"gamma": tidy_gamma(scene.models.gamma * after / before)}
