"""The polynomial SVM in multi-precision, for when float64 loses the sum of its terms.

On petals in centimetres, a kernel of degree 10 reaches 10¹⁷. Times an α of 10⁶, such terms cancel down to a
signal near 1. The notation is that of `dual`, and arrays hold flint's numbers.
"""

import math
from typing import Any

import numpy as np
from flint import arb, arb_mat
from numpy.typing import NDArray

from core.checks import Floats, frozen
from core.digits import precision
from core.kernels import Kernel, Polynomial
from core.svm.certificate import LARGEST_GAP, Certificate
from core.svm.model import SVM, ExpandedSVM, fields_of

Numbers = NDArray[Any]

MAX_WORK = 60_000_000  # multiplications: a few seconds. One in an array of objects counts as ten.
# On K's diagonal, so that every step can be solved for. Beside the tolerance it is nothing.
RIDGE, TOLERANCE = 2.0**-300, 2.0**-180
SPARE_BITS = 512  # beyond those of K's largest value
MAX_C = 2.0**100  # a C that stands for all larger ones, if no multiplier reaches it

exact = np.frompyfunc(arb, 1, 1)
midpoints = np.frompyfunc(arb.mid, 1, 1)  # Without their error bounds, any two numbers can be compared.


def fit_precisely(X: Floats, y: Floats, kernel: Kernel, C: float) -> SVM | None:
    """None unless the gap is small, and float64 can draw the signal to that accuracy too."""
    assert isinstance(kernel, Polynomial)
    with precision(SPARE_BITS + round(kernel.log_largest(X) / math.log(2))):
        places, origin = exact(X), frozen(X.mean(axis=0))
        K = midpoints((1 + places @ places.T) ** kernel.degree)
        beta = _active_set(K, y, min(C, MAX_C))
        f = midpoints(K @ beta)
        candidates, positives = np.sort(midpoints(y - f)), np.count_nonzero(y > 0)
        bias = (candidates[positives - 1] + candidates[positives]) / 2  # as in `certificate`
        slack = np.maximum(midpoints(1 - y * (f + bias)), arb(0))
        squared = beta @ f
        primal, dual = squared / 2 + min(C, MAX_C) * slack.sum(), np.abs(beta).sum() - squared / 2
        coefficients = _multiplied_out(places, beta, exact(origin), kernel.degree)
        coefficients[0, 0] += bias
        gap, signal = abs(float(1 - dual / primal)), (f + bias).astype(float)

    slack, norm = np.where(slack > 2 * TOLERANCE, slack, 0).astype(float), math.sqrt(abs(float(squared)))
    certificate = Certificate(float(bias), slack, norm, float(primal), float(dual), gap, slack.max() < 1)
    fields, polynomial = fields_of(X, beta.astype(float), certificate), frozen(coefficients.astype(float))
    svm = ExpandedSVM(kernel, C, **fields, converged=True, advice="", origin=origin, coefficients=polynomial)
    drawable = np.allclose(svm.decision_function(X), signal, rtol=LARGEST_GAP, atol=LARGEST_GAP)
    return svm if gap <= LARGEST_GAP and drawable and svm.alpha.max() < MAX_C else None


def _active_set(K: Numbers, y: Floats, C: float) -> Numbers:
    """β. Go to the minimum over the free multipliers, or to a bound on the way. There, free the worst."""
    low, high = exact(np.minimum(C * y, 0)), exact(np.maximum(C * y, 0))
    beta, r, free = exact(0 * y), exact(y), [0]
    work = 0
    while (work := work + len(free) ** 3 // 3 + 10 * (len(free) + 4) * len(y)) < MAX_WORK:
        step, b = _newton(K[np.ix_(free, free)], r[free])
        ends = np.where(step > 0, high[free], low[free])
        shares = [
            ((end - now) / d).mid() if d != 0 else 1
            for end, now, d in zip(ends, beta[free], step, strict=True)
        ]
        share = min(*shares, 1)
        beta[free], r = midpoints(beta[free] + share * step), midpoints(r - K[:, free] @ (share * step))
        if share < 1:
            blocked = shares.index(share)
            beta[free.pop(blocked)] = ends[blocked]
            continue
        excess = (r - b).astype(float)
        violation = np.where(np.where(excess > 0, beta < high, beta > low), np.abs(excess), 0)
        violation[free] = 0
        if violation.max() <= TOLERANCE:
            break
        free.append(int(violation.argmax()))
    return np.where(np.abs(beta) > RIDGE, beta, arb(0))


def _newton(K: Numbers, r: Numbers) -> tuple[Numbers, arb]:
    """The d and b for which Kd + b = r and Σd = 0."""
    F = len(r)
    if F == 1:
        return exact(np.zeros(1)), r[0]
    system = np.block([[K + RIDGE * np.eye(F), np.ones((F, 1))], [np.ones(F), 0]])
    *d, b = arb_mat(system.tolist()).solve(arb_mat(F + 1, 1, [*r, 0]), algorithm="approx").entries()
    return np.array(d), b


def _multiplied_out(places: Numbers, beta: Numbers, origin: Numbers, Q: int) -> Numbers:
    """Σβₙ(1 + xₙ·x)^Q in powers of x − origin. An origin among the points keeps the terms small."""
    base, (u, v) = 1 + places @ origin, places.T
    coefficients = exact(np.zeros((Q + 1, Q + 1)))
    for a in range(Q + 1):
        for b in range(Q + 1 - a):
            ways = math.comb(Q, a) * math.comb(Q - a, b)
            coefficients[a, b] = ways * (beta @ (base ** (Q - a - b) * u**a * v**b))
    return coefficients
