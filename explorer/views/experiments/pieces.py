"""Long work, cut into short pieces for the workers.

Between two pieces another user's job gets its turn. Finished pieces are remembered, so that Cancel keeps
them and Run goes on from there.
"""

import hashlib
import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any, Generic, Literal, TypeVar

from explorer.compute import jobs
from explorer.compute.cache import Call
from explorer.frame import Button
from explorer.scene import Scene
from explorer.views.parts.words import Caption

T = TypeVar("T")
Limit = Literal["cell_limit", "run_limit"]


@dataclass(frozen=True)
class Progress(Generic[T]):
    items: Sequence[T]  # the first results, in order
    total: int
    pending: bool
    field: Limit
    work: str  # its digest

    @property
    def whole(self) -> bool:
        return len(self.items) == self.total

    def caption(self, noun: str) -> Caption:
        """How far unfinished work has got."""
        count = f"{len(self.items):,} of {self.total:,} {noun}"
        if self.pending:
            return f"Computing… {count} so far.", ""
        if self.items:
            return f"Stopped at {count}.", "Press Run to go on."
        return "", f"Press Run for {self.total:,} {noun}."

    def button(self) -> Button:
        limits = {"cell_limit": 0, "run_limit": None, "limit_of": self.work}
        if self.pending:
            patch = limits | {self.field: len(self.items)}
            return Button("Cancel", patch, hint="Stop, and keep what is done", name="start")
        return Button("Run", limits | {self.field: self.total}, disabled=self.whole, name="start")

    def require_idle(self) -> None:
        """A download waits for the work that the screen is still filling in."""
        if self.pending:
            raise jobs.Pending


def gather(
    scene: Scene, field: Limit, pieces: Sequence[Call], default_limit: int, seconds: float = math.inf
) -> Progress[Any]:
    """The results that the Scene's `field` allows, or else `default_limit`, as far as they are ready.

    A piece's last argument is a sequence, and it gives one result for each item. All take about `seconds`.
    """
    ends = [(function.__name__, args) for function, *args in (pieces[0], pieces[-1])]
    work = digest(ends)
    limit = getattr(scene, field) if scene.limit_of in ("", work) else None
    if limit is None or (field == "cell_limit" and default_limit):  # A quick map or curve has no Run button.
        limit = default_limit
    firsts = list(accumulate((len(piece[-1]) for piece in pieces), initial=0))
    wanted = pieces[: bisect_left(firsts, limit)]
    done = jobs.results(wanted, seconds)
    return Progress(list(chain(*done))[:limit], firsts[-1], len(done) < len(wanted), field, work)


def digest(value: object) -> str:
    """Short enough for a link."""
    return hashlib.blake2b(repr(value).encode(), digest_size=4).hexdigest()


def piece_size(N: int, usual: int) -> int:
    """How many fits to N points take no longer than the `usual` number of fits to 100."""
    return max(usual * 100**2 // max(N, 100) ** 2, 1)


def split(values: Sequence[T], size: int) -> list[Sequence[T]]:
    return [values[start : start + size] for start in range(0, len(values), size)]
