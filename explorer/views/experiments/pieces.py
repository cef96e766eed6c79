"""Long work, cut into short pieces for the workers.

Between two pieces another user's job gets its turn. Finished pieces are remembered, so that Cancel keeps
them and Run goes on from there.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any, Generic, TypeVar

from explorer.compute import jobs
from explorer.compute.cache import Call
from explorer.frame import Button

T = TypeVar("T")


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


def gather(pieces: Sequence[Call], limit: int, seconds: float = math.inf) -> Progress[Any]:
    """The first `limit` results, as far as they are ready.

    A piece's last argument is a sequence, and it gives one result for each item. All take about `seconds`.
    """
    firsts = list(accumulate((len(piece[-1]) for piece in pieces), initial=0))
    wanted = pieces[: bisect_left(firsts, limit)]
    done = jobs.results(wanted, seconds)
    return Progress(list(chain(*done))[:limit], firsts[-1], pending=len(done) < len(wanted))


def piece_size(N: int, usual: int) -> int:
    """How many fits to N points take no longer than the `usual` number of fits to 100."""
    return max(usual * 100**2 // max(N, 100) ** 2, 1)


def split(values: Sequence[T], size: int) -> list[Sequence[T]]:
    return [values[start : start + size] for start in range(0, len(values), size)]
