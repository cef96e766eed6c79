import numpy as np
import pytest
from numpy.testing import assert_array_equal

from core.clustering import lloyd
from core.errors import InputError
from core.network import fit_network
from core.samples import GENERATORS, LATTICE_XS, LATTICE_YS, out_of_sample_error, sample, target

every_data_set = pytest.mark.parametrize("name", GENERATORS)


def network_for(name, seed):
    X, y = sample(name, 100, seed=seed)
    return fit_network(X, y, lloyd(X, 9).centers, 1.5)


@every_data_set
def test_a_clean_sample_lies_in_the_square_and_is_labelled_by_its_target(name):
    X, y = sample(name, 2000, seed=3)
    assert X.shape == (2000, 2)
    assert np.abs(X).max() <= 1
    assert_array_equal(y, target(name, 3).predict(X))
    balance = 1 / 3 if name == "three-blobs" else 0  # two blobs against one
    assert abs(y.mean() - balance) < (0.55 if name == "line" else 0.15)


def test_wave_is_the_target_of_the_lecture():
    X, y = sample("wave", 500)
    assert_array_equal(y, np.sign(X[:, 1] - X[:, 0] + 0.25 * np.sin(np.pi * X[:, 0])))


@every_data_set
@pytest.mark.parametrize("N", [0, 1, 37])
def test_raising_N_keeps_the_earlier_points_and_labels(name, N):
    for few, many in zip(sample(name, N, 0.2, 5), sample(name, 300, 0.2, 5), strict=True):
        assert_array_equal(few, many[:N])


@every_data_set
def test_raising_noise_keeps_the_places_and_the_earlier_flips(name):
    X, clean = sample(name, 200)
    earlier = np.zeros(200, dtype=bool)
    for noise in 0.05, 0.1, 0.3, 1:
        places, y = sample(name, 200, noise)
        flipped = y != clean
        assert_array_equal(places, X)
        assert abs(flipped.sum() - 200 * noise) <= 2
        assert flipped[earlier].all()
        earlier = flipped


@every_data_set
def test_another_seed_gives_other_points(name):
    assert not np.isin(sample(name, 20, seed=1)[0], sample(name, 20, seed=2)[0]).any()


@every_data_set
@pytest.mark.parametrize("noise", [0, 0.1])
def test_E_out_is_the_error_on_fresh_points(name, noise):
    model = network_for(name, seed=4)
    X, y = sample(name, 100_100, noise, seed=4)
    fresh = np.mean(model.predict(X[100:]) != y[100:])
    assert out_of_sample_error(model, name, 4, noise) == pytest.approx(fresh, abs=0.005)


@pytest.mark.parametrize("name", ["line", "moons"])
def test_E_out_matches_its_slow_twin(name):
    model = network_for("xor", seed=1)
    X, density = np.array([(x, y) for y in LATTICE_YS for x in LATTICE_XS]), GENERATORS[name].density
    expected = np.average(model.predict(X) != target(name, 1).predict(X), weights=density and density(*X.T))
    assert out_of_sample_error(model, name, 1) == pytest.approx(expected)


@every_data_set
def test_the_target_errs_only_on_the_noise(name):
    assert out_of_sample_error(target(name, 2), name, 2) == 0
    assert out_of_sample_error(target(name, 2), name, 2, noise=0.1) == 0.1


@pytest.mark.parametrize(
    ("argument", "value"),
    [("name", "swirl"), ("N", -1), ("N", 2.5), ("noise", 1.1), ("noise", np.nan), ("seed", -1)],
)
def test_bad_input_is_named(argument, value):
    with pytest.raises(InputError, match=f"^{argument} must"):
        sample(**{"name": "wave", "N": 10, argument: value})
