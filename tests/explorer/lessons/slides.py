"""Marks a test as the proof of what one step of a deck says."""

from collections import defaultdict

import pytest

from explorer import views
from explorer.datasets.plane import plane_of
from explorer.lessons import library

PROVEN = defaultdict(dict)


def step_of(deck, title):
    return next(step for step in library()[deck].steps if step.written.title == title)


def about(deck, title, right=None):
    """The test gets the picture of each press. `right` is the answer that it proves."""
    PROVEN[deck][title] = right
    step = step_of(deck, title)
    scenes = [views.shown(each) for each in (*(slide.scene for slide in step.slides), step.reveal) if each]
    return pytest.mark.parametrize("scenes", [scenes], ids=[title])


def formulas(deck, title):
    """Those of the step's last press."""
    return [each.tex for each in step_of(deck, title).slides[-1].written.formulas]


def points_of(scene):
    plane = plane_of(scene)
    return plane.X, plane.y


def cross(a, b):
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
