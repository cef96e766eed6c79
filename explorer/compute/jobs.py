"""Slow work. A view asks for a result, and the Scheduler that was handed in decides where it is computed.

With no Scheduler, as in a script, every result is computed on the spot.
"""

import contextlib
import math
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from core import InputError
from explorer.compute import cache
from explorer.compute.cache import Call

T = TypeVar("T")

QUICK = 1 / 32  # seconds of work that a frame waits for
AHEAD = 8  # calls of a series that start together: enough to keep the workers busy until the next request


class Pending(Exception):
    """The answer is still being computed: ask again."""


@dataclass(eq=False)
class Job:
    call: Call
    value: Any = None
    error: Exception | None = None
    done: bool = False
    requested: float = -math.inf  # when it was last wanted, by `time.monotonic`


class Scheduler:
    """Serves one board in the caller's thread, starting slow work for at most `seconds` in each turn.

    It holds the jobs of the picture on screen, so no result that is still wanted is ever evicted.
    """

    def __init__(self, seconds: float = math.inf) -> None:
        self._seconds = self._seconds_left = seconds
        self._draft = False
        self._known: WeakValueDictionary[Call, Job] = WeakValueDictionary()
        self._settled: dict[Call, Job] = {}
        self._latest: dict[Call, Job] = {}

    @property
    def jobs(self) -> list[Job]:
        """Those of the latest turn, and of the last one that was no draft."""
        return [*list(self._latest.values()), *list(self._settled.values())]

    @contextlib.contextmanager
    def turn(self, *, draft: bool = False, aside: bool = False) -> Iterator[None]:
        """The answering of one message. During a drag, a job starts only when it is requested twice.

        Neither a `draft` nor a message `aside` from the picture lets go of the jobs of the picture on screen.
        """
        held = self.jobs  # until this turn has requested its own
        self._draft, self._seconds_left, self._latest = draft, self._seconds, {}
        token = _scheduler.set(self)
        try:
            yield
        finally:
            _scheduler.reset(token)
            if not (draft or aside):
                self._settled = self._latest
            del held

    def request(self, call: Call) -> Job:
        job = self._latest[call] = self._known.setdefault(call, new := Job(call))
        if job is new:
            with contextlib.suppress(KeyError):
                job.value, job.done = cache.recall(call), True
        if not job.done and not (job is new and self._draft):
            self._start(job)
        return job

    def _start(self, job: Job) -> None:
        if self._seconds_left > 0:
            began = time.monotonic()
            try:
                job.value = cache.computed(job.call)
            except InputError as error:
                job.error = error
            job.done = True
            self._seconds_left -= time.monotonic() - began


_scheduler: ContextVar[Scheduler | None] = ContextVar("scheduler", default=None)


def result(function: Callable[..., T], *args: Hashable, seconds: float = math.inf) -> T:
    """`function(*args)`, remembered, which is expected to take `seconds`. Raises Pending until it is done."""
    if not (found := results([(function, *args)], seconds)):
        raise Pending
    return found[0]


def results(calls: Sequence[Call], seconds: float = math.inf) -> list[Any]:
    """The values of the first calls, as far as they are done. Together they should take `seconds`."""
    scheduler = _scheduler.get()
    if scheduler is None or seconds <= QUICK:
        return [cache.computed(call) for call in calls]
    values: list[Any] = []
    unfinished = 0
    for call in calls:
        job = scheduler.request(call)
        if (done := job.done) and (error := job.error):
            if not isinstance(error, InputError):  # A fault is no answer: the next request tries again.
                job.error, job.done, job.requested = None, False, -math.inf
            raise error.with_traceback(None)
        unfinished += not done
        if not unfinished:
            values.append(job.value)
        elif unfinished == AHEAD:
            break
    return values
