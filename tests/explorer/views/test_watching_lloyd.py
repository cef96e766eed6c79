"""What a run of Lloyd's algorithm shows at each half-step."""

import numpy as np
import pytest

from explorer import views
from explorer.frame.palette import CLUSTERS
from explorer.scene import DEFAULT

BLOBS = {"view": "centers", "tab": "starts", "data": "three-blobs", "K": 3, "start_seed": 8}


def frame(**patch):
    return views.frame(DEFAULT.edited(patch))


def layers(**patch):
    return {layer.name: layer for layer in frame(**patch).panels[0].layers}


def colors(marks):
    return np.take(marks.colors, marks.style, mode="wrap")


@pytest.mark.parametrize("K", [9, 20])
def test_the_navigation_opens_on_three_blobs_and_a_link_on_the_wave(K):
    welcome = layers(view="centers", welcome=True, K=K)
    assert np.array_equal(welcome["points"].xy, layers(**BLOBS)["points"].xy)
    assert len(welcome["centers"].xy) == 3
    linked = layers(view="centers", K=K)
    assert np.array_equal(linked["points"].xy, layers(data="wave")["points"].xy)
    assert len(linked["centers"].xy) == K


def test_the_slider_takes_over_from_the_examples_three_centers():
    slider = frame(view="centers", welcome=True).controls[-1]
    assert len(layers(view="centers", welcome=True, K=9, **slider.also)["centers"].xy) == 9


@pytest.mark.parametrize("view", ["centers", "compare"])
def test_each_point_takes_its_nearest_centers_colour_and_those_that_switch_are_ringed(view):
    before, after = (layers(**BLOBS | {"view": view, "step": step}) for step in (2, 3))
    points, centers = after["points"], after["centers"]
    nearest = np.linalg.norm(points.xy[:, None] - centers.xy, axis=2).argmin(axis=1)
    assert list(colors(centers)) == list(CLUSTERS[:3])
    assert np.array_equal(colors(points), colors(centers)[nearest])

    switched = colors(before["points"]) != colors(points)
    assert switched.sum() == 21
    assert np.array_equal(after["switched"].xy, points.xy[switched])
    assert np.array_equal(colors(after["fading"]), colors(before["points"])[switched])
    assert not len(before["switched"].xy)


@pytest.mark.parametrize(("tab", "first"), [("starts", 0), ("stages", 2)])
def test_the_formula_of_the_half_step_is_on_show_and_lit(tab, first):
    frames = [frame(**BLOBS | {"tab": tab, "step": first + step}) for step in (0, 1, 2, 3, 99)]
    assert [each.timeline.formula for each in frames] == ["", "Assign", "Move", "Assign", ""]
    assert all(each.timeline.formula in dict(each.formulas) for each in frames[1:4])


def test_the_late_steps_of_a_long_run_pass_quickly():
    count = frame(N=1000).timeline.count
    paces = [frame(N=1000, step=step).timeline.pace for step in range(count)]
    assert count > 20
    assert min(paces[:4]) > 1
    assert max(paces[-8:]) < 0.25
