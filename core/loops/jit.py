"""The one way that loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


def loop(function: Function, *, fastmath: bool | set[str] = False, allocates: bool = True) -> Function:
    """Compile a serial loop that releases the GIL, so that each user's thread can run it at once.

    The machine code is cached on disk where a folder is writable. The cache notices changes only in the
    function's own file, so a loop calls only loops that stand beside it. After changing a value in
    `core.constants`, or renaming a class that a loop takes, delete `core/loops/__pycache__`.

    A loop that `allocates` no array and returns none is spared the counting of references to its arguments.
    """
    options = {"nogil": True, "error_model": "numpy", "fastmath": fastmath, "_nrt": allocates}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:
        return cast(Function, numba.njit(**options)(function))


def ordered_loop(function: Function, *, allocates: bool = True) -> Function:
    """A `loop` that may fuse a multiplication with an addition, but keeps the order of its operations."""
    return loop(function, fastmath={"contract"}, allocates=allocates)


def vector_loop(function: Function, *, allocates: bool = True) -> Function:
    """A `loop` whose sums may be reordered, which lets the compiler use vector instructions."""
    return loop(function, fastmath={"reassoc", "contract", "nsz"}, allocates=allocates)
