import math

import numpy as np
import pytest

from core.errors import NotSeparable
from core.kernels import Gaussian, Linear, Polynomial
from core.samples import sample
from core.svm import fit_svm


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-6, 0), (1e6, 0), (1, 1e8)])
def test_no_line_separates_xor(scale, shift):
    X = np.array([(0, 0), (1, 1), (0, 1), (1, 0)]) * scale + shift
    with pytest.raises(NotSeparable, match="No straight line"):
        fit_svm(X, [1, 1, -1, -1], Linear(), math.inf)


@pytest.mark.parametrize("direction", [[1], [1, 0], [1, 0.3]])
@pytest.mark.parametrize("changes", [2, 3, 6])
def test_points_in_a_line_need_a_degree_for_each_change_of_label(direction, changes):
    X, y = np.outer(np.linspace(-1, 1, changes + 1), direction), (-1) ** np.arange(changes + 1)
    assert fit_svm(X, y, Polynomial(changes), math.inf).converged
    with pytest.raises(NotSeparable):
        fit_svm(X, y, Polynomial(changes - 1), math.inf)


@pytest.mark.parametrize("N", [100, 5000])
@pytest.mark.parametrize("kernel", [Linear(), Polynomial(2)], ids=str)
def test_one_stray_point_is_found_among_many(N, kernel):
    X, y = sample("line", N)
    assert fit_svm(X, y, kernel, math.inf).converged
    larger = np.sign(y.sum())
    stray = X[y == larger].mean(axis=0)
    with pytest.raises(NotSeparable):
        fit_svm(np.vstack([X, stray]), np.append(y, -larger), kernel, math.inf)


@pytest.mark.parametrize("kernel", [Linear(), Gaussian(1)], ids=str)
def test_classes_that_all_but_touch_are_not_called_inseparable(kernel):
    svm = fit_svm([-1, 0, 1e-7, 1], [-1, -1, 1, 1], kernel, math.inf)
    assert not svm.converged or svm.predict([0, 1e-7]).tolist() == [-1, 1]
