import math
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.svm import SVC

from core.constants import STORED_KERNEL_VALUES
from core.errors import InputError, NotSeparable
from core.kernels import Gaussian, Linear, Polynomial
from core.samples import GENERATORS, sample
from core.svm import fit_svm, solver
from tests.shared_data import shared_file
from tests.truth import svm as exact

KERNELS = [Gaussian(1.5), Polynomial(3), Linear()]
each_kernel = pytest.mark.parametrize("kernel", KERNELS, ids=str)
PROBES = np.random.default_rng(0).uniform(-1, 1, (50, 2))


def assert_optimal(svm, X, y):
    agreement = y * svm.decision_function(X)
    assert svm.converged
    assert not svm.advice
    assert 0 <= svm.gap <= 1e-6
    assert exact.gap(svm, X, y) <= 1e-6
    assert 0 <= svm.alpha.min() <= svm.alpha.max() <= svm.C
    assert abs(svm.alpha @ y) <= 1e-13 * svm.alpha.sum()
    assert (agreement[svm.alpha < svm.C] >= 1 - 1e-5).all()
    assert (agreement[svm.alpha > 0] <= 1 + 1e-5).all()
    assert np.abs(svm.slack - np.maximum(0, 1 - agreement)).max() <= 1e-5
    assert np.array_equal(svm.support, np.flatnonzero(svm.alpha))


def digits(name):
    table = np.loadtxt(shared_file(name))
    table = table[np.isin(table[:, 0], (1, 5))]
    return table[:, 1:], np.where(table[:, 0] == 1, 1.0, -1.0)


# Known answers


def test_seven_points_give_the_exams_parabolic_signal():
    X = [(1, 0), (0, 1), (0, -1), (-1, 0), (0, 2), (0, -2), (-2, 0)]
    svm = fit_svm(X, [-1, -1, -1, 1, 1, 1, 1], Polynomial(2), math.inf)
    x1, x2 = 3 * PROBES.T
    assert svm.decision_function(3 * PROBES) == pytest.approx((8 * x1**2 - 16 * x1 + 6 * x2**2 - 15) / 9)
    assert svm.bias == pytest.approx(-5 / 3)
    assert svm.alpha.sum() == pytest.approx(76 / 27)
    assert len(svm.support) in (4, 5)


def test_a_random_line_takes_three_support_vectors_on_average():
    rng, counts = np.random.default_rng(1), []
    while len(counts) < 500:
        X, (p, q) = rng.uniform(-1, 1, (100, 2)), rng.uniform(-1, 1, (2, 2))
        y = np.sign((X - p) @ [q[1] - p[1], p[0] - q[0]])
        if abs(y.sum()) < 100:
            counts.append(len(fit_svm(X, y, Linear(), math.inf).support))
    assert np.mean(counts) == pytest.approx(3.0, abs=0.05)


DIGIT_ERRORS = {
    Polynomial(2): {0.001: (7, 7), 0.01: (7, 8), 0.1: (7, 8), 1: (5, 8)},
    Polynomial(5): {0.001: (7, 9), 0.01: (6, 9), 0.1: (5, 8), 1: (5, 9)},
    Gaussian(1): {0.01: (6, 10), 1: (7, 9), 100: (5, 8), 1e4: (4, 10)},
}


@pytest.mark.parametrize(("kernel", "C"), [(k, C) for k in DIGIT_ERRORS for C in DIGIT_ERRORS[k]], ids=str)
def test_digits_one_against_five_make_the_known_errors(kernel, C):
    train, test = digits("digits.train"), digits("digits.test")
    svm = fit_svm(*train, kernel, C)
    assert svm.converged
    assert [(svm.predict(X) != y).sum() for X, y in (train, test)] == pytest.approx(
        DIGIT_ERRORS[kernel][C], abs=1
    )


def test_digits_converge_at_a_huge_C():
    X, y = digits("digits.train")
    assert_optimal(fit_svm(X, y, Gaussian(1), 1e6), X, y)


def test_ripleys_test_error_is_9_6_percent():
    train, test = (np.loadtxt(shared_file(name), skiprows=1) for name in ("ripley.tr", "ripley.te"))
    svm = fit_svm(train[:, :2], 2 * train[:, 2] - 1, Gaussian(4), 1)
    assert (svm.predict(test[:, :2]) != 2 * test[:, 2] - 1).sum() == 96


def test_two_points_give_the_values_worked_by_hand():
    svm = fit_svm([0, 4], [-1, 1], Linear(), math.inf)
    assert svm.alpha == pytest.approx([1 / 8, 1 / 8])
    assert (svm.bias, svm.norm, svm.primal, svm.dual) == pytest.approx((-1, 1 / 2, 1 / 8, 1 / 8))


def test_with_no_free_multiplier_the_bias_is_the_middle_of_its_interval():
    svm = fit_svm([0, 1, 3], [-1, 1, 1], Linear(), 0.1)
    assert svm.alpha.tolist() == [0.1, 0.1, 0]
    assert svm.bias == pytest.approx((0.7 + 0.9) / 2)  # h(3) ≥ 1 and h(1) ≤ 1, with w = 0.1


@pytest.mark.parametrize(
    ("kernel", "settings"),
    [
        (Gaussian(1.5), {"gamma": 1.5}),
        (Polynomial(3), {"kernel": "poly", "degree": 3, "gamma": 1, "coef0": 1}),
        (Linear(), {"kernel": "linear"}),
    ],
)
@pytest.mark.parametrize("d", [1, 2, 6])
def test_the_signal_agrees_with_scikit_learn(kernel, settings, d):
    rng = np.random.default_rng(d)
    X = rng.uniform(-1, 1, (150, d))
    y = np.sign(X.sum(axis=1) + 0.4 * rng.normal(size=150))
    peer = SVC(C=2, tol=1e-8, **settings).fit(X, y)
    assert fit_svm(X, y, kernel, 2).decision_function(X) == pytest.approx(peer.decision_function(X), abs=1e-3)


# Optimality


@pytest.mark.parametrize("noise", [0, 0.1])
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=() if name == "wave" else pytest.mark.slow) for name in GENERATORS]
)
def test_every_finite_C_converges_on_the_built_in_data(name, noise):
    X, y = sample(name, 100, noise)
    gaussians = [Gaussian(gamma) for gamma in np.logspace(-3, 3, 7)]
    for kernel in [*gaussians, Polynomial(2), Polynomial(5), Polynomial(10), Linear()]:
        for C in np.logspace(-3, 6, 10):
            assert_optimal(fit_svm(X, y, kernel, C), X, y)


def iris():
    """The app's real data set: petals in centimetres, some repeated, versicolor against the rest."""
    X, species = load_iris(return_X_y=True)
    rows = np.random.default_rng(0).permutation(150)[50:]
    return X[rows, 2:], np.where(species[rows] == 1, 1.0, -1.0)


@pytest.mark.slow
@pytest.mark.parametrize(("standardised", "highest_degree"), [(False, 2), (True, 6)])
def test_every_finite_C_converges_on_the_irises(standardised, highest_degree):
    X, y = iris()
    X = (X - X.mean(axis=0)) / X.std(axis=0) if standardised else X
    for kernel in [*map(Gaussian, np.logspace(-3, 3, 7)), Polynomial(highest_degree), Linear()]:
        for C in np.logspace(-3, 6, 10):
            assert_optimal(fit_svm(X, y, kernel, C), X, y)


@pytest.mark.parametrize(
    ("name", "kernel"),
    [("line", Linear()), ("xor", Polynomial(2)), ("wave", Polynomial(5)), ("wave", Gaussian(0.1))]
    + [(name, Gaussian(10)) for name in GENERATORS],
)
def test_the_hard_margin_is_optimal_and_has_no_slack(name, kernel):
    X, y = sample(name, 100)
    svm = fit_svm(X, y, kernel, math.inf)
    assert_optimal(svm, X, y)
    assert not svm.slack.any()
    assert svm.alpha.sum() == pytest.approx(svm.norm**2)


@pytest.mark.parametrize("C", [1e6, 1e12, 1e300])
def test_a_huge_C_on_separable_points_is_the_hard_margin(C):
    X, y = sample("circles", 100)
    soft, hard = (fit_svm(X, y, Polynomial(5), value) for value in (C, math.inf))
    assert_optimal(soft, X, y)
    assert soft.alpha == pytest.approx(hard.alpha)


@pytest.mark.slow
@pytest.mark.parametrize(("kernel", "C"), [(Gaussian(1.5), 1e6), (Gaussian(100), 1), (Polynomial(4), 100)])
def test_thousands_of_points_converge(kernel, C):
    X, y = sample("wave", 3000, 0.05)
    assert_optimal(fit_svm(X, y, kernel, C), X, y)


ANGLES = np.arange(60) * np.pi / 30
DEGENERATE = {
    "lattice": np.round(3 * sample("wave", 60)[0]) / 3,
    "in a line": np.outer(np.linspace(-1, 1, 60), [1, 0.3]),
    "on a circle": np.column_stack([np.cos(ANGLES), np.sin(ANGLES)]),
    "one place": np.full((60, 2), 0.25),
}


@each_kernel
@pytest.mark.parametrize("layout", DEGENERATE)
@pytest.mark.parametrize("C", [0.001, 1, 1e6])
def test_degenerate_layouts_with_random_labels_converge(kernel, layout, C):
    X, y = DEGENERATE[layout], np.random.default_rng(2).choice([-1.0, 1.0], 60)
    assert_optimal(fit_svm(X, y, kernel, C), X, y)


@pytest.mark.parametrize("seed", [0, 8, 14])
def test_rounding_times_a_huge_C_does_not_spoil_a_high_degree(seed):
    X, y = sample("blobs", 100, 0.1, seed)
    svm = fit_svm(X, y, Polynomial(10), 1e6)
    assert svm.converged
    assert exact.exact_gap(svm, X, y) <= svm.gap


# Honesty


@pytest.mark.parametrize("gamma", [0.001, 0.01])
def test_a_hard_margin_beyond_float64_says_so_and_still_classifies(gamma):
    X, y = sample("wave", 100, 0.1)
    svm = fit_svm(X, y, Gaussian(gamma), math.inf)
    assert not svm.converged
    assert svm.gap > 1e-6
    assert "a larger γ, or a finite C" in svm.advice
    assert (svm.predict(X) != y).mean() < 0.2


def test_converged_holds_in_fifty_digits_up_to_the_edge_of_float64():
    X, y = sample("wave", 30, 0.2)
    fits = [fit_svm(X, y, Gaussian(gamma), math.inf) for gamma in np.geomspace(0.01, 1, 12)]
    fits += [fit_svm(X, y, kernel, C, precise=False) for kernel in KERNELS[1:] for C in np.logspace(7, 11, 5)]
    assert {svm.converged for svm in fits} == {True, False}
    assert all(exact.exact_gap(svm, X, y) <= 1e-6 for svm in fits if svm.converged)


@pytest.mark.parametrize("degree", [4, 6, 10])
def test_in_float64_alone_centimetres_to_a_high_degree_are_right_or_ask_for_scaling(degree):
    X, y = iris()
    fits = [fit_svm(X, y, Polynomial(degree), C, precise=False) for C in (0.001, 1, 1e6)]
    assert not fits[-1].converged
    for svm in fits:
        assert exact.exact_gap(svm, X, y) <= 1e-6 if svm.converged else "scaling" in svm.advice


def test_running_out_of_work_says_so(monkeypatch):
    monkeypatch.setattr(solver, "MAX_WORK", 100_000)
    X, y = sample("wave", 400, 0.1)
    svm = fit_svm(X, y, Gaussian(1.5), 100)
    assert not svm.converged
    assert "limit on work" in svm.advice
    assert svm.gap == pytest.approx(exact.gap(svm, X, y))


# Properties


@each_kernel
@pytest.mark.parametrize("C", [0.01, 10, 1e5])
def test_the_order_of_the_points_does_not_matter(kernel, C):
    X, y = sample("moons", 100, 0.1)
    svm = fit_svm(X, y, kernel, C)
    for seed in range(5):
        order = np.random.default_rng(seed).permutation(100)
        shuffled = fit_svm(X[order], y[order], kernel, C)
        assert np.array_equal(np.sort(order[shuffled.support]), svm.support)
        assert shuffled.decision_function(PROBES) == pytest.approx(svm.decision_function(PROBES), abs=1e-6)


@pytest.mark.parametrize("name", GENERATORS)
def test_the_support_vectors_do_not_depend_on_the_order_from_the_softest_margin_to_the_hard(name):
    X, y = sample(name, 100)
    order = np.random.default_rng(0).permutation(100)
    for kernel in map(Gaussian, (3, 30, 1000)):
        for C in (0.001, 1, 1e6, math.inf):
            shuffled = fit_svm(X[order], y[order], kernel, C)
            assert np.array_equal(np.sort(order[shuffled.support]), fit_svm(X, y, kernel, C).support)


def test_a_point_that_only_touches_the_margin_is_no_support_vector():
    X, y = np.array([[0.1, 0], [0.1, 0.7], [0.4, 0], [0.9, 0.3]]), np.array([-1, -1, 1, 1])
    for seed in range(20):
        order = np.random.default_rng(seed).permutation(4)
        assert sorted(order[fit_svm(X[order], y[order], Linear(), math.inf).support]) == [0, 2]


@each_kernel
def test_swapping_the_labels_negates_the_signal(kernel):
    X, y = sample("wave", 100, 0.1)
    one, other = (fit_svm(X, sign * y, kernel, 10).decision_function(PROBES) for sign in (1, -1))
    assert one == pytest.approx(-other, abs=1e-8)


@each_kernel
def test_rotating_the_points_rotates_the_signal(kernel):
    X, y = sample("wave", 100, 0.1)
    turn = np.array([[0.6, 0.8], [-0.8, 0.6]])
    turned = fit_svm(X @ turn, y, kernel, 10).decision_function(PROBES @ turn)
    assert turned == pytest.approx(fit_svm(X, y, kernel, 10).decision_function(PROBES), abs=1e-8)


@pytest.mark.parametrize("kernel", [Gaussian(0.1), Linear()])
def test_points_near_1e8_fit_as_they_do_near_0(kernel):
    X, y = sample("wave", 60, 0.1)
    X = np.round(10 * X)
    near, far = fit_svm(X, y, kernel, 10), fit_svm(X + 1e8, y, kernel, 10)
    assert far.converged
    assert far.decision_function(X + 1e8) == pytest.approx(near.decision_function(X), abs=1e-6)


def test_stretching_the_points_is_shrinking_gamma():
    X, y = sample("xor", 100, 0.1)
    assert fit_svm(1000 * X, y, Gaussian(2e-6), 10).alpha == pytest.approx(
        fit_svm(X, y, Gaussian(2), 10).alpha
    )


@each_kernel
def test_keeping_only_the_support_vectors_leaves_the_boundary(kernel):
    X, y = sample("wave", 100, 0.05)
    svm = fit_svm(X, y, kernel, 10)
    again = fit_svm(X[svm.support], y[svm.support], kernel, 10)
    assert again.decision_function(PROBES) == pytest.approx(svm.decision_function(PROBES), abs=1e-8)


@pytest.mark.slow
def test_several_threads_get_the_same_bits_as_one():
    X, y = sample("spirals", 400, 0.05)
    jobs = [(kernel, C) for kernel in KERNELS for C in (0.1, 10, 1000)] * 3
    with ThreadPoolExecutor(6) as pool:
        fits = list(pool.map(lambda job: fit_svm(X, y, *job), jobs))
    for svm, job in zip(fits, jobs, strict=True):
        assert np.array_equal(svm.alpha, fit_svm(X, y, *job).alpha)


@pytest.mark.slow
def test_ten_thousand_points_need_no_matrix_of_all_pairs():
    X, y = sample("wave", 10_000, 0.05)
    X = np.column_stack([X, X.prod(axis=1)])  # In the plane, the solver would see only a few hundred at once.
    fit_svm(X[:50], y[:50], Gaussian(1.5))  # The compiler's memory is not the fit's.
    tracemalloc.start()
    try:
        svm = fit_svm(X, y, Gaussian(1.5), 10)
        svm.decision_function(X)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert svm.converged
    assert peak < 8 * len(X) ** 2 / 4
    assert peak >= 8 * STORED_KERNEL_VALUES, "the rows that the solver keeps should have been counted"


# Awkward inputs


@pytest.mark.parametrize("C", [1, math.inf])
def test_a_huge_coordinate_gives_an_answer_and_advice_on_scaling(C):
    X = [(1, 99999), (2, 99999)]
    svm = fit_svm(X, [-1, 1], Polynomial(2), C)
    assert svm.decision_function(X) == pytest.approx([-1, 1], abs=1e-4)
    assert svm.converged or "scaling" in svm.advice


def test_a_kernel_that_would_overflow_asks_for_scaling():
    with pytest.raises(InputError, match="Scale them"):
        fit_svm([(1, 1e40), (2, 1e40)], [-1, 1], Polynomial(5))


@each_kernel
def test_one_place_with_both_labels_fits_a_soft_margin_only(kernel):
    X, y = np.array([(0.5, 0.25), (0.5, 0.25), (1, 1), (-1, 0)]), np.array([1, -1, 1, -1])
    assert_optimal(fit_svm(X, y, kernel, 10), X, y)
    with pytest.raises(NotSeparable, match=r"\(0.5, 0.25\)"):
        fit_svm(X, y, kernel, math.inf)


@pytest.mark.parametrize(("X", "y"), [([], []), ([(0, 0)], [1]), ([(0, 0), (1, 1)], [-1, -1])])
def test_too_few_classes_says_what_is_needed(X, y):
    with pytest.raises(InputError, match="at least one point of each class"):
        fit_svm(X, y, Linear())


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("X", [0, bad]) for bad in (math.nan, math.inf, "a")],
        *[("y", bad) for bad in ([1], [0, 1], [1, math.nan])],
        *[("C", bad) for bad in (0, -1, math.nan, None)],
        ("kernel", "rbf"),
    ],
)
def test_bad_input_names_the_argument(name, value):
    with pytest.raises(InputError, match=f"^{name} must"):
        fit_svm(**{"X": [0, 1], "y": [-1, 1], "kernel": Linear(), "C": 1, name: value})
