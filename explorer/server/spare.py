"""A second process that answers /live while the server is busy, so that a class can use a second core."""

import os
import threading

from core import deadline
from explorer.board.answers import answer
from explorer.compute.jobs import Scheduler, WorkerError
from explorer.compute.pool import BUSY_INLINE_SECONDS
from explorer.compute.worker import Worker
from explorer.server import warmup

DELAY = 10.0  # seconds for which its start leaves the cores to the first picture, unless it is wanted

_wanted = threading.Event()
_free = threading.Semaphore(0)
_worker = Worker(low_priority=False)


def start() -> None:
    if (os.cpu_count() or 1) > 1:
        threading.Thread(target=_launch, name="spare", daemon=True).start()


def claim() -> bool:
    """True if the process is free. The caller must then `ask` it."""
    _wanted.set()
    return _free.acquire(blocking=False)


def ask(text: str | None) -> tuple[bytes, float] | None:
    """The answer and its processor time, or None where only the server can answer."""
    try:
        return _worker.run((_answer_if_quick, text))
    except WorkerError:
        return None
    finally:
        _free.release()


def _launch() -> None:
    _wanted.wait(DELAY)
    _worker.run((warmup.draw_home,))
    _free.release()


def _answer_if_quick(text: str | None) -> tuple[bytes, float] | None:
    """Slow work belongs to the server's pool, and a refusal may be for a table that only the server knows."""
    scheduler = Scheduler(seconds=0, inline_seconds=BUSY_INLINE_SECONDS)
    began = deadline.clock()
    reply = answer(text, scheduler)
    return None if scheduler.jobs or isinstance(reply, str) else (reply, deadline.clock() - began)
