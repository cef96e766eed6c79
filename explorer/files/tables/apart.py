"""Where a file is read: in the caller's process while that is light work, and else in one of its own.

A large table takes hundreds of MB, which Python does not give back, and some libraries crash on a damaged
file. The readers call `require_worker` as soon as they know of either, and a worker starts again.
"""

import logging
import threading
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar, TypeVarTuple

from core import InputError
from explorer.compute.jobs import WorkerError
from explorer.compute.worker import Cancelled, Worker

Args = TypeVarTuple("Args")
T = TypeVar("T")

MAX_SECONDS = 300  # a file at the limits takes about 15 on an idle core, and far longer on a busy host
REPORT_INTERVAL = 0.5  # seconds between two reports of a wait
WAITING = "Another large file is being read. Yours is waiting for its turn…"
READING = "Reading the file…"
# The reader needs no compiled loops. Left alone, Arrow's allocator and glibc's hold on to what is freed.
WORKER_ENVIRONMENT = {
    "RBF_TEXTBOOK": "1",
    "ARROW_DEFAULT_MEMORY_POOL": "system",
    "MALLOC_MMAP_THRESHOLD_": "65536",
}

_in_server = ContextVar("in_server", default=False)
_worker_lock = threading.Lock()
_log = logging.getLogger(__name__)


class NeedsWorker(Exception):
    """Ends the attempt in the server's own process."""


def require_worker() -> None:
    if _in_server.get():
        raise NeedsWorker


def read(reader: Callable[[*Args], T], *args: *Args, report: Callable[[str], object] = str) -> T:
    """The value of `reader(*args)`, or InputError. One worker runs at a time; `report` gets its status."""
    token = _in_server.set(True)
    try:
        return reader(*args)
    except NeedsWorker:
        pass
    finally:
        _in_server.reset(token)
    while not _worker_lock.acquire(timeout=REPORT_INTERVAL):
        report(WAITING)
    try:
        report(READING)
        return _read_in_worker(reader, *args)
    finally:
        _worker_lock.release()


def _read_in_worker(reader: Callable[[*Args], T], *args: *Args) -> T:
    worker = Worker(low_priority=False, environment=WORKER_ENVIRONMENT)
    timer = threading.Timer(MAX_SECONDS, worker.cancel)
    timer.start()
    try:
        return worker.run((reader, *args))
    except Cancelled:
        raise InputError(
            f"Reading the file was stopped after {MAX_SECONDS} seconds. Try again, or with fewer rows."
        ) from None
    except WorkerError:
        _log.exception("A file could not be read")
        raise InputError(
            "The reader stopped before the end of the file. The file may be damaged, or the computer short "
            "of memory. Save it again as CSV, or with fewer rows."
        ) from None
    finally:
        timer.cancel()
        worker.close()
