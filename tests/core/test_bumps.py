import tracemalloc

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from threadpoolctl import threadpool_info

from core.bumps import bump_grid, bump_matrix, bump_sum
from core.errors import InputError
from tests.truth import bumps as exact

XS, YS = np.linspace(-1, 1, 17), np.linspace(-1.5, 1, 11)
GRID = np.array([(x, y) for y in YS for x in XS])


def layout(K=6, d=2):
    rng = np.random.default_rng(0)
    return rng.uniform(-1, 1, (K, d)), rng.normal(size=K)


@pytest.mark.parametrize("d", [1, 2, 5])
@pytest.mark.parametrize("gamma", [0.001, 1.5, 300, np.geomspace(0.1, 50, 6)])
def test_matrix_and_sum_match_the_formula(d, gamma):
    centers, weights = layout(d=d)
    X = np.random.default_rng(1).uniform(-1, 1, (21, d))
    Phi = exact.bump_matrix(X, centers, gamma)
    assert_allclose(bump_matrix(X, centers, gamma), Phi, rtol=1e-12, atol=2e-150)
    assert_allclose(bump_sum(X, centers, gamma, weights), Phi @ weights, rtol=1e-11, atol=1e-280)


@pytest.mark.parametrize("gamma", [0.01, 1.5, 400, np.geomspace(0.1, 50, 6)])
@pytest.mark.parametrize("bias", [0.0, -0.3])
def test_a_grid_holds_the_sums_with_a_row_for_each_y(gamma, bias):
    centers, weights = layout()
    expected = np.array(exact.bump_sum(GRID, centers, gamma, weights), dtype=float) + bias
    assert_allclose(
        bump_grid(XS, YS, centers, gamma, weights, bias), expected.reshape(11, 17), rtol=1e-11, atol=1e-280
    )


@pytest.mark.parametrize("gamma", [1e3, 1e5, 1e12, np.geomspace(1e3, 1e5, 6)])
@pytest.mark.parametrize("sizes", [1.0, 1e-200, np.array([1e100, 1, 0, 1e-100, 1e30, 1e-8])])
def test_the_sign_is_right_where_every_bump_underflows(gamma, sizes):
    centers, weights = layout()
    weights = weights * sizes
    signs = [int(mpmath.sign(value)) for value in exact.bump_sum(GRID, centers, gamma, weights)]
    for values in bump_sum(GRID, centers, gamma, weights), bump_grid(XS, YS, centers, gamma, weights).ravel():
        assert_array_equal(np.sign(values), signs)
        assert np.abs(values).min() >= np.finfo(float).tiny


def test_the_nearest_center_decides_even_where_the_exponent_overflows():
    values = bump_sum([-1e5, 2e5], np.array([[0.0], [1e5]]), 1e305, np.array([-1.0, 1.0]))
    assert_array_equal(np.sign(values), [-1, 1])


def test_points_near_1e8_give_the_same_bumps_as_points_near_0():
    centers, weights = layout()
    centers = np.round(centers * 64) / 64
    assert_array_equal(bump_matrix(GRID + 1e8, centers + 1e8, 2), bump_matrix(GRID, centers, 2))
    far = bump_grid(XS + 1e8, YS + 1e8, centers + 1e8, 2, weights)
    assert_array_equal(far, bump_grid(XS, YS, centers, 2, weights))


def test_no_product_of_two_entries_is_a_denormal():
    Phi = bump_matrix(np.linspace(0, 30, 3000), np.zeros((1, 1)), 1)
    assert Phi[Phi > 0].min() ** 2 >= np.finfo(float).tiny


def test_a_large_sum_is_right_without_holding_the_matrix():
    centers, weights = layout(K=500)
    X = np.random.default_rng(1).uniform(-1, 1, (10_001, 2))
    expected = bump_matrix(X[::100], centers, 3) @ weights
    bump_sum(X[:1], centers, 3, weights)
    tracemalloc.start()
    values = bump_sum(X, centers, 3, weights)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert_allclose(values[::100], expected, atol=1e-12)
    assert peak < 8 * len(X) * len(centers) / 20


@pytest.mark.parametrize("K", [0, 3])
@pytest.mark.parametrize("bias", [0.0, 2.0])
def test_with_no_weight_the_sum_is_the_bias(K, bias):
    centers = layout(K)[0]
    assert_array_equal(bump_sum(GRID, centers, 1, np.zeros(K), bias), bias)
    assert_array_equal(bump_grid(XS, YS, centers, 1, np.zeros(K), bias), bias)


def test_a_grid_needs_two_coordinates():
    centers, weights = layout(d=3)
    with pytest.raises(InputError, match="2 coordinates"):
        bump_grid(XS, YS, centers, 1, weights)


def test_blas_runs_on_one_thread():
    assert all(pool["num_threads"] == 1 for pool in threadpool_info() if pool["user_api"] == "blas")
