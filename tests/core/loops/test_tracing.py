"""The compiled marching squares against contourpy's, which may start its lines elsewhere."""

import numpy as np
import pytest

from core.backend import TEXTBOOK
from core.tracing import level_lines


def segments(xy):
    both = np.hstack([xy[:-1], xy[1:]])
    both = both[~np.isnan(both[:, 0] + both[:, 2])]
    return both[np.lexsort(both.round(9).T)]


@pytest.mark.parametrize("gaps", [0, 0.05])
@pytest.mark.parametrize("ties", [False, True])
def test_the_lines_are_contourpys(gaps, ties):
    for seed in range(40):
        rng = np.random.default_rng(seed)
        xs, ys = (np.sort(rng.uniform(-1, 1, rng.integers(2, 25))) for _ in range(2))
        values = rng.normal(size=(len(ys), len(xs))).round(0 if ties else 15)
        values[rng.random(values.shape) < gaps] = rng.choice([np.nan, np.inf])
        level = float(rng.choice([0, 1, 9]))
        ours, theirs = (
            each(xs, ys, values, level) for each in (level_lines, TEXTBOOK["tracing.level_lines"])
        )
        assert ours.shape == theirs.shape
        np.testing.assert_allclose(segments(ours), segments(theirs), atol=1e-14)
