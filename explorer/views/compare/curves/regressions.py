"""The two regressions of a Line, and the settings that suit its units."""

import math
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from core import SVR, Gaussian, InputError, Network, fit_network, fit_svr, lloyd
from core.checks import Floats
from explorer.compute import jobs
from explorer.compute.cache import cached
from explorer.datasets.plane import pairs
from explorer.scene import Scene
from explorer.views.parts.curves import need_points, samples
from explorer.views.parts.line import BOX, Line, held_out_mask, own_line

M = TypeVar("M", Network, SVR)

# A fading wave, with noise.
EXAMPLE = (
    (-0.99, 1.09), (-0.97, 1.12), (-0.92, 1.08), (-0.91, 0.99), (-0.86, 0.84), (-0.83, 0.51), (-0.79, 0.23),
    (-0.77, 0.19), (-0.72, -0.36), (-0.69, -0.06), (-0.65, -0.67), (-0.63, -0.88), (-0.59, -0.35),
    (-0.55, -0.94), (-0.51, -1.25), (-0.49, -0.69), (-0.45, -1.18), (-0.41, -0.91), (-0.40, -1.28),
    (-0.35, -1.12), (-0.32, -1.34), (-0.28, -1.28), (-0.25, -1.00), (-0.23, -0.75), (-0.19, -0.40),
    (-0.15, 0.08), (-0.12, -0.46), (-0.07, 0.16), (-0.05, -0.07), (-0.02, 0.16), (0.02, 0.07), (0.05, 0.22),
    (0.10, 0.50), (0.12, 0.49), (0.15, 0.79), (0.20, 0.74), (0.22, 1.15), (0.26, 0.95), (0.29, 0.95),
    (0.32, 1.12), (0.36, 0.93), (0.40, 0.74), (0.42, 0.68), (0.46, 0.56), (0.49, 0.69), (0.52, 0.53),
    (0.55, 0.32), (0.60, 0.21), (0.64, -0.18), (0.66, -0.05), (0.70, -0.58), (0.72, -0.08), (0.77, -0.48),
    (0.80, -0.52), (0.84, -0.52), (0.86, -0.67), (0.90, -0.75), (0.93, -0.48), (0.98, -0.68), (1.00, -0.87),
)  # fmt: skip
TUBES = (0.02, 0.08)  # of the points' range: a narrower tube cannot be seen, and a wider one blurs the shape


@dataclass(frozen=True, eq=False)
class Fit(Generic[M]):
    model: M
    xs: Floats
    h: Floats
    # Root mean square misses, in the units of y.
    training_error: float
    test_error: float | None


def points_of(scene: Scene) -> Line:
    if scene.curve.points is None:
        return Line(EXAMPLE, BOX, ("x", "y"), held_out_mask(EXAMPLE, scene.interpolation.curve_held_every))
    return own_line(scene)


def training(line: Line) -> tuple[Floats, Floats]:
    x, y = line.xy[~line.is_held].T
    return x, y


def default_tube_settings(line: Line) -> tuple[float, float]:
    """A C as large as the points' range, and an ε of about their noise: the usual step between neighbours."""
    x, y = training(line)
    if not len(y) or (spread := float(np.ptp(y))) < 1e-6 * line.height:
        return _round(line.height), _round(line.height / 20)
    step = np.median(np.abs(np.diff(y[x.argsort(kind="stable")])))
    return _round(spread), _round(spread * np.clip(step / spread, *TUBES))


def _round(value: float) -> float:
    return float(f"{value:.1g}")


def tube_settings(scene: Scene, line: Line) -> tuple[float, float]:
    """C and ε."""
    C, epsilon = default_tube_settings(line)
    return scene.curve.C or C, epsilon if scene.curve.epsilon is None else scene.curve.epsilon


def network_of(scene: Scene) -> Fit[Network]:
    line = _with_training_points(scene)
    settled = _lloyds_centers(line, scene.compare.K_curve)
    dragged = (pairs(scene.curve.centers[: len(settled)])[:, 0] - line.units[0]) / line.units[2]
    return _network(line, (*dragged.tolist(), *settled[len(dragged) :]), scene.compare.gamma_curve)


def svr_of(scene: Scene) -> Fit[SVR]:
    """Raises `jobs.Pending` while a worker is at it."""
    line = _with_training_points(scene)
    return jobs.result(_svr, line, scene.compare.gamma_curve, *tube_settings(scene, line), inline=True)


def _with_training_points(scene: Scene) -> Line:
    need_points(line := points_of(scene))
    if all(line.held):
        raise InputError("Every point is held out, so there is nothing to fit. Place a point.")
    return line


@cached
def _lloyds_centers(line: Line, K: int) -> tuple[float, ...]:
    """From starts spread evenly among the points' places, so that nothing is left to chance."""
    x = training(line)[0]
    places = np.unique(x)
    starts = [part[len(part) // 2] for part in np.array_split(places, min(K, len(places)))]
    return tuple(lloyd(x, len(starts), init=np.array(starts)[:, None]).centers[:, 0].tolist())


@cached
def _network(line: Line, centers: tuple[float, ...], gamma: float) -> Fit[Network]:
    model = fit_network(*training(line), centers, gamma)
    return _scored(line, model, model.centers)


def _svr(line: Line, gamma: float, C: float, epsilon: float) -> Fit[SVR]:
    model = fit_svr(*training(line), Gaussian(gamma), C, epsilon)
    return _scored(line, model, model.support_vectors)


def _scored(line: Line, model: M, centers: Floats) -> Fit[M]:
    (x, y), held, xs = line.xy.T, line.is_held, samples(centers[:, 0])
    squares = (model.decision_function(x) - y) ** 2
    held_out = math.sqrt(squares[held].mean()) if held.any() else None
    return Fit(model, xs, model.decision_function(xs), math.sqrt(squares[~held].mean()), held_out)
