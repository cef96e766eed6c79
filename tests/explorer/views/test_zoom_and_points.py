"""The zoom changes only what is on show, and a point's tip agrees with scikit-learn."""

import re

import numpy as np
import pytest
from sklearn.svm import SVC

from explorer import views
from explorer.datasets.plane import plane_of
from explorer.scene import DEFAULT
from explorer.views.point import describe
from explorer.views.results import results_of

TABS = [(view, tab) for view, tabs in views.VIEWS.items() for tab in tabs]
ZOOM = (0.2, 0.6, 0.0, 0.4)


def layer(frame, name):
    return next(each for each in frame.panels[0].layers if each.name == name)


@pytest.mark.parametrize(("view", "tab"), TABS)
def test_every_tab_asks_a_question_and_a_zoom_changes_none_of_its_models(view, tab):
    assert views.VIEWS[view][tab].question.endswith("?")
    scene = DEFAULT.edited({"view": view, "tab": tab, "init": "uniform"})
    whole, zoomed = results_of(scene), results_of(scene.edited({"zoom": ZOOM}))
    places = np.random.default_rng(0).uniform(-1, 1, (20, 2))
    for name, model in whole.models.items() if whole and whole.points.classes else ():
        assert np.array_equal(model.decision_function(places), zoomed.models[name].decision_function(places))
    if whole and whole.clusters:
        assert np.array_equal(whole.clusters.centers, zoomed.clusters.centers)


def test_the_boundary_is_traced_afresh_for_the_zoom():
    scene = DEFAULT.edited({"zoom": ZOOM})
    frame, svm = views.frame(scene), results_of(scene).models["svm"]
    xy = layer(frame, "svm-boundary").xy
    assert frame.panels[0].box == ZOOM
    assert len(xy) > 100
    assert np.abs(svm.decision_function(xy)).max() < 1e-4


def test_fit_brings_a_stray_point_into_sight_and_a_small_cloud_closer():
    for points in ([(0, 0), (1, 1), (30, -4)], [(0.2, 0.2), (0.3, 0.25), (0.25, 0.3)]):
        scene = DEFAULT.edited({"points": points, "labels": [1, -1, 1], "window": (-1, 1, -1, 1)})
        left, right, bottom, top = views.frame(scene.edited(views.frame(scene).fit)).panels[0].box
        assert ((left, bottom) < np.array(points)).all()
        assert (np.array(points) < (right, top)).all()
        assert np.ptp(points, axis=0).max() > 0.8 * (right - left) == pytest.approx(0.8 * (top - bottom))


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({"data": "moons"}, True),
        ({"data": "moons", "view": "margins"}, False),
        ({"zoom": [0, 1, 0, 0.5], "view": "margins"}, True),
        ({"zoom": [0, 0.5, 0, 0.5]}, False),
    ],
)
def test_unequal_scales_are_pointed_out(settings, told):
    notes = views.frame(DEFAULT.edited(settings)).notes
    assert any("ellipses" in note.text for note in notes) == told


def test_the_moons_fill_their_panel_until_a_point_lies_beyond():
    scene = DEFAULT.edited({"data": "moons"})
    frame = views.frame(scene)
    assert (np.ptp(layer(frame, "points").xy, axis=0) > 0.65 * np.diff(frame.panels[0].box)[::2]).all()
    beyond = scene.edited({"points": [(0, 0), (0, 1)], "labels": [1, -1]})
    assert views.frame(beyond).panels[0].box[3] > 1


def test_a_points_alpha_and_slack_are_scikit_learns():
    scene = DEFAULT.edited({"data": "noisy-wave", "C": 2, "N": 40})
    plane = plane_of(scene)
    peer = SVC(C=2, gamma=scene.models.gamma, tol=1e-9).fit(plane.X, plane.y)
    alpha = np.zeros(40)
    alpha[peer.support_] = np.abs(peer.dual_coef_[0])
    slack = np.maximum(0, 1 - plane.y * peer.decision_function(plane.X))
    for n, point in enumerate(plane.X):
        kind, _, svm = describe(scene, tuple(point), first=True)
        assert kind == f"class {'+1' if plane.y[n] > 0 else '−1'}"
        told = [float(each) for each in re.findall(r"= ([\d.]+)", svm)]
        assert told == pytest.approx([alpha[n], slack[n]], rel=0.01, abs=1e-4)
    assert describe(scene, (5.0, 5.0), first=True) == []


@pytest.mark.parametrize("seed", range(20))
def test_the_two_boundaries_names_stay_apart(seed):
    frame = views.frame(DEFAULT.edited({"seed": seed}))
    a, b = (layer(frame, f"{name}-boundary-label").xy[0] / 2.3 for name in ("svm", "network"))
    assert abs(a[0] - b[0]) > 0.15 or abs(a[1] - b[1]) > 0.04
