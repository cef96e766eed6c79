"""Results remembered by their own inputs, in one cache that is bounded in bytes."""

import functools
import threading
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import numpy as np
from cachetools import LRUCache

P = ParamSpec("P")
T = TypeVar("T")

BUDGET = 32 * 2**20  # bytes, in each process: over a hundred fitted pictures
OBJECT_SIZE = 100  # bytes, roughly, that any Python object takes

_cache: LRUCache[Any, tuple[Any, int]] = LRUCache(BUDGET, getsizeof=lambda entry: entry[1])
_lock = threading.Lock()


def cached(function: Callable[P, T]) -> Callable[P, T]:
    """Memoise a pure function of hashable arguments. Threads compute side by side, outside the lock."""

    @functools.wraps(function)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> T:
        key = (function, args, *kwargs.items())
        with _lock:
            entry = _cache.get(key)
        if entry is None:
            value = function(*args, **kwargs)
            entry = (value, _size(value) + _size(args))
            if entry[1] <= BUDGET:
                with _lock:
                    _cache[key] = entry
        return entry[0]

    return lookup


def _size(value: Any) -> int:
    """An estimate, which takes the items of a long sequence to be alike."""
    if isinstance(value, np.ndarray):
        return OBJECT_SIZE + value.nbytes
    if isinstance(value, tuple | list):
        return len(value) * _size(value[-1]) if len(value) > 8 else sum(map(_size, value), OBJECT_SIZE)
    return sum(map(_size, getattr(value, "__dict__", {}).values()), OBJECT_SIZE)
