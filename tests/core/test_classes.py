"""Many classes from two-class models, against scikit-learn."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from core import Gaussian, InputError, Linear, fit_classes, fit_network, fit_svm
from core.bumps import bump_matrix
from core.samples import pinwheel
from tests.shared_data import shared_file

NEAR = 1e-3  # LIBSVM keeps its kernel in float32, so a signal this small may have either sign.


def penguins():
    table = pd.read_csv(shared_file("penguins.csv")).dropna(subset="bill_length_mm")
    return table[["bill_length_mm", "bill_depth_mm"]].to_numpy(), table["species"].to_numpy(), 0.05


def digits():
    rows = np.loadtxt(shared_file("digits.train"))[:250]
    return rows[:, 1:], rows[:, 0].astype(int), 1.0


def blades():
    return *pinwheel(150, 0.1), 3.0


def around(X):
    return np.vstack([X, np.random.default_rng(0).uniform(X.min(axis=0), X.max(axis=0), (2000, 2))])


@pytest.mark.parametrize("data", [penguins, digits, blades])
def test_one_against_one_answers_as_svc_does_but_for_ties(data):
    X, labels, gamma = data()
    ours = fit_classes(X, labels, partial(fit_svm, kernel=Gaussian(gamma), C=10), scheme="one-vs-one")
    peer, new = SVC(C=10, gamma=gamma, tol=1e-6, decision_function_shape="ovo").fit(X, labels), around(X)
    duels = peer.decision_function(new)
    votes = np.zeros((len(new), len(peer.classes_)))
    for (first, second), signal in zip(ours.problems, duels.T, strict=True):
        votes[np.arange(len(new)), np.where(signal > 0, first, second)] += 1
    clear = (np.diff(np.sort(votes)[:, -2:])[:, 0] > 0) & (np.abs(duels).min(axis=1) > NEAR)
    assert clear.mean() > 0.7
    assert list(ours.classes) == list(peer.classes_)
    assert list(ours.predict(new)[clear]) == list(peer.predict(new)[clear])


@pytest.mark.parametrize("data", [penguins, digits, blades])
def test_one_against_the_rest_answers_as_scikit_learn_does_but_for_ties(data):
    X, labels, gamma = data()
    ours = fit_classes(X, labels, partial(fit_svm, kernel=Gaussian(gamma), C=10))
    peer, new = OneVsRestClassifier(SVC(C=10, gamma=gamma, tol=1e-6)).fit(X, labels), around(X)
    clear = np.diff(np.sort(peer.decision_function(new))[:, -2:])[:, 0] > NEAR
    assert clear.mean() > 0.7
    assert list(ours.predict(new)[clear]) == list(peer.predict(new)[clear])


def test_a_tie_of_votes_goes_to_the_class_whose_worst_duel_was_closest():
    X, labels = [[0], [1], [2]], ["a", "b", "c"]
    ours = fit_classes(X, labels, partial(fit_svm, kernel=Linear()), scheme="one-vs-one")
    b_beats_a, a_beats_c, c_beats_b = 0.9, -0.5, 0.2
    assert ours.scores(np.array([b_beats_a, a_beats_c, c_beats_b])).argmax() == 1


def test_networks_on_shared_centers_are_one_network_with_an_output_for_each_class():
    X, labels = pinwheel(90)
    ours = fit_classes(X, labels, partial(fit_network, centers=X[:8], gamma=2))
    design = np.column_stack([np.ones(90), bump_matrix(X, X[:8], 2)])
    outputs = design @ np.linalg.lstsq(design, np.eye(3)[labels])[0]
    assert list(ours.predict(X)) == list(outputs.argmax(axis=1))


@pytest.mark.parametrize(
    ("labels", "options", "words"),
    [
        ([1, 1, 1], {}, "at least two classes"),
        ([1, 2], {}, "each of the 3 points"),
        ([1, 2, np.nan], {}, "no NaN"),
        (["a", "b", None], {}, "no gaps"),
        ([1, 2, 3], {"scheme": "ovo"}, "scheme must be"),
    ],
)
def test_bad_input_is_named(labels, options, words):
    with pytest.raises(InputError, match=words):
        fit_classes([[0], [1], [2]], labels, partial(fit_svm, kernel=Linear()), **options)


def test_more_of_the_pinwheel_keeps_its_earlier_points_and_noise_moves_none():
    (X, blades), (more, noisy) = pinwheel(30), pinwheel(3000, 0.2)
    np.testing.assert_array_equal(more[:30], X)
    assert list(np.bincount(blades)) == [10, 10, 10]
    assert np.mean(noisy != pinwheel(3000)[1]) == pytest.approx(0.2, abs=0.02)
