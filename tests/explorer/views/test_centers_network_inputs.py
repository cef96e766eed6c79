"""Every tab of Centers and Network gives a picture or a plain line, whatever the points."""

import numpy as np
import pytest

from explorer import views
from explorer.board import wire
from explorer.scene import DEFAULT

TABS = [(view, tab) for view in ("centers", "network") for tab in views.VIEWS[view]]
NEED_CLASSES = {"error", *views.VIEWS["network"]}

SPOTS = np.random.default_rng(0).uniform(-1, 1, (30, 2))
LABELS = np.where(SPOTS[:, 0] > 0, 1, -1).tolist()
PEOPLE = {"points": (SPOTS * (21, 67_500) + (39, 82_500)).tolist(), "labels": LABELS}
UNFIT = {
    "no points": {"data": "blank"},
    "one point": {"points": [(0.2, 0.3)], "labels": [1]},
    "one class": {"points": SPOTS.tolist(), "labels": [-1] * 30},
    "no labels": {"points": SPOTS.tolist()},
}
FIT = {
    "two places": {"points": [(0, 0)] * 3 + [(0.5, 0.5)] * 3, "labels": [1] * 3 + [-1] * 3, "K": 4},
    "one place": {"points": [(0.5, 0.5)] * 2, "labels": [1, -1]},
    "some labels": {"points": SPOTS.tolist(), "labels": LABELS[:20] + [0] * 10},
    "in a line": {"points": [(x, 2 * x) for x in SPOTS[:, 0].tolist()], "labels": LABELS},
    "near 1e8": {"points": (SPOTS + 1e8).tolist(), "labels": LABELS},
    "age and salary": PEOPLE,
    "standardised": {**PEOPLE, "standardise": True, "classes": ("<b>x</b>", "$y$")},
    "one center": {"K": 1, "unit": 200, "step": 100_000},
    "K above N": {"data": "xor", "N": 5, "K": 200, "step": 1},
    "flat bumps": {"N": 30, "gamma": 1e-36, "gamma_start": 1e-36},
    "needles": {"N": 30, "gamma": 1e36, "gamma_start": 1e36, "gamma_per_center": True},
    "far away": {"N": 30, "starts": [(1e15, 0)] * 2, "centers": [(1e15, 0)], "probe": [(-1e15, 0)]},
}


def draw(view, tab, fields):
    frame = views.frame(DEFAULT.edited({"view": view, "tab": tab, **fields}))
    assert b"not a number" not in wire.encode({"frame": frame})
    for panel in frame.panels:
        left, right, bottom, top = panel.box
        assert min(right - left, top - bottom) > 0
    notes = [*frame.notes, *(note for panel in frame.panels for note in panel.notes)]
    return frame, [note.text for note in notes if note.warning]


@pytest.mark.slow
@pytest.mark.parametrize("name", FIT)
@pytest.mark.parametrize(("view", "tab"), TABS)
def test_awkward_points_get_a_picture_and_a_caption(view, tab, name):
    frame, _ = draw(view, tab, FIT[name])
    assert frame.caption
    assert "points" in [layer.name for layer in frame.panels[0].layers]


@pytest.mark.parametrize("name", UNFIT)
@pytest.mark.parametrize(("view", "tab"), TABS)
def test_points_that_cannot_be_fitted_get_one_line(view, tab, name):
    _, warnings = draw(view, tab, UNFIT[name])
    assert len(warnings) == (name == "no points" or tab in NEED_CLASSES)


@pytest.mark.parametrize(
    ("tab", "fields", "words"),
    [("learning", {"N": 5000, "K": 21}, "Lower K"), ("neural", {"K": 51}, "at most 50")],
)
def test_work_without_a_bound_is_refused_in_a_line(tab, fields, words):
    assert words in draw("network", tab, {**fields, "gamma": 20})[1][0]
