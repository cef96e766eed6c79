import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist

from core.errors import InputError
from core.voronoi import voronoi_cells

BOX = (-1, 1, -1, 2)
RANDOM = np.random.default_rng(0).uniform(-1, 1, (60, 2))
ANGLES = np.arange(12) * np.pi / 6
LAYOUTS = {
    "one": RANDOM[:1],
    "two": RANDOM[:2],
    "random": RANDOM,
    "level line": RANDOM[:8] * [1, 0],
    "slanted line": RANDOM[:8, :1] * [1, 0.3],
    "lattice": np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3)]) / 2,
    "circle": np.column_stack([np.cos(ANGLES), np.sin(ANGLES)]),
    "repeated": RANDOM[[0, 1, 0, 2, 1]],
    "nearly repeated": np.vstack([RANDOM[:4], RANDOM[:4] + 1e-9]),
    "mostly outside": 10 * RANDOM,
    "bisector on an edge": np.array([[0.0, 0], [2, 0]]),
    "bisector through corners": np.array([[-1.5, 1.5], [1.5, -0.5]]),
}


def area(cell):
    x, y = cell.T
    return (x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2


def holds(cell, point):
    edges, arms = np.roll(cell, -1, axis=0) - cell, point - cell
    return len(cell) > 0 and (edges[:, 0] * arms[:, 1] - edges[:, 1] * arms[:, 0] >= -1e-12).all()


@pytest.mark.parametrize("centers", LAYOUTS.values(), ids=LAYOUTS)
def test_the_cells_tile_the_box_and_each_point_lies_in_that_of_its_nearest_center(centers):
    cells = voronoi_cells(centers, BOX)
    assert len(cells) == len(centers)
    assert min(map(area, cells)) >= 0
    assert sum(map(area, cells)) == pytest.approx(6)
    points = np.random.default_rng(1).uniform([-1, -1], [1, 2], (300, 2))
    for point, k in zip(points, cdist(points, centers, "sqeuclidean").argmin(axis=1), strict=True):
        assert holds(cells[k], point)


def test_a_cell_outside_the_box_or_of_a_repeated_center_has_no_corners():
    assert [cell.shape for cell in voronoi_cells([[0, 0], [9, 0], [0, 0]], BOX)] == [(4, 2), (0, 2), (0, 2)]


def test_no_centers_have_no_cells():
    assert voronoi_cells([], BOX) == ()


def test_centers_near_1e8_have_the_same_cells_as_centers_near_0():
    centers = np.round(RANDOM[:9] * 1024) / 1024
    far = voronoi_cells(centers + 1e8, np.add(BOX, 1e8))
    assert_allclose(
        [area(cell - 1e8) for cell in far], list(map(area, voronoi_cells(centers, BOX))), atol=1e-6
    )


@pytest.mark.parametrize("box", [(0, 1), (1, 0, 0, 1), (0, 1, 1, 1), (0, np.inf, 0, 1)])
def test_a_bad_box_is_named(box):
    with pytest.raises(InputError, match=r"^box "):
        voronoi_cells(RANDOM, box)
