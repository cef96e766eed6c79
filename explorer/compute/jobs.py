"""Slow work. A view asks for a result, and the Scheduler that was handed in decides where it is computed.

With no Scheduler, as in a script, every result is computed on the spot.
"""

import contextlib
import math
import pickle
import threading
import time
import traceback
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from core import InputError, deadline
from explorer.compute import cache
from explorer.compute.cache import Call

T = TypeVar("T")

INLINE_SECONDS = 0.25  # of processor time for one inline call, where nobody else can be kept waiting
BACK_OFF = 5  # after an inline call has run out of time, a drag goes without it for this many times as long
AHEAD = 8  # calls of a series that start together: enough to keep the workers busy until the next request


class Pending(Exception):
    """The answer is still being computed: ask again."""


class WorkerError(RuntimeError):
    """A fault of the program or the machine, not of the input."""


def pickled_outcome(function: Callable[..., Any], *args: Any) -> bytes:
    """A worker's side of a job: (value, error)."""
    try:
        return pickle.dumps((function(*args), None))
    except InputError as error:
        return pickle.dumps((None, error))
    except Exception:
        return pickle.dumps((None, WorkerError(traceback.format_exc())))


@dataclass(eq=False)
class Job:
    call: Call
    value: Any = None
    error: Exception | None = None
    done: bool = False
    requested: float = -math.inf  # when it was last wanted, by `time.monotonic`
    background: bool = False  # it gives way to every other job

    def run(self) -> None:
        try:
            self.finish(self.call[0](*self.call[1:]), None)
        except Exception as error:  # raised again to whoever requests the job
            self.finish(None, error)

    def finish(self, value: Any, error: Exception | None) -> None:
        if not error:
            cache.remember(self.call, value)
        self.value, self.error, self.done = value, error, True


class Scheduler:
    """Serves one board in the caller's thread, starting slow work for at most `seconds` in each turn.

    It holds the jobs of the picture on screen, so no result that is still wanted is ever evicted.
    """

    def __init__(self, seconds: float = math.inf, inline_seconds: float = INLINE_SECONDS) -> None:
        self._seconds = self._seconds_left = seconds
        self.inline_seconds = inline_seconds
        self.draft = False
        self._known: WeakValueDictionary[Call, Job] = WeakValueDictionary()
        self._settled: dict[Call, Job] = {}
        self._latest: dict[Call, Job] = {}
        self._retry_at: dict[Hashable, float] = {}
        self.starts: dict[Hashable, tuple[Call, Any]] = {}  # for `warm_result`: the last call and its value
        self.starts_in_use: set[Hashable] = set()
        self.kept: dict[str, Any] = {}  # long fields of the last Scene, which the board need not send again

    @property
    def jobs(self) -> list[Job]:
        """Those of the latest turn, and of the last one that was no draft."""
        return [*list(self._latest.values()), *list(self._settled.values())]

    @contextlib.contextmanager
    def turn(self, *, draft: bool = False, aside: bool = False) -> Iterator[None]:
        """The answering of one message. During a drag, a job starts only when it is requested twice.

        Only a finished frame's turn drops the previous frame's jobs. A `draft` does not, and nor does a
        message that is `aside` from the picture.
        """
        held = self.jobs  # until this turn has requested its own
        self.draft, self._seconds_left, self._latest, self.starts_in_use = draft, self._seconds, {}, set()
        tokens = _scheduler.set(self), cache.drafting.set(draft)
        try:
            yield
        finally:
            _scheduler.reset(tokens[0])
            cache.drafting.reset(tokens[1])
            if not (draft or aside):
                self._settled, self._retry_at = self._latest, {}
                self.starts = {name: self.starts[name] for name in self.starts_in_use & self.starts.keys()}
            del held

    def try_inline(self, name: Hashable, calls: Sequence[Call], work: Callable[[], T]) -> T | None:
        """The value of `work`, or None where its `calls` are left to jobs, as they are once time runs out."""
        backing_off = self.draft and time.monotonic() < self._retry_at.get(name, -math.inf)
        if backing_off or any(call in self._known for call in calls):
            return None
        try:
            with deadline.within(self.inline_seconds):
                return work()
        except deadline.DeadlineExceeded:
            self._retry_at[name] = time.monotonic() + BACK_OFF * self.inline_seconds
            return None

    def request(self, call: Call, background: bool) -> Job:
        job = self._latest[call] = self._known.setdefault(call, new := Job(call, background=background))
        job.background &= background
        if job is new and (value := cache.recall(call)) is not None:
            job.value, job.done = value, True
        if not job.done and not (job is new and self.draft):
            self._start(job)
        return job

    def _start(self, job: Job) -> None:
        if self._seconds_left > 0:
            began = time.monotonic()
            job.run()
            self._seconds_left -= time.monotonic() - began


class ThreadedScheduler(Scheduler):
    """Does its background jobs in a thread, one at a time, so that no message waits for them."""

    _thread = threading.Thread()

    def _start(self, job: Job) -> None:
        if not job.background:
            super()._start(job)
        elif not self._thread.is_alive():
            self._thread = threading.Thread(target=job.run, daemon=True)
            self._thread.start()


_scheduler: ContextVar[Scheduler | None] = ContextVar("scheduler", default=None)


def in_draft() -> bool:
    """Whether a gesture is under way."""
    return cache.drafting.get()


def result(function: Callable[..., T], *args: Hashable, inline: bool = False) -> T:
    """`function(*args)`, remembered. Raises Pending until it is done. `inline` is as in `results`."""
    if not (found := results([(function, *args)], inline=inline)):
        raise Pending
    return found[0]


def warm_result(name: Hashable, function: Callable[..., T], *args: Hashable) -> T:
    """As an inline `result`. But a draft calls `function(*args, start)`, from `name`'s last value.

    Such a value is never remembered, so a Scene at rest has the same picture whatever led to it.
    """
    scheduler, call = _scheduler.get(), (function, *args)
    if scheduler is None:
        return result(function, *args)
    scheduler.starts_in_use.add(name)
    value: T
    if scheduler.draft and name in scheduler.starts:
        last_call, value = scheduler.starts[name]
        if last_call != call:
            refit = partial(function, *args, value)
            value = scheduler.try_inline(name, [call], refit) or result(function, *args)
    else:
        value = scheduler.try_inline(name, [call], partial(cache.computed, call)) or result(function, *args)
    scheduler.starts[name] = call, value
    return value


def results(calls: Sequence[Call], *, inline: bool = False, background: bool = False) -> list[Any]:
    """The values of the first calls, as far as they are done.

    Work that is often quick starts `inline`, and becomes jobs when its time is spent. It must do its heavy
    part in `core`'s hot steps, which watch the clock. Jobs in the `background` give way to all others.
    """

    def compute_all() -> list[Any]:
        return [cache.computed(call) for call in calls]

    scheduler = _scheduler.get()
    if scheduler is None or not calls:
        return compute_all()
    if inline and (quick := scheduler.try_inline(calls[0][0], calls, compute_all)):
        return quick
    values: list[Any] = []
    unfinished = 0
    for call in calls:
        job = scheduler.request(call, background)
        if (done := job.done) and (error := job.error):
            if isinstance(error, InputError):
                raise error.with_traceback(None)
            job.error, job.done, job.requested = None, False, -math.inf  # The next request tries again.
            raise error
        unfinished += not done
        if not unfinished:
            values.append(job.value)
        elif unfinished == AHEAD:
            break
    return values
