import math

import numpy as np
import pytest
from sklearn.svm import SVC

from core.errors import InputError, NotSeparable
from core.kernels import Gaussian, Linear
from core.margins import (
    Line,
    Status,
    canonical,
    line_through,
    measure_margin,
    statuses,
    svm_line,
    widest_line,
)
from core.samples import sample
from core.svm import fit_svm

X, y = np.array([(0, 0), (1, -1), (0, 3), (2, 4)]), np.array([-1, -1, 1, 1])


def test_a_line_passes_through_its_points_with_plus_on_the_left():
    line = line_through((1, 1), (4, 5))
    assert line.decision_function([(1, 1), (4, 5), (-3, 4)]) == pytest.approx([0, 0, 5])
    assert line.on_grid([1, 4, -3], [1, 4])[1, 2] == pytest.approx(5)


def test_the_margin_is_the_distance_to_the_nearest_point_whatever_the_scale():
    for factor in (1, 7):
        measured = measure_margin(line_through((0, 1), (1, 1)).scaled(factor), X, y)
        assert measured.distances == pytest.approx([1, 2, 2, 3])
        assert (measured.margin, measured.nearest, measured.separates, measured.errors) == (1, 0, True, 0)


@pytest.mark.parametrize(("height", "margin", "errors"), [(3, 0, 0), (3.5, -0.5, 1)])
def test_a_line_on_or_past_a_point_does_not_separate(height, margin, errors):
    line = line_through((0, height), (1, height))
    measured = measure_margin(line, X, y)
    assert (measured.margin, measured.separates, measured.errors) == (margin, False, errors)
    with pytest.raises(NotSeparable):
        canonical(line, X, y)


def test_a_line_drawn_backwards_turns_to_face_the_labels():
    assert line_through((1, 1), (0, 1)).facing(X, y).predict(X).tolist() == y.tolist()


def test_rounding_does_not_choose_between_equally_near_points():
    assert measure_margin(Line(np.array([1.0]), 0), [[0.1 + 0.2], [-0.3]], [1, -1]).nearest == 0


def test_the_canonical_form_puts_the_nearest_point_at_one():
    line = canonical(Line([0, 10], -5), X, y)
    assert (y * line.decision_function(X)).min() == pytest.approx(1)
    assert line.width == pytest.approx(1)


def test_projecting_moves_straight_to_the_level():
    line = Line([0, 2], -2)
    assert line.project(X) == pytest.approx(np.column_stack([X[:, 0], np.ones(4)]))
    assert line.project(X, y)[:, 1] == pytest.approx([0.5, 0.5, 1.5, 1.5])


@pytest.mark.parametrize("seed", range(3))
def test_no_direction_beats_the_widest_line(seed):
    X, y = sample("line", 30, seed=seed)
    angles = np.linspace(0, 2 * np.pi, 50_000)
    along = X @ [np.cos(angles), np.sin(angles)]
    best = (along[y > 0].min(axis=0) - along[y < 0].max(axis=0)).max()
    line = widest_line(X, y)
    assert best <= line.width <= best + 2e-4
    assert measure_margin(line, X, y).margin == pytest.approx(line.width / 2)


def test_w_is_recovered_from_the_multipliers():
    X, y = sample("wave", 60, 0.1)
    svm = fit_svm(X, y, Linear(), 3)
    peer = SVC(kernel="linear", C=3, tol=1e-8).fit(X, y)
    assert svm.w == pytest.approx(peer.coef_[0], abs=1e-4)
    assert svm_line(svm).decision_function(X) == pytest.approx(peer.decision_function(X), abs=1e-4)


def test_statuses_follow_y_times_the_signal():
    found = statuses(Line([1], 0), [2, 1, 0.5, -0.5, 0, 0], [1, 1, 1, 1, 1, -1])
    assert found.tolist() == [*Status, Status.INSIDE, Status.MISCLASSIFIED]


@pytest.mark.parametrize("kernel", [Linear(), Gaussian(1.5)], ids=str)
@pytest.mark.parametrize("C", [1, 1e6])
def test_statuses_agree_with_the_multipliers(kernel, C):
    X, y = sample("wave", 100, 0.1)
    svm = fit_svm(X, y, kernel, C)
    found = statuses(svm, X, y)
    assert np.array_equal(found == Status.OUTSIDE, svm.alpha == 0)
    assert np.array_equal(found >= Status.INSIDE, svm.alpha == C)
    assert (found == Status.MISCLASSIFIED).sum() <= svm.slack.sum()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: line_through((1, 1), (1, 1)), "two different points"),
        (lambda: line_through((1, 1, 1), (0, 0)), "p must"),
        (lambda: Line([0, 0], 1), "not zero"),
        (lambda: Line([1, 0], math.nan), "b must"),
        (lambda: measure_margin(Line([1, 0], 0), [], []), "at least one point"),
        (lambda: widest_line([-1, 0, 1e-7, 1], [-1, -1, 1, 1]), "all but touch"),
    ],
)
def test_what_has_no_answer_says_why(call, words):
    with pytest.raises(InputError, match=words):
        call()
