import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.neighbors import KNeighborsClassifier

from benchmarks.accuracy import XS, YS, layout, pixels
from core.errors import InputError
from core.interpolation import interpolate
from core.neighbours import cylinders, disagreement, nearest_neighbour, neighbour_lead


@pytest.mark.parametrize("d", [1, 2, 5])
def test_both_models_match_brute_force(d):
    rng = np.random.default_rng(d)
    X, y, places = rng.uniform(-1, 1, (40, d)), rng.normal(size=40), rng.uniform(-1.2, 1.2, (101, d))
    assert (
        nearest_neighbour(X, y).decision_function(places).tolist()
        == y[cdist(places, X).argmin(axis=1)].tolist()
    )
    assert cylinders(X, y, 0.9).decision_function(places) == pytest.approx((cdist(places, X) <= 0.9) @ y)


def test_the_grid_matches_scikit_learn():
    X, y = layout("random", 50)
    expected = KNeighborsClassifier(1).fit(X, y).predict(pixels(XS, YS[:9])).reshape(9, -1)
    assert (nearest_neighbour(X, y).on_grid(XS, YS[:9]) == expected).all()


def test_the_lead_is_the_difference_of_the_two_classes_squared_distances():
    X, y = layout("random", 50)
    squares = cdist(pixels(XS, YS[:9]), X, "sqeuclidean")
    expected = squares[:, y < 0].min(axis=1) - squares[:, y > 0].min(axis=1)
    np.testing.assert_allclose(neighbour_lead(X, y, XS, YS[:9]), expected.reshape(9, -1), atol=1e-14)


@pytest.mark.parametrize("first", [-1, 1])
def test_a_tied_lead_has_the_sign_of_the_lower_index(first):
    assert np.sign(neighbour_lead([[-1, 0], [1, 0]], [first, -first], [0], [0, 5])).tolist() == [[first]] * 2


def test_a_tie_goes_to_the_lower_index_even_far_from_the_origin():
    assert nearest_neighbour([1e8 + 1, 1e8 - 1], [5, 7]).nearest([1e8, 1e8 - 0.001]).tolist() == [0, 1]


def test_cylinders_add_where_they_overlap_and_say_nothing_beyond_their_rims():
    model = cylinders([[0, 0], [1, 0]], [2, -3], 0.75)
    assert model.on_grid([-1, -0.75, 0, 0.5, 1, 2], [0, 1]).tolist() == [[0, 2, 2, -1, -3, 0], [0] * 6]


def test_the_interpolant_agrees_more_with_the_nearest_neighbour_as_gamma_grows():
    X, y = layout("random", 30)
    rule = nearest_neighbour(X, y).on_grid(XS, YS)
    signals = [interpolate(X, y, gamma).on_grid(XS, YS) for gamma in (1, 30, 1000, 1e7)]
    shares = [1 - disagreement(signal, rule).mean() for signal in signals]
    assert shares == sorted(shares)
    assert shares[0] < 0.9
    assert shares[-1] == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nearest_neighbour([], []), "at least one point"),
        (lambda: nearest_neighbour([0, 1], [1]), "y must"),
        (lambda: cylinders([0, 1], [1, 1], 0), "radius"),
        (lambda: cylinders([0, 1], [1, 1], 1).on_grid([0], [0]), "1 coordinates"),
        (lambda: neighbour_lead([[0, 0], [1, 1]], [1, 1], [0], [0]), "both labels"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
