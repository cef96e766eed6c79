"""Older forms of a lesson file, brought up to date as it is read. Nothing else knows of them."""

import re
from collections.abc import Iterable
from typing import TypeVar

from core import InputError
from explorer.lessons.document import VERSION, Part, WrittenLesson
from explorer.lessons.dollars import escaped
from explorer.scene import Scene
from explorer.scene.flat import RENAMED

P = TypeVar("P", bound=Part)

NEW_IN_2 = ("layers", "formulas", "readouts", "caption", "side_by_side", "build")
PROSE = {"title", "text", "question", "task", "solved", "reason"}  # in version 1, a dollar there is text

# A file could name a control by its label. These are the labels as released, with # for a number.
# The table is frozen: it does not follow a label that is reworded, and takes no new one.
RELEASED_LABELS = {
    "A": "a_model",
    "a center on every point": "exact",
    "Add a class": "add_class",
    "Against": "against",
    "B": "b_model",
    "bias": "network_bias",
    "Cancel": "start",
    "Choose by": "choose_by",
    "Classes": "class_pair",
    "Fit in Compare →": "to_curves",
    "Fit to": "kept",
    "hard margin": "hard_margin",
    "inner products": "show_products",
    "k-means (Lloyd's algorithm) starts": "contest_starts",
    "Kernel": "svm_kernel",
    "Loss": "loss",
    "Map of": "map_of",
    "New start": "new_start",
    "one γ for each center": "gamma_per_center",
    "other lines that separate": "show_fan",
    "Pin": "pin",
    "Remove # clashing points": "remove_clashes",
    "Remove the empty class": "remove_class",
    "Replay the best": "replay_best",
    "Replay the median": "replay_median",
    "Replay the worst": "replay_worst",
    "Reset bumps": "reset_centers",
    "Reset centers": "reset_centers",
    "reveal the widest line": "reveal",
    "Run": "start",
    "Smooth with λ →": "smooth",
    "squared derivatives": "show_roughness",
    "Stage": "stage",
    "Starts": "init",
    "Suit γ to the points": "suit_gamma",
    "SVM": "scheme",
    "Take this run's A to Compare": "compare_a",
    "Take this run's B to Compare": "compare_b",
    "Test the best": "reveal_test",
    "The lecture asks": "preset",
    "Train again": "train_again",
    "Unpin γ #, C #": "pin",
    "Widths as": "grid_in",
}
# For a figure's link, which is read in the browser: the names of the controls that an old word may mean.
FORMER_NAMES = {old: [name] for old, name in (RELEASED_LABELS | RENAMED).items()} | {
    "Kernel": ["svm_kernel", "kernel"],
    "hard margin": ["hard_margin", "a_hard", "b_hard"],
}


def upgraded(lesson: WrittenLesson) -> WrittenLesson:
    if lesson.version == VERSION:
        return lesson
    for number, step in enumerate(lesson.step, 1):
        place, advice = f"Step {number}", "needs version = 2 at the top of the file"
        if new := [name for name in NEW_IN_2 if name in step.model_fields_set]:
            raise InputError(f"{place}, {new[0]}: {advice}.")
        if step.link is None:
            raise InputError(f"{place}, link: is missing. A step without a picture {advice}.")
        if bare := [n for n, answer in enumerate(step.answer, 1) if not answer.reason]:
            raise InputError(f"{place}, answer {bare[0]}, reason: is missing.")
    return _dollars_escaped(lesson).model_copy(update={"version": VERSION})


def control_names(controls: Iterable[str], scenes: list[Scene]) -> tuple[str, ...]:
    """With each released label replaced by the names of the controls that bore it in these pictures."""
    return tuple(dict.fromkeys(name for each in controls for scene in scenes for name in _names(each, scene)))


def _names(control: str, scene: Scene) -> list[str]:
    if control == "Kernel" and scene.view == "kernels":
        return ["kernel"]
    if control == "hard margin" and scene.tab == "runs":
        return [
            name for name, model in [("a_hard", scene.a.model), ("b_hard", scene.b.model)] if model == "svm"
        ]
    return [
        RELEASED_LABELS.get(re.sub(r"[0-9∞]([^ ,]|,[0-9])*", "#", control), RENAMED.get(control, control))
    ]


def _dollars_escaped(part: P) -> P:
    given = {name: getattr(part, name) for name in part.model_fields_set}
    texts = {name: escaped(given[name]) for name in given.keys() & PROSE}
    parts = {name: tuple(map(_dollars_escaped, given[name])) for name in given.keys() & {"step", "answer"}}
    return part.model_copy(update=texts | parts)
