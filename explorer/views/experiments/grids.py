"""The settings that maps and curves try: as typed, or else round numbers, evenly spaced on a log scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from explorer.compute.cache import cached
from explorer.datasets.plane import Plane
from explorer.fitting import starts
from explorer.scene import Patch, Scene
from explorer.scene.fields import MAX_DEGREE
from explorer.scene.lists import read_list
from explorer.views.experiments import plot
from explorer.views.parts import controls, layers
from explorer.views.parts.words import number

GAMMAS = (0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150)
CS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4)
KS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 20, 23, 27, 31, 36, 42, 50)
NS = (10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 2000, 5000)
LISTS = {"gamma": "grid_widths", "C": "grid_C", "K": "grid_K", "degree": "grid_degree"}  # the typed ones


@dataclass(frozen=True)
class Axis:
    """The values of one setting, in the order in which they are drawn."""

    field: str  # of the Scene; empty for the setting that the linear kernel lacks
    values: Sequence[float]
    as_sigma: bool = False  # they are γ, and are written as σ

    @property
    def symbol(self) -> str:
        return symbol(self.field, as_sigma=self.as_sigma)

    @property
    def ticks(self) -> plot.Ticks:
        """Every third of a long list, which for γ and C is a round number."""
        words = [number(self.written(value)) for value in self.values]
        count, longest = len(words), max(map(len, words))
        step = 1 if count * max(longest, 3) <= 40 else 3 if count * longest <= 120 else 6
        return list(zip(layers.middles(count), words, strict=True))[::step] if self.field else []

    def place(self, setting: float) -> float | None:
        """Where it stands among the values, on a log scale between them. None if it is beyond them."""
        value, *values = map(self.written, (setting, *self.values))
        places, finite = layers.middles(len(values)), [each for each in values if math.isfinite(each)]
        if value in values:
            return float(places[values.index(value)])
        if not finite or not finite[0] < value < finite[-1]:
            return None
        return float(np.interp(np.log(value), np.log(finite), places[: len(finite)]))

    def words(self, value: float) -> str:
        return f"{self.symbol} = {number(self.written(value), 4)}"

    def written(self, value: float) -> float:
        return sigma(value) if self.as_sigma else value


def symbol(field: str, *, as_sigma: bool) -> str:
    return {"gamma": "σ" if as_sigma else "γ", "subset": "N"}.get(field, field)


def words(axes: Sequence[Axis], values: Sequence[float]) -> str:
    return ", ".join(axis.words(value) for axis, value in zip(axes, values, strict=True) if axis.field)


def patches(axes: Sequence[Axis]) -> list[Patch]:
    """One for each cell. A Scene's C is None for the hard margin."""
    choices = [
        [(axis.field, None if math.isinf(at) else at) for at in axis.values] for axis in axes if axis.field
    ]
    return list(map(dict, product(*choices)))


def sigma(gamma: float) -> float:
    return float(f"{(2 * gamma) ** -0.5:.12g}")


def axis(scene: Scene, plane: Plane, field: str) -> Axis:
    if not field:
        return Axis(field, (1,))
    typed = read_list(scene[LISTS[field]], whole=field in ("K", "degree"))
    if field != "gamma" or scene.experiments.grid_in == "gamma":
        return Axis(field, typed or _usual(plane, field))
    gammas = [float(f"{1 / (2 * each**2):.15g}") for each in typed]
    return Axis(field, gammas or _usual(plane, field)[::-1], as_sigma=True)


def _usual(plane: Plane, field: str) -> Sequence[float]:
    N = len(plane.points)
    if field == "gamma":
        return gamma_values(N, controls.gamma_scale(plane))
    if field == "degree":
        return tuple(range(1, MAX_DEGREE + 1))
    return c_values(N) if field == "C" else k_values(N, _distinct(plane)) or (1,)


@cached
def _distinct(plane: Plane) -> int:
    return len(starts.distinct_points(plane))


def gamma_values(N: int, scale: float = 1.0) -> tuple[float, ...]:
    """`scale` is 1 on the lecture's square."""
    return tuple(float(f"{gamma * scale:.2g}") for gamma in _thinned(GAMMAS, 1.5, N))


def c_values(N: int) -> tuple[float, ...]:
    return _thinned(CS, 100, N)


def k_values(N: int, distinct: int = KS[-1]) -> tuple[int, ...]:
    return tuple(int(K) for K in _thinned(KS, 9, N) if distinct >= K)


def _thinned(values: tuple[float, ...], default: float, N: int) -> tuple[float, ...]:
    """Fewer values where each fit is slow, with the app's default still among them."""
    stride = 1 if N <= 500 else 2 if N <= 2000 else 4
    return values[values.index(default) % stride :: stride]
