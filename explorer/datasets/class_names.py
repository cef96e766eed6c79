"""A Scene's classes, and the two of them that a tab about two classes shows."""

import numpy as np

from core.checks import Floats
from explorer.datasets import DATA_SETS, LETTERS, SIGNS, recipe_of, table_points
from explorer.scene import Scene
from explorer.scene.fields import CLASS_CODES

Pair = tuple[int, int]  # the labels that play −1 and +1
REST = 0  # in a Pair's first place: all the other classes


def names_of(scene: Scene) -> tuple[str, ...]:
    """In the order of `CLASS_CODES`. A class that has points but no name gets a letter."""
    names = scene.data.classes or DATA_SETS[recipe_of(scene).name].classes
    return padded(names, max({0}.union(scene.sample.labels, scene.sample.test_labels)) + 1)


def padded(names: tuple[str, ...], count: int) -> tuple[str, ...]:
    """At least `count` names. Three or more classes that nobody has named get letters."""
    if count <= len(names):
        return names
    own = () if names == SIGNS else names
    spare = (letter for letter in LETTERS[len(own) :] + LETTERS[: len(own)] if letter not in own)
    return (*own, *spare)[:count]


def with_one_more(names: tuple[str, ...]) -> tuple[str, ...]:
    """After −1 and +1 come +2, +3 and so on, and after other names a letter."""
    numbered = f"+{len(names)}"
    if names[:2] == SIGNS and numbered not in names:
        return (*names, numbered)
    return padded(names, len(names) + 1)


def name_of(names: tuple[str, ...], label: float) -> str:
    return table_points.REST if label == REST else names[CLASS_CODES.index(int(label))]


def pair_of(scene: Scene) -> Pair | None:
    """The chosen pair if it exists, or else the first two classes. None where there are only two."""
    labels = CLASS_CODES[: len(names_of(scene))]
    if len(labels) == 2:
        return None
    minus, plus = scene.data.class_pair or (REST, REST)
    return (minus, plus) if minus in (REST, *labels) and plus in labels and minus != plus else (-1, 1)


def with_pair(scene: Scene, *, all_classes: bool) -> Scene:
    """The Scene whose Plane holds all its classes, or else only two."""
    pair = None if all_classes else pair_of(scene)
    return scene if pair == scene.data.class_pair else scene.replaced(class_pair=pair)


def as_signs(labels: Floats, pair: Pair) -> Floats:
    """−1 and +1 for the pair, 0 for no label, and NaN for the other classes."""
    minus, plus = pair
    return np.select([labels == 0, labels == plus, (labels == minus) | (minus == REST)], [0, 1, -1], np.nan)
