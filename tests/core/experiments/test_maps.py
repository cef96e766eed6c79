import math
from itertools import product

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.svm import SVC

from core import Gaussian, InputError, fit_network, fit_svm, lloyd
from core.experiments.folds import deal, network_mistakes, set_aside, svm_mistakes
from core.experiments.maps import Cell, best, network_cells, svm_cells
from core.samples import sample
from core.starts import starting_centers

X, Y = sample("wave", 100, noise=0.1)
FOLDS = deal(Y)


def test_each_fold_gets_its_share_of_each_class_and_the_seed_decides_which():
    for label in (-1, 1):
        assert np.ptp(np.bincount(FOLDS[label == Y])) <= 1
    assert np.bincount(FOLDS).tolist() == [20] * 5
    assert (deal(Y) == FOLDS).all()
    assert (deal(Y, seed=1) != FOLDS).any()


def test_the_svms_cells_are_scikit_learns():
    settings = list(product([0.5, 5, 50], [1, 30, 1000]))
    for (gamma, C), cell in zip(settings, svm_cells(X, Y, settings, FOLDS), strict=True):
        peer = SVC(C=C, gamma=gamma, tol=1e-9)
        e_out = np.mean(cross_val_predict(peer, X, Y, cv=PredefinedSplit(FOLDS)) != Y)
        assert cell == pytest.approx((1 - peer.fit(X, Y).score(X, Y), e_out, len(peer.support_)))


def test_the_networks_cells_are_those_of_k_means_and_the_pseudo_inverse():
    starts = starting_centers(X, 9)  # These leave no cluster empty; KMeans would move its center.

    def mistakes(fitted, scored, gamma, K):
        centers = KMeans(K, init=starts[:K], n_init=1, tol=0).fit(X[fitted]).cluster_centers_
        design = np.column_stack([np.ones(100), rbf_kernel(X, centers, gamma=gamma)])
        return np.count_nonzero((np.sign(design @ np.linalg.pinv(design[fitted]) @ Y[fitted]) != Y)[scored])

    settings, everything = list(product([0.5, 5, 50], [1, 4, 9])), np.ones(100, bool)
    for (gamma, K), cell in zip(settings, network_cells(X, Y, settings, starts, FOLDS), strict=True):
        held = sum(mistakes(fold != FOLDS, fold == FOLDS, gamma, K) for fold in range(5))
        assert cell == (mistakes(everything, everything, gamma, K) / 100, held / 100, K)


@pytest.mark.parametrize(("gamma", "K"), [(1.5, 9), (0.1, 50), (0.001, 20), (1e6, 9), (3, 90)])
def test_a_fold_counts_the_mistakes_of_fit_network_whatever_the_rank(gamma, K):
    held, centers = FOLDS == 0, lloyd(X, K).centers
    network = fit_network(X[~held], Y[~held], centers, gamma)
    expected = np.count_nonzero(network.predict(X[held]) != Y[held])
    assert network_mistakes(X, Y, held, centers, gamma) == expected


@pytest.mark.parametrize("N", [100, 700])
def test_a_fold_counts_the_mistakes_of_fit_svm_in_any_order_of_c(N):
    X, y = sample("wave", N, seed=3)
    held, kernel = deal(y) == 0, Gaussian(20)
    mistakes = svm_mistakes(X, y, held, kernel)
    for C in (0.01, 1e4, 1e5, 0.02, math.inf, 1):
        svm = fit_svm(X[~held], y[~held], kernel, C)
        assert mistakes(C) == np.count_nonzero(svm.predict(X[held]) != y[held])


def test_points_without_a_label_move_the_centers_but_are_not_scored():
    labels = np.where(np.arange(100) < 60, Y, 0)
    (cell,) = network_cells(X, labels, [(1.5, 5)], X[:5], lambda network: network.centers[0, 0])
    centers = lloyd(X, 5, init=X[:5]).centers
    wrong = fit_network(X[:60], Y[:60], centers, 1.5).predict(X[:60]) != Y[:60]
    assert cell == (wrong.mean(), centers[0, 0], 5)


def test_a_fit_that_fails_leaves_a_cell_without_numbers():
    beyond_float64, fine = svm_cells(X, Y, [(0.01, math.inf), (0.01, 1)], FOLDS)
    (inseparable,) = svm_cells([[0, 0]] * 4, [1, 1, -1, -1], [(1, math.inf)], [0, 1, 0, 1])
    assert [cell.converged for cell in (beyond_float64, inseparable, fine)] == [False, False, True]


def test_the_best_cell_has_the_lowest_e_out_and_then_the_smallest_model():
    assert best([Cell(), Cell(0, 0.2, 1), Cell(0, 0.1, 9), Cell(0.3, 0.1, 4)]) == 3
    assert best([Cell()]) is None


def test_bad_input_is_named():
    with pytest.raises(InputError, match="two points of each class"):
        svm_cells(X[:3], [1, 1, -1], [(1, 1)], [0, 1, 2])
    with pytest.raises(InputError, match="starts must hold 9"):
        list(network_cells(X, Y, [(1, 9)], X[:3], FOLDS))


def test_a_validation_set_takes_its_share_of_each_class_and_leaves_some_of_both():
    y = np.repeat([-1, 1], [40, 2])
    assert [np.bincount(y[set_aside(y, share) == 0] > 0).tolist() for share in (0.01, 0.25, 0.99)] == [
        [1, 1],
        [10, 1],
        [39, 1],
    ]
    with pytest.raises(InputError, match="below 1"):
        set_aside(y, 1)
