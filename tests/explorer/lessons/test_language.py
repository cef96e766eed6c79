"""The path speaks one language, and its words and its pictures agree."""

import re

import pytest

from explorer import views
from explorer.lessons import library

PATH = {
    f"{name}-{number}": step
    for name, lesson in library().items()
    if not lesson.is_deck
    for number, step in enumerate(lesson.steps, 1)
}
# The kinds of mark that a student must be told about, by layer, and the words that do so.
MARKS = {
    "centers": "center|diamond",
    "starts": "start",
    "support-vectors": "support vector",
    "svm-margins": "margin",
    "slack": "slack",
    "on-margin": "on the margin",
    "inside-margin": "pentagon",
    "misclassified": "cross",
    "widths": "circles",
    "weights": "weight",
    "line-ends": "handle",
    "w": r"\bw\b",
    "key-untinted": "disagree",
    "disagreement": "disagree",
    "test-points": "held|test",
    "perfect": "dot",
}
# How words ask for a control, and its names.
CONTROLS = {
    r"\b(slide|raise|lower|choose|drag the) γ": {"gamma", "gamma_small", "gamma_large"},
    r"\b(slide|raise|lower) (its )?K\b": {"K", "K_curve"},
    r"\b(slide|raise|lower|choose) C\b": {"C"},
    r"\bslide λ": {"lam_smooth"},
    r"\b(timeline|press play|replay)\b": {"timeline"},
    r"\bnew start\b": {"new_start"},
    r"\bclick to add\b": {"point", "plus"},
    r"\bto flip\b": {"flip"},
    r"\bthe probe\b": {"probe"},
    r"\buse show\b": {"class_pair"},
    r"\btest the best\b": {"reveal_test"},
    r"\bchange the folds\b": {"folds"},
    r"\b(sidebar|under more)\b": set(),  # No step has these.
}
each_step = pytest.mark.parametrize("step", PATH.values(), ids=PATH)


def words_of(step):
    written = step.written
    answers = [text for answer in written.answer for text in (answer.text, answer.reason)]
    verdicts = [written.solved, *(each.otherwise for each in written.require)]
    return " ".join(
        [
            written.title,
            written.text,
            written.caption or "",
            written.question,
            written.task,
            *answers,
            *verdicts,
        ]
    )


def frames_of(step):
    return [views.frame(scene) for scene in (step.scene, step.reveal) if scene]


def test_the_path_has_at_most_52_steps():
    assert len(PATH) <= 52


@each_step
def test_the_errors_go_by_their_names(step):
    assert not re.search("E_in|E_out|held-out error", words_of(step))


@each_step
def test_a_picture_shows_only_the_marks_that_its_words_use(step):
    layers = [layer for frame in frames_of(step) for panel in frame.panels for layer in panel.layers]
    kept = [name for side in step.written.side_by_side for name in side.layers] or step.written.layers
    shown = {layer.name for layer in layers if kept is None or layer.name in kept}
    unused = [
        name for name in shown & set(MARKS) if not re.search(MARKS[name], words_of(step), re.IGNORECASE)
    ]
    assert unused == []


@each_step
def test_no_instruction_names_a_control_that_the_step_lacks(step):
    """The picture's own instructions are not shown in a step that chooses its controls."""
    written, frames = step.written, frames_of(step)
    assert written.controls is not None
    said = [words_of(step)]
    if written.caption is None:
        said += [frame.caption for frame in frames[-1:]]
    if written.readouts is None or "notes" in written.readouts:
        said += [note.text for frame in frames for note in frame.notes]
    offered = set(written.controls)
    asked = [pattern for pattern in CONTROLS if re.search(pattern, " ".join(said), re.IGNORECASE)]
    assert [pattern for pattern in asked if not CONTROLS[pattern] & offered] == []
