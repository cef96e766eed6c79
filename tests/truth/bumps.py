"""Gaussian bumps, one at a time, in arithmetic that cannot underflow."""

import mpmath
import numpy as np


def bumps(x, centers, gamma):
    gammas = np.broadcast_to(gamma, len(centers))
    return [
        mpmath.exp(
            -float(g) * sum((mpmath.mpf(a) - mpmath.mpf(b)) ** 2 for a, b in zip(x, center, strict=True))
        )
        for center, g in zip(centers, gammas, strict=True)
    ]


def bump_matrix(X, centers, gamma):
    return np.array([bumps(x, centers, gamma) for x in X], dtype=float)


def bump_sum(X, centers, gamma, weights):
    return [mpmath.fdot(bumps(x, centers, gamma), weights) for x in X]
