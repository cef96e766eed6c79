"""How the two contestants are chosen, named and drawn."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from core.checks import Floats
from core.experiments.contest import EMPTY_CLUSTER, NOT_SEPARATED, Contestant, NetworkSettings
from core.experiments.tally import Tally
from explorer import datasets
from explorer.frame import Choice, Control, Lines, Note, Slider
from explorer.scene import DEFAULT, NEW_DATA, Patch, Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments.contests import SIDES, contestant, gamma_of, kernel_words
from explorer.views.experiments.picked import boundary
from explorer.views.experiments.pieces import Progress
from explorer.views.experiments.sweeps import NAMES
from explorer.views.parts import svms
from explorer.views.parts.controls import SLIDER_MAX_K, choice, switch
from explorer.views.parts.data import data_controls
from explorer.views.parts.words import counted, number, percent
from explorer.views.tab import FrameBuilder

STARTS = {"uniform": "Anywhere", "points": "On points of the sample"}
SHOWN = {"errors": "Who wins", "boundaries": "Many boundaries"}
COLORS: tuple[ModelName, ModelName] = ("svm", "network")  # of A and B, which at first are these two
LECTURE: Patch = NEW_DATA | DEFAULT.flat("a", "b") | DEFAULT.select("N", "contest_starts", "svm_kernel")
PRESETS: dict[str, Patch] = {
    "SVM or K = 9": LECTURE,
    "SVM or K = 12": {**LECTURE, "b_K": 12},
    "K = 9 or 12": {**LECTURE, "a_model": "network", "b_K": 12},
    "γ = 1.5 or 2": {**LECTURE, "a_model": "network", "b_gamma": 2.0},
}


def add_contest(frame: FrameBuilder, progress: Progress[Any] | None, found: Tally, caption: str) -> None:
    """What both ways of showing the runs have. `caption` shows once all the runs are done."""
    scene = frame.scene
    frame.controls = [_presets(scene), replace(choice("Show", scene, "runs_as", SHOWN), also={"tab": "runs"})]
    if progress:
        frame.actions, frame.pending = [progress.button()], progress.pending
        frame.caption, frame.instruction = (caption, "") if progress.whole else progress.caption("runs")
    if found.discarded.get(NOT_SEPARATED, 0) > len(found.kept):
        frame.say("Most samples allow this SVM no hard margin. Under More, change its C or its kernel.")
    elif datasets.recipe_of(scene).name == "file":
        frame.say(f"“The lecture asks” replaces {scene.data.source or 'your own points'} with the wave.")


def _presets(scene: Scene) -> Choice:
    def setup(scene: Scene) -> object:
        sides = [contestant(scene, side) for side in SIDES]
        return sides, scene.experiments.contest_starts, datasets.recipe_of(scene)[:3]

    setups = [setup(DEFAULT.replaced(**patch)) for patch in PRESETS.values()]
    selected = setups.index(setup(scene)) if setup(scene) in setups else -1
    options = [(label, {**patch, **datasets.leaving_file(scene)}) for label, patch in PRESETS.items()]
    return Choice("The lecture asks", options, selected, "preset")


def data(scene: Scene) -> list[Control | Note]:
    return data_controls(scene, datasets.recipe_of(scene).N, without=["pinwheel", "iris", "irises", "blank"])


def more(scene: Scene, *extra: Control) -> list[Control]:
    """The settings of the contest, with any `extra` controls among them."""
    found = [control for side in SIDES for control in _side_controls(scene, side)]
    if "svm" in (scene.a.model, scene.b.model):  # Two SVMs share the kernel and its degree, but not γ.
        found.append(svms.kernel_choice(kernel := svms.kernel_name(scene)))
        found += [svms.degree_slider(scene)] if kernel == "polynomial" else []
    return [*found, *extra, choice("k-means (Lloyd's algorithm) starts", scene, "contest_starts", STARTS)]


def _side_controls(scene: Scene, side: str) -> Iterator[Control]:
    settings, label = contestant(scene, side), side.upper()
    yield choice(label, scene, f"{side}_model", NAMES)
    if (gamma := gamma_of(settings)) is not None:
        yield Slider(f"{side}_gamma", "γ", gamma, 0.1, 100)
    if isinstance(settings, NetworkSettings):
        yield Slider(f"{side}_K", "K", settings.K, 1, SLIDER_MAX_K, "whole", hint=f"{label}'s centers")
        return
    hard, hint = switch("hard margin", scene, f"{side}_hard"), f"{label}'s price of slack"
    C = Slider(f"{side}_C", "C", settings.C, 0.01, 1e6, hint=hint, also=hard.turn_off, infinity=hard.turn_on)
    yield replace(C, value=C.high, shown="∞") if hard.on else C
    yield hard


def name(settings: Contestant) -> str:
    if isinstance(settings, NetworkSettings):
        return f"RBF network, γ = {number(settings.gamma)}, K = {settings.K}"
    return f"SVM, {kernel_words(settings.kernel)}, C = {number(settings.C)}"


def short_names(scene: Scene) -> list[str]:
    """Each with what tells it from the other: its model, or else the first setting in which they differ."""
    a, b = (name(contestant(scene, side)).split(", ") for side in SIDES)
    differing = next((pair for pair in zip(a, b, strict=True) if pair[0] != pair[1]), (a[0], b[0]))
    return [f"{side.upper()} ({words})" for side, words in zip(SIDES, differing, strict=True)]


def line(side: int, xy: Floats) -> Lines:
    """A is solid and B is dashed, whichever models they are."""
    return replace(boundary(COLORS[side], xy), name=f"{SIDES[side]}-boundary", legend="AB"[side])


def footnote(scene: Scene, found: Tally) -> str:
    noise = datasets.recipe_of(scene).noise
    included = f" The test error includes the {percent(noise)} noise." if noise else ""
    reasons = [f"{counted(count, 'run')} for {reason}" for reason, count in found.discarded.items()]
    hard = any(side.model == "svm" and side.hard for side in (scene.a, scene.b))
    separable = " The SVM separated every sample." if hard and NOT_SEPARATED not in found.discarded else ""
    many = found.discarded.get(EMPTY_CLUSTER, 0) > len(found.kept) / 2
    avoidable = many and scene.experiments.contest_starts == "uniform"
    advice = " Lloyd leaves fewer clusters empty if it starts on points." if avoidable else ""
    return f"Discarded: {', '.join(reasons) or 'no run'}.{separable}{advice}{included}"
