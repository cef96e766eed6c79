import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

from core.clustering import lloyd
from core.errors import InputError
from core.samples import GENERATORS, sample
from core.starts import INITS, starting_centers
from tests.shared_data import shared_file

X = sample("wave", 200)[0]
STARTS = starting_centers(X, 9)


def half_steps(X, centers):
    """(kind, centers, labels, objective) of each, by the definitions."""
    labels, before = cdist(X, centers).argmin(axis=1), None
    steps = [("start", centers, labels), ("assign", centers, labels)]
    while not np.array_equal(before, labels):
        centers = np.array([X[labels == k].mean(axis=0) if k in labels else c for k, c in enumerate(centers)])
        before, labels = labels, cdist(X, centers).argmin(axis=1)
        steps += [("move", centers, before), ("assign", centers, labels)]
    return [(*step, ((X - step[1][step[2]]) ** 2).sum()) for step in steps]


@pytest.mark.parametrize(("N", "d", "K"), [(1, 1, 1), (50, 1, 4), (100, 2, 30), (1100, 2, 9), (513, 5, 3)])
def test_every_half_step_matches_the_slow_twin(N, d, K):
    points = np.random.default_rng(N).normal(size=(N, d))
    result = lloyd(points, K, init="uniform")
    expected = half_steps(points, result.starts)
    for step, (kind, centers, labels, objective) in zip(result.steps, expected, strict=True):
        assert step.kind == kind
        assert_allclose(step.centers, centers, atol=1e-13)
        assert_array_equal(step.labels, labels)
        assert step.objective == pytest.approx(objective, rel=1e-12)


@pytest.mark.parametrize("name", GENERATORS)
def test_from_the_same_start_it_agrees_with_scikit_learn(name):
    points = sample(name, 600)[0]
    ours = lloyd(points, 9)
    peer = KMeans(9, init=ours.starts.copy(), n_init=1, tol=0).fit(points)
    assert_array_equal(ours.labels, peer.labels_)
    assert_allclose(ours.centers, peer.cluster_centers_, atol=1e-12)
    assert ours.objective == pytest.approx(peer.inertia_)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("file", "columns", "K", "best"),
    [
        ("R15.arff", (0, 1), 15, 108.61904),
        ("s-set1.arff", (0, 1), 15, 8.9176156e12),
        ("faithful.dat", (1, 2), 2, 8901.7687),
    ],
)
def test_restarts_of_k_means_plus_plus_reach_the_best_known_objective(file, columns, K, best, seed):
    rows = [line for line in shared_file(file).read_text().splitlines() if line[:1].isdigit()]
    points = np.loadtxt(rows, delimiter=",", usecols=columns)
    assert lloyd(points, K, init="k-means++", restarts=30, seed=seed).objective == pytest.approx(
        best, rel=5e-8
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    arrays(int, st.tuples(st.integers(1, 25), st.integers(1, 3)), elements=st.integers(-4, 4)),
    st.sampled_from([1e-100, 0.1, 1, 1e100]),
    st.sampled_from([0, 1e8]),
    st.integers(1, 8),
    st.sampled_from(INITS),
)
def test_it_descends_to_a_fixed_point_however_many_ties_there_are(lattice, scale, shift, K, init):
    points = (lattice + shift) * scale
    result = lloyd(points, K, init=init)
    distances = cdist(points, result.centers, "sqeuclidean")
    assert result.converged
    assert (np.diff([step.objective for step in result.steps]) <= 0).all()
    assert_allclose(distances[np.arange(len(points)), result.labels], distances.min(axis=1), rtol=1e-14)
    assert_allclose(result.objective, distances.min(axis=1).sum(), rtol=1e-12)
    for k in set(result.labels):
        assert_allclose(result.centers[k], points[result.labels == k].mean(axis=0), atol=1e-14 * scale)


@pytest.mark.parametrize("init", ["points", "k-means++"])
def test_six_points_at_two_places_leave_two_of_four_centers_empty(init):
    result = lloyd([[0.1, 0.7]] * 3 + [[0.3, -0.9]] * 3, 4, init=init)
    assert result.objective == 0
    assert result.converged
    assert list(result.empty) == [2, 3]


def test_a_center_with_no_points_stays_where_it_is():
    result = lloyd([1, 2, 3], 3, init=[4, 0, 1])
    assert_array_equal(result.centers, [[3], [0], [1.5]])
    assert (result.objective, list(result.labels), list(result.empty)) == (0.5, [2, 2, 0], [1])


def test_an_empty_center_can_win_points_back():
    result = lloyd([0, 10, 11], 2, init=[1, -2])
    assert (result.ever_empty, len(result.empty), result.objective) == (True, 0, 0.5)
    assert not lloyd([0, 10, 11], 2, init=[1, 9]).ever_empty


def test_a_tie_goes_to_the_lower_index():
    assert list(lloyd([0], 2, init=[1, -1]).labels) == list(lloyd([0], 2, init=[-1, 1]).labels) == [0]


def test_centers_that_mirror_each_other_tie_however_their_coordinates_round():
    for a, b in X:
        assert list(lloyd([[0, 0]], 2, init=[[a, b], [b, a]]).labels) == [0]


def test_a_start_far_from_the_data_costs_no_accuracy():
    assert_allclose(lloyd(X, 1, init=[[1e15, -1e15]]).centers, [X.mean(axis=0)], atol=1e-14)


def test_points_near_1e8_form_the_same_clusters_as_points_near_0():
    points = np.random.default_rng(0).integers(0, 12, (40, 2))
    near, far = lloyd(points, 4), lloyd(points + 1e8, 4)
    assert_array_equal(far.labels, near.labels)
    assert_allclose(far.centers - 1e8, near.centers, atol=1.5e-8)
    assert far.objective == pytest.approx(near.objective, rel=1e-12)


def test_the_clusters_follow_the_points_when_they_are_moved_turned_scaled_and_reordered():
    def transform(points):
        return 3 * points @ [[0.6, 0.8], [-0.8, 0.6]] + [5, -2]

    before, after = lloyd(X, 9, init=STARTS), lloyd(transform(X)[::-1], 9, init=transform(STARTS))
    assert_array_equal(after.labels[::-1], before.labels)
    assert_allclose(after.centers, transform(before.centers))
    assert after.objective == pytest.approx(9 * before.objective)


def test_more_restarts_are_never_worse():
    objectives = [lloyd(X, 9, restarts=restarts).objective for restarts in (1, 2, 5, 20)]
    assert objectives == sorted(objectives, reverse=True)
    assert objectives[-1] < objectives[0]


def test_a_run_that_is_cut_short_says_so_and_its_labels_match_its_centers():
    result = lloyd(X, 9, init=STARTS, max_moves=1)
    assert not result.converged
    assert [step.kind for step in result.steps] == ["start", "assign", "move", "assign"]
    assert_array_equal(result.labels, cdist(X, result.centers, "sqeuclidean").argmin(axis=1))


def test_the_steps_index_like_a_tuple_and_end_at_the_result():
    result = lloyd(X, 9)
    assert_array_equal(result.steps[-1].labels, result.labels)
    assert_array_equal(result.steps[-1].centers, result.centers)
    assert result.steps[-1].objective == result.objective
    assert {step.kind for step in result.steps[2::2]} == {"move"}
    with pytest.raises(IndexError):
        result.steps[len(result.steps)]


def test_the_result_is_locked_and_does_not_follow_later_edits_of_the_input():
    points, starts = X.copy(), STARTS.copy()
    result = lloyd(points, 9, init=starts)
    points[:], starts[:] = 0, 0
    assert_array_equal(result.starts, STARTS)
    assert_array_equal(result.steps[-1].labels, result.labels)
    assert not any(a.flags.writeable for a in (result.centers, result.labels, result.starts, result.empty))


@pytest.mark.parametrize(
    ("argument", "value"),
    [
        ("X", []),
        ("X", [[0, np.nan]]),
        ("X", [[np.inf, 0]]),
        ("K", 0),
        ("K", 2.5),
        ("init", "random"),
        ("init", [[0, 0]]),
        ("init", [[0, 0, 0], [1, 1, 1]]),
        ("init", [[0, 0], [np.nan, 1]]),
        ("seed", -1),
        ("restarts", 0),
    ],
)
def test_bad_input_is_named(argument, value):
    with pytest.raises(InputError, match=f"^{argument} "):
        lloyd(**{"X": X, "K": 2, argument: value})
