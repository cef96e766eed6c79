"""What holds for every step of the built-in lessons and decks."""

import time
from collections import Counter

import numpy as np
import pytest

from explorer import views
from explorer.datasets.plane import plane_of
from explorer.frame import Slider
from explorer.lessons import library
from explorer.lessons.controls import unknown_controls
from explorer.lessons.tasks import MOVED, judge

STEPS = {
    f"{name}-{n}" + (f".{build}" if build else ""): slide
    for name, each in library().items()
    for n, step in enumerate(each.steps, 1)
    for build, slide in enumerate(step.slides)
}
TASKS = {name: step for name, step in STEPS.items() if step.written.task}
QUESTIONS = [step for step in STEPS.values() if step.written.question]


def each(steps):
    return pytest.mark.parametrize("step", steps.values(), ids=steps)


def finished(scene):
    while (frame := views.frame(scene)).pending:
        time.sleep(0.05)
    return frame


@each(STEPS)
def test_a_step_draws_without_a_warning_and_has_the_controls_that_it_names(step):
    for scene in filter(None, (step.scene, step.reveal, step.solution)):
        frame = finished(scene)
        notes = [*frame.notes, *(note for panel in frame.panels for note in panel.notes)]
        assert [note.text for note in notes if note.warning] == []
        assert all(panel.layers for panel in frame.panels)
    assert unknown_controls(step, 1) == ""


@each(TASKS)
def test_a_task_starts_unsolved_and_its_solution_solves_it(step):
    start = step.reveal or step.scene
    assert not judge(step, start).solved
    assert not judge(step, start.edited({"probe": [[0, 0]]})).solved
    assert judge(step, step.solution).solved


@each(TASKS)
def test_a_solution_is_within_reach_of_the_steps_controls(step):
    frame = views.frame(step.scene)
    sliders = {each.field: each for each in frame.controls if isinstance(each, Slider)}
    handles = {getattr(layer, "handle", "") for panel in frame.panels for layer in panel.layers}
    by_hand = start = step.reveal or step.scene
    for field in step.solution.places():
        if (value := step.solution[field]) == start[field]:
            continue
        if field in sliders and field in step.written.controls:
            assert sliders[field].low <= value <= sliders[field].high
            by_hand = by_hand.edited({field: value})
        elif field in handles:
            assert np.abs(value).max() <= frame.panels[0].box[1]
            own = {name: np.asarray(each).tolist() for name, each in frame.own[field].items()}
            by_hand = by_hand.edited(own | {field: value})
    assert judge(step, by_hand).solved


@each(
    {
        name: step
        for name, step in TASKS.items()
        if not step.solution.sample.points or step.scene.sample.points
    }
)
def test_a_task_about_the_model_is_not_solved_once_a_point_has_been_dragged(step):
    plane = plane_of(views.shown(step.solution))
    points = plane.to_user(plane.points)
    points[0] += 0.01
    dragged = step.solution.edited({"points": points.tolist(), "labels": plane.labels.tolist()})
    assert judge(step, dragged).reason == MOVED


def test_every_question_has_something_to_reveal_and_no_place_is_a_safe_guess():
    assert all(step.reveal and step.reveal != step.scene for step in QUESTIONS)
    places = Counter([answer.right for answer in step.written.answer].index(True) for step in QUESTIONS)
    assert all(0.25 < places[place] / len(QUESTIONS) < 0.42 for place in range(3))


def test_the_path_goes_through_every_view():
    path = [step for lesson in library().values() if not lesson.is_deck for step in lesson.steps]
    assert {step.scene.view for step in path} == set(views.VIEWS)


def test_a_deck_leaves_the_screen_to_its_pictures():
    decks = [lesson for lesson in library().values() if lesson.is_deck]
    assert [len(deck.steps) for deck in decks] == [20, 20]
    for deck in decks:
        assert not any(slide.scene and slide.written.text for step in deck.steps for slide in step.slides)
