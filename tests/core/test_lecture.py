"""The experiment of Learning From Data's final exam: a hard-margin SVM against the RBF network."""

import math
from collections import Counter

import numpy as np
import pytest

from core.clustering import lloyd
from core.kernels import Gaussian
from core.network import fit_network
from core.samples import out_of_sample_error, sample
from core.svm import fit_svm

pytestmark = pytest.mark.slow

RUNS = 1500
# The expected figures are themselves from 1,500 runs, of an independent implementation.
REFERENCE_RUNS = 1500
E_IN, E_OUT = 0, 1
# Changes in (E_in, E_out). The key chooses among these, not among those where only one of the two moves.
ANSWERS = [(-1, 1), (1, -1), (1, 1), (-1, -1), (0, 0)]


@pytest.fixture(scope="module")
def errors():
    """For each model, a row (E_in, E_out) a run. A run in which a cluster was ever empty has NaN."""
    rng = np.random.default_rng(RUNS)
    rows = {"svm": [], (9, 1.5): [], (9, 2): [], (12, 1.5): []}
    for seed in range(RUNS):
        X, y = sample("wave", 100, seed=seed)
        models = {"svm": fit_svm(X, y, Gaussian(1.5), math.inf)}
        for K, gamma in list(rows)[1:]:
            if gamma == 1.5:
                clusters = lloyd(X, K, init=rng.uniform(-1, 1, (K, 2)))
            models[K, gamma] = None if clusters.ever_empty else fit_network(X, y, clusters.centers, gamma)
        for key, model in models.items():
            rows[key].append(
                (np.mean(model.predict(X) != y), out_of_sample_error(model, "wave"))
                if model
                else (np.nan,) * 2
            )
    return {key: np.array(values) for key, values in rows.items()}


def kept(values):
    return values[~np.isnan(values).any(axis=1)]


def assert_mean(values, expected, rounding=0.0005):
    """Within three standard errors of the difference between two experiments."""
    error = np.std(values) * math.sqrt(1 / len(values) + 1 / REFERENCE_RUNS)
    assert np.mean(values) == pytest.approx(expected, abs=3 * error + rounding)


def test_the_svm_always_separates_the_points(errors):
    assert not errors["svm"][:, E_IN].any()


@pytest.mark.parametrize(("K", "share"), [(9, 0.928), (12, 0.837)])
def test_the_svm_usually_beats_the_network(errors, K, share):
    assert_mean(kept(errors["svm"] - errors[K, 1.5])[:, E_OUT] < 0, share)


@pytest.mark.parametrize(("changed", "direction", "share"), [((12, 1.5), -1, 0.537), ((9, 2), 1, 0.355)])
def test_both_errors_most_often_fall_with_more_centers_and_rise_with_gamma(errors, changed, direction, share):
    changes = np.sign(kept(errors[changed] - errors[9, 1.5]))
    counts = Counter(map(tuple, changes))
    assert max(ANSWERS, key=counts.__getitem__) == (direction, direction)
    assert_mean((changes == direction).all(axis=1), share)


def test_nine_centers_seldom_fit_every_point(errors):
    assert_mean(kept(errors[9, 1.5])[:, E_IN] == 0, 0.039)


@pytest.mark.parametrize(("model", "mean"), [("svm", 0.031), ((9, 1.5), 0.057), ((12, 1.5), 0.046)])
def test_mean_E_out_is_that_of_the_reference(errors, model, mean):
    assert_mean(kept(errors[model])[:, E_OUT], mean)


@pytest.mark.parametrize(("K", "share"), [(9, 0.084), (12, 0.196)])
def test_uniform_starts_sometimes_leave_a_cluster_empty(errors, K, share):
    assert_mean(np.isnan(errors[K, 1.5][:, E_IN]), share)
