"""Rounds and warm starts give what the solver gives from cold, with all the points at once."""

import math

import numpy as np
import pytest

from core.backend import COMPILED
from core.errors import InputError
from core.kernels import Gaussian, Linear, Polynomial
from core.samples import sample
from core.svm import fit_svm, solver, working_sets
from core.svm.expansion import LENGTH, evaluate, expand
from core.svm.warm_start import warm_start
from tests.truth import svm as truths

X, y = sample("wave", 800, 0.05)
KERNELS = [Gaussian(0.01), Gaussian(1.5), Polynomial(4), Linear()]


def whole(*problem):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "SMALL_PROBLEM", math.inf)
        return fit_svm(*problem)


def assert_same(svm, truth, X):
    assert svm.converged
    assert svm.support.tolist() == truth.support.tolist()
    assert svm.dual == pytest.approx(truth.dual, rel=1e-10)
    assert svm.decision_function(X) == pytest.approx(truth.decision_function(X), abs=1e-7)
    assert 0 <= svm.alpha.min() <= svm.alpha.max() <= svm.C
    assert abs(math.fsum(svm.weights)) < 1e-13 * svm.alpha.sum()


@pytest.mark.parametrize("kernel", [*KERNELS, Gaussian(50)], ids=str)
@pytest.mark.parametrize("d", [1, 2])
def test_an_expanded_sum_is_within_its_stated_error(kernel, d):
    places, weights = X[:60, :d] + 0.5, np.sort(100 * y[:60])
    expansion = expand(kernel, *places.T)
    at = expansion.places(*places.T)
    coefficients, error = expansion.terms(at, weights)
    errors = evaluate(coefficients, at) - truths.exact_signal(kernel, places, weights)
    assert (np.abs(errors) <= error * at[LENGTH]).all()


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
def test_rounds_alone_reach_the_solution(monkeypatch, kernel):
    truth = whole(X, y, kernel, 10)
    monkeypatch.delattr(solver, "solve_dual")
    assert_same(fit_svm(X, y, kernel, 10), truth, X)


def test_what_rounds_leave_undone_is_finished(monkeypatch):
    monkeypatch.setattr(working_sets, "POINTS_PER_ROUND", 800)
    assert_same(fit_svm(X, y, Gaussian(1.5), 10), whole(X, y, Gaussian(1.5), 10), X)


def test_rounds_find_a_class_of_one_point():
    labels = np.where(np.arange(800) == 401, 1.0, -1.0)
    assert fit_svm(X, labels, Gaussian(1.5), 10).dual == pytest.approx(
        whole(X, labels, Gaussian(1.5), 10).dual
    )


@pytest.mark.parametrize("gamma", [1.5, 100])
def test_many_support_vectors_give_the_plain_sum_near_and_far(gamma):
    svm, axis = fit_svm(X, y, Gaussian(gamma), 10), np.linspace(-1, 1, 12)
    for xs in axis, 1e3 * axis:
        grid = np.stack(np.meshgrid(xs, axis[2:]), axis=-1).reshape(-1, 2)
        plain = truths.kernel_matrix(svm.kernel, grid, svm.support_vectors) @ svm.weights + svm.bias
        assert svm.decision_function(grid) == pytest.approx(plain, abs=1e-11)
        assert svm.on_grid(xs, axis[2:]).ravel() == pytest.approx(plain, abs=1e-11)


@pytest.fixture(scope="module")
def earlier():
    return fit_svm(X, y, Gaussian(1.5), 10)


def changes(n):
    """Problems near the first, in which point n is the one that changes."""
    one, kernel = np.arange(800) == n, Gaussian(1.5)
    return {
        "moved": (X + 0.3 * one[:, None], y, kernel, 10),
        "flipped": (X, np.where(one, -y, y), kernel, 10),
        "removed": (X[~one], y[~one], kernel, 10),
        "added": (np.vstack([(0.1, 0.2), X]), np.append(-1, y), kernel, 10),
        "gamma": (X, y, Gaussian(1.7), 10),
        "narrow": (X, y, Gaussian(60), 10),
        "larger C": (X, y, kernel, 13),
        "smaller C": (X, y, kernel, 7),
        "kernel": (X, y, Polynomial(3), 10),
        "other points": (*sample("moons", 700, 0.05), kernel, 10),
        "third coordinate": (np.column_stack([X, X[:, 0] ** 2])[1:], y[1:], kernel, 10),
    }


@pytest.mark.parametrize("change", changes(0))
def test_a_warm_start_ends_where_a_cold_one_does(earlier, change):
    problem = changes(earlier.support[3])[change]
    assert_same(fit_svm(*problem, start=earlier), whole(*problem), problem[0])


def test_a_warm_start_finds_the_multipliers_again_after_a_point_has_gone(earlier):
    kept = np.arange(800) != earlier.alpha.argmin()
    assert warm_start(earlier, X[kept], y[kept], 10) == pytest.approx((earlier.alpha * y)[kept], abs=1e-10)


def test_a_start_must_be_a_fitted_svm(earlier):
    with pytest.raises(InputError, match="start must be an SVM"):
        fit_svm(X, y, Gaussian(1), start=earlier.alpha)


@pytest.mark.parametrize("C", [10, math.inf])
@pytest.mark.parametrize("kernel", [Gaussian(1.6), Polynomial(5)], ids=str)
def test_a_small_problem_ends_at_the_same_signal_from_an_earlier_fit(kernel, C):
    X, y = sample("wave", 100)
    earlier, moved = fit_svm(X, y, Gaussian(1.5), C), X + 0.01 * (np.arange(100) == 7)[:, None]
    assert (warm_start(earlier, moved, y, C) is None) == COMPILED
    warm, cold = fit_svm(moved, y, kernel, C, start=earlier), fit_svm(moved, y, kernel, C)
    assert warm.converged
    assert warm.decision_function(X) == pytest.approx(cold.decision_function(X), abs=1e-6)


def test_the_rounds_share_one_budget():
    def left(budget):
        return working_sets.solve_in_rounds(X, y, Gaussian(1.5), 10.0, y, None, budget)[-1]

    spent = 10**9 - left(10**9)
    assert left(2 * spent) > 0
    assert left(spent * 3 // 4) == 0
