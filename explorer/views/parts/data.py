"""The controls that choose the points."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from explorer.datasets import DATA_SETS, SIGNS, is_sampled, leaving_file, recipe_of, thumbnails
from explorer.datasets.class_names import names_of
from explorer.datasets.looks import Look, looks_of
from explorer.files.picking import last_source, source_of
from explorer.files.units import LOPSIDED, is_lopsided, standardising
from explorer.frame import Array, Button, Choice, Control, Note, Switch, Thumbnail
from explorer.scene import NEW_DATA, NEW_SAMPLE, Patch, Scene
from explorer.scene.data import DataName
from explorer.scene.fields import MAX_POINTS, next_seed
from explorer.scene.table import TableChoice
from explorer.views.parts.pickers import pickers
from explorer.views.parts.words import percent

SIZES = tuple(N for N in (5, 10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000) if N <= MAX_POINTS)
NOISES = tuple(n / 100 for n in range(51))
# Without their labels, these are the same points.
EVENLY_SPREAD: tuple[DataName, ...] = ("wave", "noisy-wave", "line", "xor", "checkerboard")
SUITED: dict[DataName, Patch] = {"three-blobs": {"K": 3}}  # settings that come with a data set
NO_CLASS: Look = ("circle", "muted")


def data_controls(
    scene: Scene, N: int | None = None, *, without: Collection[DataName] = (), labels: bool = True
) -> list[Control | Note]:
    """`N` is the number to show, if not that of the points on the board.

    The tab has no use for the data sets in `without`, nor for noise unless it looks at the `labels`.
    """
    recipe = recipe_of(scene)
    if N is None:
        N = recipe.N if scene.sample.points is None else len(scene.sample.points)
    source = source_of(scene)
    from_file = bool(source and recipe.name != "irises" and last_source(scene))
    controls: list[Control | Note] = [_data_sets(scene, recipe.name, without, labels, from_file=from_file)]
    if source:
        return controls + pickers(scene, source) + _table_units(scene, source.taken.choice)
    resampled = {**NEW_SAMPLE, "data": recipe.name, **scene.select("N", "noise", "K_from_example")}

    def slider(
        label: str, field: str, usual: Sequence[float], at: float, words: Callable[[float], str]
    ) -> Choice:
        values = sorted({*usual, at})
        options = [(words(value), {field: value}) for value in values]
        return Choice(label, options, values.index(at), field, resampled, "slider")

    if is_sampled(recipe.name):
        controls.append(slider("Points, N", "N", SIZES, N, "{:,}".format))
        if labels:
            controls.append(slider("Noise: labels flipped", "noise", NOISES, recipe.noise, percent))
    if recipe.name not in ("blank", "file"):
        controls.append(Button("New sample", {**resampled, "seed": next_seed(scene.data.seed)}, name="seed"))
    if recipe.name in ("file", "iris") or scene.data.standardise:
        if scene.data.source:
            controls.append(Note(f"From {scene.data.source}"))
        standardised = "distances and γ count standard deviations. The axes keep your units"
        controls += _units(scene, standardised, "distances and γ are in your own units")
    return controls


# For a tab on which no point can be placed, and for one that also only clusters them.
without_drawing = partial(data_controls, without=["blank"])
without_labels = partial(without_drawing, labels=False)


class _Picture(NamedTuple):
    points: Array  # int8 rows of (x, y, label)
    looks: Sequence[Look]
    hint: str


def _data_sets(
    scene: Scene, chosen: DataName, without: Collection[DataName], labels: bool, *, from_file: bool
) -> Choice:
    """The user's table comes last, and stays on offer whatever is on the board."""
    repeats = () if labels else EVENLY_SPREAD if chosen in EVENLY_SPREAD else EVENLY_SPREAD[1:]
    hidden = ("file", "irises" if chosen == "iris" else "iris", *without, *repeats)
    if scene.view != "centers":
        hidden += ("three-blobs",)
    names = [each for each in DATA_SETS if (each == chosen and not from_file) or each not in hidden]
    options: list[tuple[str, Patch]] = [
        (DATA_SETS[each].title, {"data": each, **SUITED.get(each, {})}) for each in names
    ]
    pictures = [_picture(scene, each) for each in names]
    if last := last_source(scene):
        options.append((last.table.name or "Your table", {"pick": {}}))
        points = thumbnails.of_rows(last.taken.points, last.taken.labels)
        looks = looks_of(last.taken.classes or SIGNS, scene.data.class_looks if from_file else ())
        pictures.append(_Picture(points, looks, "The table that you opened"))
    used = list(dict.fromkeys([NO_CLASS, *(look for each in pictures for look in each.looks)]))
    small = [_thumbnail(each, used, labels=labels) for each in pictures]
    selected = len(options) - 1 if from_file else names.index(chosen)
    also = {**NEW_DATA, **leaving_file(scene)}
    return Choice("Data set", options, selected, "data", also, "menu", thumbnails=small, looks=used)


def _picture(scene: Scene, name: DataName) -> _Picture:
    about = DATA_SETS[name].about
    if name == "file":
        looks = looks_of(names_of(scene), scene.data.class_looks)
        return _Picture(thumbnails.of_own_points(scene), looks, about)
    return _Picture(thumbnails.of_data_set(name), looks_of(DATA_SETS[name].classes), about)


def _thumbnail(picture: _Picture, used: list[Look], *, labels: bool) -> Thumbnail:
    minus, *others = map(used.index, picture.looks)
    points = picture.points.copy()
    points[:, 2] = np.take([minus, 0, *others], points[:, 2] + 1) if labels else 0
    return Thumbnail(points, picture.hint)


def _table_units(scene: Scene, choice: TableChoice) -> list[Control | Note]:
    """The pickers leave little room for an explanation."""
    if choice.components and not scene.data.standardise:
        on, off = ({"pick": {"standardise": each}} for each in (True, False))
        return [Switch("Standardise the columns", bool(choice.standardise), on, off, name="standardise")]
    return _units(scene, "γ has no units", "γ is in your units")


def _units(scene: Scene, standardised: str, unscaled: str) -> list[Control | Note]:
    """The switch, and what its present state means."""
    other = standardising(scene, not scene.data.standardise)
    if scene.data.standardise:
        return [Switch("Standardise", True, {}, other, "standardise"), Note(f"Standardised: {standardised}.")]
    advice = f" {LOPSIDED}" if is_lopsided(scene) else ""
    return [Switch("Standardise", False, other, {}, "standardise"), Note(f"Unscaled: {unscaled}.{advice}")]
