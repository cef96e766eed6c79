"""Compile the loops, or load them from disk, before anybody's hand waits for them.

Until a loop is compiled, its plain NumPy twin answers.
"""

import gc
import os
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from core import Linear, backend
from core.bumps import bump_sum
from core.svm.separability import require_separable
from explorer import views
from explorer.answers.dispatch import answer
from explorer.compute.jobs import Scheduler
from explorer.compute.pool import shared_pool
from explorer.scene import DEFAULT

QUIET = 0.75  # seconds without a message, after which loading goes on
HOME = '{"scene": {"version": 1}, "have": []}'

_last_message = 0.0  # when it came, by `time.monotonic`


def start() -> None:
    """The home page is drawn before the port opens, or it would fight a class for the GIL."""
    backend.compiling_elsewhere = True
    _draw_home()
    postpone()
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()


def postpone() -> None:
    """Somebody is drawing, and loading would take the GIL from them, or their core."""
    global _last_message
    _last_message = time.monotonic()


def is_compiling() -> bool:
    """Whether plain NumPy is standing in for loops that are not compiled yet."""
    return backend.compiling_elsewhere and bool(backend.missed)


def start_second_core() -> None:
    if (os.cpu_count() or 1) > 1:
        shared_pool().start_foreground((_draw_home,))


def _warm_up() -> None:
    _wait_until_quiet()
    # Compiling holds the GIL, so another process fills the cache on disk, and this one only loads it.
    shared_pool().wait_for((_compile,))
    backend.compiling_elsewhere = False
    draw_everything(_wait_until_quiet)
    _settle()
    start_second_core()


def _compile() -> None:
    backend.compiling_elsewhere = False
    draw_everything()


def _wait_until_quiet() -> None:
    """Or until somebody needs a loop that is not compiled."""
    while not is_compiling() and (left := _last_message + QUIET - time.monotonic()) > 0:
        time.sleep(left)


def _draw_home() -> None:
    # A large Scene is ten thousand small lists, and by default each 700 of them set off a collection.
    gc.set_threshold(50_000)
    gc.freeze()
    answer(HOME)
    _settle()


def _settle() -> None:
    # Our matrices are small, and visitors share the cores. This reaches the BLAS libraries loaded so far.
    threadpool_limits(1)
    # Streamlit collects garbage after every run. Frozen objects are skipped: 1 ms instead of 90.
    gc.collect()
    gc.freeze()


@Scheduler(seconds=0).turn()
def draw_everything(before_each: Callable[[], None] = lambda: None) -> None:
    """Without the slow work, which the pool's processes will do."""
    for settings in _settings():
        before_each()
        views.frame(DEFAULT.edited(settings))
    bump_sum([[9, 9]], np.zeros((1, 2)), 1e3, np.ones(1))  # where every bump underflows
    before_each()
    require_separable(np.eye(2), np.array([-1.0, 1.0]), Linear())  # Its solver is slow to import.


def _settings() -> Iterator[dict[str, Any]]:
    for gamma in (1e-3, 0.3, 3, 1e3):  # Each way of interpolating has its own loops, and some have no twin.
        settings = {"gamma": gamma, "gamma_small": gamma, "N": 20, "exact": True, "probe": [(0, 0)]}
        for view in ("interpolation", "compare"):
            yield {"view": view, **settings}
    yield {"init": "k-means++", "N": 1_000, "noise": 0.05}  # enough for the SVM to be solved in rounds
    for view, tabs in views.VIEWS.items():
        for tab in tabs:
            yield {"view": view, "tab": tab}


if __name__ == "__main__":
    draw_everything()
