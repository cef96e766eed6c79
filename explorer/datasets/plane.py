"""The Plane: a Scene's points as the models see them, and the window onto them."""

import hashlib
from collections import deque
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from core.checks import Floats, Ints
from explorer import datasets
from explorer.datasets import EDGE
from explorer.datasets.class_names import REST, Pair, as_signs, name_of, names_of, pair_of
from explorer.datasets.looks import THE_REST, UNLABELLED, Look, looks_of
from explorer.frame import Array, Box
from explorer.scene import Patch, Scene
from explorer.scene.fields import CLASS_CODES

SQUARE: Box = (-EDGE, EDGE, -EDGE, EDGE)
SAME_UNITS: Box = (0.0, 0.0, 1.0, 1.0)
MAX_ROUND_RATIO = 5  # past this ratio of the two ranges, equal scales would flatten the points into a line
NARROWEST = 1e-12  # of a window, against its distance from 0: float64 must tell the grid's lines apart


@dataclass(frozen=True)
class Plane:
    """Two planes are equal when they give the same fits, so a Plane serves as the key to its fits."""

    digest: bytes  # of the arrays
    box: Box  # on show
    whole: Box  # the box when it is not zoomed
    units: Box  # (x₀, y₀, sx, sy): the user's x is x₀ + sx · x
    generator: str | None  # where fresh points come from
    noise: float
    seed: int
    classes: tuple[str, ...]  # their names, in the order of `CLASS_CODES`
    looks: tuple[Look, ...]  # in the same order
    points: Floats = field(compare=False, repr=False)  # all of them
    labels: Floats = field(compare=False, repr=False)  # 0 where a point has none
    X: Floats = field(compare=False, repr=False)  # the points that have a label
    y: Floats = field(compare=False, repr=False)
    X_test: Floats = field(compare=False, repr=False)
    y_test: Floats = field(compare=False, repr=False)
    axes: tuple[str, str] = field(compare=False, repr=False)
    explicit: Patch = field(compare=False, repr=False)  # turns a recipe into points, and fixes the window
    held_out_as: str = field(default="test", compare=False)  # or "validation", if those rows choose settings
    # Where only two of the Scene's classes are kept, as −1 and +1: their labels in the Scene, the Plane of
    # all the classes, and each point's place in that.
    pair: Pair | None = field(default=None, compare=False)
    parent: "Plane | None" = field(default=None, compare=False, repr=False)
    index: Ints | None = field(default=None, compare=False, repr=False)
    test_index: Ints | None = field(default=None, compare=False, repr=False)

    @property
    def many(self) -> bool:
        """Whether it has more than two classes. If not, its labels are −1 and +1."""
        return len(self.classes) > 2

    @property
    def colors(self) -> tuple[str, str]:
        """Of −1 and +1."""
        return self.looks[0][1], self.looks[1][1]

    def look(self, label: int) -> Look:
        return self.looks[CLASS_CODES.index(label)] if label else UNLABELLED

    @property
    def spread(self) -> float:
        """How many times larger than the lecture's square the window is."""
        left, right, bottom, top = self.whole
        return max(right - left, top - bottom) / (SQUARE[1] - SQUARE[0])

    @property
    def standardised(self) -> bool:
        return self.units != SAME_UNITS

    def from_user(self, xy: ArrayLike) -> Floats:
        return (np.reshape(xy, (-1, 2)) - np.array(self.units[:2])) / self.units[2:]

    def to_user(self, xy: Floats) -> Floats:
        return xy * self.units[2:] + self.units[:2]


_recent: deque[tuple[object, Plane]] = deque(
    maxlen=2
)  # a picture's Plane and its pin's, each with its inputs


def plane_of(scene: Scene) -> Plane:
    """A Frame asks many times, and a slider's drag for the same one. Comparing is quicker than hashing."""
    inputs = scene.data, scene.sample, scene.viewport.zoom, scene.experiments.choose_by
    for known, plane in tuple(_recent):
        if known == inputs:
            return plane
    _recent.appendleft((inputs, plane := _plane(scene)))
    return plane


def _plane(scene: Scene) -> Plane:
    recipe = datasets.recipe_of(scene)
    data_set = datasets.DATA_SETS[recipe.name]
    patch: dict[str, object] = {}
    if scene.sample.points is None:
        board, held = datasets.rows(recipe)
        points, labels = board[:, :2].copy(), board[:, 2].copy()
        test_points, test_labels = held[:, :2].copy(), held[:, 2].copy()
        patch = {"data": recipe.name, "N": scene.data.N, "noise": scene.data.noise}
        patch |= {"points": points, "labels": labels.astype(np.int8)}
        patch |= {"test_points": test_points, "test_labels": test_labels.astype(np.int8)}
    else:
        points, test_points = pairs(scene.sample.points), pairs(scene.sample.test_points)
        labels = np.array(scene.sample.labels, float) if scene.sample.labels else np.zeros(len(points))
        test_labels = np.array(scene.sample.test_labels, float)

    units = SAME_UNITS
    if scene.data.standardise:
        patch["moments"] = units = scene.sample.moments or _moments(points)
        points, test_points = ((each - units[:2]) / units[2:] for each in (points, test_points))
    box, zoomed = (_in_units(each, units) for each in (scene.sample.window, scene.viewport.zoom))
    if not _holds_a_grid(box):
        box = _around(points)
        patch["window"] = user_box(box, units)

    classes, validating = names_of(scene), scene.experiments.choose_by == "held_out" and len(test_labels)
    plane = Plane(
        **_rows(points, labels, test_points, test_labels),
        box=zoomed if scene.viewport.zoom and _holds_a_grid(zoomed) else box,
        whole=box,
        units=units,
        generator=None if scene.data.standardise or len(classes) > 2 else data_set.generator,
        noise=recipe.noise,
        seed=recipe.seed,
        axes=scene.data.axes or data_set.axes,
        classes=classes,
        looks=looks_of(classes, scene.data.class_looks),
        explicit=patch,
        held_out_as="validation" if validating else "test",
    )
    pair = scene.data.class_pair and pair_of(scene)
    return _of_pair(plane, pair) if pair else plane


def _of_pair(plane: Plane, pair: Pair) -> Plane:
    labels, test_labels = as_signs(plane.labels, pair), as_signs(plane.y_test, pair)
    index, test_index = (np.flatnonzero(~np.isnan(each)) for each in (labels, test_labels))
    return replace(
        plane,
        **_rows(plane.points[index], labels[index], plane.X_test[test_index], test_labels[test_index]),
        classes=tuple(name_of(plane.classes, label) for label in pair),
        looks=tuple(THE_REST if label == REST else plane.look(label) for label in pair),
        pair=pair,
        parent=plane,
        index=index,
        test_index=test_index,
    )


def _rows(points: Floats, labels: Floats, X_test: Floats, y_test: Floats) -> dict[str, Any]:
    """The fields of a Plane that follow from its rows."""
    X, y = (points, labels) if labels.all() else (points[labels != 0], labels[labels != 0])
    arrays = {"points": points, "labels": labels, "X_test": X_test, "y_test": y_test}
    return {**arrays, "X": X, "y": y, "digest": digest_of(*arrays.values())}


def digest_of(*arrays: Array) -> bytes:
    """Stands for the arrays in a key, since they cannot be hashed themselves."""
    return hashlib.blake2b(b"|".join(each.tobytes() for each in arrays), digest_size=16).digest()


def pairs(points: tuple[tuple[float, float], ...]) -> Floats:
    """One of a Scene's lists of pairs as an (N, 2) array."""
    return np.fromiter(chain.from_iterable(points), float, 2 * len(points)).reshape(-1, 2)


def user_box(box: Box, units: Box) -> Box:
    x0, y0, sx, sy = units
    return box[0] * sx + x0, box[1] * sx + x0, box[2] * sy + y0, box[3] * sy + y0


def _in_units(window: tuple[float, ...] | None, units: Box) -> Box:
    (left, right, bottom, top), (x0, y0, sx, sy) = window or (0, 0, 0, 0), units
    return (left - x0) / sx, (right - x0) / sx, (bottom - y0) / sy, (top - y0) / sy


def _moments(points: Floats) -> Box:
    if not len(points):
        return SAME_UNITS
    deviation = points.std(axis=0)
    return _box(np.array([points.mean(axis=0), np.where(deviation > 1e-15, deviation, 1)]))


def _holds_a_grid(box: Box) -> bool:
    left, right, bottom, top = box
    return right - left > NARROWEST * abs(left) and top - bottom > NARROWEST * abs(bottom)


def _around(points: Floats) -> Box:
    """A window that holds all the points, with equal scales wherever the units allow."""
    if not len(points) or 0.1 < np.abs(points).max() <= SQUARE[1] or not points.any():
        return SQUARE
    low, high = points.min(axis=0), points.max(axis=0)
    middle, half = (low + high) / 2, (high - low) / 2 * SQUARE[1]
    if half.min() * MAX_ROUND_RATIO >= half.max() or not half.all():
        half[:] = half.max() or SQUARE[1]
    half = np.maximum(half, np.maximum(np.abs(middle) * NARROWEST, 1e-14))
    return _box(np.column_stack([middle - half, middle + half]))


def _box(values: Floats) -> Box:
    a, b, c, d = values.ravel().tolist()
    return a, b, c, d
