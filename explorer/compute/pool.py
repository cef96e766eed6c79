"""Low-priority worker processes, shared in fair turns by everybody who is connected.

A job lives for as long as somebody keeps requesting it. That is all there is to cancelling: when a slider
moves on or a page closes, the requests stop, and the job never starts or its process is ended.
"""

import functools
import math
import threading
import time
from weakref import WeakSet, WeakValueDictionary

from explorer.compute import cache
from explorer.compute.cache import Call
from explorer.compute.jobs import Job, Scheduler
from explorer.compute.worker import Cancelled, Worker

WORKERS = 2
ABANDONED_AFTER = 2.0  # seconds without a request; a waiting page makes several a second
# Processor time for an inline call, and while others wait. The latter is over one tick of Windows' clock.
INLINE_SECONDS, BUSY_INLINE_SECONDS = 0.15, 0.02


class Pool:
    def __init__(self, workers: int = WORKERS) -> None:
        self.changed = threading.Condition()
        self.jobs: WeakValueDictionary[Call, Job] = WeakValueDictionary()
        self.clients: WeakSet[Client] = WeakSet()
        self._running: dict[Job, Worker] = {}
        self._workers = workers
        for target in [self._sweep] + [self._serve] * workers:
            threading.Thread(target=target, name="pool", daemon=True).start()

    def close(self) -> None:
        """End all the work, and start no more."""
        with self.changed:
            self.clients.clear()
            self._cancel_older_than(0)

    def _next(self) -> tuple["Client", Job] | None:
        """The first waiting job of the client that was served longest ago.

        One in the background comes after all others, and leaves a worker free for them.
        """
        recently = time.monotonic() - ABANDONED_AFTER
        in_background = sum(job.background for job in self._running)
        for background in (False, True) if in_background < max(self._workers - 1, 1) else (False,):
            for client in sorted(self.clients, key=lambda client: client.served):
                for job in client.jobs:
                    waiting = not job.done and job.requested > recently and job not in self._running
                    if waiting and job.background == background:
                        return client, job
        return None

    def _serve(self) -> None:
        worker = Worker(low_priority=True)
        while True:
            self._run_next(worker)

    def _run_next(self, worker: Worker) -> None:
        with self.changed:
            while not (chosen := self._next()):
                self.changed.wait()
            client, job = chosen
            client.served, self._running[job] = time.monotonic(), worker
        try:
            job.value = worker.run(job.call)
            cache.remember(job.call, job.value)
            job.done = True
        except Cancelled:
            pass
        except Exception as error:  # raised again to whoever requests the job
            job.error, job.done = error, True
        with self.changed:
            del self._running[job]

    def _sweep(self) -> None:
        while True:
            time.sleep(ABANDONED_AFTER / 4)
            self._cancel_older_than(ABANDONED_AFTER)

    def _cancel_older_than(self, seconds: float) -> None:
        with self.changed:
            for job, worker in self._running.items():
                if not job.done and time.monotonic() - job.requested >= seconds:
                    worker.cancel()


class Client(Scheduler):
    """One board's Scheduler. Boards that want the same result share its job."""

    def __init__(self, pool: Pool) -> None:
        super().__init__(inline_seconds=INLINE_SECONDS)
        self.served = -math.inf
        self._pool, self._known = pool, pool.jobs
        with pool.changed:
            pool.clients.add(self)

    def request(self, call: Call, background: bool) -> Job:
        with self._pool.changed:
            return super().request(call, background)

    def _start(self, job: Job) -> None:
        job.requested = time.monotonic()
        self._pool.changed.notify()


@functools.cache
def shared_pool() -> Pool:
    """This process's own, started on first use."""
    return Pool()
