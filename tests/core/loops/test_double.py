import math
from fractions import Fraction

import mpmath
import numpy as np

from core.loops import double
from tests.truth import interpolation as exact
from tests.truth.interpolation import fractions


def numbers(*shape, seed=0):
    high = np.random.default_rng(seed).uniform(-1, 1, shape)
    return np.stack([high, high * 2.0**-55 * np.cos(1e3 * high)])


def worst(array, expected):
    return np.abs(fractions(array) - expected).max()


def test_products_keep_thirty_digits():
    A, B, d = numbers(7, 19), numbers(7, 19, seed=1), numbers(7, seed=2)
    a, b, scaled = fractions(A), fractions(B), fractions(A) * fractions(d)[:, None]
    assert worst(double.product(A, B), a.T @ b) < 1e-30
    assert worst(double.scale_rows(A, d), scaled) < 1e-31
    assert worst(double.times(d, d), fractions(d) ** 2) < 1e-31
    assert worst(np.triu(double.gram(A, d)), np.triu(scaled.T @ a)) < 1e-30
    assert (double.column_dots(A, B) == (a * b).sum(axis=0).astype(float)).all()


def test_powers_and_the_terms_of_exp_keep_thirty_digits():
    x = numbers(9)[0]
    expected = [[((Fraction(value) - Fraction(0.1)) / 2) ** k for value in x] for k in range(12)]
    assert worst(double.powers(x, 0.1, 2.0, 12), expected) < 1e-31
    assert (
        worst(double.exp_terms(0.7, 12), [Fraction(0.7) ** k / math.factorial(k) for k in range(12)]) < 1e-31
    )


def test_bumps_keep_their_digits_however_faint_until_they_count_as_zero():
    centers, places = numbers(6, 2)[0], numbers(50, 2, seed=1)[0]
    for gamma in (1e-9, 0.3, 7.0, 200.0):
        table = double.bumps(centers, places.T.copy(), gamma, np.zeros(50))
        with mpmath.workdps(60):
            expected = exact.bumps(centers, places, gamma)
            for n, p in np.ndindex(6, 50):
                depth = -mpmath.log(expected[n, p])
                if depth > double.EXPONENT_CUTOFF:
                    assert table[0, n, p] == 0
                else:
                    error = (mpmath.mpf(table[0, n, p]) + table[1, n, p]) / expected[n, p] - 1
                    assert abs(error) < double.ROUNDING * (1 + depth)


def test_a_factored_matrix_solves_its_equations_and_gives_its_inverse():
    B, y = numbers(9, 6), numbers(6, seed=1)
    U = double.product(B, B)
    A = fractions(U) + np.eye(6, dtype=int) * Fraction(0.25)
    assert double.factor(U, 0.25, 0.0)
    assert worst(y, A @ fractions(double.solve(U, y))) < 1e-29
    np.testing.assert_allclose(
        double.inverse_diagonal(U), np.diag(np.linalg.inv(A.astype(float))), rtol=1e-13
    )


def test_elimination_matches_exact_fractions():
    A = numbers(5, 9)
    expected = exact.eliminate(fractions(A))
    assert double.eliminate(A, np.arange(5), np.zeros(5))
    assert worst(A, expected) < 1e-29


def test_a_singular_matrix_is_refused():
    assert not double.factor(double.widen(np.ones((3, 3))), 0.0, 1e-30)
    assert not double.eliminate(double.widen(np.ones((3, 3))), np.arange(3), np.full(3, 1e-30))
