"""What every Model promises, and that several threads may fit and ask at once."""

import dataclasses
import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from core.clustering import lloyd
from core.errors import InputError
from core.interpolation import interpolate
from core.kernels import Gaussian, Linear, Polynomial
from core.network import fit_network
from core.neural import fit_neural
from core.samples import out_of_sample_error, sample, target
from core.svm import fit_svm
from core.widths import learn_gamma

X, y = sample("wave", 30, noise=0.1)
XS, YS = np.linspace(-1, 1, 13), np.linspace(0.9, -0.8, 7)
GRID = np.array([(a, b) for b in YS for a in XS])

FITS = {
    "target": lambda X, y: target("moons"),
    "network": lambda X, y: fit_network(X, y, lloyd(X, 6, init="k-means++").centers, 1.5),
    "network, narrow and with no bias": lambda X, y: fit_network(X, y, X[:4], 5000, bias=False, lam=0.1),
    "network, learned widths": lambda X, y: learn_gamma(X, y, X[:4], 9, per_center=True).network,
    "neural network": lambda X, y: fit_neural(X, y, 3),
    "svm, linear": lambda X, y: fit_svm(X, y, Linear(), 10),
    "svm, polynomial": lambda X, y: fit_svm(X, y, Polynomial(3), 10),
    "svm, Gaussian": lambda X, y: fit_svm(X, y, Gaussian(1.5), 10),
    "interpolant, narrow": lambda X, y: interpolate(X, y, 1000),
    "interpolant": lambda X, y: interpolate(X, y, 10),
    "interpolant, wide": lambda X, y: interpolate(X, y, 0.01),
    "interpolant, on a slanted line": lambda X, y: interpolate(X[:, :1] * [1, 0.3], y, 0.01),
}


@cache
def fitted(name):
    return FITS[name](X, y)


@pytest.fixture(params=FITS)
def name(request):
    return request.param


@pytest.fixture
def model(name):
    return fitted(name)


def assert_same_signal(actual, expected):
    assert_allclose(actual, expected, rtol=0, atol=1e-6 * np.abs(expected).max(), strict=True)


def test_a_grid_is_the_signal_with_a_row_for_each_y(model):
    signal = model.decision_function(GRID).reshape(len(YS), len(XS))
    assert np.isfinite(signal).all()
    assert_same_signal(model.on_grid(XS, YS), signal)
    assert_array_equal(np.sign(model.on_grid(XS, YS)), np.sign(signal))


def test_the_class_is_the_sign_of_the_signal(model):
    assert_array_equal(model.predict(GRID), np.where(model.decision_function(GRID) < 0, -1, 1), strict=True)


def test_a_point_gets_the_same_signal_alone_as_in_company(model):
    alone = np.concatenate([model.decision_function(point.tolist()) for point in GRID[::9]])
    assert_same_signal(alone, model.decision_function(GRID)[::9])


def test_no_points_get_no_signals(model):
    assert model.decision_function(np.empty((0, 2))).shape == model.predict([]).shape == (0,)
    assert model.on_grid([], YS).shape == (len(YS), 0)
    assert model.on_grid(XS, []).shape == (0, len(XS))


def test_bad_places_are_named(model):
    for places in [[0, np.nan]], [[0, 0, 0]]:
        with pytest.raises(InputError, match=r"^X "):
            model.decision_function(places)
    with pytest.raises(InputError, match=r"^xs "):
        model.on_grid([np.inf], YS)
    with pytest.raises(InputError, match=r"^ys "):
        model.on_grid(XS, GRID)


def test_a_model_cannot_be_changed(model):
    for field in dataclasses.fields(model):
        value = getattr(model, field.name)
        assert not (isinstance(value, np.ndarray) and value.flags.writeable), field.name
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(model, field.name, value)


def test_fitting_neither_changes_its_input_nor_keeps_hold_of_it(name):
    points, labels = X.copy(), y.copy()
    model = FITS[name](points, labels)
    assert_array_equal(points, X)
    assert_array_equal(labels, y)
    points[:], labels[:] = 0, 0
    assert_same_signal(model.decision_function(GRID), fitted(name).decision_function(GRID))


def test_a_model_can_be_sent_to_another_process(model):
    assert_same_signal(pickle.loads(pickle.dumps(model)).on_grid(XS, YS), model.on_grid(XS, YS))


def test_threads_that_fit_at_once_get_the_answers_of_one_thread():
    def work(job):
        name, seed = job
        model = FITS[name](*sample("wave", 30, 0.1, seed))
        return (
            model.on_grid(XS, YS),
            fitted(name).decision_function(GRID),
            out_of_sample_error(model, "line", seed),
        )

    jobs = [(name, seed) for name in FITS for seed in range(4)]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(work, jobs))
    for job, answers in zip(jobs, together, strict=True):
        for actual, expected in zip(answers, work(job), strict=True):
            assert_same_signal(actual, expected)
