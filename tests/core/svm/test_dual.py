from dataclasses import dataclass

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.svm import SVC, SVR

from core.kernels import Gaussian, Kernel, Linear, Polynomial
from core.samples import sample
from core.svm import fit_svm
from core.svm.dual import solve_dual
from core.svm.solver import solve
from tests.truth import svm as truths


@pytest.mark.parametrize("kernel", [Gaussian(2), Polynomial(2), Linear()], ids=str)
@pytest.mark.parametrize("C", [0.1, 3, 1000])
def test_the_solution_is_the_best_of_all_active_sets(kernel, C):
    X, y = np.random.default_rng(3).uniform(-1, 1, (6, 2)), np.array([1.0, -1, 1, -1, 1, 1])
    alpha, value = truths.best_dual(truths.kernel_matrix(kernel, X, X), y, C)
    svm = fit_svm(X, y, kernel, C)
    assert svm.dual == pytest.approx(value)
    assert svm.decision_function(X) - svm.bias == pytest.approx(kernel.matrix(X, X) @ (alpha * y), abs=1e-7)


@pytest.mark.parametrize("kernel", [Gaussian(1.5), Polynomial(1), Polynomial(4)], ids=str)
def test_the_signal_is_within_its_stated_rounding_error(kernel):
    X, y = sample("wave", 40, 0.2)
    beta, f, noise, _ = solve_dual(X, y, kernel, 1e6, np.zeros(40), y, 10**8, 0.0)
    assert (np.abs(truths.exact_signal(kernel, X, beta) - f) <= noise).all()


@dataclass(frozen=True)
class Laplacian(Kernel):
    def _matrix(self, A, B):
        return np.exp(-cdist(A, B))


def test_a_kernel_that_the_loops_do_not_know_is_solved_as_itself():
    X, y = sample("moons", 80, 0.1)
    svm, peer = fit_svm(X, y, Laplacian(), 3), SVC(kernel=Laplacian().matrix, C=3, tol=1e-9).fit(X, y)
    assert svm.converged
    assert svm.decision_function(X) == pytest.approx(peer.decision_function(X), abs=1e-5)


@pytest.mark.parametrize(("C", "epsilon"), [(1.0, 0.1), (10.0, 0.0), (1.0, 5.0)])
def test_each_point_twice_with_its_own_targets_is_regression(C, epsilon):
    rng, kernel = np.random.default_rng(0), Gaussian(3)
    X, y = rng.uniform(-1, 1, (80, 1)), np.repeat([1.0, -1.0], 80)
    z = np.sin(3 * X[:, 0]) + rng.normal(0, 0.1, 80)
    beta, *_, certificate = solve(np.vstack([X, X]), y, kernel, C, np.tile(z, 2) - epsilon * y)
    h = kernel.matrix(X, X) @ (beta[:80] + beta[80:]) + certificate.bias
    assert certificate.gap < 1e-9
    assert h == pytest.approx(SVR(gamma=3, C=C, epsilon=epsilon, tol=1e-9).fit(X, z).predict(X), abs=1e-4)
