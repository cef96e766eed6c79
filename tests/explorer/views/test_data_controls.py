"""The choice of points: its thumbnails, and that a tab offers only what means something there."""

import numpy as np
import pytest

from core.samples import GENERATORS, target
from explorer import views
from explorer.board.wire import encode
from explorer.datasets import thumbnails
from explorer.frame import Choice
from explorer.scene import DEFAULT

TABS = [(view.name, name) for view in views.VIEWS.values() for name, tab in view.items() if tab.example]


def scene_at(view, tab, **fields):
    return DEFAULT.edited({"view": view, "tab": tab, "runs": 5, **fields})


def offered(scene):
    return [patch["data"] for _, patch in views.data_of(scene)[0].options]


def picture(scene):
    return encode({"layers": [panel.layers for panel in views.frame(scene).panels]})


@pytest.mark.parametrize("name", GENERATORS)
def test_a_thumbnail_holds_points_of_its_data_set(name):
    points = thumbnails.of_data_set(name)
    signal = target(name).decision_function(points[:, :2] / thumbnails.REACH)
    assert len(points) > 100
    assert np.mean(np.sign(signal) == points[:, 2]) > 0.97  # the rest were rounded across the boundary


@pytest.mark.parametrize("points", [[], [(5, 5)], [(n, 1e9 * n) for n in range(5000)]], ids=len)
def test_own_points_have_a_small_thumbnail_whatever_their_units(points):
    choice = views.data_of(DEFAULT.edited({"data": "file", "points": points}))[0]
    drawn = choice.thumbnails[choice.selected].points
    assert min(len(points), 100) <= len(drawn) <= thumbnails.N
    assert np.abs(drawn).max(initial=0) == (thumbnails.REACH if len(points) > 1 else 0)


def test_the_thumbnails_add_little_to_a_frame_and_nothing_to_a_draft():
    assert len(encode({"thumbnails": views.frame(DEFAULT).data[0].thumbnails})) < 7000
    assert not views.frame(DEFAULT, draft=True).data


@pytest.mark.parametrize(("view", "tab"), TABS)
def test_a_blank_board_is_offered_only_where_points_can_be_placed(view, tab):
    scene = scene_at(view, tab, N=10)
    places = any(tool.field == "points" for tool in views.frame(scene).tools)
    assert ("blank" in offered(scene)) == places


@pytest.mark.parametrize(("view", "tab"), TABS)
def test_noise_and_class_tools_are_offered_only_where_labels_change_the_picture(view, tab):
    scene = scene_at(view, tab, data="moons", N=20, contest_starts="points")
    matters = picture(scene) != picture(scene.edited({"noise": 0.3}))
    frame = views.frame(scene)
    assert any(isinstance(each, Choice) and each.name == "noise" for each in frame.data) == matters
    assert matters or not {"minus", "flip"} & {tool.name for tool in frame.tools if not tool.hidden}


@pytest.mark.parametrize("chosen", ["blobs", "xor"])
def test_without_labels_no_two_data_sets_on_offer_are_the_same_points(chosen):
    scene = scene_at("centers", "starts", data=chosen, N=20)
    names = offered(scene)
    assert chosen in names
    assert len({picture(scene.edited({"data": name})) for name in names}) == len(names) == 8


def test_a_contest_offers_only_data_sets_that_can_supply_fresh_samples():
    assert set(offered(scene_at("experiments", "runs"))) == {*GENERATORS, "noisy-wave"} - {"three-blobs"}
    assert "iris" in offered(scene_at("experiments", "runs", data="iris"))
