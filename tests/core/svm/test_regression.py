"""Support vector regression against scikit-learn, and against its own optimality conditions."""

import math

import numpy as np
import pytest
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.svm import SVR

from core import Gaussian, InputError, Linear, Polynomial, fit_svr
from tests.shared_data import shared_file

KERNELS = {
    Gaussian(3.0): ("rbf", {"gamma": 3.0}),
    Polynomial(3): ("poly", {"degree": 3, "gamma": 1, "coef0": 1}),
    Linear(): ("linear", {}),
}


def noisy(N, d=1):
    rng = np.random.default_rng(N)
    X = rng.uniform(-1, 1, (N, d))
    return X, np.sin(3 * X.sum(axis=1)) + rng.normal(0, 0.2, N)


def assert_optimal(model, X, y, K):
    """The conditions are sufficient, as the problem is convex."""
    beta, C, epsilon, tolerance = np.zeros(len(y)), model.C, model.epsilon, 1e-7 * np.ptp(y)
    beta[model.support] = model.weights
    h = K @ beta + model.bias
    outside = np.abs(y - h) - epsilon
    assert model.converged
    assert model.predict(X) == pytest.approx(h, abs=tolerance)
    assert abs(beta.sum()) <= 1e-9 * C
    assert np.abs(beta).max() <= C
    assert (outside[np.abs(beta) < C * (1 - 1e-9)] <= tolerance).all(), (
        "only a point that pays C lies outside"
    )
    assert ((np.sign(beta) * (y - h))[model.support] >= epsilon - tolerance).all(), "none inside pulls"
    assert model.slack == pytest.approx(outside.clip(0), abs=tolerance)
    assert model.primal == pytest.approx(beta @ K @ beta / 2 + C * outside.clip(0).sum(), rel=1e-6)
    assert model.dual == pytest.approx(
        y @ beta - epsilon * np.abs(beta).sum() - beta @ K @ beta / 2, rel=1e-6
    )


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
@pytest.mark.parametrize(("C", "epsilon"), [(1, 0.1), (0.02, 0.3), (30, 0.05), (3, 0)])
@pytest.mark.parametrize("d", [1, 3])
def test_it_is_optimal_and_agrees_with_scikit_learn(kernel, C, epsilon, d):
    (X, y), (name, settings) = noisy(61, d), KERNELS[kernel]
    model = fit_svr(X, y, kernel, C, epsilon)
    peer = SVR(kernel=name, C=C, epsilon=epsilon, tol=1e-9, **settings).fit(X, y)
    assert_optimal(model, X, y, pairwise_kernels(X, metric=name, **settings))
    new = noisy(40, d)[0]
    assert model.decision_function(new) == pytest.approx(peer.predict(new), abs=1e-3)
    assert model.support.tolist() == peer.support_.tolist()


@pytest.mark.parametrize(("C", "epsilon"), [(100, 10), (1000, 0), (1, 0.1)])
def test_the_motorcycle_data_with_its_repeated_times(C, epsilon):
    _, x, y = np.loadtxt(shared_file("mcycle.csv"), delimiter=",", skiprows=1).T
    X = x[:, None]
    model = fit_svr(x, y, Gaussian(0.02), C, epsilon)
    assert_optimal(model, X, y, np.exp(-0.02 * (X - x) ** 2))
    peer = SVR(gamma=0.02, C=C, epsilon=epsilon, tol=1e-9).fit(X, y)
    assert model.predict(X) == pytest.approx(peer.predict(X), abs=1e-2)


def test_two_points_worked_by_hand():
    """The flattest line within 1 of (0, 0) and (2, 6) runs from 1 to 5."""
    model = fit_svr([0, 2], [0, 6], Linear(), 100, 1)
    assert [*model.w, model.bias, *model.weights] == pytest.approx([2, 1, -1, 1])


def test_at_one_place_it_finds_the_median():
    model = fit_svr([1] * 5, [0, 1, 2, 7, 50], Gaussian(1), epsilon=0)
    assert (model.converged, *model.predict([1, 9])) == pytest.approx((True, 2, 2))


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
@pytest.mark.parametrize(
    ("y", "epsilon", "level"),
    [([1, 5, 2], 2, 3), ([1, 5, 2], 1e300, 3), ([7], 0.1, 7), ([7], 0, 7), ([4, 4], 0, 4)],
)
def test_a_tube_that_holds_every_point_is_flat_and_has_no_support_vector(kernel, y, epsilon, level):
    model = fit_svr(noisy(len(y), 2)[0], y, kernel, epsilon=epsilon)
    assert (model.converged, len(model.support), model.primal) == (True, 0, 0)
    assert model.predict([[0, 0], [9, 9]]) == pytest.approx(level)
    assert model.on_grid([0, 1], [2]) == pytest.approx(level)


@pytest.mark.parametrize(("scale", "shift"), [(1e-30, 0), (1e30, 0), (1, 1e8)])
def test_the_units_of_y_do_not_matter(scale, shift):
    X, y = noisy(50)
    usual, other = fit_svr(X, y, Gaussian(3)), fit_svr(X, scale * y + shift, Gaussian(3), scale, scale / 10)
    assert other.converged
    assert other.support.tolist() == usual.support.tolist()
    assert (other.predict(X) - shift) / scale == pytest.approx(usual.predict(X), abs=1e-6)


def test_a_fit_beyond_float64_says_so():
    model = fit_svr(*noisy(60), Gaussian(0.01), 1e15, 0)
    assert not model.converged
    assert "smaller C" in model.advice


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"X": [], "y": []}, "at least one point"),
        ({"y": [1]}, "one number for each"),
        ({"y": [1, math.nan]}, "y must hold finite"),
        ({"X": ["a", "b"]}, "X must hold real"),
        ({"kernel": "rbf"}, "kernel must be"),
        ({"X": [0, 1e100], "kernel": Polynomial(9)}, "too large"),
        ({"C": 0}, "C must be"),
        ({"C": math.inf}, "C must be a finite"),
        ({"epsilon": -1}, "epsilon must be"),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises(InputError, match=message):
        fit_svr(**{"X": [0, 1], "y": [0, 1], "kernel": Linear()} | change)
