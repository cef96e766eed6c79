"""The SVM's optimum by exhaustion, and its gap by the definition, in 50 digits."""

import itertools
import math

import mpmath
import numpy as np

from core.kernels import Gaussian, Polynomial


def kernel_value(kernel, a, b, exp=math.exp):
    if isinstance(kernel, Gaussian):
        return exp(-kernel.gamma * sum((s - t) ** 2 for s, t in zip(a, b, strict=True)))
    product = sum(s * t for s, t in zip(a, b, strict=True))
    return (1 + product) ** kernel.degree if isinstance(kernel, Polynomial) else product


def kernel_matrix(kernel, A, B):
    return np.array([[kernel_value(kernel, a, b) for b in B] for a in A])


def best_dual(K, y, C):
    """The optimal α, by trying every way to put each multiplier at 0, at C or in between."""
    best, best_alpha = 0.0, np.zeros(len(y))
    Q = K * np.outer(y, y)
    for states in itertools.product((0.0, C, np.nan), repeat=len(y)):
        alpha, free = np.nan_to_num(states), np.isnan(states)
        if free.any():
            system = np.block([[Q[np.ix_(free, free)], y[free, None]], [y[free], 0.0]])
            right = np.append(1 - Q[free] @ alpha, -y @ alpha)
            alpha[free] = np.linalg.lstsq(system, right, rcond=None)[0][:-1]
        value = alpha.sum() - alpha @ Q @ alpha / 2
        if abs(alpha @ y) < 1e-9 and alpha.min() >= 0 and alpha.max() <= C and value > best:
            best, best_alpha = value, alpha
    return best_alpha, best


def gap_from_signal(f, y, alpha, bias, C):
    """The relative duality gap by its definition, where f is the signal without its bias."""
    squared = (alpha * y) @ f
    dual = alpha.sum() - squared / 2
    if math.isinf(C):
        margin = (f[y > 0].min() - f[y < 0].max()) / 2
        if margin <= 0:
            return 1.0
        primal = squared / (2 * margin**2)
    else:
        primal = squared / 2 + C * np.maximum(0, 1 - y * (f + bias)).sum()
    return float(abs(primal - dual) / primal)


def gap(svm, X, y):
    f = svm.kernel.matrix(X, X[svm.alpha > 0]) @ (svm.alpha * y)[svm.alpha > 0]
    return gap_from_signal(f, y, svm.alpha, svm.bias, svm.C)


def exact_signal(kernel, X, beta):
    """Kβ in 50 digits, as an array of mpmath numbers."""
    with mpmath.workdps(50):
        rows = [[mpmath.mpf(value) for value in x] for x in X]
        terms = [(mpmath.mpf(weight), x) for weight, x in zip(beta, rows, strict=True) if weight]
        return np.array([sum(w * kernel_value(kernel, s, x, mpmath.exp) for w, s in terms) for x in rows])


def exact_gap(svm, X, y):
    with mpmath.workdps(50):
        return gap_from_signal(exact_signal(svm.kernel, X, svm.alpha * y), y, svm.alpha, svm.bias, svm.C)
