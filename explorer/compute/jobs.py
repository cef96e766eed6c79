"""Slow work, done in low-priority processes so that nobody's pointer waits for it.

A job lives for as long as somebody keeps asking for it. That is all there is to cancelling: when a slider
moves on or a page closes, the asking stops, and the job is dropped or its process ended.
"""

import atexit
import contextlib
import inspect
import os
import pickle
import subprocess
import sys
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar, overload

from core import InputError

T = TypeVar("T")

WORKERS = 2
ABANDONED_AFTER = 2.0  # seconds without a question; pages ask several times a second
MAX_JOBS = 64  # waiting or remembered


@dataclass
class Job(Generic[T]):
    call: tuple[Callable[..., Any], tuple[Any, ...]]
    value: T | None = None  # the result or, from a generator, the last thing it has yielded
    done: bool = False
    error: str = ""
    asked: float = field(default_factory=time.monotonic)
    process: subprocess.Popen[bytes] | None = None


class Pending(Exception):
    """The answer is still being computed: ask again."""


class NotHere(BaseException):
    """Only the server keeps jobs. Not an Exception, so that it passes every view's handlers."""


_jobs: OrderedDict[Hashable, Job[Any]] = OrderedDict()
_changed = threading.Condition()
_threads: list[threading.Thread] = []
_in_worker = threading.Event()
_in_spare = threading.Event()
_in_passing = ContextVar("in_passing", default=False)
_asked_once: deque[int] = deque(maxlen=1_000)


@overload
def ask(function: Callable[..., Iterator[T]], *args: Hashable) -> Job[T]: ...
@overload
def ask(function: Callable[..., T], *args: Hashable) -> Job[T]: ...
def ask(function: Callable[..., Any], *args: Hashable) -> Job[Any]:
    """How far `function(*args)` has got. Returns at once; raises InputError if the job has failed."""
    key = (function, args)
    if _in_spare.is_set():
        raise NotHere
    if _in_worker.is_set():  # A worker has no workers of its own.
        value = function(*args)
        return Job(key, deque(value, 1).pop() if inspect.isgenerator(value) else value, done=True)
    with _changed:
        if _in_passing.get() and key not in _jobs and not _asked_before(key):
            return Job(key)
        _start_threads()
        job = _jobs.setdefault(key, Job(key))
        job.asked = time.monotonic()
        _jobs.move_to_end(key)
        if len(_jobs) > MAX_JOBS:
            _drop(next(key for key, job in _jobs.items() if job.done or not job.process))
        _changed.notify()
    if job.error:
        raise InputError(job.error)
    return job


def result(function: Callable[..., T], *args: Hashable) -> T:
    """The value of `function(*args)`. Raises Pending until there is one."""
    job = ask(function, *args)
    if not job.done or job.value is None:
        raise Pending
    return job.value


@contextlib.contextmanager
def in_passing(passing: bool) -> Iterator[None]:
    """While a hand is moving, most questions are never repeated. Only a second asking starts their job."""
    token = _in_passing.set(passing)
    try:
        yield
    finally:
        _in_passing.reset(token)


def leave_to_server() -> None:
    """From now on, asking in this process raises NotHere."""
    _in_spare.set()


def launch(main: Callable[[], None]) -> subprocess.Popen[bytes]:
    """A process with pipes. `multiprocessing` would import Streamlit's command into it."""
    command = [sys.executable, "-c", f"import {main.__module__} as module; module.{main.__name__}()"]
    root = Path(__file__).parents[2]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=root)


def _asked_before(key: Hashable) -> bool:
    before = hash(key) in _asked_once
    _asked_once.append(hash(key))
    return before


def _start_threads() -> None:
    if not _threads:
        for target in [_sweep] + [_serve] * WORKERS:
            _threads.append(threading.Thread(target=target, daemon=True))
            _threads[-1].start()


def _drop(key: Hashable) -> None:
    job = _jobs.pop(key)
    if job.process and not job.done:
        job.process.kill()


@atexit.register
def _drop_abandoned(age: float = 0) -> None:
    with _changed:
        for key, job in list(_jobs.items()):
            if not job.done and time.monotonic() - job.asked >= age:
                _drop(key)


def _sweep() -> None:
    while True:
        time.sleep(ABANDONED_AFTER / 4)
        _drop_abandoned(ABANDONED_AFTER)


def _newest_waiting() -> Job[Any] | None:
    return next((job for job in reversed(_jobs.values()) if not job.done and not job.process), None)


def _serve() -> None:
    """Keep one worker process fed. Replace it when it has been ended."""
    while True:
        with _changed:
            _changed.wait_for(_newest_waiting)
        with contextlib.suppress(BrokenPipeError, ProcessLookupError), launch(work) as process:
            if hasattr(os, "setpriority"):
                os.setpriority(os.PRIO_PROCESS, process.pid, 19)
            while _run_next(process):
                pass


def _run_next(process: subprocess.Popen[bytes]) -> bool:
    """Give the process a job and follow its reports. False once the process is gone."""
    assert process.stdin
    assert process.stdout
    with _changed:
        while (job := _newest_waiting()) is None:
            _changed.wait()
        job.process = process
    try:
        pickle.dump(job.call, process.stdin)
        process.stdin.flush()
        while not job.done:
            report = pickle.load(process.stdout)
            with _changed:
                job.value, job.error, job.done = report
                if job.call not in _jobs or _jobs[job.call] is not job:  # dropped, and so ended
                    return False
    except (OSError, EOFError, pickle.PickleError):
        job.error, job.done = "This computation stopped before it had an answer.", True
        return False
    return True


def work() -> None:
    """The worker process: read calls, and write (value, error, done) reports, until the server is gone."""
    _in_worker.set()
    reports, sys.stdout = sys.stdout.buffer, sys.stderr

    def report(value: Any, error: str = "", *, done: bool) -> None:
        pickle.dump((value, error, done), reports)
        reports.flush()

    with contextlib.suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            function, args = pickle.load(sys.stdin.buffer)
            try:
                value = function(*args)
                for value in value if inspect.isgenerator(value) else ():  # noqa: B020
                    report(value, done=False)
                report(value, done=True)
            except InputError as error:
                report(None, str(error), done=True)
