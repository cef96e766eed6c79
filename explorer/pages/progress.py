"""A chart that fills in while a worker computes it."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import TypeVar

import streamlit as st

from core import InputError
from core.checks import Floats
from explorer.compute import jobs

T = TypeVar("T")

POLL = 0.4  # seconds between looks at a worker's progress


def so_far(sweep: Callable[..., Iterator[Floats]], *args: Hashable) -> tuple[Floats, bool]:
    job = jobs.ask(sweep, *args)
    done, rows = job.done, job.value  # in this order, or the last rows could slip in between
    if rows is None:
        raise jobs.Pending
    return rows, done


def follow(fetch: Callable[[], tuple[T, bool]], draw: Callable[[T], None]) -> None:
    """`fetch` gives what there is so far, and whether that is all. Draw it, and poll only while it is not."""

    def look() -> tuple[Callable[[], object], bool]:
        try:
            value, done = fetch()
        except jobs.Pending:
            return partial(st.caption, "Computing…"), False
        except InputError:
            return st.empty, True  # The board says why.
        return partial(draw, value), done

    finished = look()[1]

    @st.fragment(run_every=None if finished else POLL)
    def poll() -> None:
        show, done = look()
        show()
        if done and not finished:
            st.rerun()  # Only a run of the whole page stops the polling.

    poll()
