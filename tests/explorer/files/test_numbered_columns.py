"""A DataFrame made from an array has numbers for its columns' names."""

import numpy as np
import pandas as pd
import pytest

from explorer.files.columns import extract, guess


@pytest.mark.parametrize("names", [range(3), [2020, 2021, 2022], [0, 1.5, "class"]])
def test_columns_named_by_numbers_give_their_points_and_keep_their_names(names):
    points = [[1.5, 2.0], [2.5, 1.0], [1.0, 1.5], [6.0, 7.5], [7.5, 6.0], [8.0, 8.5]]
    table = pd.DataFrame(np.column_stack([points, [0, 0, 0, 1, 1, 1]]), columns=names)
    taken = extract(table, guess(table))
    assert taken.points.tolist() == points
    assert taken.labels.tolist() == [-1, -1, -1, 1, 1, 1]
    assert list(table.columns) == list(names)
