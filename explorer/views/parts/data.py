"""The controls that choose the points."""

from explorer.datasets import DATA_SETS, leaving_file, recipe_of
from explorer.files.units import is_lopsided, standardising
from explorer.frame import Button, Choice, Control, Note, Switch
from explorer.scene import NEW_DATA, NEW_SAMPLE, Scene
from explorer.scene.fields import MAX_POINTS, next_seed
from explorer.views.parts.words import percent

SIZES = tuple(N for N in (5, 10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000) if N <= MAX_POINTS)
NOISES = tuple(n / 100 for n in range(51))


def data_controls(scene: Scene, N: int | None = None) -> list[Control | Note]:
    """`N` is the number to show, if not that of the points on the board."""
    recipe = recipe_of(scene)
    if N is None:
        N = recipe.N if scene.points is None else len(scene.points)
    names = [each for each in DATA_SETS if each != "file" or recipe.name == "file"]
    options = [(DATA_SETS[each].title, {"data": each}) for each in names]
    fresh = {**NEW_DATA, **leaving_file(scene)}
    controls: list[Control | Note] = [
        Choice("Data set", options, names.index(recipe.name), "data", fresh, "menu")
    ]
    resampled = {
        **NEW_SAMPLE,
        "data": recipe.name,
        **scene.model_dump(include={"N", "noise", "K_from_example"}),
    }
    if DATA_SETS[recipe.name].generator:
        sizes, noises = sorted({*SIZES, N}), sorted({*NOISES, recipe.noise})
        counts = [(f"{size:,}", {"N": size}) for size in sizes]
        shares = [(percent(noise), {"noise": noise}) for noise in noises]
        controls += [
            Choice("Points, N", counts, sizes.index(N), "N", resampled, "slider"),
            Choice("Noise: labels flipped", shares, noises.index(recipe.noise), "noise", resampled, "slider"),
        ]
    if recipe.name not in ("blank", "file"):
        controls.append(Button("New sample", {**resampled, "seed": next_seed(scene.seed)}, name="seed"))
    if recipe.name in ("file", "iris") or scene.standardise:
        controls += _units(scene)
    return controls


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
