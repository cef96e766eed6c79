import numpy as np

from explorer.compute import cache


def test_results_are_remembered_until_the_budget_is_spent():
    calls = []

    @cache.cached
    def block(n):
        calls.append(n)
        return np.empty(cache.BUDGET // 3, np.uint8)

    for n in (1, 2, 1, 3, 1, 2):
        block(n)
    assert calls == [1, 2, 3, 2]
