"""Where a file is read: in the caller's process while that is light work, and else in one of its own.

A large table takes hundreds of MB, which Python does not give back, and some libraries crash on a damaged
file. The readers call `require_worker` as soon as they know of either, and a worker starts again.
"""

import logging
from collections.abc import Callable
from concurrent.futures import wait
from contextvars import ContextVar
from typing import TypeVar, TypeVarTuple

from core import InputError
from explorer.compute.jobs import WorkerError
from explorer.compute.pool import shared_pool
from explorer.compute.worker import Cancelled

Args = TypeVarTuple("Args")
T = TypeVar("T")

MAX_SECONDS = 300  # a file at the limits takes about 15 on an idle core, and far longer on a busy host
REPORT_INTERVAL = 0.5  # seconds between two reports of a wait
WAITING = "The server is busy. Your file is waiting for its turn…"
READING = "Reading the file…"
# The reader needs no compiled loops. Left alone, Arrow's allocator and glibc's hold on to what is freed.
WORKER_ENVIRONMENT = {
    "RBF_TEXTBOOK": "1",
    "ARROW_DEFAULT_MEMORY_POOL": "system",
    "MALLOC_MMAP_THRESHOLD_": "65536",
}

_in_server = ContextVar("in_server", default=False)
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
    reading = shared_pool().run_isolated((reader, *args), WORKER_ENVIRONMENT, MAX_SECONDS)
    try:
        while not (wait([reading], REPORT_INTERVAL).done or reading.running()):
            report(WAITING)
        report(READING)
        return reading.result()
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
        reading.cancel()  # if the user has left while it waited
