import math

import numpy as np
import pytest
from scipy.spatial import ConvexHull

from core import Linear, fit_svm
from core.margins import Line, measure_margin, widest_line
from core.samples import sample
from core.separators import band, chord, is_flat, nearest_on, signal_change, slice_of_box, tilted

SQUARE = np.array([[0.0, 0], [4, 0], [4, 4], [0, 4]])


def perimeter(corners):
    return np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1).sum()


def test_a_chord_ends_on_the_polygon():
    line = Line([1, 1], -1)
    assert sorted(chord(line, SQUARE).tolist()) == [[0, 1], [1, 0]]
    assert sorted(chord(line, SQUARE, 5).tolist()) == [[2, 4], [4, 2]]
    assert not len(chord(line, SQUARE, -2))


def test_a_band_is_the_square_less_two_corners_in_order():
    corners = band(Line([1, -1], 0), SQUARE)
    assert ConvexHull(corners).volume == pytest.approx(16 - 9)
    assert perimeter(corners) == pytest.approx(4 + 6 * math.sqrt(2))
    assert not len(band(Line([1, 0], 9), SQUARE))


def test_a_cube_cut_across_its_diagonal_shows_a_regular_hexagon():
    corners = slice_of_box(Line([1, 1, 1], -3), np.zeros(3), np.full(3, 2.0))
    assert len(corners) == 6
    assert perimeter(corners) == pytest.approx(6 * math.sqrt(2))
    assert not len(slice_of_box(Line([0, 0, 1], -3), np.zeros(3), np.ones(3)))


@pytest.mark.parametrize("seed", range(5))
def test_a_tilted_line_still_separates_with_less_room(seed):
    X, y = sample("line", 20, seed=seed)
    best = widest_line(X, y)
    assert 0.3 <= measure_margin(tilted(best, X, y, 0.3), X, y).margin * best.norm < 0.9


def test_only_an_svm_with_no_direction_is_flat():
    assert is_flat(fit_svm(SQUARE, [1, -1, 1, -1], Linear()))
    assert not is_flat(fit_svm(SQUARE, [1, 1, -1, -1], Linear(), 1e-9))


def test_the_nearest_corner_skips_the_gaps():
    curve = np.array([[0, 0], [np.nan, np.nan], [5, 5]])
    assert nearest_on(curve, np.array([[4, 4], [1, 0]])).tolist() == [[5, 5], [0, 0]]


def test_a_change_of_signal_is_a_share_of_its_range():
    assert signal_change(Line([1, 0], 0), Line([1, 0], 1), [0, 4], [0, 1]) == 0.25
