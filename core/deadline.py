"""A limit on the processor time of the work in hand, for a caller who would rather do slow work elsewhere.

Each hot step checks it. It never changes an answer: the work ends as usual, or raises DeadlineExceeded.
"""

import contextlib
import math
import time
from collections.abc import Iterator
from contextvars import ContextVar

# This thread's own time, so that a busy machine does not count. A browser has one thread, and no such clock.
clock = getattr(time, "thread_time", time.perf_counter)

_limit: ContextVar[tuple[float, float] | None] = ContextVar("limit", default=None)  # seconds, since when


class DeadlineExceeded(Exception):
    """The work took more processor time than it was given."""


@contextlib.contextmanager
def within(seconds: float) -> Iterator[None]:
    token = _limit.set((seconds, clock()))
    try:
        yield
    finally:
        _limit.reset(token)


def seconds_left() -> float:
    """Above 0, and infinite if no limit is set. Raises DeadlineExceeded if none are left."""
    if not (limit := _limit.get()):
        return math.inf
    seconds, since = limit
    if (left := seconds - (clock() - since)) <= 0:
        raise DeadlineExceeded
    return left


check = seconds_left  # where only the exception is wanted


def restart() -> None:
    """After a cost that comes only once, and so says nothing about the work."""
    if limit := _limit.get():
        _limit.set((limit[0], clock()))
