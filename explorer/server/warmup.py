"""Compile the loops, or load them from disk, before anybody's hand waits for them."""

import contextlib
import gc
import threading

import numpy as np
from threadpoolctl import threadpool_limits

from core.bumps import bump_sum
from explorer import views
from explorer.board.typeset import typeset
from explorer.compute.jobs import Scheduler
from explorer.compute.worker import Worker, WorkerError
from explorer.scene import DEFAULT

ready = threading.Event()  # the home page can be drawn
finished = threading.Event()  # and so can every other


def start() -> None:
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()


def _warm_up() -> None:
    try:
        draw_home()
    finally:
        ready.set()
    # Compiling holds the GIL, so another process fills the cache on disk, and this one only loads it.
    compiler = Worker(low_priority=True)
    with contextlib.suppress(WorkerError):
        compiler.run((draw_everything,))
    compiler.close()
    draw_everything()
    _settle()
    finished.set()


def draw_home() -> None:
    for _, tex in views.frame(DEFAULT).formulas:
        typeset(tex)
    _settle()


def _settle() -> None:
    # Our matrices are small, and visitors share the cores. This reaches the BLAS libraries loaded so far.
    threadpool_limits(1)
    # Streamlit collects garbage after every run. Frozen objects are skipped: 1 ms instead of 90.
    gc.collect()
    gc.freeze()
    # A large Scene is ten thousand small lists, and by default each 700 of them set off a collection.
    gc.set_threshold(50_000)


@Scheduler(seconds=0).turn()
def draw_everything() -> None:
    """Without the slow work, which the pool's processes will do."""
    bump_sum([[9, 9]], np.zeros((1, 2)), 1e3, np.ones(1))  # where every bump underflows
    views.frame(DEFAULT.edited({"init": "k-means++"}))
    for gamma in (1e-3, 0.3, 3, 1e3):  # Each way of interpolating has its own loops.
        settings = {"gamma": gamma, "gamma_small": gamma, "N": 20, "exact": True, "probe": [(0, 0)]}
        for view in ("compare", "interpolation"):
            views.frame(DEFAULT.edited({"view": view, **settings}))
    for view, tabs in views.VIEWS.items():
        for tab in tabs:
            views.frame(DEFAULT.edited({"view": view, "tab": tab}))


if __name__ == "__main__":
    draw_everything()
