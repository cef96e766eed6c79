"""The one way that loops are compiled."""

import contextlib
import zlib
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache

from core import deadline

Function = TypeVar("Function", bound=Callable[..., Any])

# A compiled loop cannot read the clock, so it counts its way to a deadline, in multiplications.
WORK_PER_SECOND = 3e9

# numba notices changes only in a loop's own file, but these are compiled into it too.
_SHARED = "constants.py", "loops/arithmetic.py", "loops/jit.py"
_SHARED_VERSION = tuple(zlib.crc32((Path(__file__).parents[1] / name).read_bytes()) for name in _SHARED)


def loop(function: Function, *, fastmath: bool | set[str] = False, allocates: bool = True) -> Function:
    """Compile a serial loop that releases the GIL, so that each user's thread can run it at once.

    The machine code is cached on disk where a folder is writable. So that it is never stale, a loop calls
    only loops that stand beside it, and `arithmetic`.

    A loop that `allocates` no array and returns none is spared the counting of references to its arguments.
    """
    options = {"nogil": True, "error_model": "numpy", "fastmath": fastmath, "_nrt": allocates}
    compiled = numba.njit(**options)(function)
    with contextlib.suppress(RuntimeError):  # No folder is writable.
        compiled._cache = _SelfRepairingCache(function)
    return cast(Function, compiled)


class _SelfRepairingCache(FunctionCache):  # type: ignore[misc]
    """What `cache=True` gives, but a damaged file, as a power cut leaves it, is compiled again."""

    def _index_key(self, signature: Any, codegen: Any) -> tuple[Any, ...]:
        return *super()._index_key(signature, codegen), _SHARED_VERSION

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Damaged pickles raise almost anything.
            self.flush()
            return None
        finally:
            deadline.restart()


def ordered_loop(function: Function, *, allocates: bool = True) -> Function:
    """A `loop` that may fuse a multiplication with an addition, but keeps the order of its operations."""
    return loop(function, fastmath={"contract"}, allocates=allocates)


def vector_loop(function: Function, *, allocates: bool = True) -> Function:
    """A `loop` whose sums may be reordered, which lets the compiler use vector instructions."""
    return loop(function, fastmath={"reassoc", "contract", "nsz"}, allocates=allocates)


# The inner loops hand each other a dozen arrays, and counting those references took a fifth of the time.
inner_loop, inner_ordered_loop, inner_vector_loop = (
    partial(kind, allocates=False) for kind in (loop, ordered_loop, vector_loop)
)


class NotCompiled(Exception):
    """The loop's machine code is neither loaded nor on disk."""


def without_compiling(function: Callable[..., Any], *args: Any) -> Any:
    """Call it, but raise NotCompiled where numba would start to compile."""
    token = _may_compile.set(False)
    try:
        return function(*args)
    finally:
        _may_compile.reset(token)


class _Guard(event.Listener):  # type: ignore[misc]
    def on_start(self, _: event.Event) -> None:
        if not _may_compile.get():
            raise NotCompiled

    def on_end(self, _: event.Event) -> None:
        deadline.restart()


_may_compile = ContextVar("may_compile", default=True)
event.register("numba:compile", _Guard())
