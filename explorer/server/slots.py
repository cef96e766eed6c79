"""A semaphore that lets cheap work pass costly work."""

import asyncio
import contextlib
import heapq
import itertools
from collections.abc import AsyncIterator
from time import monotonic


class Slots:
    """Weighted fair queueing: work is put back by its cost for each that waits, so none waits for ever."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._waiting: list[tuple[float, int, asyncio.Event]] = []
        self._arrivals = itertools.count()

    @contextlib.asynccontextmanager
    async def take(self, seconds: float) -> AsyncIterator[None]:
        """Hold a slot, for work that is expected to take `seconds`."""
        if self._free:
            self._free -= 1
        else:
            # Twice its fair share, so that a queue of costly work is never all due before a cheap newcomer.
            due = monotonic() + 2 * seconds * (len(self._waiting) + 1)
            heapq.heappush(self._waiting, (due, next(self._arrivals), granted := asyncio.Event()))
            await granted.wait()
        try:
            yield
        finally:
            if self._waiting:
                heapq.heappop(self._waiting)[-1].set()
            else:
                self._free += 1
