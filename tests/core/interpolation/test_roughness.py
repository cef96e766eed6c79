import math

import mpmath
import numpy as np
import pytest

from core.interpolation.roughness import roughness_terms

CENTERS, W = np.array([-0.4, 0.1, 0.3]), np.array([1.0, -2.0, 0.7])


@pytest.mark.parametrize("k", [0, 1, 2, 7])
def test_a_term_is_a_weighted_squared_derivative(k):
    gamma, x = 3, 0.25

    def h(x):
        return sum(w * mpmath.exp(-gamma * (x - center) ** 2) for w, center in zip(W, CENTERS, strict=True))

    a = math.sqrt(gamma / math.pi) / (math.factorial(k) * (4 * gamma) ** k)
    term = roughness_terms(np.array([x]), CENTERS, W, gamma, 8)[k, 0]
    assert term == pytest.approx(a * float(mpmath.diff(h, x, k)) ** 2)


@pytest.mark.parametrize("gamma", [1, 15, 200])
def test_the_terms_integrate_to_w_phi_w(gamma):
    xs, step = np.linspace(-6, 6, 4000, retstep=True)
    Phi = np.exp(-gamma * (CENTERS[:, None] - CENTERS) ** 2)
    assert roughness_terms(xs, CENTERS, W, gamma, 80).sum() * step == pytest.approx(W @ Phi @ W)
