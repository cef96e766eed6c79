"""Chooses between the two versions of each hot step: plain NumPy, or its compiled twin in `core.loops`.

The compiled ones run wherever numba can be imported, unless the environment has RBF_TEXTBOOK=1.
"""

import functools
import math
import os
import time
import warnings
from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar, cast

from core import deadline

Function = TypeVar("Function", bound=Callable[..., Any])


def _numba_works() -> bool:
    try:
        import_module("numba")
    except Exception as error:  # A numba that does not suit this NumPy or this machine fails in many ways.
        if not (isinstance(error, ModuleNotFoundError) and error.name == "numba"):
            warnings.warn(f"core runs on plain NumPy, since numba does not import: {error}", stacklevel=1)
        return False
    return True


COMPILED = os.environ.get("RBF_TEXTBOOK") != "1" and _numba_works()
TEXTBOOK: dict[str, Callable[..., Any]] = {}  # the plain version of each step, by "module.name" of its twin
RETRY_AFTER = 2.0  # seconds between looks for a twin that was not on disk

# Set while another process compiles. A step whose twin is not yet on disk then runs plain, and does not wait.
compiling_elsewhere = False
missed: dict[str, float] = {}  # when each such step last looked, by `time.monotonic`

if COMPILED:
    from core.loops.jit import NotCompiled, without_compiling


def compiled_in(module: str) -> Callable[[Function], Function]:
    """Marks a plain step whose twin, of the same name and signature, is in `core.loops.<module>`."""

    def choose(plain: Function) -> Function:
        TEXTBOOK[name := f"{module}.{plain.__name__}"] = plain
        fast = getattr(import_module(f"core.loops.{module}"), plain.__name__) if COMPILED else plain

        @functools.wraps(plain)
        def step(*args: Any) -> Any:
            deadline.check()
            if not (COMPILED and compiling_elsewhere):
                return fast(*args)
            if time.monotonic() > missed.get(name, -math.inf) + RETRY_AFTER:
                try:
                    return without_compiling(fast, *args)
                except NotCompiled:
                    missed[name] = time.monotonic()
            return plain(*args)

        return cast(Function, step)

    return choose
