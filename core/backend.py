"""Chooses between the two versions of each hot step: plain NumPy, or its compiled twin in `core.loops`.

The compiled ones run wherever numba is installed, unless the environment has RBF_TEXTBOOK=1.
"""

import functools
import math
import os
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

COMPILED = os.environ.get("RBF_TEXTBOOK") != "1" and find_spec("numba") is not None
TEXTBOOK: dict[str, Callable[..., Any]] = {}  # the plain version of each step, by "module.name" of its twin
RETRY_AFTER = 2.0  # seconds between looks for a twin that was not on disk

# Set while another process compiles. A step whose twin is not yet on disk then runs plain, and does not wait.
compiling_elsewhere = False
missed: dict[str, float] = {}  # when each such step last looked, by `time.monotonic`


def compiled_in(module: str) -> Callable[[Function], Function]:
    """Marks a plain step whose twin, of the same name and signature, is in `core.loops.<module>`."""

    def choose(plain: Function) -> Function:
        TEXTBOOK[name := f"{module}.{plain.__name__}"] = plain
        if not COMPILED:
            return plain
        from core.loops.jit import NotCompiled, without_compiling

        fast = getattr(import_module(f"core.loops.{module}"), plain.__name__)

        @functools.wraps(plain)
        def step(*args: Any, **named: Any) -> Any:
            if not compiling_elsewhere:
                return fast(*args, **named)
            if time.monotonic() > missed.get(name, -math.inf) + RETRY_AFTER:
                try:
                    return without_compiling(functools.partial(fast, **named), *args)
                except NotCompiled:
                    missed[name] = time.monotonic()
            return plain(*args, **named)

        return cast(Function, step)

    return choose


def handed_on(call: tuple[Any, ...]) -> tuple[Any, ...]:
    """A function and its arguments for a worker process, which is not to compile if this one is not."""
    return (_while_compiling_elsewhere, *call) if compiling_elsewhere else call


def _while_compiling_elsewhere(function: Callable[..., Any], *args: Any) -> Any:
    global compiling_elsewhere
    compiling_elsewhere = True
    try:
        return function(*args)
    finally:
        compiling_elsewhere = False
