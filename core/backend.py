"""Chooses between the two versions of each hot step: plain NumPy, or its compiled twin in `core.loops`.

The compiled ones run wherever numba is installed, unless the environment has RBF_TEXTBOOK=1.
"""

import os
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

COMPILED = os.environ.get("RBF_TEXTBOOK") != "1" and find_spec("numba") is not None
TEXTBOOK: dict[str, Callable[..., Any]] = {}  # the plain version of each step, by "module.name" of its twin


def compiled_in(module: str) -> Callable[[Function], Function]:
    """Marks a plain step whose twin, of the same name and signature, is in `core.loops.<module>`."""

    def choose(plain: Function) -> Function:
        TEXTBOOK[f"{module}.{plain.__name__}"] = plain
        return getattr(import_module(f"core.loops.{module}"), plain.__name__) if COMPILED else plain

    return choose
