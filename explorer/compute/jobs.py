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
BRISK = 0.15  # seconds; after a slower warm start, a drag's work goes back to being jobs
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
        self.draft = False
        self._known: WeakValueDictionary[Call, Job] = WeakValueDictionary()
        self._settled: dict[Call, Job] = {}
        self._latest: dict[Call, Job] = {}
        self.starts: dict[Hashable, tuple[Call, Any]] = {}  # for `warm_result`: the last call and its value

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
        self.draft, self._seconds_left, self._latest = draft, self._seconds, {}
        if not (draft or aside):
            self.starts = {}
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
        if not job.done and not (job is new and self.draft):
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


def warm_result(name: Hashable, function: Callable[..., T], *args: Hashable, seconds: float) -> T:
    """As `result`. But a draft calls `function(*args, start)` at once, from `name`'s last value.

    Such a value is never remembered, so a Scene at rest has the same picture whatever led to it.
    """
    scheduler, call = _scheduler.get(), (function, *args)
    if scheduler is None:
        return result(function, *args)
    value: T
    if scheduler.draft and (last := scheduler.starts.pop(name, None)):
        began = time.monotonic()
        value = last[1] if last[0] == call else function(*args, last[1])
        if time.monotonic() - began > BRISK:
            return value
    else:
        value = result(function, *args, seconds=seconds)
    scheduler.starts[name] = call, value
    return value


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
