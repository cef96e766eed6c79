import math

import numpy as np
import pytest

from core.errors import InputError
from core.kernels import Gaussian, Linear, Polynomial
from tests.truth import svm as exact


@pytest.mark.parametrize("kernel", [Gaussian(0.7), Polynomial(3), Linear()], ids=str)
@pytest.mark.parametrize("d", [1, 2, 4])
def test_a_matrix_follows_the_lectures_formula(kernel, d):
    A, B = np.split(np.random.default_rng(d).normal(size=(8, d)), [5])
    assert kernel.matrix(A, B) == pytest.approx(exact.kernel_matrix(kernel, A, B))


def test_equal_kernels_are_one_key_of_a_cache():
    assert len({Gaussian(2), Gaussian(2.0), Polynomial(2), Polynomial(np.int64(2)), Linear(), Linear()}) == 3


@pytest.mark.parametrize("gamma", [0, -1, math.nan, math.inf, "wide"])
def test_a_bad_gamma_is_named(gamma):
    with pytest.raises(InputError, match="gamma"):
        Gaussian(gamma)


@pytest.mark.parametrize("degree", [0, -2, 2.5, None, 10**30])
def test_a_bad_degree_is_named(degree):
    with pytest.raises(InputError, match="degree"):
        Polynomial(degree)


def test_points_of_different_spaces_are_refused():
    with pytest.raises(InputError, match="B must have 2"):
        Linear().matrix([(0, 0)], [(0, 0, 0)])


def test_an_overflow_asks_for_scaling():
    with pytest.raises(InputError, match="Scale"):
        Polynomial(4).matrix([1e100], [1e100])
