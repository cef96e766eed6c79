"""Long work, cut into short pieces for the workers.

Between two pieces another user's job gets its turn. Finished pieces are remembered, so that Cancel keeps
them and Run goes on from there.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from explorer.compute import jobs
from explorer.compute.cache import cached
from explorer.frame import Button

T = TypeVar("T")
Call = tuple[Callable[..., Sequence[T]], tuple[Hashable, ...]]  # one piece: a function and its arguments

AHEAD = 4  # pieces asked for at once: enough to keep the workers busy until the board asks again


@dataclass(frozen=True)
class Progress(Generic[T]):
    items: Sequence[T]  # the first results, in order
    total: int
    pending: bool = False

    @property
    def whole(self) -> bool:
        return len(self.items) == self.total

    def words(self, noun: str) -> str:
        """How far unfinished work has got."""
        count = f"{len(self.items):,} of {self.total:,} {noun}"
        if self.pending:
            return f"Computing… {count} so far."
        return (
            f"Stopped at {count}. Press Run to go on."
            if self.items
            else f"Press Run for {self.total:,} {noun}."
        )

    def button(self, field: str, most: int) -> Button:
        """`field` is the Scene's limit on this work, and `most` lifts it."""
        if self.pending:
            return Button("Cancel", {field: len(self.items)}, hint="Stop, and keep what is done")
        return Button("Run", {field: most}, disabled=self.whole)


def gather(calls: Sequence[Call[T]], total: int, limit: int, *, at_once: bool = False) -> Progress[T]:
    """The first `limit` results, as far as they are ready. With `at_once` they are computed in place."""
    items: list[T] = []
    for n, call in enumerate(calls):
        if len(items) >= limit:
            break
        try:
            items += _computed(call) if at_once else _finished(call)
        except jobs.Pending:
            # The workers take the newest job first, so the earliest piece is asked for last.
            for function, args in reversed(calls[n : n + AHEAD]):
                jobs.ask(function, *args)
            return Progress(items, total, pending=True)
    return Progress(items[:limit], total)


def piece_size(N: int, usual: int) -> int:
    """How many fits to N points take no longer than the `usual` number of fits to 100."""
    return max(usual * 100**2 // max(N, 100) ** 2, 1)


def split(values: Sequence[T], size: int) -> list[Sequence[T]]:
    return [values[start : start + size] for start in range(0, len(values), size)]


@cached
def _computed(call: Call[Any]) -> Sequence[Any]:
    return call[0](*call[1])


@cached
def _finished(call: Call[Any]) -> Sequence[Any]:
    return jobs.result(call[0], *call[1])
