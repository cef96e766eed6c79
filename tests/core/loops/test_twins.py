"""Each compiled step gives what its plain NumPy twin gives."""

import inspect
import math
import pkgutil
from importlib import import_module

import numpy as np
import pytest

import core
from core.backend import TEXTBOOK
from core.kernels import Gaussian, Polynomial
from core.svm.separability import polynomials

for found in pkgutil.walk_packages(core.__path__, "core."):  # A step is listed when its module is imported.
    import_module(found.name)


def cases(rng):
    """For each step, some arguments."""
    X, centers = rng.uniform(-1, 1, (700, 2)), rng.uniform(-1, 1, (9, 2))
    few, repeated = X[:60].copy(), np.round(X[:60])
    y = np.where(few[:, 0] + 0.3 * rng.normal(size=60) > 0, 1.0, -1.0)
    gammas, weights, places = rng.uniform(1, 300, 9), rng.normal(size=9), rng.random((4, 700))
    beta, f, tiny = y * rng.random(60), y * rng.uniform(0.5, 2, 60), np.full(60, 1e-12)
    sums = [(centers + away, gammas, scale * weights, 0.0) for away, scale in ((0, 1), (5, 1), (0, 0))]
    sums.append((centers, gammas, weights, 0.5))
    xs = np.linspace(-1, 1, 30)
    return {
        "tracing.level_lines": [(xs, xs, xs[:, None] - 0.3 * np.sin(weights[0] + 3 * xs), 0.1)],
        "tracing.between_lines": [(xs, xs[3:], rng.normal(size=(27, 30)), X / 2)],
        "sums.in_range": [(each, 0.0, 9.0) for each in (weights, np.array([0, np.nan]), 99 * f, f[:0])]
        + [(each, 1.0, 1.0) for each in (y, y / 2)],
        "sums.wrong_mass": [(f - 1, beta)],
        "bumps.bump_table": [(X, centers, gammas)],
        "bumps.sums_at": [(X, *each) for each in sums],
        "bumps.sums_on_grid": [(beta, beta[:7], *each) for each in sums],
        "bumps.underflow_safe_sums": [(X + 5, centers, gammas, weights)],
        "distances.nearest": [
            (X, centers),
            (repeated, np.round(centers) / 2),
            *((rng.random((1100, d)), rng.random((9, d))) for d in (1, 3)),
        ],
        "distances.sum_within": [(X, centers, 0.6, weights)],
        "distances.settle": [
            (X, centers, 2),
            (X, centers + 0.5, 100),
            (repeated, np.round(centers) / 2, 100),
            (np.sort(X[:, :1], axis=0), centers[:, :1] / 100 - 1, 500),  # slow to settle
        ],
        "distances.kmeans_plus_plus": [(X, rng.random((8, 5))), (repeated, rng.random((12, 5)))],
        "svm.solve_dual": [
            *((few, y, each, 10.0, np.zeros(60), y, 10**8, 0.0) for each in (Gaussian(3), Polynomial(3))),
            (few, y, Gaussian(3), 10.0, beta, y - f, 10**8, 1e-16),
        ],
        "expansion.taylor_counts": [(3.0, 29, 29), (90.0, 190, 1)],
        "expansion.powers": [(f, beta, 30), (f * 1e-40, beta, 9)],
        "expansion.locate": [(X.T.copy(), 0.1, -0.2, 1.3, gamma) for gamma in (0.0, 7.0)],
        "expansion.multiply_out": [(rng.random(shape), places, X[:, 0] + 1) for shape in ((29, 29), (8, 1))],
        "expansion.evaluate": [(rng.random(shape), places) for shape in ((29, 29), (8, 1))],
        "working_sets.choose": [
            *((y, 0.5, np.clip(each, -0.5, 0.5), f, tiny, 7, 4) for each in (beta, 0 * beta)),
            *((y, 0.5, each, y, tiny, 7, 4) for each in (y / 2, 0 * y)),
        ],
        "certificate.bounds": [(y, y, beta, f, tiny, C) for C in (1.0, math.inf)],
        "linear_algebra.cholesky_solver": [(Gaussian(g).matrix(centers, centers), 1e-8) for g in (30, 1e-4)],
        "linear_algebra.least_squares": [
            (Phi, y[: len(Phi)], bias)
            for Phi in (few, np.hstack([few, few]), few[:1], 0 * few)
            for bias in (True, False)
        ],
        "linear_algebra.infeasible": [(polynomials(few, 1), each) for each in (y, np.sign(few[:, 1]))],
    }


def outcome(step, arguments):
    result = step(*(np.copy(each) if isinstance(each, np.ndarray) else each for each in arguments))
    result = result(np.ones(9)) if callable(result) else result
    if step.__name__ == "solve_dual":  # Each counts its own work, so only whether some budget is left agrees.
        return *result[:-1], result[-1] > 0
    return result if isinstance(result, tuple) else (result,)


@pytest.mark.parametrize("name", TEXTBOOK)
def test_the_twins_agree(name):
    module, function = name.split(".")
    fast, plain = getattr(import_module(f"core.loops.{module}"), function), TEXTBOOK[name]
    assert list(inspect.signature(fast).parameters) == list(inspect.signature(plain).parameters)
    absolute = 1e-7 if module == "svm" else 1e-14 if function in ("settle", "least_squares") else 0
    for seed in range(5):
        for arguments in cases(np.random.default_rng(seed))[name]:
            for ours, textbook in zip(outcome(fast, arguments), outcome(plain, arguments), strict=True):
                assert ours is textbook or ours == pytest.approx(textbook, rel=1e-10, abs=absolute)
