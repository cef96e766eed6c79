"""What becomes of Lloyd's starts when the points are edited, and what the Starts control says of them."""

import numpy as np
import pytest

from explorer import views
from explorer.scene import DEFAULT

POINTS = [[-0.8, -0.8], [-0.7, 0.8], [0.8, 0.7], [0.7, -0.8], [0, 0], [0.1, 0.1]]
SMALL = {"data": "blank", "points": POINTS, "labels": [1, -1] * 3, "K": 5}
STARTS = DEFAULT.edited({"view": "centers", "tab": "starts", "data": "blobs"})


def edited(scene, action, **fields):
    """As the board edits the points."""
    own = views.frame(scene, draft=True).own
    patch = {**own["points"], **own.get(f"{action}:points", {}), **fields}
    return scene.edited({name: np.asarray(value).tolist() for name, value in patch.items()})


def empty_centers(scene):
    layers = views.frame(scene, draft=True).panels[0].layers
    return sum(len(layer.xy) for layer in layers if layer.name == "empty-centers")


def starts_shown(scene):
    frame = views.frame(scene, draft=True)
    controls = [*frame.controls, *(control for panel in frame.panels for control in panel.controls)]
    (choice,) = (control for control in controls if control.name == "init")
    return choice.options[choice.selected][0]


@pytest.mark.parametrize("view", ["compare", "centers", "network"])
@pytest.mark.parametrize("fixed", [[], POINTS[:5]], ids=["free", "fixed"])
def test_a_point_that_is_erased_or_dragged_away_leaves_no_empty_center(view, fixed):
    scene = DEFAULT.edited({**SMALL, "view": view, "starts": fixed})
    assert empty_centers(edited(scene, "erase", points=POINTS[1:], labels=scene.sample.labels[1:])) == 0
    assert empty_centers(edited(scene, "move", points=[[0.6, 0.1], *POINTS[1:]])) == 0


def test_starts_placed_by_hand_outlast_an_erasure():
    scene = DEFAULT.edited({**SMALL, "starts": POINTS[:5], "starts_by_hand": True})
    assert (
        edited(scene, "erase", points=POINTS[1:], labels=scene.sample.labels[1:]).sample.starts
        == scene.sample.starts
    )


@pytest.mark.parametrize("tab", ["starts", "error"])
@pytest.mark.parametrize("K", [1, 2, 4])
def test_starts_placed_by_hand_are_called_so_after_K_has_changed(tab, K):
    placed = STARTS.edited({"starts": [(0.3, 0.3), (-0.5, 0.2)], "starts_by_hand": True, "tab": tab})
    slider = views.frame(STARTS).controls[1]
    assert starts_shown(placed) == starts_shown(placed.edited({**slider.also, "K": K})) == "By hand"


@pytest.mark.parametrize(("init", "title"), [("points", "Data points"), ("k-means++", "k-means++")])
def test_starts_that_an_edit_has_fixed_keep_the_name_of_their_rule(init, title):
    scene = edited(STARTS.edited({"tab": "stages", "init": init}), "flip")
    assert scene.sample.starts
    assert starts_shown(scene.edited({"tab": "starts"})) == title
