"""How the two contestants are chosen, named and drawn."""

import math
from dataclasses import replace

from core.checks import Floats
from core.experiments.contest import NOT_SEPARATED, Contestant, KernelSettings, NetworkSettings
from core.experiments.tally import Tally
from explorer import datasets
from explorer.frame import Choice, Control, Lines, Note, Slider, Switch
from explorer.scene import DEFAULT, NEW_DATA, Patch, Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments.contests import SIDES, contestant, kernel_words
from explorer.views.experiments.picked import boundary
from explorer.views.parts import svms
from explorer.views.parts.controls import SLIDER_MAX_K, choice
from explorer.views.parts.data import data_controls
from explorer.views.parts.words import counted, number, percent

STARTS = {"uniform": "Anywhere", "points": "On points of the sample"}
COLORS: tuple[ModelName, ModelName] = ("svm", "network")  # of A and B, which at first are these two
LECTURE: Patch = {
    **NEW_DATA,
    "N": None,
    "contest_starts": "uniform",
    "svm_kernel": None,
} | {name: getattr(DEFAULT, name) for name in Scene.model_fields if name[:2] in ("a_", "b_")}
PRESETS: dict[str, Patch] = {
    "SVM or K = 9": LECTURE,
    "SVM or K = 12": {**LECTURE, "b_K": 12},
    "K = 9 or 12": {**LECTURE, "a_model": "network", "b_K": 12},
    "γ = 1.5 or 2": {**LECTURE, "a_model": "network", "b_gamma": 2.0},
}


def presets(scene: Scene) -> Choice:
    def setup(scene: Scene) -> tuple[object, ...]:
        return (
            *(contestant(scene, side) for side in SIDES),
            scene.contest_starts,
            datasets.recipe_of(scene)[:3],
        )

    setups = [setup(DEFAULT.model_copy(update=patch)) for patch in PRESETS.values()]
    selected = setups.index(setup(scene)) if setup(scene) in setups else -1
    options = [(label, {**patch, **datasets.leaving_file(scene)}) for label, patch in PRESETS.items()]
    return Choice("The lecture asks", options, selected, "preset")


def notes(scene: Scene, found: Tally) -> list[Note]:
    if found.discarded.get(NOT_SEPARATED, 0) > len(found.kept):
        return [Note("Most samples allow this SVM no hard margin. Under More, change its C or its kernel.")]
    if datasets.recipe_of(scene).name != "file":
        return []
    return [Note(f"“The lecture asks” replaces {scene.source or 'your own points'} with the wave.")]


def data(scene: Scene) -> list[Control | Note]:
    """Each run draws its own sample, whatever points are on the board."""
    return data_controls(scene, datasets.recipe_of(scene).N, without=["pinwheel", "iris", "irises", "blank"])


def more(scene: Scene, *own: Control) -> list[Control]:
    """The settings of the contest, with a tab's `own` controls among them."""
    return [
        *(control for side in SIDES for control in _side_controls(scene, side)),
        *_kernel_controls(scene),
        *own,
        choice("k-means (Lloyd's algorithm) starts", scene, "contest_starts", STARTS),
    ]


def _kernel_controls(scene: Scene) -> list[Control]:
    """Two SVMs share it, and its degree. Each has a γ of its own."""
    if "svm" not in (scene.a_model, scene.b_model):
        return []
    current = svms.kernel_name(scene)
    degree = [svms.degree_slider(scene)] if current == "polynomial" else []
    return [svms.kernel_choice(current), *degree]


def _side_controls(scene: Scene, side: str) -> list[Control]:
    settings = contestant(scene, side)
    models = [("RBF network", {f"{side}_model": "network"}), ("SVM", {f"{side}_model": "svm"})]
    shared: list[Control] = [
        Choice(side.upper(), models, int(not isinstance(settings, NetworkSettings)), f"{side}_model"),
    ]
    if not isinstance(settings, KernelSettings):
        shared.append(Slider(f"{side}_gamma", "γ", settings.gamma, 0.1, 100))
    if isinstance(settings, NetworkSettings):
        hint = f"{side.upper()}'s centers"
        return [*shared, Slider(f"{side}_K", "K", settings.K, 1, SLIDER_MAX_K, "whole", hint=hint)]
    hard, field = math.isinf(settings.C), f"{side}_hard"
    C = Slider(
        f"{side}_C",
        "C",
        settings.C,
        0.01,
        1e6,
        hint=f"{side.upper()}'s price of slack",
        also={field: False},
        infinity={field: True},
    )
    return [
        *shared,
        replace(C, value=C.high, shown="∞") if hard else C,
        Switch("hard margin", hard, {field: True}, {field: False}, field),
    ]


def name(settings: Contestant) -> str:
    if isinstance(settings, NetworkSettings):
        return f"RBF network, γ = {number(settings.gamma)}, K = {settings.K}"
    return f"SVM, {kernel_words(settings.kernel)}, C = {number(settings.C)}"


def title(scene: Scene, side: str) -> str:
    return f"{side.upper()}: {name(contestant(scene, side))}"


def short_names(scene: Scene) -> list[str]:
    """Each with what tells it from the other: its model, or else the first setting in which they differ."""
    a, b = (name(contestant(scene, side)).split(", ") for side in SIDES)
    differing = next((pair for pair in zip(a, b, strict=True) if pair[0] != pair[1]), (a[0], b[0]))
    return [f"{side.upper()} ({words})" for side, words in zip(SIDES, differing, strict=True)]


def line(scene: Scene, side: int, xy: Floats) -> Lines:
    """A is solid and B is dashed, whichever models they are."""
    return replace(
        boundary(COLORS[side], xy), name=f"{SIDES[side]}-boundary", legend=title(scene, SIDES[side])
    )


def footnote(scene: Scene, found: Tally) -> str:
    noise = datasets.recipe_of(scene).noise
    included = f" The test error includes the {percent(noise)} noise." if noise else ""
    reasons = [f"{counted(count, 'run')} for {reason}" for reason, count in found.discarded.items()]
    many = scene.contest_starts == "uniform" and sum(found.discarded.values()) > len(found.kept) / 2
    cure = (
        " Lloyd leaves fewer clusters empty if it starts on points."
        if many and "empty" in str(reasons)
        else ""
    )
    return f"Discarded: {', '.join(reasons) or 'no run'}.{cure}{included}"
