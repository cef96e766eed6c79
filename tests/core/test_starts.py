import numpy as np
import pytest
from numpy.testing import assert_array_equal

from core.clustering import lloyd
from core.samples import sample
from core.starts import INITS, starting_centers

X = sample("blobs", 80)[0]


@pytest.mark.parametrize("init", INITS)
def test_raising_K_keeps_the_earlier_starts(init):
    many = starting_centers(X, 100, init, 3)
    for K in 1, 2, 9, 90:
        assert_array_equal(starting_centers(X, K, init, 3), many[:K])


@pytest.mark.parametrize("init", INITS)
def test_lloyd_begins_at_the_starts_of_its_seed(init):
    assert_array_equal(lloyd(X, 5, init=init, seed=7).starts, starting_centers(X, 5, init, 7))
    assert not np.array_equal(starting_centers(X, 5, init, 7), starting_centers(X, 5, init, 8))


@pytest.mark.parametrize("init", ["points", "k-means++"])
def test_starts_are_distinct_data_points_however_often_the_points_repeat(init):
    starts = starting_centers(np.repeat(X[:6], [50, 1, 1, 30, 1, 2], axis=0), 6, init)
    assert set(map(tuple, starts)) == set(map(tuple, X[:6]))


def test_uniform_starts_fill_the_box_around_the_data():
    starts = starting_centers([[10, -5], [20, 0]], 1000, "uniform")
    counts = np.histogram2d(*starts.T, bins=2, range=[(10, 20), (-5, 0)])[0]
    assert counts.sum() == 1000
    assert counts.min() > 200
