"""Long work, cut into short pieces for the workers.

Between two pieces another user's job gets its turn. Finished pieces are remembered, so that Cancel keeps
them and Run goes on from there.
"""

import hashlib
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any, Generic, TypeVar

from explorer.compute import jobs
from explorer.compute.cache import Call
from explorer.frame import Button
from explorer.views.parts.words import Caption

T = TypeVar("T")
Limits = Mapping[str, int]  # by the digest of some work, how many of its results Run or Cancel has asked for

_limits: ContextVar[Limits | None] = ContextVar("limits", default=None)


@dataclass(frozen=True)
class Progress(Generic[T]):
    items: Sequence[T]  # the first results, in order
    total: int
    pending: bool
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
        if self.pending:
            hint = "Stop, and keep what is done"
            return Button("Cancel", {}, hint=hint, name="start", limits={self.work: len(self.items)})
        return Button("Run", {}, disabled=self.whole, name="start", limits={self.work: self.total})

    def require_idle(self) -> None:
        """A download waits for the work that the screen is still filling in."""
        if self.pending:
            raise jobs.Pending


@contextmanager
def limited(limits: Limits) -> Iterator[None]:
    """Puts a message's limits in force while it is answered."""
    token = _limits.set(limits)
    try:
        yield
    finally:
        _limits.reset(token)


def gather(pieces: Sequence[Call], *, quick: bool, inline: bool = False) -> Progress[Any]:
    """The results that are allowed and ready. Only `quick` work starts without Run.

    A piece's last argument is a sequence, and it gives one result for each item.
    """
    work = digest([(function.__name__, args) for function, *args in (pieces[0], pieces[-1])])
    firsts = list(accumulate((len(piece[-1]) for piece in pieces), initial=0))
    limit = (_limits.get() or {}).get(work, firsts[-1] if quick else 0)
    wanted = pieces[: bisect_left(firsts, limit)]
    done = jobs.results(wanted, inline=inline)
    return Progress(list(chain(*done))[:limit], firsts[-1], len(done) < len(wanted), work)


def digest(value: object) -> str:
    """Short enough for a link."""
    return hashlib.blake2b(repr(value).encode(), digest_size=4).hexdigest()


def piece_size(N: int, usual: int) -> int:
    """How many fits to N points take no longer than the `usual` number of fits to 100."""
    return max(usual * 100**2 // max(N, 100) ** 2, 1)


def split(values: Sequence[T], size: int) -> list[Sequence[T]]:
    return [values[start : start + size] for start in range(0, len(values), size)]
