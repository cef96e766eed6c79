import numpy as np
import pandas as pd
import pytest

from core import InputError
from explorer.notebook import explore

ROWS = np.column_stack([np.random.default_rng(0).normal(size=(30, 4)), np.arange(30) % 2])


@pytest.mark.parametrize(
    ("X", "name"), [(pd.DataFrame(ROWS, columns=[*"abcd", "kind"]), "kind"), (pd.DataFrame(ROWS), "x₅")]
)
@pytest.mark.parametrize("y", [4, np.int64(4), 9])
def test_a_number_for_y_is_answered_with_both_things_that_it_may_mean(X, name, y):
    with pytest.raises(InputError, match=f'the number {y}. .* write y="{name}". .* write K={y}.'):
        explore(X, y)
    assert len(explore(X, y=name).classes) == 2
    assert explore(X, K=y).scene["K"] == y
