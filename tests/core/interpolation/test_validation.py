import numpy as np
import pytest

from benchmarks.accuracy import layout
from core.interpolation import leave_one_out
from tests.truth import interpolation as exact


@pytest.mark.parametrize("name", ["random", "1-D"])
@pytest.mark.parametrize("gamma", [1e-4, 0.1, 20])
@pytest.mark.parametrize("lam", [0, 1e-12, 0.1])
def test_the_residuals_are_those_of_refitting_without_each_point(name, gamma, lam):
    X, y = layout(name, 9)
    result, expected = leave_one_out(X, 3 * y, gamma, lam=lam), exact.leave_one_out(X, 3 * y, gamma, lam)
    assert result.trusted
    np.testing.assert_allclose(result.residuals, expected, rtol=1e-7)
    assert result.rms == pytest.approx(np.sqrt(np.mean(expected**2)))


def test_a_point_with_a_copy_is_not_missed():
    X, y = np.array([[0.0], [0.0], [0.5], [1.0]]), np.array([1.0, 1.0, -1.0, 2.0])
    assert leave_one_out(X, y, 2).residuals == pytest.approx(
        [0, 0, *exact.leave_one_out(X[1:], y[1:], 2)[1:]]
    )
    assert leave_one_out(X, y, 2, lam=0.1).residuals == pytest.approx(exact.leave_one_out(X, y, 2, 0.1))


def test_a_lone_point_is_missed_by_its_whole_target():
    assert leave_one_out([0.3], [4], 1).residuals.tolist() == [4]


def test_too_little_patience_gives_no_numbers_instead_of_wrong_ones():
    result = leave_one_out(*layout("1-D", 100), 0.001, patience=0.03)
    assert not result.trusted
    assert np.isnan(result.residuals).all()
    assert np.isnan(result.rms)
