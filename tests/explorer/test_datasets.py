"""The built-in data sets, and points that have left them."""

import numpy as np
import plotly.data

from explorer.datasets import Recipe, rows


def test_the_irises_are_plotlys_in_the_order_that_links_rely_on():
    table = plotly.data.iris()
    labels = np.where(table["species"] == "versicolor", 1, -1)
    expected = np.column_stack([table["petal_length"], table["petal_width"], labels])
    board, held = rows(Recipe("iris", 100, 0, 3))
    np.testing.assert_array_equal(np.vstack([held, board]), np.random.default_rng(3).permutation(expected))
