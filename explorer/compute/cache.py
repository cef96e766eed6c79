"""Results remembered by their own inputs, in one cache whose size in bytes is capped.

It has two shelves, since a class's fits replace each other every second and would sweep away everything else.
"""

import functools
import gc
import sys
import threading
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from operator import itemgetter
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, TypeVar, TypeVarTuple

import numpy as np
from cachetools import FIFOCache, LRUCache

from core import deadline

Args = TypeVarTuple("Args")
T = TypeVar("T")
Call = tuple[Any, ...]  # a function whose value depends on its arguments alone, then those arguments
Shelf = LRUCache[Hashable, tuple[Any, int]]  # values, with their sizes

BUDGET = 32 * 2**20  # bytes, in each process: over a hundred fitted pictures
RESULTS: Shelf = LRUCache(BUDGET, getsizeof=itemgetter(1))
DOCUMENTS: Shelf = LRUCache(64 * 2**20, getsizeof=itemgetter(1))  # tables, files, formulas and cards
CODE = type, ModuleType, FunctionType, BuiltinFunctionType  # is in memory anyway

MAX_PASSING = 24  # values of drafts
QUICK = 0.002  # seconds, in which no large value can be made

_lock = threading.Lock()
_passing: FIFOCache[Call, tuple[Any]] = FIFOCache(MAX_PASSING)
drafting = ContextVar("drafting", default=False)


def recall(key: Hashable, shelf: Shelf = RESULTS) -> Any:
    """None if no value is remembered."""
    with _lock:
        return shelf.get(key, (None, 0))[0]


def remember(key: Hashable, value: Any, shelf: Shelf = RESULTS) -> None:
    if (size := size_of(key, value)) <= shelf.maxsize:
        with _lock:
            shelf[key] = value, size


def computed(call: Call, shelf: Shelf = RESULTS) -> Any:
    """Threads compute side by side, outside the lock.

    Most of a draft's values are never wanted again. A quick one is measured and shelved only if it is.
    """
    with _lock:
        if entry := shelf.get(call):
            return entry[0]
        passing = _passing.pop(call, None)
    began = deadline.clock()
    value = passing[0] if passing else call[0](*call[1:])
    if passing or shelf is not RESULTS or not drafting.get() or deadline.clock() - began > QUICK:
        remember(call, value, shelf)
    else:
        with _lock:
            _passing[call] = (value,)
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
