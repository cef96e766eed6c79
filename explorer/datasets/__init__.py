"""The built-in data sets."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from core.checks import Floats
from core.samples import pinwheel, sample
from explorer.compute.cache import cached
from explorer.datasets import irises
from explorer.datasets.table_points import take
from explorer.scene import DEFAULT, Patch, Scene
from explorer.scene.data import DataName
from explorer.scene.fields import CLASS_CODES

DEFAULT_N = 100
DECIMALS = 4  # finer than a pixel, and short enough for several hundred points to fit a link
IRIS_HELD_OUT = 50
PINWHEEL_HELD_OUT = 150  # few enough to fit a link
EDGE = 1.15  # of the window on a generator's [−1, 1]², with room for a mark
MAX_SHARE_OUTSIDE = 0.05  # of points that still count as a generator's: a few are typing errors
SIGNS = ("−1", "+1")
LETTERS = tuple("ABCDEF")  # the names of more classes than two


@dataclass(frozen=True)
class DataSet:
    title: str
    about: str
    generator: str | None = None  # its name in `core.samples`
    noise: float = 0.0
    axes: tuple[str, str] = ("x₁", "x₂")
    classes: tuple[str, ...] = SIGNS


DATA_SETS: dict[DataName, DataSet] = {
    "wave": DataSet("Wave", "Two classes on either side of a wavy line", "wave"),
    "noisy-wave": DataSet("Noisy wave", "The wave, with one label in ten flipped", "wave", noise=0.1),
    "line": DataSet("Straight line", "Two classes on either side of a random straight line", "line"),
    "blobs": DataSet("Blobs", "Six clumps, three of each class", "blobs"),
    "three-blobs": DataSet("Three blobs", "Three clumps that anyone can see", "three-blobs"),
    "xor": DataSet("XOR", "Exclusive or: opposite corners share a class", "xor"),
    "circles": DataSet("Circles", "One class in a ring around the other", "circles"),
    "moons": DataSet("Moons", "Two half circles that hook into each other", "moons"),
    "spirals": DataSet("Spirals", "Two arms that wind around each other", "spirals"),
    "checkerboard": DataSet("Checkerboard", "Sixteen squares of alternating class", "checkerboard"),
    "pinwheel": DataSet("Pinwheel", "Three classes on three bent blades", classes=LETTERS[:3]),
    "iris": DataSet(
        "Iris flowers",
        "Real data: the petals of 150 flowers",
        axes=("petal length (cm)", "petal width (cm)"),
        classes=("other species", "versicolor"),
    ),
    "irises": DataSet(
        "Three irises",
        "Real data: four measurements of 150 flowers, by Edgar Anderson",
        axes=irises.COLUMNS[2:],
        classes=irises.SPECIES,
    ),
    "blank": DataSet("Blank board", "Place your own points"),
    "file": DataSet("Your own points", "Those that you opened or placed"),
}


class Recipe(NamedTuple):
    name: DataName
    N: int
    noise: float
    seed: int


def recipe_of(scene: Scene) -> Recipe:
    """With the gaps filled in. Points that have left their generator are the user's own."""
    name = scene.data.name or ("wave" if scene.sample.points is None else "file")
    if scene.sample.points and DATA_SETS[name].generator and _off_the_square(scene.sample.points):
        name = "file"
    N = DEFAULT_N if scene.data.N is None else scene.data.N
    noise = DATA_SETS[name].noise if scene.data.noise is None else scene.data.noise
    seed = scene.data.seed if scene.sample.sample_seed is None else scene.sample.sample_seed
    return Recipe(name, N, noise, seed)


def _off_the_square(points: Sequence[tuple[float, float]]) -> bool:
    some = points[:: 1 + len(points) // DEFAULT_N]
    outside = [x for x, y in some if not (-EDGE <= x <= EDGE and -EDGE <= y <= EDGE)]
    return len(outside) > MAX_SHARE_OUTSIDE * len(some)


def is_sampled(name: DataName) -> bool:
    """Whether a recipe's N and noise count."""
    return name == "pinwheel" or DATA_SETS[name].generator is not None


def leaving_file(scene: Scene) -> Patch:
    """γ follows the units, so one chosen for a file would be meaningless on other points."""
    return {"gamma": DEFAULT.models.gamma} if scene.data.columns or recipe_of(scene).name == "file" else {}


@cached
def rows(recipe: Recipe) -> tuple[Floats, Floats]:
    """The board's rows and the held-out rows, each (x₁, x₂, label)."""
    name, N, noise, seed = recipe
    none = np.empty((0, 3))
    if name == "iris":
        petals = np.loadtxt(Path(__file__).with_name("iris.txt")).reshape(2, -1).T / 10
        flowers = np.column_stack([petals, np.repeat([-1, 1, -1], len(petals) // 3)])
        shuffled = np.random.default_rng(seed).permutation(flowers)
        return shuffled[IRIS_HELD_OUT:], shuffled[:IRIS_HELD_OUT]
    if name == "irises":
        taken = take(irises.table(), irises.first_choice(seed))
        board = np.column_stack([taken.points, taken.labels])
        return board, np.column_stack([taken.test_points, taken.test_labels])
    if name == "pinwheel":
        X, blades = pinwheel(PINWHEEL_HELD_OUT + N, noise, seed)
        drawn = np.column_stack([X.round(DECIMALS), np.take(CLASS_CODES, blades)])
        return drawn[PINWHEEL_HELD_OUT:], drawn[:PINWHEEL_HELD_OUT]
    generator = DATA_SETS[name].generator
    if generator is None or N == 0:
        return none, none
    X, y = sample(generator, N, noise, seed)
    return np.column_stack([X.round(DECIMALS), y]), none
