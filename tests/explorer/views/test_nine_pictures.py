"""A map as nine pictures, and the scale of the error curves."""

import math

import numpy as np
import pytest
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.svm import SVC

from core.experiments.folds import deal
from core.samples import sample
from explorer import views
from explorer.scene import DEFAULT
from explorer.views.experiments.grids import CS, GAMMAS, KS, Axis
from explorer.views.experiments.nine import around
from explorer.views.parts.words import percent

X, Y = sample("wave", 60, noise=0.1)
OWN = {"data": "file", "points": X.tolist(), "labels": Y.astype(int).tolist()}


def scene_of(tab, **fields):
    return DEFAULT.edited({"view": "experiments", "tab": tab, "map_of": "pictures", **fields})


def layer(frame, name):
    return next(each for panel in frame.panels for each in panel.layers if each.name == name)


def patches(frame):
    values = frame.panels[0].picks.values
    return [dict(zip(values, each, strict=True)) for each in zip(*values.values(), strict=True)]


@pytest.mark.parametrize(
    ("axis", "value", "expected"),
    [
        (Axis("gamma", GAMMAS), 1.5, [0.15, 1.5, 15]),
        (Axis("gamma", GAMMAS), 0.1, [0.1, 1, 10]),
        (Axis("gamma", GAMMAS), 0.25, [0.1, 0.25, 2]),
        (Axis("C", CS), math.inf, [5, 500, math.inf]),
        (Axis("K", KS), 9, [3, 9, 23]),
        (Axis("degree", range(1, 11)), 2, [1, 2, 3]),
        (Axis("C", (1, 2)), 2, [1, 2]),
        (Axis("", (1,)), 1, [1]),
    ],
)
def test_the_present_value_stands_among_its_neighbours(axis, value, expected):
    assert around(axis, value).values == expected


def test_each_picture_has_scikit_learns_errors_and_never_looks_at_the_test_rows():
    frame = views.frame(scene_of("svm-map", C=1, test_points=[(0, 0)], test_labels=[1], **OWN))
    expected = []
    for patch in patches(frame):
        peer = SVC(gamma=patch["gamma"], C=patch["C"], tol=1e-8)
        validated = cross_val_score(peer, X, Y, cv=PredefinedSplit(deal(Y))).mean()
        expected.append(f"{percent(1 - peer.fit(X, Y).score(X, Y))} · {percent(1 - validated)}")
    assert len(expected) == 9
    assert layer(frame, "errors").words == expected


@pytest.mark.parametrize("tab", ["svm-map", "network-map"])
def test_a_click_takes_the_model_of_that_picture(tab):
    frame = views.frame(scene := scene_of(tab))
    for patch, words in zip(patches(frame), layer(frame, "errors").words, strict=True):
        taken = views.frame(scene.edited({**patch, "map_of": "e_out"}))
        assert " · ".join(taken.tables[0].rows[0][1:3]) == words


def test_a_picture_that_cannot_be_fitted_says_so():
    frame = views.frame(scene_of("svm-map", svm_kernel="linear", C=None))
    assert layer(frame, "errors").words[2:] == ["no fit"]
    assert [note.text for note in frame.panels[0].notes] == ["1 model could not be fitted."]


def test_small_errors_fill_the_height_of_the_curves():
    points, labels = sample("blobs", 200)
    labels[0] *= -1
    own = {"data": "file", "points": points.tolist(), "labels": labels.astype(int).tolist()}
    frame = views.frame(scene_of("curves", against="C", **own))
    heights = layer(frame, "svm-e-out").xy[:, 1]
    top = float(layer(frame, "y-ticks").words[-1].rstrip("%"))
    assert top <= 10
    assert 0.15 <= heights.min() <= np.median(heights) <= 1
