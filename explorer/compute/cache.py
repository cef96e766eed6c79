"""Results remembered by their own inputs, in one cache whose size in bytes is estimated and capped."""

import functools
import threading
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

import numpy as np
from cachetools import LRUCache

Args = TypeVarTuple("Args")
T = TypeVar("T")
Call = tuple[Any, ...]  # a function whose value depends on its arguments alone, then those arguments

BUDGET = 32 * 2**20  # bytes, in each process: over a hundred fitted pictures
OBJECT_SIZE = 100  # bytes, roughly, that any Python object takes

_cache: LRUCache[Call, tuple[Any, int]] = LRUCache(BUDGET, getsizeof=lambda entry: entry[1])
_lock = threading.Lock()


def recall(call: Call) -> Any:
    """Raises KeyError if its value is not remembered."""
    with _lock:
        return _cache[call][0]


def remember(call: Call, value: Any) -> None:
    size = _size(value) + _size(call[1:])
    if size <= BUDGET:
        with _lock:
            _cache[call] = (value, size)


def computed(call: Call) -> Any:
    """Threads compute side by side, outside the lock."""
    with _lock:
        entry = _cache.get(call)
    if entry is not None:
        return entry[0]
    remember(call, value := call[0](*call[1:]))
    return value


def cached(function: Callable[[*Args], T]) -> Callable[[*Args], T]:
    @functools.wraps(function)
    def lookup(*args: *Args) -> T:
        return computed((function, *args))

    return lookup


def _size(value: Any) -> int:
    """An estimate, which takes the items of a long sequence to be alike."""
    if isinstance(value, np.ndarray):
        return OBJECT_SIZE + value.nbytes
    if isinstance(value, tuple | list):
        return len(value) * _size(value[-1]) if len(value) > 8 else sum(map(_size, value), OBJECT_SIZE)
    return sum(map(_size, getattr(value, "__dict__", {}).values()), OBJECT_SIZE)
