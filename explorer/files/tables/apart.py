"""Where a file is read: in the caller's process while that is light work, and else in one of its own.

A large table takes hundreds of MB, which Python does not give back, and some libraries crash on a damaged
file. The readers call `leave_server` as soon as they know of either, and the work starts again elsewhere.
"""

import logging
import threading
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar, TypeVarTuple

from core import InputError
from explorer.compute.worker import Cancelled, Worker, WorkerError

Args = TypeVarTuple("Args")
T = TypeVar("T")

MAX_SECONDS = 300  # a file at the limits takes about 15 on an idle core, and far longer on a busy host
PATIENCE = 0.5  # seconds between two reports of a wait
WAITING = "Another large file is being read. Yours is waiting for its turn…"
READING = "Reading the file…"
# The reader needs no compiled loops. Left alone, Arrow's allocator and glibc's hold on to what is freed.
LEAN = {"RBF_TEXTBOOK": "1", "ARROW_DEFAULT_MEMORY_POOL": "system", "MALLOC_MMAP_THRESHOLD_": "65536"}

_in_server = ContextVar("in_server", default=False)
_turn = threading.Lock()
_log = logging.getLogger(__name__)


class TooHeavy(Exception):
    pass


def leave_server() -> None:
    if _in_server.get():
        raise TooHeavy


def read(reader: Callable[[*Args], T], *args: *Args, report: Callable[[str], object] = str) -> T:
    """The value of `reader(*args)`, or InputError. One process runs at a time; `report` hears of the wait."""
    token = _in_server.set(True)
    try:
        return reader(*args)
    except TooHeavy:
        pass
    finally:
        _in_server.reset(token)
    while not _turn.acquire(timeout=PATIENCE):
        report(WAITING)
    try:
        report(READING)
        return _read_apart(reader, *args)
    finally:
        _turn.release()


def _read_apart(reader: Callable[[*Args], T], *args: *Args) -> T:
    worker = Worker(low_priority=False, environment=LEAN)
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
