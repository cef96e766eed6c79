import itertools
from types import SimpleNamespace

import pytest

from core import backend
from explorer.server import warmup


@pytest.fixture
def wait(monkeypatch):
    """The seconds until warming up goes on, on a clock of its own. `meanwhile(n)` follows the nth sleep."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(warmup, "time", clock)
    monkeypatch.setattr(warmup, "_last_message", 0.0)
    monkeypatch.setattr(backend, "compiling_elsewhere", True)
    monkeypatch.setattr(backend, "missed", {})

    def seconds(meanwhile):
        sleeps = itertools.count(1)

        def sleep(length):
            clock.now += length
            meanwhile(next(sleeps))

        clock.sleep = sleep
        warmup._wait_until_quiet()
        return clock.now

    return seconds


def test_warming_up_waits_for_as_long_as_a_class_is_drawing(wait):
    assert wait(lambda n: n < 10 and warmup.postpone()) == 10 * warmup.QUIET


def test_but_not_once_somebody_needs_a_loop_that_is_not_compiled(wait):
    def meanwhile(n):
        warmup.postpone()
        if n == 3:
            backend.missed["svm.solve"] = 0.0

    assert wait(meanwhile) == 3 * warmup.QUIET
