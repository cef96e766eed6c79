from itertools import combinations

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.cluster import KMeans

from core.clustering import lloyd
from core.minima import many_starts, with_one_more
from core.samples import sample

X = sample("wave", 100)[0]


def test_forty_starts_end_at_about_forty_minima_in_rising_order():
    minima = many_starts(X, 9)
    assert minima.distinct >= 35
    assert (np.diff(minima.objectives) >= 0).all()
    assert minima.best.objective < minima.median.objective < minima.worst.objective


def test_each_run_can_be_repeated_from_its_seed():
    minima = many_starts(X, 5, 6, init="uniform", seed=10)
    assert sorted(minima.seeds) == list(range(10, 16))
    for run, seed in zip(minima.runs, minima.seeds, strict=True):
        assert_array_equal(lloyd(X, 5, init="uniform", seed=seed).centers, run.centers)


def best_for_each_K(X, largest_K, **effort):
    yield (best := lloyd(X, 1))
    for _ in range(1, largest_K):
        yield (best := with_one_more(best, **effort))


def test_a_rectangle_has_two_minima_in_whatever_order_the_centers_come():
    minima = many_starts([[0, 0], [0, 1], [3, 0], [3, 1]], 2)
    assert (minima.distinct, minima.best.objective, minima.worst.objective) == (2, 1, 9)


def test_runs_are_counted_by_the_minimum_that_they_end_at():
    corners = np.array([[0, 0], [0, 1], [3, 0], [3, 1]])
    # Two starts on one short side get stuck; any other two find the short sides' middles.
    pairs = [(0, 2), (0, 1), (3, 0), (3, 2), (1, 2)]
    minima = many_starts(corners, 2, 5, init=lambda seed: corners[list(pairs[seed])])
    assert minima.counts.tolist() == [3, 2]
    assert minima.seeds == (0, 2, 4, 1, 3)


def test_the_objective_against_K_matches_a_search_of_every_split_of_a_line():
    x = np.sort(X[:10, 0])

    def best(K):
        splits = (np.split(x, cuts) for cuts in combinations(range(1, 10), K - 1))
        return min(sum(len(part) * part.var() for part in parts) for parts in splits)

    found = [run.objective for run in best_for_each_K(x, 12, restarts=20)]
    assert_allclose(found, [*map(best, range(1, 11)), 0, 0], atol=1e-14)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_objective_falls_with_every_center_even_with_one_restart(seed):
    runs = list(best_for_each_K(X, 40, restarts=1, seed=seed))
    assert [len(run.centers) for run in runs] == list(range(1, 41))
    assert (np.diff([run.objective for run in runs]) < 0).all()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "N"), [("blobs", 100), ("wave", 100), ("moons", 300)])
def test_each_best_is_within_one_percent_of_fifty_restarts_of_scikit_learn(name, N):
    X = sample(name, N)[0]
    for K, run in enumerate(best_for_each_K(X, 15), 1):
        assert run.objective <= 1.01 * KMeans(K, n_init=50, random_state=0).fit(X).inertia_, K


@pytest.mark.slow
def test_thirty_one_clear_clusters_bend_at_thirty_one():
    rng = np.random.default_rng(0)
    middles = rng.permutation(np.mgrid[:7, :7].reshape(2, -1).T)[:31] + rng.uniform(-0.2, 0.2, (31, 2))
    X = middles.repeat(30, axis=0) + rng.normal(0, 0.07, (930, 2))
    objectives = np.array([run.objective for run in best_for_each_K(X, 34)])
    gains = 1 - objectives[1:] / objectives[:-1]  # of K = 2, 3, …
    assert gains[29] > 0.2
    assert gains[30:].max() < 0.03
