"""The controls that choose the points."""

from collections.abc import Collection

import numpy as np

from explorer.datasets import DATA_SETS, is_sampled, leaving_file, recipe_of, thumbnails
from explorer.files.units import is_lopsided, standardising
from explorer.frame import Button, Choice, Control, Note, Switch, Thumbnail
from explorer.scene import NEW_DATA, NEW_SAMPLE, Scene
from explorer.scene.data import DataName
from explorer.scene.fields import MAX_POINTS, next_seed
from explorer.views.parts.words import percent

SIZES = tuple(N for N in (5, 10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000) if N <= MAX_POINTS)
NOISES = tuple(n / 100 for n in range(51))
# Without their labels, these are the same points.
EVENLY_SPREAD: tuple[DataName, ...] = ("wave", "noisy-wave", "line", "xor", "checkerboard")


def data_controls(
    scene: Scene, N: int | None = None, *, without: Collection[DataName] = (), labels: bool = True
) -> list[Control | Note]:
    """`N` is the number to show, if not that of the points on the board.

    The tab has no use for the data sets in `without`, nor for noise unless it looks at the `labels`.
    """
    recipe = recipe_of(scene)
    if N is None:
        N = recipe.N if scene.points is None else len(scene.points)
    controls: list[Control | Note] = [_data_sets(scene, recipe.name, without, labels)]
    resampled = {
        **NEW_SAMPLE,
        "data": recipe.name,
        **scene.model_dump(include={"N", "noise", "K_from_example"}),
    }
    if is_sampled(recipe.name):
        sizes, noises = sorted({*SIZES, N}), sorted({*NOISES, recipe.noise})
        counts = [(f"{size:,}", {"N": size}) for size in sizes]
        shares = [(percent(noise), {"noise": noise}) for noise in noises]
        size = Choice("Points, N", counts, sizes.index(N), "N", resampled, "slider")
        noise = Choice(
            "Noise: labels flipped", shares, noises.index(recipe.noise), "noise", resampled, "slider"
        )
        controls += [size, noise] if labels else [size]
    if recipe.name not in ("blank", "file"):
        controls.append(Button("New sample", {**resampled, "seed": next_seed(scene.seed)}, name="seed"))
    if recipe.name in ("file", "iris") or scene.standardise:
        controls += _units(scene)
    return controls


def without_drawing(scene: Scene) -> list[Control | Note]:
    """For a tab on which no point can be placed."""
    return data_controls(scene, without=["blank"])


def without_labels(scene: Scene) -> list[Control | Note]:
    """For a tab that only clusters the points, and places none."""
    return data_controls(scene, without=["blank"], labels=False)


def _data_sets(scene: Scene, chosen: DataName, without: Collection[DataName], labels: bool) -> Choice:
    repeats = () if labels else EVENLY_SPREAD if chosen in EVENLY_SPREAD else EVENLY_SPREAD[1:]
    names = [each for each in DATA_SETS if each == chosen or each not in ("file", *without, *repeats)]
    return Choice(
        "Data set",
        [(DATA_SETS[each].title, {"data": each}) for each in names],
        names.index(chosen),
        "data",
        {**NEW_DATA, **leaving_file(scene)},
        "menu",
        thumbnails=[_thumbnail(scene, each, labels) for each in names],
    )


def _thumbnail(scene: Scene, name: DataName, labels: bool) -> Thumbnail:
    points = thumbnails.of_own_points(scene) if name == "file" else thumbnails.of_data_set(name)
    if labels:
        return Thumbnail(points, DATA_SETS[name].about)
    return Thumbnail(points * np.array([1, 1, 0], np.int8))


def _units(scene: Scene) -> list[Control | Note]:
    on = scene.standardise
    if on:
        meaning = "Standardised: distances and γ count standard deviations. The axes keep your units."
    else:
        warning = " One axis spreads so much wider that the other hardly counts." * is_lopsided(scene)
        meaning = f"Unscaled: distances and γ are in your own units.{warning}"
    other = standardising(scene, not on)
    switch = Switch("Standardise", on, {} if on else other, other if on else {}, name="standardise")
    return [*([Note(f"From {scene.source}")] if scene.source else []), switch, Note(meaning)]
