"""Built-in data sets on [−1,1]², their true boundaries, and the error of a model on unseen points.

A data set is two functions of the plane: a signal, whose sign is the label, and a density, which says
where points fall. Samples and E_out both come from these two, so they cannot disagree.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from core import checks
from core.backend import compiled_in
from core.checks import Floats, Ints, frozen
from core.errors import InputError
from core.model import Model

Places = tuple[tuple[float, float], ...]

# Three blobs of each class, and the standard deviation of each.
PLUS_BLOBS = ((-0.6, 0.55), (0.65, 0.5), (-0.05, -0.62))
MINUS_BLOBS = ((0.02, 0.25), (-0.65, -0.3), (0.62, -0.4))
BLOB_SPREAD = 0.12
# Three clusters that anyone can see. Two lie near enough for one center to get stuck between them.
THREE_BLOBS = ((-0.55, 0.45), (0.55, 0.2), (-0.3, -0.5))
THREE_SPREAD = 0.15
INNER_RING, OUTER_RING = 0.3, 0.75
MOON_RADIUS = 0.55
# Standard deviation of the points across a ring or a moon.
BAND_SPREAD = 0.07
# Radians that a spiral's arm turns through for each unit of radius.
SPIRAL_TWIST = 2.5 * math.pi
# The pinwheel's blades: how many, the radians that each bends through, and its spread in radians.
BLADES, BLADE_TWIST, BLADE_SPREAD = 3, 2.6, 0.33

# Multiples of the golden ratio fill [0, 1) evenly, however many of them are taken.
GOLDEN = (math.sqrt(5) - 1) / 2
# Cell midpoints on which E_out is scored. Multiples of 4 put the checkerboard's edges between cells, and
# unequal counts keep a diagonal boundary from running along a row of midpoints.
LATTICE_XS = frozen((np.arange(160) + 0.5) / 80 - 1)
LATTICE_YS = frozen((np.arange(148) + 0.5) / 74 - 1)


@dataclass(frozen=True)
class Generator:
    """`signal(x1, x2, seed)` labels the plane. `density(x1, x2)` is at most 1, and None means uniform."""

    signal: Callable[[Floats, Floats, int], Floats]
    density: Callable[[Floats, Floats], Floats] | None = None


def _line(x1: Floats, x2: Floats, seed: int) -> Floats:
    """A random line that passes near the middle, so that both classes have room."""
    turn, shift = np.random.default_rng([seed, 1]).random(2)
    return math.cos(2 * math.pi * turn) * x1 + math.sin(2 * math.pi * turn) * x2 + shift - 0.5


def _two_shapes(distances: Callable[[Floats, Floats], tuple[Floats, Floats]], spread: float) -> Generator:
    """Points scattered around a +1 shape and a −1 shape, and labelled by the nearer of the two."""

    def signal(x1: Floats, x2: Floats, seed: int) -> Floats:
        plus, minus = distances(x1, x2)
        return minus - plus

    def density(x1: Floats, x2: Floats) -> Floats:
        return np.exp(-0.5 * (np.minimum(*distances(x1, x2)) / spread) ** 2)

    return Generator(signal, density)


def _blobs(plus: Places, minus: Places, spread: float) -> Generator:
    def nearest(blobs: Places, x1: Floats, x2: Floats) -> Floats:
        return np.sqrt(np.min([(x1 - a) ** 2 + (x2 - b) ** 2 for a, b in blobs], axis=0))

    return _two_shapes(lambda x1, x2: (nearest(plus, x1, x2), nearest(minus, x1, x2)), spread)


def _rings(x1: Floats, x2: Floats) -> Floats:
    """Thinner further out, so that the longer ring gets no more points than the shorter."""
    radius = np.hypot(x1, x2)
    distance = np.minimum(np.abs(radius - INNER_RING), np.abs(radius - OUTER_RING))
    return np.exp(-0.5 * (distance / BAND_SPREAD) ** 2) * INNER_RING / np.maximum(radius, INNER_RING)


def _to_moons(x1: Floats, x2: Floats) -> tuple[Floats, Floats]:
    def to_arch(u: Floats, v: Floats) -> Floats:
        u, v = u + MOON_RADIUS / 2, v + MOON_RADIUS / 4
        return np.where(v >= 0, np.abs(np.hypot(u, v) - MOON_RADIUS), np.hypot(np.abs(u) - MOON_RADIUS, v))

    return to_arch(x1, x2), to_arch(-x1, -x2)


def _spirals(x1: Floats, x2: Floats, seed: int = 0) -> Floats:
    return np.cos(SPIRAL_TWIST * np.hypot(x1, x2) - np.arctan2(x2, x1))


def _spiral_arms(x1: Floats, x2: Floats) -> Floats:
    """Crowded on the crest of each arm, and clear of the middle, where the arms meet."""
    return _spirals(x1, x2) ** 8 * np.exp(-(((np.hypot(x1, x2) - 0.54) / 0.42) ** 16))


GENERATORS: dict[str, Generator] = {
    "wave": Generator(lambda x1, x2, seed: x2 - x1 + 0.25 * np.sin(np.pi * x1)),
    "line": Generator(_line),
    "blobs": _blobs(PLUS_BLOBS, MINUS_BLOBS, BLOB_SPREAD),
    "three-blobs": _blobs(THREE_BLOBS[:2], THREE_BLOBS[2:], THREE_SPREAD),
    "xor": Generator(lambda x1, x2, seed: x1 * x2),
    "circles": Generator(lambda x1, x2, seed: (INNER_RING + OUTER_RING) / 2 - np.hypot(x1, x2), _rings),
    "moons": _two_shapes(_to_moons, BAND_SPREAD),
    "spirals": Generator(_spirals, _spiral_arms),
    "checkerboard": Generator(lambda x1, x2, seed: np.sin(2 * np.pi * x1) * np.sin(2 * np.pi * x2)),
}


@dataclass(frozen=True)
class Target(Model):
    """The function that labels a built-in data set, before any noise."""

    name: str
    seed: int

    def decision_function(self, X: ArrayLike) -> Floats:
        x1, x2 = checks.points(X, d=2).T
        return GENERATORS[self.name].signal(x1, x2, self.seed)

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        xs, ys = checks.grid_axes(xs, ys)
        return GENERATORS[self.name].signal(xs[None, :], ys[:, None], self.seed)


def target(name: str, seed: int = 0) -> Target:
    """The true boundary of a data set, as a model. Only that of `line` depends on the seed."""
    if not isinstance(name, str) or name not in GENERATORS:
        raise InputError(f"name must be one of {', '.join(GENERATORS)}, not {name!r}.")
    return Target(name, checks.count(seed, "seed", least=0))


def sample(name: str, N: int, noise: float = 0.0, seed: int = 0) -> tuple[Floats, Floats]:
    """N independent points X, and their labels y, of which the share `noise` is flipped.

    Raising N keeps the earlier points and labels. Raising `noise` keeps the places and the earlier flips.
    To allow both, the number of flips may miss N × noise by a few.
    """
    truth, N, noise = target(name, seed), checks.count(N, "N", least=0), _share(noise)
    rng = np.random.default_rng(truth.seed)
    flipped = (rng.random() + GOLDEN * np.arange(N)) % 1 < noise
    X = _scatter(GENERATORS[name], N, rng)
    return X, np.where((truth.decision_function(X) >= 0) != flipped, 1.0, -1.0)


def pinwheel(N: int, noise: float = 0.0, seed: int = 0) -> tuple[Floats, Ints]:
    """N points on three bent blades, and each one's blade: 0, 1 or 2, but a wrong one for the share `noise`.

    Raising N keeps the earlier points.
    """
    N, noise = checks.count(N, "N", least=0), _share(noise)
    rng = np.random.default_rng(checks.count(seed, "seed", least=0))
    along, wrong, *across = rng.random((N, 5)).T
    blades, radius = np.arange(N) % BLADES, np.sqrt(0.02 + 0.98 * along)
    bell = 2 * (sum(across) - 1.5)  # Three uniform draws add up to nearly a normal one.
    angle = 2 * np.pi * blades / BLADES + BLADE_TWIST * radius + BLADE_SPREAD * bell
    X = radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    return X, (blades + (wrong < noise) + (wrong < noise / 2)) % BLADES


def out_of_sample_error(model: Model, name: str, seed: int = 0, noise: float = 0.0) -> float:
    """E_out: the chance that the model mislabels a fresh point of `sample`, flipped labels included."""
    noise = _share(noise)
    signal = np.ascontiguousarray(model.on_grid(LATTICE_XS, LATTICE_YS), dtype=np.float64)
    wrong = min(wrong_mass(signal.reshape(-1), _signed_masses(target(name, seed))), 1.0)
    return noise + (1 - 2 * noise) * wrong


def _share(noise: float) -> float:
    if (share := checks.positive(noise, "noise", zero=True)) > 1:
        raise InputError(f"noise must be a share between 0 and 1, not {noise!r}.")
    return share


def _scatter(generator: Generator, N: int, rng: np.random.Generator) -> Floats:
    """Rejection sampling. Candidates come from one stream, so the first points do not depend on N."""
    if generator.density is None:
        return rng.uniform(-1, 1, (N, 2))
    X = np.empty((0, 2))
    while len(X) < N:
        draws = rng.random((5 * N, 3))
        places = 2 * draws[:, :2] - 1
        X = np.vstack([X, places[draws[:, 2] < generator.density(places[:, 0], places[:, 1])]])
    return X[:N].copy()


@lru_cache(maxsize=len(GENERATORS))
def _masses(name: str) -> Floats:
    """The chance that a point falls in each cell of the lattice."""
    x1, x2 = np.meshgrid(LATTICE_XS, LATTICE_YS)
    density = GENERATORS[name].density
    masses = np.ones_like(x1) if density is None else density(x1, x2)
    return frozen(masses / masses.sum())


@lru_cache(maxsize=32)
def _signed_masses(truth: Target) -> Floats:
    """Each cell's chance times its label."""
    masses = _masses(truth.name)
    return frozen(np.where(truth.on_grid(LATTICE_XS, LATTICE_YS) >= 0, masses, -masses).reshape(-1))


@compiled_in("sums")
def wrong_mass(signal: Floats, signed_masses: Floats) -> float:
    return float(np.abs(signed_masses) @ ((signal >= 0) != (signed_masses > 0)))
