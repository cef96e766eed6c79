"""Interpolation and its compiled loops as the formulas are written, in mpmath or exact fractions."""

from fractions import Fraction

import mpmath
import numpy as np


def bumps(places, centers, gamma):
    def bump(x, center):
        return mpmath.exp(-gamma * sum((mpmath.mpf(a) - b) ** 2 for a, b in zip(x, center, strict=True)))

    return mpmath.matrix([[bump(x, center) for center in centers.tolist()] for x in places.tolist()])


def weights(X, y, gamma, lam=0.0):
    return mpmath.lu_solve(bumps(X, X, gamma) + lam * mpmath.eye(len(X)), mpmath.matrix(y.tolist()))


def interpolant(X, y, gamma, places, lam=0.0, digits=250):
    """h at the places, and its sign, which survives underflow."""
    with mpmath.workdps(digits):
        values = list(bumps(places, X, gamma) * weights(X, y, gamma, lam))
    return np.array(values, dtype=float), np.array([mpmath.sign(value) for value in values], dtype=float)


def leave_one_out(X, y, gamma, lam=0.0):
    others = ~np.eye(len(X), dtype=bool)
    return y - [interpolant(X[keep], y[keep], gamma, X[~keep], lam, digits=120)[0][0] for keep in others]


def fractions(array):
    """The exact values of a double-double array."""
    return np.vectorize(lambda high, low: Fraction(high) + Fraction(low), otypes=[object])(*array)


def eliminate(A):
    """Row echelon form of a matrix of fractions whose first columns lead, taking the largest pivots."""
    rows = list(A)
    for k in range(len(rows)):
        best = max(range(k, len(rows)), key=lambda i: abs(rows[i][k]))
        rows[k], rows[best] = rows[best], rows[k]
        rows[k + 1 :] = [row - rows[k] * (row[k] / rows[k][k]) for row in rows[k + 1 :]]
    return np.array(rows)
