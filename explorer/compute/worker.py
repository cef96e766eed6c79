"""One worker process, which makes the calls that it is sent.

No library's pool fits. Those on `multiprocessing` import `__main__` into their processes, and Streamlit keeps
the running page there. loky does not, but it cannot cancel one running call.
"""

import contextlib
import logging
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from core import backend
from explorer.compute.cache import Call
from explorer.compute.jobs import WorkerError, pickled_outcome

ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
LOWEST_PRIORITY = 19
ROOT = Path(__file__).parents[__name__.count(".")]
PROGRAM = f"import sys; sys.path.insert(0, sys.argv[1]); import {__name__} as worker; worker.serve()"

_log = logging.getLogger(__name__)


class Cancelled(Exception):
    pass


class Worker:
    """The process starts with the first call, and again whenever it has ended. One call at a time."""

    def __init__(self, *, low_priority: bool) -> None:
        self._low_priority = low_priority
        self._process: subprocess.Popen[bytes] | None = None
        self._cancelled = False

    @property
    def is_started(self) -> bool:
        return self._process is not None

    def run(self, call: Call, environment: Mapping[str, str] = {}) -> Any:
        """Raises InputError, WorkerError or Cancelled. If the process dies, a fresh one tries once more.

        A process that starts for this call gets the `environment`.
        """
        self._cancelled = False
        for _ in range(2):
            try:
                self._process = self._process or self._launch(environment)
                value, error = _exchange(self._process, call)
            except (OSError, EOFError, pickle.UnpicklingError) as death:
                self.close()
                if self._cancelled:
                    raise Cancelled from None
                _log.warning("A worker process died during %s: %r", call[0].__name__, death)
                continue
            if error:
                raise error
            return value
        raise WorkerError(f"Two worker processes died during {call[0].__name__}.")

    def cancel(self) -> None:
        """End the running call, from another thread."""
        self._cancelled = True
        if process := self._process:
            process.kill()

    def _launch(self, environment: Mapping[str, str]) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", PROGRAM, ROOT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **ONE_THREAD, **environment},
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) if self._low_priority else 0,
        )
        if self._low_priority and hasattr(os, "setpriority"):
            os.setpriority(os.PRIO_PROCESS, process.pid, LOWEST_PRIORITY)
        return process

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(OSError), process:  # which closes its pipes
                process.kill()


def _exchange(process: subprocess.Popen[bytes], call: Call) -> tuple[Any, Exception | None]:
    assert process.stdin
    assert process.stdout
    process.stdin.write(pickle.dumps((backend.compiling_elsewhere, *call)))
    process.stdin.flush()
    return pickle.load(process.stdout)


def serve() -> None:
    """In the process: make the calls and write (value, error)."""
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it with no traceback.
    calls: queue.SimpleQueue[Call] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=[calls]).start()
    try:
        while True:
            backend.compiling_elsewhere, *call = calls.get()
            replies.write(pickled_outcome(*call))
            replies.flush()
    finally:
        os._exit(1)  # An ordinary exit would wait for the thread.


def _receive(calls: queue.SimpleQueue[Call]) -> None:
    """The pipe closes when the server ends, however it ends. The process then goes too, even in mid-call."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):  # between two calls, or within one
        pass
    except Exception:
        traceback.print_exc()
    os._exit(0)
