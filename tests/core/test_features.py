import math

import numpy as np
import pytest

from core.errors import InputError, NotSeparable
from core.features import (
    BowlCut,
    best_threshold,
    broken_chain,
    class_order,
    lift,
    quadratic_features,
    spectrum,
    thresholds_of,
    within_radius,
)
from core.kernels import Gaussian, Linear, Polynomial
from core.margins import Line, widest_line
from core.samples import sample
from core.svm import fit_svm


def test_a_lift_rises_in_steps_to_the_parabola():
    assert lift([-2, 3]).tolist() == [[-2, 4], [3, 9]]
    assert lift([(1, 2)], 0.5).tolist() == [[1, 2, 2.5]]
    assert lift([3], 0).tolist() == [[3, 0]]


def test_a_line_separates_on_the_parabola_what_no_threshold_does():
    x, y = [-2, -1, 1, 2], [1, -1, -1, 1]
    with pytest.raises(NotSeparable, match="threshold"):
        widest_line(x, y)
    assert thresholds_of(widest_line(lift(x), y)) == pytest.approx([-math.sqrt(2.5), math.sqrt(2.5)])


def test_a_plane_through_lifted_circles_is_a_circle_between_them():
    X, y = sample("circles", 100)
    X = X + np.array([0.3, -0.2])
    plane = widest_line(lift(X), y)
    center = -plane.w[:2] / (2 * plane.w[2])
    radius = math.sqrt(center @ center - plane.b / plane.w[2])
    assert np.array_equal(np.linalg.norm(X - center, axis=1) < radius, y > 0)


@pytest.mark.parametrize(
    ("w", "b", "roots"), [([1, 0], -0.3, [0.3]), ([1, 1e-17], -0.3, [-1e17, 0.3]), ([0, 1], 1, [])]
)
def test_an_upright_cut_has_one_threshold_nearby_and_one_below_the_parabola_none(w, b, roots):
    assert thresholds_of(Line(w, b)) == pytest.approx(roots)


@pytest.mark.parametrize("d", [1, 2, 4])
def test_the_quadratic_features_multiply_to_the_kernel(d):
    X = np.random.default_rng(d).normal(size=(9, d))
    Z = quadratic_features(X)
    assert Z.shape == (9, math.comb(d + 2, 2))
    assert pytest.approx((1 + X @ X.T) ** 2) == Z @ Z.T


def test_a_linear_svm_on_the_features_is_the_kernel_svm():
    X, y = sample("xor", 60, 0.1)
    Z = quadratic_features(X)
    expected = fit_svm(X, y, Polynomial(2), 5).decision_function(X)
    assert fit_svm(Z, y, Linear(), 5).decision_function(Z) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("kernel", "rank"), [(Linear(), 2), (Polynomial(2), 6), (Polynomial(3), 10), (Gaussian(30), 50)]
)
def test_a_kernels_rank_is_the_dimension_of_its_space(kernel, rank):
    X, _ = sample("wave", 50)
    K = kernel.matrix(X, X)
    found = spectrum(K)
    assert (found.valid, found.rank) == (True, rank)
    assert found.eigenvalues.sum() == pytest.approx(np.trace(K))


@pytest.mark.parametrize("N", [2, 5, 300])
@pytest.mark.parametrize("gamma", [1e-9, 1e-3, 1])
def test_rounding_does_not_make_a_wide_gaussian_invalid(N, gamma):
    X, _ = sample("wave", N)
    assert spectrum(Gaussian(gamma).matrix(X, X)).valid


def test_being_within_a_radius_gives_a_negative_eigenvalue():
    K = within_radius([0, 1, 2], [0, 1, 2], 1.5)
    found = spectrum(K)
    assert not found.valid
    assert found.eigenvalues == pytest.approx([1 + math.sqrt(2), 1, 1 - math.sqrt(2)])


def test_sorting_by_class_keeps_the_order_within_each():
    assert class_order([1, -1, 1, -1]).tolist() == [1, 3, 0, 2]


@pytest.mark.parametrize("K", [[], [[1, 2]], [[1, 2], [0, 1]], [[math.nan]]])
def test_what_is_no_symmetric_matrix_is_refused(K):
    with pytest.raises(InputError, match="The matrix must"):
        spectrum(K)


@pytest.mark.parametrize("seed", range(20))
def test_no_threshold_beats_the_best(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.integers(0, 6, 9), rng.choice([-1, 1], 9)

    def errors(cut):
        return min(np.sum(np.where(x > cut, side, -side) != y) for side in (-1, 1))

    cut, least = best_threshold(x, y)
    assert errors(cut) == least == min(map(errors, np.arange(-0.5, 6)))


def test_a_cut_through_the_bowl_is_a_circle_about_its_origin():
    model = BowlCut(Line([0, 0, 1], -1), np.array([1e8, 5]), np.array([2, 2]))
    assert model.decision_function([(1e8, 5), (1e8 + 2, 5), (1e8, 1)]).tolist() == [-1, 0, 3]
    tilted = BowlCut(Line([1, -2, 3], 4), np.array([1, 5]), np.array([2, 3]))
    at_points = tilted.decision_function([(0, 7), (2, 7), (0, 9), (2, 9)])
    assert tilted.on_grid([0, 2], [7, 9]).ravel() == pytest.approx(at_points)


@pytest.mark.parametrize("radius", [0.01, 0.1, 0.15, 0.3, 1, 3])
def test_a_chain_is_broken_exactly_when_an_eigenvalue_is_negative(radius):
    X, _ = sample("wave", 25)
    K = within_radius(X, X, radius)
    chain = broken_chain(K)
    assert (chain is None) == spectrum(K).valid
    if chain:
        a, b, c = chain
        assert (K[a, b], K[b, c], K[a, c]) == (1, 1, 0)
