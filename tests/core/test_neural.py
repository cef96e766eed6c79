from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from core.errors import InputError
from core.neural import DECAY, fit_neural, tidied
from core.samples import out_of_sample_error, sample

X, y = sample("moons", 100)


@pytest.mark.parametrize("name", ["wave", "line", "blobs", "xor", "circles", "moons", "spirals"])
def test_nine_units_learn_the_data_set_with_a_loss_that_only_falls(name):
    model = fit_neural(*sample(name, 200), 9)
    assert (np.diff(model.losses) < 0).all()
    assert out_of_sample_error(model, name) < 0.06


def test_training_ends_where_finite_differences_of_the_stated_loss_vanish():
    standard = (X - X.mean(axis=0)) / X.std(axis=0)
    model = fit_neural(standard, y, 3)

    def loss(model):
        size = sum(np.sum(part**2) for part in (model.directions, model.offsets, model.weights))
        return np.sum((model.decision_function(standard) - y) ** 2) + DECAY * size

    assert model.converged
    assert model.losses[-1] == pytest.approx(loss(model))
    for field in "directions", "offsets", "weights", "bias":
        value = np.asarray(getattr(model, field))
        for nudge in 1e-6 * np.eye(value.size):
            up, down = (
                loss(replace(model, **{field: value + s * nudge.reshape(value.shape)})) for s in (1, -1)
            )
            assert abs(up - down) / 2e-6 < 0.01


def test_one_unit_recovers_the_unit_that_made_the_targets():
    model = fit_neural(X, 2 * np.tanh(X @ [3, -1] + 0.5) - 1, 1, decay=1e-12)
    found = np.sign(model.weights[0]) * np.r_[model.directions[0], model.offsets, model.weights]
    assert_allclose([*found, model.bias], [3, -1, 0.5, 2, -1], rtol=1e-5)


def test_the_seed_decides_the_result():
    first, again, other = (fit_neural(X, y, 4, seed=seed).directions for seed in (1, 1, 2))
    assert_array_equal(first, again)
    assert not np.allclose(first, other)


def test_the_units_of_X_do_not_matter():
    salaries = X * [20, 60_000] + [40, 80_000]
    assert_allclose(
        fit_neural(salaries, y, 3).decision_function(salaries),
        fit_neural(X, y, 3).decision_function(X),
        atol=1e-6,
    )


def test_training_that_is_cut_short_says_so():
    model = fit_neural(X, y, 5, max_steps=2)
    assert (model.converged, len(model.losses)) == (False, 3)


@pytest.mark.parametrize(
    ("points", "labels"),
    [([[3, 4]], [-1]), ([[0, 0], [1, 1]], [1, 1]), ([[0, 0.1], [1, 0.1], [2, 0.1]], [-1, 1, 1])],
    ids=["one point", "one class", "a line"],
)
def test_degenerate_points_are_fitted_and_a_constant_coordinate_is_ignored(points, labels):
    assert_array_equal(fit_neural(points, labels, 4).predict(np.add(points, [0, 0.5])), labels)


@pytest.mark.parametrize(("argument", "value"), [("X", []), ("y", [1]), ("K", 0), ("decay", 0), ("seed", -1)])
def test_bad_input_is_named(argument, value):
    with pytest.raises(InputError, match=rf"\b{argument}\b"):
        fit_neural(**{"X": X, "y": y, "K": 2, argument: value})


def test_tidying_the_units_leaves_the_function():
    network = fit_neural(X, y, 6)
    tidy = tidied(network, X)
    assert_allclose(tidy.decision_function(3 * X), network.decision_function(3 * X), atol=1e-12)
    hidden = tidy.activations(X)
    assert (np.diff((hidden * tidy.weights).std(axis=0)) <= 0).all()
    assert ((hidden > 0).mean(axis=0) <= 0.5).all()


def test_a_start_at_a_minimum_stays_there_whatever_the_units_of_x():
    far = X * (1e3, 0.01) + 50
    first = fit_neural(far, y, 4, max_steps=2000)
    again = fit_neural(far, y, 4, start=tidied(first, far))
    assert (first.resumed, again.resumed, again.converged) == (False, True, True)
    assert again.losses[0] == pytest.approx(first.losses[-1])
    assert_allclose(again.decision_function(far), first.decision_function(far), atol=1e-3)


def test_a_start_must_have_the_same_shape():
    with pytest.raises(InputError, match="start must be a neural network with 3 units"):
        fit_neural(X, y, 3, start=fit_neural(X, y, 2))
