from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from core.clustering import lloyd
from core.errors import InputError
from core.network import fit_network
from core.samples import out_of_sample_error, sample
from core.widths import gamma_gradient, half_steps, learn_gamma


def wave(seed=0):
    X, y = sample("wave", 100, seed=seed)
    return X, y, lloyd(X, 9, seed=seed).centers


def squared_error(network, X, y):
    return np.sum((network.decision_function(X) - y) ** 2)


def error_against_gamma(X, y, centers, gammas):
    return np.array([squared_error(fit_network(X, y, centers, gamma), X, y) for gamma in gammas])


@pytest.mark.parametrize("gamma", [1.5, 500.0, np.geomspace(0.5, 50, 9)])
def test_the_gradient_matches_finite_differences(gamma):
    X, y, centers = wave()
    network = fit_network(X, y, centers, gamma)

    def slope(nudge):
        up, down = (squared_error(replace(network, gamma=gamma + s * nudge), X, y) for s in (1, -1))
        return (up - down) / (2 * nudge.sum())

    expected = [slope(nudge) for nudge in 1e-5 * gamma * np.eye(9)]
    assert_allclose(gamma_gradient(X, y, network), expected, rtol=1e-5, atol=1e-9)


@pytest.mark.parametrize("per_center", [False, True])
@pytest.mark.parametrize("gamma", [1e-9, 0.1, 1.5, 50, 1e4, 1e12])
@pytest.mark.parametrize("options", [{}, {"lam": 0.1, "bias": False}])
def test_each_round_is_a_best_fit_with_less_error_than_the_last(gamma, per_center, options):
    X, y, centers = wave()
    result = learn_gamma(X, y, centers, gamma, per_center=per_center, max_rounds=15, **options)
    assert (np.diff(result.errors) < 0).all()
    assert np.all(result.rounds[0].gamma == gamma)
    assert np.shape(result.network.gamma) == ((9,) if per_center else ())
    for network, error in zip(result.rounds, result.errors, strict=True):
        penalty = options.get("lam", 0) * np.sum(network.weights**2)
        assert error == pytest.approx(squared_error(network, X, y) + penalty, rel=1e-6)
        assert_allclose(network.weights, fit_network(X, y, centers, network.gamma, **options).weights)


@pytest.mark.parametrize("truth", [8.0, np.array([4.0, 9.0, 20.0])])
def test_it_recovers_the_widths_that_made_the_targets(truth):
    X, centers = sample("wave", 200)[0], np.array([[-0.5, -0.5], [0.5, -0.3], [0, 0.6]])
    y = np.exp(-truth * ((X[:, None] - centers) ** 2).sum(axis=2)) @ [1, -2, 1.5] + 0.3
    result = learn_gamma(X, y, centers, 30, per_center=np.ndim(truth) == 1, max_rounds=200)
    assert_allclose(result.network.gamma, truth, rtol=1e-6)
    assert result.converged
    assert not result.stalled


def test_from_50_gamma_falls_to_about_2_and_E_out_falls_with_it():
    results = [learn_gamma(*wave(seed), 50) for seed in range(15)]
    assert 1 < np.median([result.network.gamma for result in results]) < 3
    assert np.median([out_of_sample_error(result.rounds[0], "wave") for result in results]) > 0.2
    assert np.median([out_of_sample_error(result.network, "wave") for result in results]) < 0.08


def test_from_the_gamma_of_the_lecture_there_is_little_to_gain():
    results = [learn_gamma(*wave(seed), 1.5) for seed in range(15)]
    assert np.median([result.errors[-1] / result.errors[0] for result in results]) > 0.95
    assert not any(result.stalled for result in results)


def test_from_a_small_gamma_it_stalls_short_of_the_minimum_and_says_so():
    result = learn_gamma(*wave(), 0.1)
    assert result.network.gamma == pytest.approx(0.1, rel=0.01)
    assert error_against_gamma(*wave(), [1.5])[0] < 0.95 * result.errors[-1]
    assert (result.stalled, result.converged) == (True, False)


def test_a_run_that_converges_ends_at_the_bottom_of_the_curve():
    result = learn_gamma(*wave(), 50)
    assert result.converged
    assert result.errors[-1] == pytest.approx(
        error_against_gamma(*wave(), np.geomspace(1, 50, 200)).min(), rel=1e-3
    )
    assert_allclose(error_against_gamma(*wave(), [network.gamma for network in result.rounds]), result.errors)


def test_a_run_that_is_cut_short_has_neither_converged_nor_stalled():
    result = learn_gamma(*wave(), 50, max_rounds=2)
    assert (len(result.rounds), result.converged, result.stalled) == (3, False, False)


def test_the_units_of_X_do_not_change_the_rounds():
    X, y, centers = wave()
    scaled = learn_gamma(1024 * X, y, 1024 * centers, 50 / 1024**2)
    assert_allclose(scaled.errors, learn_gamma(X, y, centers, 50).errors)


@pytest.mark.parametrize("per_center", [False, True])
@pytest.mark.parametrize("y", [[0.0], [1.0], [1.0, 1.0, 1.0], [1.0, -1.0, 1.0]])
def test_a_perfect_fit_is_not_a_stall(y, per_center):
    X = np.arange(len(y))
    result = learn_gamma(X, y, X, 1, per_center=per_center)
    assert result.errors[-1] < 1e-25
    assert not result.stalled


@pytest.mark.parametrize(("argument", "value"), [("gamma", 0), ("lam", -1), ("max_rounds", 0), ("y", [1])])
def test_bad_input_is_named(argument, value):
    with pytest.raises(InputError, match=f"^{argument} "):
        learn_gamma(**{"X": [0, 1], "y": [1, -1], "centers": [0], "gamma": 1, argument: value})


@pytest.mark.parametrize("per_center", [False, True])
def test_each_half_step_changes_only_gamma_or_only_w_and_lowers_the_error(per_center):
    X, y, centers = wave()
    steps = half_steps(X, y, learn_gamma(X, y, centers, 50, per_center=per_center, max_rounds=5))
    assert len(steps) == 11
    for before, descended, solved in zip(steps[::2], steps[1::2], steps[2::2], strict=False):
        assert_allclose(descended.weights, before.weights)
        assert_allclose(descended.gamma, solved.gamma)
    errors = [squared_error(step, X, y) for step in steps]
    assert_allclose([step.squared_error for step in steps], errors)
    assert (np.diff(errors) < 0).all()
