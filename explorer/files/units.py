"""A γ that suits the user's units, and the switch between those units and standardised ones."""

import numpy as np

from core.checks import Floats
from explorer.datasets.plane import plane_of
from explorer.scene import DEFAULT, Patch, Scene
from explorer.scene.fields import MAX_GAMMA, MIN_GAMMA

LOPSIDED = 10  # the ratio of two spreads at which one gives 99% of each squared distance


def suitable_gamma(points: Floats) -> float:
    """1 / the points' total variance. On the lecture's square, that is the lecture's 1.5."""
    if not len(points) or not np.ptp(points, axis=0).any():
        return DEFAULT.gamma
    return tidy_gamma(1 / max(float(points.var(axis=0).sum()), 1 / MAX_GAMMA), digits=2)


def tidy_gamma(gamma: float, digits: int = 3) -> float:
    return min(max(float(f"{gamma:.{digits}g}"), MIN_GAMMA), MAX_GAMMA)


def is_lopsided(scene: Scene) -> bool:
    points = plane_of(scene).points
    return len(points) > 1 and bool(points.std(axis=0).max() > LOPSIDED * points.std(axis=0).min() > 0)


def standardising(scene: Scene, on: bool) -> Patch:
    """Turn the switch, and keep the bumps as wide as they were beside the points' spread."""
    patch = {"standardise": on, "window": None, "moments": None}
    before, after = (suitable_gamma(plane_of(each).points) for each in (scene, scene.edited(patch)))
    return patch | {"gamma": tidy_gamma(scene.gamma * after / before)}
