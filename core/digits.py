"""A safe way to use python-flint's numbers of any precision."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flint import ctx

_LOCK = threading.RLock()


@contextmanager
def precision(bits: int) -> Iterator[None]:
    """Work with this many bits. flint has one precision for the whole process, so threads take turns."""
    with _LOCK, ctx.workprec(bits):
        yield
