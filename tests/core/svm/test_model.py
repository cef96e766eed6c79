import dataclasses

import numpy as np
import pytest

from core.errors import InputError
from core.kernels import Gaussian, Linear, Polynomial
from core.samples import sample
from core.svm import fit_svm
from tests.truth import svm as exact

X, y = sample("moons", 40, 0.1)
each_kernel = pytest.mark.parametrize(
    "kernel", [Gaussian(2), Polynomial(1), Polynomial(7), Linear()], ids=str
)


@each_kernel
def test_the_signal_is_the_sum_over_the_support_vectors(kernel):
    svm = fit_svm(X, y, kernel, 5)
    K = exact.kernel_matrix(kernel, X, X)
    assert svm.decision_function(X) == pytest.approx(K @ (svm.alpha * y) + svm.bias)
    assert svm.norm**2 == pytest.approx((svm.alpha * y) @ K @ (svm.alpha * y))
    assert svm.primal == pytest.approx(svm.norm**2 / 2 + 5 * svm.slack.sum())
    assert svm.dual == pytest.approx(svm.primal)
    assert svm.decision_function(np.empty((0, 2))).shape == (0,)


@pytest.mark.parametrize(
    "kernel", [Gaussian(2), Polynomial(1), Polynomial(7), Polynomial(31), Linear()], ids=str
)
def test_the_grid_is_the_signal_with_a_row_for_each_y(kernel):
    svm = fit_svm(X / 2, y, kernel, 5)
    xs, ys = np.linspace(-0.5, 0.5, 7), np.linspace(-0.3, 0.4, 4)
    expected = [svm.decision_function([(x1, x2) for x1 in xs]) for x2 in ys]
    assert svm.on_grid(xs, ys) == pytest.approx(np.array(expected), abs=1e-9)


def test_the_sign_survives_where_every_bump_underflows():
    svm = fit_svm([(-1, 0), (1, 0)], [-1, 1], Gaussian(1e4), 10)
    assert svm.predict([(-0.2, 5), (0.2, 5)]).tolist() == [-1, 1]


@each_kernel
def test_the_wrong_number_of_coordinates_is_refused(kernel):
    with pytest.raises(InputError, match="2 coordinates"):
        fit_svm(X, y, kernel).decision_function(np.zeros((3, 3)))
    with pytest.raises(InputError, match="2 coordinates"):
        fit_svm(X[:, 0], y, kernel).on_grid([0], [0])


def test_a_polynomial_that_overflows_on_the_grid_is_refused():
    with pytest.raises(InputError, match="too large"):
        fit_svm(X, y, Polynomial(5)).on_grid([1e100], [0])


def test_only_a_linear_svm_has_a_w():
    with pytest.raises(InputError, match="linear"):
        _ = fit_svm(X, y, Gaussian(1)).w


def test_a_result_cannot_be_changed():
    svm = fit_svm(X, y, Linear())
    arrays = [value for value in vars(svm).values() if isinstance(value, np.ndarray)]
    assert [array.flags.writeable for array in arrays] == [False] * 5
    with pytest.raises(dataclasses.FrozenInstanceError):
        svm.bias = 0
