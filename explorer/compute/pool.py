"""Every process that works for the server.

Low-priority workers do the jobs, in fair turns for everybody who is connected. A job lives for as long as
somebody keeps requesting it. That is all there is to cancelling: when a slider moves on or a page closes, the
requests stop, and the job never starts or its process is ended.

One more, the foreground worker, makes the calls that somebody is blocked on: a file's reading, or an answer.
"""

import functools
import math
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any
from weakref import WeakSet, WeakValueDictionary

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
        self._foreground, self._foreground_thread = Worker(low_priority=False), ThreadPoolExecutor(1)
        self._foreground_calls: set[Future[Any]] = set()
        for target in [self._sweep] + [self._serve] * workers:
            threading.Thread(target=target, name="pool", daemon=True).start()

    def close(self) -> None:
        """End all the work, and start no more."""
        self._foreground_thread.shutdown(wait=False, cancel_futures=True)
        with self.changed:
            self.clients.clear()
            for worker in (self._foreground, *self._running.values()):
                worker.cancel()

    def wait_for(self, call: Call) -> Job:
        """As a job that is never abandoned."""
        client = Client(self)
        with self.changed:
            job = client.request(call, background=False)
            job.requested = math.inf
            self.changed.wait_for(lambda: job.done)
        return job

    def start_foreground(self, warm_up: Call) -> None:
        if not (self._foreground_calls or self._foreground.is_started):
            self._submit(self._foreground.run, warm_up)

    def run_if_idle(self, call: Call) -> Future[Any] | None:
        """In the foreground worker, if that can begin at once."""
        is_idle = self._foreground.is_started and not self._foreground_calls
        return self._submit(self._foreground.run, call) if is_idle else None

    def run_isolated(self, call: Call, environment: Mapping[str, str], seconds: float) -> Future[Any]:
        """In the foreground worker, with a process for this call alone. After `seconds` it is Cancelled."""

        def run() -> Any:
            self._foreground.close()
            timer = threading.Timer(seconds, self._foreground.cancel)
            timer.start()
            try:
                return self._foreground.run(call, environment)
            finally:
                timer.cancel()
                self._foreground.close()

        return self._submit(run)

    def _submit(self, *call: Any) -> Future[Any]:
        self._foreground_calls.add(future := self._foreground_thread.submit(*call))
        future.add_done_callback(self._foreground_calls.remove)
        return future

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
            job.finish(worker.run(job.call), None)
        except Cancelled:
            pass
        except Exception as error:  # raised again to whoever requests the job
            job.finish(None, error)
        with self.changed:
            del self._running[job]
            self.changed.notify_all()

    def _sweep(self) -> None:
        while True:
            time.sleep(ABANDONED_AFTER / 4)
            self._cancel_abandoned()

    def _cancel_abandoned(self) -> None:
        with self.changed:
            for job, worker in self._running.items():
                if not job.done and time.monotonic() - job.requested >= ABANDONED_AFTER:
                    worker.cancel()


class Client(Scheduler):
    """One board's Scheduler. Boards that want the same result share its job."""

    def __init__(self, pool: Pool | None = None) -> None:
        super().__init__(inline_seconds=INLINE_SECONDS)
        self.served = -math.inf
        self._pool = pool or shared_pool()
        self._known = self._pool.jobs
        with self._pool.changed:
            self._pool.clients.add(self)

    def request(self, call: Call, background: bool) -> Job:
        with self._pool.changed:
            return super().request(call, background)

    def _start(self, job: Job) -> None:
        job.requested = time.monotonic()
        self._pool.changed.notify_all()


@functools.cache
def shared_pool() -> Pool:
    """This process's own, started on first use."""
    return Pool()
