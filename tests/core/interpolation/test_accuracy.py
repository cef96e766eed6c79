"""Every tier against multi-precision truth, across a picture that reaches beyond the points."""

import mpmath
import numpy as np
import pytest

from benchmarks.accuracy import GAMMAS, LAYOUTS, XS, YS, layout, pixels, proven
from core.backend import COMPILED
from core.interpolation import interpolate
from tests.truth import interpolation as exact

# Without numba these two tiers are skipped, and their problems go to the last.
DOUBLE_DOUBLE, RBF_QR = ("double-double", "rbf-qr") if COMPILED else ("multi-precision",) * 2


def places_for(X, step=2):
    return pixels(XS[::step], YS[::step]) if X.shape[1] == 2 else np.linspace(-1.15, 1.14, 60)[:, None]


def assert_right(X, y, gamma):
    model, places = interpolate(X, y, gamma), places_for(X)
    truth, signs = proven(X, y, gamma, places)
    assert model.trusted
    assert (model.predict(places) == signs).all()
    answers = [model.decision_function(places)]
    if X.shape[1] == 2:
        answers.append(model.on_grid(XS[::2], YS[::2]).ravel())
    for values in answers:
        assert np.abs(values - truth).max() <= 1e-6 * np.abs(truth).max()
        assert (np.sign(values) == signs).all()
    at_the_points = model.decision_function(X)
    assert np.abs(at_the_points - y).max() <= 1e-6 * np.abs(y).max()
    assert (np.sign(at_the_points) == np.sign(y))[y != 0].all()
    return model


def test_the_proven_truth_agrees_with_mpmath():
    X, y = layout("slanted line", 12)
    places = places_for(X, 6)
    np.testing.assert_allclose(proven(X, y, 0.01, places), exact.interpolant(X, y, 0.01, places), rtol=1e-11)


@pytest.mark.parametrize("gamma", [*GAMMAS, 0.3, 5.0, 150.0])
@pytest.mark.parametrize("name", LAYOUTS)
def test_thirty_points_are_right(name, gamma):
    assert_right(*layout(name, 30), gamma)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "N", "gamma", "method"),
    [
        ("random", 200, 1000, "cholesky"),
        ("random", 100, 1.5, DOUBLE_DOUBLE),
        ("slanted line", 100, 1000, DOUBLE_DOUBLE),
        ("random", 100, 0.001, RBF_QR),
        ("lattice", 100, 0.1, RBF_QR),
        ("1-D", 100, 5, "multi-precision"),
        ("level line", 100, 30, "multi-precision"),
        ("circle", 100, 1.5, "multi-precision"),
        ("blobs", 150, 100, "multi-precision"),
    ],
)
def test_many_points_are_right_in_every_tier(name, N, gamma, method):
    assert assert_right(*layout(name, N), gamma).method == method


TARGETS = {
    "constant": lambda X, y: np.ones(len(X)),
    "smooth": lambda X, y: np.sin(3 * X.sum(axis=1) + 0.1),
    "zeros and ones": lambda X, y: (y + 1) / 2,
    "forty orders of magnitude": lambda X, y: y * np.logspace(-35, 5, len(X)),
}


@pytest.mark.parametrize("kind", TARGETS)
@pytest.mark.parametrize("gamma", [0.001, 1.5, 1000])
@pytest.mark.parametrize("name", ["random", "1-D", "blobs"])
def test_other_kinds_of_target_are_right(name, gamma, kind):
    X, y = layout(name, 20, seed=1)
    assert_right(X, TARGETS[kind](X, y), gamma)


@pytest.mark.parametrize("gamma", [0.001, 1.5])
@pytest.mark.parametrize("name", ["lattice", "level line", "circle"])
@pytest.mark.parametrize("jitter", [1e-15, 1e-9, 1e-4])
def test_a_shape_that_is_only_nearly_exact_is_not_taken_for_exact(name, gamma, jitter):
    X, y = layout(name, 25)
    assert_right(X + np.random.default_rng(0).normal(0, jitter, X.shape), y, gamma)


@pytest.mark.parametrize("width", [1e-2, 1e-5])
@pytest.mark.parametrize("name", ["random", "1-D"])
def test_a_tiny_cluster_of_equal_targets_is_right_far_away(name, width):
    X, y = layout(name, 15)
    assert_right(0.4 + width * X, np.abs(y), 0.01)


@pytest.mark.parametrize("gap", [1e-15, 1e-100, 1e-300])
def test_points_that_nearly_coincide_are_told_apart(gap):
    X, y = np.array([[0, 0], [gap, 0]]), np.array([1.0, -1.0])
    assert interpolate(X, y, 1).decision_function(X) == pytest.approx(y)


@pytest.mark.parametrize(("name", "gamma"), [("random", 0.001), ("circle", 0.001), ("random", 0.1)])
def test_places_far_outside_the_picture_are_right(name, gamma):
    X, y = layout(name, 30)
    xs, ys = np.array([-300.0, -20, 0.1, 4, 2000]), np.array([-7.0, 0.2, 50])
    model, (truth, signs) = interpolate(X, y, gamma), proven(X, y, gamma, pixels(xs, ys))
    for values in (model.decision_function(pixels(xs, ys)), model.on_grid(xs, ys).ravel()):
        np.testing.assert_allclose(values, truth, rtol=1e-6, atol=1e-200)
        assert (np.sign(values) == signs).all()


def test_three_dimensions_are_right():
    rng = np.random.default_rng(0)
    X, y, places = rng.uniform(-1, 1, (25, 3)), rng.normal(size=25), rng.uniform(-1, 1, (10, 3))
    for gamma in (1e-7, 0.01, 2):
        values = interpolate(X, y, gamma).decision_function(places)
        np.testing.assert_allclose(values, proven(X, y, gamma, places)[0], rtol=1e-6)


@pytest.mark.parametrize(
    ("gamma", "lam", "method"),
    [
        (5, 0, "cholesky"),
        (0.001, 0.1, "cholesky"),
        (0.01, 0, DOUBLE_DOUBLE),
        (0.001, 1e-14, DOUBLE_DOUBLE),
        (1e-6, 0, RBF_QR),
        (1e-7, 1e-30, "multi-precision"),
    ],
)
def test_the_weights_the_condition_and_the_objective_are_right(gamma, lam, method):
    X, y = layout("random", 14)
    model = interpolate(X, 5 * y, gamma, lam=lam)
    with mpmath.workdps(100):
        Phi, w = exact.bumps(X, X, gamma), exact.weights(X, 5 * y, gamma, lam)
        eigenvalues = mpmath.eigsy(Phi, eigvals_only=True)
        condition = float((max(eigenvalues) + lam) / (min(eigenvalues) + lam))
        misfit, roughness = mpmath.norm(Phi * w - mpmath.matrix(5 * y)) ** 2, (w.T * Phi * w)[0]
    assert model.method == method
    np.testing.assert_allclose(model.weights, np.array(list(w), dtype=float), rtol=1e-6)
    assert model.condition == pytest.approx(condition, rel=0.5)
    assert model.objective.misfit == pytest.approx(float(misfit), rel=1e-6)
    assert model.objective.roughness == pytest.approx(float(roughness), rel=1e-6)
    assert model.objective.total == pytest.approx(float(misfit + lam * roughness), rel=1e-6)
