"""Slow work in a browser. A second Web Worker does it, so the board goes on answering, and it can be stopped.

The two workers share nothing, so calls and their outcomes travel as pickles. `web/hosts/site/jobs.js`
carries them.
"""

import pickle
import time
import traceback

from core import InputError
from explorer.compute import cache
from explorer.compute.jobs import Job, Scheduler


class Relay(Scheduler):
    """Hands out one job at a time."""

    def __init__(self) -> None:
        super().__init__()
        self._running: Job | None = None

    def _start(self, job: Job) -> None:
        job.requested = time.monotonic()

    def next_call(self) -> bytes | None:
        """The first that the picture waits for."""
        self._running = next((job for job in self.jobs if not job.done and job.requested >= 0), None)
        return pickle.dumps(self._running.call) if self._running else None

    def still_wanted(self) -> bool:
        return self._running in self.jobs

    def finish(self, outcome: bytes) -> None:
        if job := self._running:
            job.value, job.error = pickle.loads(outcome)
            job.done = True
            if not job.error:
                cache.remember(job.call, job.value)


def run(call: bytes) -> bytes:
    """The second worker's side."""
    function, *args = pickle.loads(call)
    try:
        return pickle.dumps((function(*args), None))
    except InputError as error:
        return pickle.dumps((None, error))
    except Exception:
        return pickle.dumps((None, RuntimeError(traceback.format_exc())))
