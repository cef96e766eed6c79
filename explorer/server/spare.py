"""A second process that answers /live while the server is busy, so that a class can use a second core."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading

from explorer import views
from explorer.board.answers import answer
from explorer.compute import jobs
from explorer.scene import DEFAULT
from explorer.server import warmup

_free = threading.Semaphore(0)
_process: subprocess.Popen[bytes]


def start() -> None:
    if (os.cpu_count() or 1) > 1:
        threading.Thread(target=_launch, name="spare", daemon=True).start()


def claim() -> bool:
    """True if the process is free. The caller must then `ask` it."""
    return _free.acquire(blocking=False)


def ask(text: str | None) -> bytes | str | None:
    """None where only the server can answer: its workers are needed, or the spare process has died."""
    assert _process.stdin
    assert _process.stdout
    try:
        pickle.dump(text, _process.stdin)
        _process.stdin.flush()
        reply = pickle.load(_process.stdout)
    except (OSError, EOFError, pickle.PickleError):
        return None  # It stays claimed, so the server does without it from now on.
    _free.release()
    return reply


def _launch() -> None:
    global _process
    warmup.finished.wait()  # Then it finds the loops compiled.
    _process = jobs.launch(work)
    ask(None)  # answered once it is ready


def work() -> None:
    """The spare process: answer messages until the server is gone."""
    jobs.leave_to_server()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    views.frame(DEFAULT)
    warmup.freeze()
    with contextlib.suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            reply = None
            with contextlib.suppress(jobs.NotHere):
                reply = answer(pickle.load(sys.stdin.buffer))
            pickle.dump(reply, replies)
            replies.flush()
