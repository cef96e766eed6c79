import dataclasses
import pickle
from concurrent.futures import ThreadPoolExecutor

import flint
import numpy as np
import pytest
from scipy.interpolate import RBFInterpolator
from scipy.spatial.distance import cdist

from benchmarks.accuracy import LAYOUTS, XS, YS, layout, pixels
from core.backend import COMPILED
from core.errors import InputError
from core.interpolation import interpolate, plain_solve, precise
from core.interpolation.system import checked_system

PLACES = pixels(XS[::3], YS[::3])
# One case for each way of solving.
TIERS = [("random", 10.0), ("random", 0.1), ("random", 0.001), ("circle", 0.01)]
every_tier = pytest.mark.parametrize(("name", "gamma"), TIERS)


def assert_close(values, expected):
    assert np.abs(values - expected).max() <= 1e-6 * np.abs(expected).max()


def test_the_cases_here_reach_every_tier():
    methods = [interpolate(*layout(name, 30), gamma).method for name, gamma in TIERS]
    between = ["double-double", "rbf-qr"] if COMPILED else ["multi-precision"] * 2
    assert methods == ["cholesky", *between, "multi-precision"]


@pytest.mark.parametrize("gamma", [1e-3, 1e-4, 1e-5])
def test_flat_bumps_tend_to_the_lagrange_polynomial_of_runges_function(gamma):
    x = np.linspace(-1, 1, 9)
    value = interpolate(x, 1 / (1 + 25 * x**2), gamma).decision_function([0.9])[0]
    assert abs(value + 0.96006268) == pytest.approx(0.856 * gamma, rel=0.01)


@pytest.mark.parametrize("gamma", [1e7, 1e30, 1e300])
def test_the_sign_is_the_nearest_neighbours_where_every_bump_underflows(gamma):
    X, y = layout("random", 30)
    model, expected = interpolate(X, y, gamma), y[cdist(PLACES, X).argmin(axis=1)]
    assert (model.predict(PLACES) == expected).all()
    assert (np.sign(model.on_grid(XS[::3], YS[::3])).ravel() == expected).all()


@pytest.mark.parametrize("gamma", [1e-9, 1e-3, 1, 100])
def test_points_near_1e8_fit_as_they_do_near_0(gamma):
    X = np.array([[0, 0], [1, 0], [0, 1], [2, 1], [1, 2], [3, 3], [2, 2], [3, 0]], dtype=float)
    y, places = np.array([1, -1, -1, 1, 1, -1, 1, -1]), pixels(np.arange(0, 3, 0.25), np.arange(0, 3, 0.5))
    near, far = interpolate(X, y, gamma), interpolate(X + 1e8, y, gamma)
    assert_close(far.decision_function(places + 1e8), near.decision_function(places))


@every_tier
def test_a_place_given_twice_with_one_target_is_interpolated(name, gamma):
    X, y = layout(name, 30)
    once, twice = interpolate(X, y, gamma), interpolate([*X, X[3]], [*y, y[3]], gamma)
    assert_close(twice.decision_function(PLACES), once.decision_function(PLACES))
    assert twice.weights[3] == twice.weights[30] == once.weights[3] / 2


def test_a_place_with_two_targets_is_named_and_lambda_mends_it():
    X, y = [[0.25, -0.0], [1, 1], [0.25, 0.0]], [1, 1, -3]
    with pytest.raises(InputError, match=r"\(0.25, 0\).*λ > 0"):
        interpolate(X, y, 1)
    for lam in (1e-9, 1e-20, 1e-60):
        assert interpolate(X, y, 1, lam=lam).decision_function(X) == pytest.approx([-1, 1, -1])


def test_one_point_gives_one_bump_and_targets_of_zero_give_zero():
    assert interpolate([[1, 2]], [3], 2).decision_function([2, 2]) == pytest.approx([3 * np.exp(-2)])
    for name, gamma in TIERS:
        assert not interpolate(layout(name, 30)[0], np.zeros(30), gamma).on_grid(XS[:4], YS[:4]).any()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"X": [], "y": []}, "at least one point"),
        ({"X": [0, np.nan]}, "X must"),
        ({"y": [1, np.inf]}, "y must"),
        ({"y": [1]}, "y must"),
        ({"gamma": 0}, "gamma must"),
        ({"lam": -1}, "lam must"),
        ({"patience": np.nan}, "patience must"),
    ],
)
def test_bad_input_names_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        interpolate(**{"X": [0, 1], "y": [1, -1], "gamma": 1} | change)


def test_places_need_as_many_coordinates_as_the_points():
    model = interpolate([0, 1], [1, -1], 1)
    with pytest.raises(InputError, match="2 coordinates"):
        model.on_grid([0], [0])
    with pytest.raises(InputError, match="coordinates"):
        model.decision_function([[0, 0]])


@every_tier
def test_no_places_give_no_values(name, gamma):
    model = interpolate(*layout(name, 30), gamma)
    assert model.decision_function(np.empty((0, 2))).shape == (0,)
    assert model.on_grid([], [0, 1]).shape == (2, 0)


@every_tier
def test_reordering_turning_scaling_and_negating_change_nothing_else(name, gamma):
    X, y = layout(name, 30)
    expected = interpolate(X, y, gamma).decision_function(PLACES)
    order, turn = np.random.default_rng(0).permutation(30), np.array([[0, 1], [-1, 0]])
    assert_close(interpolate(X[order], y[order], gamma).decision_function(PLACES), expected)
    assert_close(interpolate(X @ turn, y, gamma).decision_function(PLACES @ turn), expected)
    assert_close(interpolate(X * 1024, y, gamma / 1024**2).decision_function(PLACES * 1024), expected)
    for factor in (-1, 1e-200, 1e100):
        assert_close(interpolate(X, factor * y, gamma).decision_function(PLACES), factor * expected)


@pytest.mark.parametrize("gamma", [0.001, 0.1, 10])
def test_moving_and_rotating_scattered_points_carries_the_picture_along(gamma):
    X, y = layout("random", 30)
    turn = np.array([[np.cos(1), np.sin(1)], [-np.sin(1), np.cos(1)]])
    moved = interpolate(X @ turn + [5, -3], y, gamma).decision_function(PLACES @ turn + [5, -3])
    assert_close(moved, interpolate(X, y, gamma).decision_function(PLACES))


def test_lambda_matches_scipy_and_trades_fit_for_smoothness():
    X, y = layout("random", 30)
    models = [interpolate(X, y, 4, lam=lam) for lam in (0, 0.01, 1, 1e6)]
    for model in models:
        peer = RBFInterpolator(X, y, kernel="gaussian", epsilon=2, degree=-1, smoothing=model.lam)
        assert_close(model.decision_function(PLACES), peer(PLACES))
    assert (np.diff([model.objective.misfit for model in models]) > 0).all()
    assert (np.diff([model.objective.roughness for model in models]) < 0).all()


@pytest.mark.parametrize("gamma", [0.001, 30])
@pytest.mark.parametrize("name", [name for name in LAYOUTS if name != "1-D"])
def test_a_picture_is_fragile_when_the_last_bit_of_the_points_changes_it(name, gamma):
    X, y = layout(name, 30)
    values, inverse = np.unique(X, return_inverse=True)  # Equal coordinates round alike.
    nudged = values + np.spacing(values) * np.random.default_rng(0).choice([-1, 1], len(values))
    model = interpolate(X, y, gamma)
    before, after = (m.on_grid(XS, YS) for m in (model, interpolate(nudged[inverse], y, gamma)))
    assert model.fragile == (np.abs(after - before).max() > 0.01 * np.abs(before).max())
    assert model.fragile == (name in ("slanted line", "circle") and gamma < 1)


def test_too_little_patience_is_reported_and_more_of_it_mends_it():
    X, y = layout("circle", 100)
    hasty, patient = interpolate(X, y, 0.01, patience=0.03), interpolate(X, y, 0.01)
    assert (hasty.trusted, hasty.out_of_time, hasty.method) == (False, True, "plain")
    assert np.isfinite(hasty.on_grid(XS, YS)).all()
    assert (patient.trusted, patient.out_of_time) == (True, False)


def test_a_solve_that_uses_up_the_patience_is_not_thrown_away():
    X, y = layout("1-D", 100)
    _, seconds = next(precise._attempts(checked_system(X, y, 0.001, 0), 1))
    assert interpolate(X, y, 0.001, patience=seconds).trusted


def test_a_solve_that_would_take_too_long_is_never_started(monkeypatch):
    for module in ("expansion", "precise", "precise_sum"):
        monkeypatch.setattr(
            f"core.interpolation.{module}.precision", lambda bits: pytest.fail("flint was called")
        )
    assert interpolate(*layout("1-D", 500), 0.001).out_of_time
    assert interpolate(*layout("slanted line", 100), 0.1, patience=0.03).out_of_time


@pytest.mark.parametrize("name", LAYOUTS)
def test_thirty_points_need_only_a_frames_patience(name, request):
    if not COMPILED and name in ("slanted line", "blobs"):
        reason = "without double-double, a picture of their narrow bumps takes about 45 ms"
        request.applymarker(pytest.mark.xfail(reason=reason, raises=AssertionError, strict=True))
    assert all(
        interpolate(*layout(name, 30), gamma, patience=0.03).trusted for gamma in np.logspace(-3, 3, 13)
    )


def test_a_plain_solve_is_right_for_narrow_bumps_and_admits_its_noise_for_flat_ones():
    X, y = layout("random", 100)
    narrow, flat = plain_solve(X, y, 30), plain_solve(X, y, 0.01)
    assert narrow.trusted
    assert_close(narrow.on_grid(XS, YS), interpolate(X, y, 30).on_grid(XS, YS))
    assert (flat.trusted, flat.out_of_time) == (False, False)
    assert np.mean(flat.predict(PLACES) != interpolate(X, y, 0.01).predict(PLACES)) > 0.2
    assert flat.objective.misfit == pytest.approx(((flat.decision_function(X) - y) ** 2).sum())


def test_a_plain_solve_of_a_singular_matrix_draws_the_mean():
    assert plain_solve([0, 1, 2], [1, 2, 6], 1e-30).decision_function([0.5]) == pytest.approx([3])


@every_tier
def test_a_result_is_frozen_and_survives_pickling(name, gamma):
    model = interpolate(*layout(name, 30), gamma)
    picture, far = model.on_grid(XS, YS), model.decision_function([9, 9])
    copy = pickle.loads(pickle.dumps(model))
    assert (copy.on_grid(XS, YS) == picture).all()
    assert copy.decision_function([9, 9]) == far
    assert not model.weights.flags.writeable
    with pytest.raises(dataclasses.FrozenInstanceError):
        model.gamma = 1


def test_threads_at_different_precisions_get_what_one_thread_gets():
    cases = [*TIERS, ("level line", 0.001), ("slanted line", 1.0), ("blobs", 0.1)]
    shared, precision = interpolate(*layout("slanted line", 30), 0.01), flint.ctx.prec

    def draw(case):
        return interpolate(*layout(case[0], 30), case[1]).on_grid(XS, YS), shared.on_grid(XS, YS)

    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(draw, cases * 6))
    np.testing.assert_allclose(together, [draw(case) for case in cases] * 6, rtol=1e-9)
    assert flint.ctx.prec == precision
