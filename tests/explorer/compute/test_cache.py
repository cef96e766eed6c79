import gc
import tracemalloc

import numpy as np
import pytest

from explorer.compute import cache
from explorer.files.links import to_link
from explorer.lessons import read_lesson
from explorer.scene import DEFAULT


def test_results_are_remembered_until_the_budget_is_spent():
    calls = []

    @cache.cached
    def block(n):
        calls.append(n)
        return np.empty(cache.BUDGET // 3, np.uint8)

    for n in (1, 2, 1, 3, 1, 2):
        block(n)
    assert calls == [1, 2, 3, 2]


def deck(revision=0):
    """Its first step has many points, and its last has none."""
    points = np.random.default_rng(revision).uniform(-1, 1, (400, 2)).round(3).tolist()
    link, _ = to_link(DEFAULT.edited({"points": points, "labels": [1, -1] * 200}))
    steps = [f'[[step]]\ntitle = "A"\ntext = "B"\nlink = "{each}"\n' for each in [f"/?{link}", *["/"] * 9]]
    return read_lesson('version = 1\ntitle = "T"\nsummary = "S"\n' + "".join(steps))


@pytest.mark.parametrize(
    "make",
    [
        deck,
        lambda: [np.ones(100_000), *range(20)],
        lambda: np.ones(100_000)[:3],
        lambda: {"text": "x" * 100_000 + str(id(0))},
        lambda: tuple((n + 0.5, n + 0.25) for n in range(10_000)),
        lambda: np.array([str(n) * 50 for n in range(1_000)], object),
        lambda: [np.ones(10_000)] * 100,
    ],
)
def test_a_size_is_the_memory_that_the_value_really_holds(make):
    make()
    gc.collect()
    tracemalloc.start()
    try:
        value = make()
        gc.collect()
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert cache.size_of(value) == pytest.approx(held, rel=0.2)


def test_a_flood_of_results_leaves_the_documents():
    cache.remember("table", "rows", cache.DOCUMENTS)
    for n in range(20):
        cache.computed((np.empty, cache.BUDGET // 3 + n, np.uint8))
    assert cache.recall("table", cache.DOCUMENTS) == "rows"
