"""Slow work in a browser. A second Web Worker does it, so the board goes on answering, and it can be stopped.

The two workers share nothing, so calls and their outcomes travel as pickles. `web/hosts/site/jobs.js`
carries them.
"""

import pickle
import time

from explorer.compute.jobs import Job, Scheduler


class Relay(Scheduler):
    """Hands out one job at a time."""

    def __init__(self) -> None:
        super().__init__()
        self._running: Job | None = None

    def _start(self, job: Job) -> None:
        job.requested = time.monotonic()

    def next_call(self) -> bytes | None:
        """The first that the picture waits for. A drag has the processor for what it needs itself."""
        wanted = self._latest.values() if self.draft else self.jobs
        waiting = (job for job in wanted if not job.done and job.requested >= 0)
        self._running = min(waiting, key=lambda job: job.background, default=None)
        return pickle.dumps(self._running.call) if self._running else None

    def still_wanted(self) -> bool:
        return self._running in self.jobs

    def finish(self, outcome: bytes) -> None:
        if self._running:
            self._running.finish(*pickle.loads(outcome))
