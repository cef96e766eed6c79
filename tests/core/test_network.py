import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import Ridge

from core.clustering import lloyd
from core.errors import InputError
from core.network import fit_network
from core.samples import sample
from tests.truth.bumps import bump_matrix, bumps

X, y = sample("wave", 60, noise=0.05)
CENTERS = lloyd(X, 9).centers
PROBES = sample("wave", 30, seed=1)[0]


@pytest.mark.parametrize(
    ("gamma", "expected"), [(1, (-7.848, 7.397, 7.823)), (100, (-1, 109.196, 16206.168))]
)
def test_the_four_points_of_the_course_give_its_weights(gamma, expected):
    network = fit_network([(0, 0), (0, 1), (1, 0), (1, 1)], [1, -1, -1, 1], [(0, 0.2), (1, 0.7)], gamma)
    assert_allclose([network.bias, *network.weights], expected, atol=5e-4)


@pytest.mark.parametrize("gamma", [0.003, 0.1, 1.5, 100, np.geomspace(0.5, 20, 9)])
def test_the_signal_matches_least_squares_in_high_precision(gamma):
    with mpmath.workdps(60):
        A, B = (mpmath.matrix([[1, *bumps(x, CENTERS, gamma)] for x in rows]) for rows in (X, PROBES))
        solution = mpmath.lu_solve(A.T * A, A.T * mpmath.matrix(y))
        expected, error = list(map(float, B * solution)), mpmath.norm(A * solution - mpmath.matrix(y)) ** 2
    network = fit_network(X, y, CENTERS, gamma)
    assert (network.rank, network.full_rank) == (10, True)
    assert_allclose(network.decision_function(PROBES), expected, atol=1e-5)
    assert network.squared_error == pytest.approx(float(error), rel=1e-6)


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("lam", [1e-6, 0.1, 1e30])
def test_lambda_shrinks_the_weights_but_not_the_bias_as_in_scikit_learn(lam, bias):
    network = fit_network(X, y, CENTERS, 1.5, bias=bias, lam=lam)
    peer = Ridge(lam, fit_intercept=bias).fit(bump_matrix(X, CENTERS, 1.5), y)
    assert_allclose(network.weights, peer.coef_, rtol=1e-8)
    assert network.bias == pytest.approx(peer.intercept_)
    assert network.rank == network.unknowns == 9 + bias


@pytest.mark.parametrize("bias", [True, False])
def test_a_center_on_every_point_interpolates(bias):
    assert_allclose(fit_network(X, y, X, 30, bias=bias).decision_function(X), y, atol=1e-8)


@pytest.mark.parametrize("lam", [0, 0.1])
def test_the_rank_falls_as_small_gamma_makes_the_centers_alike(lam):
    # The bumps span the polynomials of degree 2, then 1, then 0, as higher terms drop below rounding.
    networks = [fit_network(X, y, CENTERS, gamma, lam=lam) for gamma in (1.5, 1e-5, 1e-9, 1e-20)]
    assert [network.rank for network in networks] == [10, 6, 4, 1]
    assert [network.full_rank for network in networks] == [True, False, False, False]


@pytest.mark.parametrize("lam", [0, 1e-40])
def test_two_centers_at_one_place_share_its_weight(lam):
    single = fit_network(X, y, CENTERS, 1.5)
    double = fit_network(X, y, np.vstack([CENTERS, CENTERS[0]]), 1.5, lam=lam)
    assert (double.rank, double.unknowns) == (10, 11)
    assert_allclose(double.weights[[0, -1]], single.weights[0] / 2)


@pytest.mark.parametrize("lam", [0, 1])
def test_centers_that_no_point_can_see_leave_only_the_bias(lam):
    network = fit_network(X, y, CENTERS + 1000, 1.5, lam=lam)
    assert network.rank == 1
    assert_allclose(network.decision_function(PROBES), y.mean())


@pytest.mark.parametrize(
    ("points", "targets", "expected"),
    [
        ([[0, 0]], [-1], [-1]),
        ([[0, 0], [1, 0], [0, 1]], [1, 1, 1], [1, 1, 1]),
        ([[0, 0], [0, 0], [1, 1]], [1, -1, 1], [0, 0, 1]),
        ([[0, 0], [1, 1], [2, 2]], [1, -1, 1], [1, -1, 1]),
    ],
    ids=["one point", "one class", "one place with both labels", "a line"],
)
def test_degenerate_points_get_their_least_squares_fit(points, targets, expected):
    assert_allclose(fit_network(points, targets, points, 1).decision_function(points), expected, atol=1e-12)


def test_points_near_1e8_give_the_same_network_as_points_near_0():
    points = np.round(4 * X)
    near, far = (fit_network(points + shift, y, points[:5] + shift, 0.5) for shift in (0, 1e8))
    assert_allclose(far.weights, near.weights, rtol=1e-12)
    assert_allclose(far.decision_function(points + 1e8), near.decision_function(points), rtol=1e-12)


def test_swapping_the_labels_negates_the_signal():
    ours, swapped = (fit_network(X, labels, CENTERS, 1.5).decision_function(PROBES) for labels in (y, -y))
    assert_array_equal(swapped, -ours)


@pytest.mark.parametrize("scale", [1e-6, 1, 1e5])
def test_moving_turning_reordering_and_scaling_with_gamma_leave_the_signal(scale):
    def transform(points):
        return scale * (points @ [[0.6, 0.8], [-0.8, 0.6]] + [5, -2])

    before = fit_network(X, y, CENTERS, 1.5)
    after = fit_network(transform(X)[::-1], y[::-1], transform(CENTERS)[::-1], 1.5 / scale**2)
    assert_allclose(after.decision_function(transform(PROBES)), before.decision_function(PROBES), atol=1e-10)


@pytest.mark.parametrize(
    ("argument", "value"),
    [
        ("X", X * np.nan),
        ("y", y[1:]),
        ("y", y * np.inf),
        ("centers", []),
        ("centers", [[0, 0, 0]]),
        ("gamma", 0),
        ("gamma", -1.0),
        ("gamma", np.inf),
        ("gamma", None),
        ("gamma", [1, 2]),
        ("gamma", [1] * 8 + [0]),
        ("lam", -1),
    ],
)
def test_bad_input_is_named(argument, value):
    with pytest.raises(InputError, match=rf"\b{argument}\b"):
        fit_network(**{"X": X, "y": y, "centers": CENTERS, "gamma": 1, argument: value})


def test_no_points_is_an_input_error():
    with pytest.raises(InputError, match="X must hold at least one point"):
        fit_network(np.empty((0, 2)), [], CENTERS, 1)
