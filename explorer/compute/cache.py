"""Results remembered by their own inputs, in one cache whose size in bytes is capped."""

import functools
import gc
import sys
import threading
from collections.abc import Callable
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, TypeVar, TypeVarTuple

import numpy as np
from cachetools import LRUCache

Args = TypeVarTuple("Args")
T = TypeVar("T")
Call = tuple[Any, ...]  # a function whose value depends on its arguments alone, then those arguments

BUDGET = 32 * 2**20  # bytes, in each process: over a hundred fitted pictures
CODE = type, ModuleType, FunctionType, BuiltinFunctionType  # is in memory anyway

_cache: LRUCache[Call, tuple[Any, int]] = LRUCache(BUDGET, getsizeof=lambda entry: entry[1])
_lock = threading.Lock()


def recall(call: Call) -> Any:
    """Raises KeyError if its value is not remembered."""
    with _lock:
        return _cache[call][0]


def remember(call: Call, value: Any) -> None:
    size = size_of(call, value)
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


def size_of(*roots: Any) -> int:
    """The bytes of all the objects that these keep alive, each counted once."""
    seen: dict[int, Any] = {}
    found = list(roots)
    while new := {id(each): each for each in found if id(each) not in seen and not isinstance(each, CODE)}:
        seen |= new
        found = gc.get_referents(*new.values())
        for array in (each for each in new.values() if isinstance(each, np.ndarray)):
            found.append(array.base)  # A view keeps the whole array.
            if array.dtype == object:
                found.extend(array.flat)
    return sum(map(sys.getsizeof, seen.values()))
