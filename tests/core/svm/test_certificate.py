import math

import numpy as np
import pytest

from core.kernels import Gaussian
from core.samples import sample
from core.svm import fit_svm
from core.svm.certificate import certify
from tests.truth import svm as exact

X, y = sample("wave", 40, 0.1)
K = exact.kernel_matrix(Gaussian(5), X, X)
EXACT = np.zeros(40)


@pytest.mark.parametrize("seed", range(5))
def test_any_feasible_multipliers_get_the_best_bias_and_their_true_gap(seed):
    alpha = np.random.default_rng(seed).random(40)
    for side in (y > 0, y < 0):
        alpha[side] /= alpha[side].sum()
    f = K @ (alpha * y)
    proof = certify(y, alpha * y, f, EXACT, 2.0)
    assert proof.gap == pytest.approx(exact.gap_from_signal(f, y, alpha, proof.bias, 2.0))
    assert proof.gap == pytest.approx(min(exact.gap_from_signal(f, y, alpha, b, 2.0) for b in y - f))
    assert proof.gap == pytest.approx(1 - proof.dual / proof.primal)


@pytest.mark.parametrize("factor", [0.5, 1.5, -1])
def test_the_hard_margins_gap_follows_its_definition(factor):
    beta = fit_svm(X, y, Gaussian(5), math.inf).alpha * y * factor
    proof = certify(y, beta, K @ beta, EXACT, math.inf)
    assert proof.separates == (factor > 0)
    assert proof.gap == pytest.approx(exact.gap_from_signal(K @ beta, y, np.abs(beta), 0, math.inf))


@pytest.mark.parametrize("C", [1.0, math.inf])
def test_noise_in_the_signal_widens_the_gap(C):
    beta = fit_svm(X, y, Gaussian(5), C).alpha * y
    assert certify(y, beta, K @ beta, EXACT, C).gap < 1e-8
    assert certify(y, beta, K @ beta, EXACT + 1e-4, C).gap > 1e-5
