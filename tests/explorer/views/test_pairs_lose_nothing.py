"""Margins and Experiments show two classes, and nothing that they offer drops a third."""

import pytest

from explorer import views
from explorer.datasets.plane import plane_of
from explorer.frame import Button, Choice, Slider, Switch
from explorer.scene import DEFAULT

RECIPE = DEFAULT.edited({"data": "pinwheel", "N": 30, "grid_widths": "1 3", "grid_C": "1 9", "grid_K": "3"})
TABS = [("margins", tab) for tab in views.VIEWS["margins"]] + [
    ("experiments", tab) for tab in ("network-map", "svm-map", "curves")
]


def patches(frame):
    yield from frame.own.values()
    for control in (frame.tabs, *frame.controls, *frame.more, *frame.actions):
        match control:
            case Choice():
                yield from ({**(control.also or {}), **patch} for _, patch in control.options)
            case Switch():
                yield from (control.turn_on, control.turn_off)
            case Slider():
                yield {**(control.also or {}), control.field: control.low}
            case Button():
                yield control.patch
    for picks in (panel.picks for panel in frame.panels if panel.picks):
        yield {name: values[0] for name, values in picks.values.items()}


def all_of(scene):
    plane = plane_of(scene.edited({"class_pair": None}))
    return plane.digest, plane.classes


@pytest.mark.parametrize("explicit", [False, True])
@pytest.mark.parametrize("pair", [(2, -1), (0, 2)])
@pytest.mark.parametrize(("view", "tab"), TABS)
def test_no_patch_changes_the_points_or_their_classes(view, tab, pair, explicit):
    scene = RECIPE.edited(plane_of(RECIPE).explicit if explicit else {})
    scene = scene.edited({"view": view, "tab": tab, "class_pair": pair, "kept": "fewer", "against": "N"})
    assert {all_of(scene.edited(patch)) for patch in patches(views.frame(scene))} == {all_of(RECIPE)}
