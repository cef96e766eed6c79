"""Compile the loops, or load them from disk, before anybody's hand waits for them."""

import contextlib
import gc
import threading
import time

import numpy as np

from core import InputError
from core.bumps import bump_sum
from explorer import views
from explorer.compute import jobs
from explorer.scene import DEFAULT

ready = threading.Event()  # the home page can be drawn
finished = threading.Event()  # and so can every other


def start() -> None:
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()


def _warm_up() -> None:
    try:
        views.frame(DEFAULT)
        freeze()
    finally:
        ready.set()
    # Compiling holds the GIL, so a worker fills the cache on disk, and this process only loads it.
    with contextlib.suppress(InputError):
        while not jobs.ask(draw_everything).done:
            time.sleep(0.2)
    draw_everything()
    freeze()
    finished.set()


def freeze() -> None:
    """Streamlit collects garbage after every run. Frozen objects are skipped: 1 ms instead of 90."""
    gc.collect()
    gc.freeze()


def draw_everything() -> None:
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
