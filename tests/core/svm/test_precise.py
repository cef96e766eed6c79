import math
import pickle

import mpmath
import numpy as np
import pytest

from core import Polynomial, fit_svm
from core.samples import sample
from core.svm import precise
from explorer.datasets import Recipe, rows
from tests.truth import svm as exact


def iris(seed=0):
    table, _ = rows(Recipe("iris", 100, 0, seed))
    return table[:, :2], table[:, 2]


def solved_again(svm, X, y, probes):
    """α and h in 100 digits, told only which multipliers are at 0 and at C. It proves them optimal."""
    with mpmath.workdps(100):
        places = np.vectorize(mpmath.mpf)(np.vstack([X, probes]))
        K = (1 + places @ places[svm.support].T) ** svm.kernel.degree
        beta = np.vectorize(mpmath.mpf)(svm.weights)
        free = np.abs(svm.weights) < svm.C
        beta[free] = 0
        on_margin, ones = svm.support[free], np.ones(free.sum())
        system = np.block([[K[on_margin][:, free], ones[:, None]], [ones, 0]])
        right = [*(y[on_margin] - K[on_margin] @ beta), -beta.sum()]
        *beta[free], bias = mpmath.lu_solve(system.tolist(), right)
        signal, alpha = (K @ beta + bias).astype(float), np.zeros(len(y))
    alpha[svm.support] = beta.astype(float) * y[svm.support]
    agreement = y * signal[: len(y)]
    assert 0 <= alpha.min() <= alpha.max() <= svm.C
    assert (agreement[alpha < svm.C] >= 1 - 1e-12).all()
    assert (agreement[alpha > 0] <= 1 + 1e-12).all()
    return alpha, signal


@pytest.mark.slow
@pytest.mark.parametrize("standardised", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_every_degree_and_every_finite_C_converge_on_the_irises(seed, standardised):
    X, y = iris(seed)
    X = (X - X.mean(axis=0)) / X.std(axis=0) if standardised else X
    for degree in range(1, 11):
        for C in np.logspace(-3, 6, 4):
            assert fit_svm(X, y, Polynomial(degree), C).converged, (degree, C)


@pytest.mark.parametrize(("degree", "C"), [(3, 1e6), (6, 1), (8, 0.001), (10, 1e6)])
@pytest.mark.parametrize("seed", range(3))
def test_centimetres_to_a_high_degree_are_optimal_in_a_hundred_digits(seed, degree, C):
    X, y = iris(seed)
    xs, ys = np.linspace(0, 8, 5), np.linspace(-2, 5, 4)
    probes = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    svm = pickle.loads(pickle.dumps(precise.fit_precisely(X, y, Polynomial(degree), C)))
    alpha, signal = solved_again(svm, X, y, probes)
    assert svm.alpha == pytest.approx(alpha, rel=1e-12, abs=0)
    assert svm.decision_function(X) == pytest.approx(signal[:100], rel=1e-8, abs=1e-8)
    assert svm.on_grid(xs, ys).ravel() == pytest.approx(signal[100:], rel=1e-8, abs=1e-8)
    assert svm.slack == pytest.approx(np.maximum(0, 1 - y * signal[:100]), abs=1e-12)


def test_a_hard_margin_far_from_the_origin_is_optimal_in_a_hundred_digits():
    X, y = sample("circles", 60)
    X = X + 100
    assert not fit_svm(X, y, Polynomial(5), math.inf, precise=False).converged
    svm = fit_svm(X, y, Polynomial(5), math.inf)
    assert svm.decision_function(X) == pytest.approx(solved_again(svm, X, y, X[:0])[1])


@pytest.mark.parametrize("C", [0.01, 1, 100])
@pytest.mark.parametrize("seed", range(3))
def test_six_points_get_the_multipliers_found_by_trying_everything(seed, C):
    X, y = np.random.default_rng(seed).uniform(-1, 1, (6, 2)), np.array([1.0, -1] * 3)
    alpha, best = exact.best_dual(exact.kernel_matrix(Polynomial(3), X, X), y, C)
    svm = precise.fit_precisely(X, y, Polynomial(3), C)
    assert svm.alpha == pytest.approx(alpha)
    assert (svm.dual, svm.primal) == pytest.approx((best, best))


def test_a_fit_that_was_cut_short_is_not_passed_off(monkeypatch):
    monkeypatch.setattr(precise, "MAX_WORK", 100_000)
    X, y = sample("wave", 100, 0.3)
    svm = fit_svm(X + 100, y, Polynomial(6), 1e6)
    assert not svm.converged
    assert "scaling" in svm.advice
