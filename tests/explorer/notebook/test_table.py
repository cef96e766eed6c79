"""`explore` with more than two columns, or more than two classes."""

import numpy as np
import pytest
from sklearn.datasets import load_iris

from explorer.notebook import explore

IRIS = load_iris(as_frame=True)
SPECIES = IRIS.target_names[IRIS.target]


def test_four_columns_are_kept_and_the_points_line_up_with_x():
    w = explore(IRIS.data, SPECIES)
    assert np.array_equal(w.points, IRIS.data[w.scene["axes"]])
    assert w.labels.tolist() == SPECIES.tolist()
    assert w.classes.tolist() == IRIS.target_names.tolist()
    assert np.mean(w.models["svm"].predict(w.inputs(w.points)) == SPECIES) > 0.9
    assert w.scene["table"] not in w._document

    other = explore()
    other.scene = w.scene
    assert other.scene == w.scene


def test_numbers_stay_numbers_and_a_two_class_tab_names_its_pair():
    w = explore(IRIS.data.to_numpy()[:, :2], IRIS.target * 10, view="margins", class_pair=(1, 2))
    assert w.labels.tolist() == (IRIS.target * 10).tolist()
    assert w.classes.tolist() == [10, 20]


def test_columns_picks_the_components_and_a_share():
    w = explore(IRIS.data, SPECIES, columns={"components": True, "held_out": 0.2}, standardise=True)
    assert len(w.points) == 120
    assert w.scene["axes"][0].startswith("PC 1 (7")
    assert not w.scene["standardise"]


def test_rows_that_are_not_on_the_board_are_counted_in_a_warning():
    X = np.random.default_rng(0).normal(size=(80, 3))
    with pytest.warns(UserWarning, match="60 points. Left out as other classes: 20 rows"):
        w = explore(X, np.arange(80) % 8)
    assert set(w.labels) == set(range(6))
