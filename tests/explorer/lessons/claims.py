"""Marks a test as the proof of what one step of a lesson says."""

import json
from dataclasses import replace

import pytest

from explorer import views
from explorer.lessons import library

PROVEN = {}


def about(lesson, number, right=None):
    """`right` is the answer that the test proves."""
    PROVEN[lesson, number] = right
    step = library()[lesson].steps[number - 1]
    scenes = {name: getattr(step, name) for name in ("scene", "reveal", "solution")}
    step = replace(step, **{name: scene and views.shown(scene) for name, scene in scenes.items()})
    return pytest.mark.parametrize("step", [step], ids=[f"{lesson}-{number}"])


def says(step, phrase):
    return phrase in json.dumps(step.written.model_dump(), ensure_ascii=False)
