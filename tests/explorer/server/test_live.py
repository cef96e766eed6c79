import json
import os
import time

import pytest

from explorer.answers import dispatch
from explorer.compute.pool import Pool
from explorer.server import live
from harness.waiting import until

pytestmark = pytest.mark.slow


def message(**scene):
    return json.dumps({"id": 7, "scene": {"version": 1, **scene}})


@pytest.fixture
def pool():
    yield (pool := Pool())
    pool.close()


def when_idle(pool, *call):
    return until(lambda: pool.start_foreground((os.getpid,)) or pool.run_if_idle(call))


def test_the_second_core_answers_as_the_server_would_or_not_at_all(pool):
    def moved(text):
        return when_idle(pool, live._answer_if_quick, text).result()

    until(lambda: moved(message()))  # Its first picture may be too slow.
    assert moved(message(gamma=3))[0] == dispatch.answer(message(gamma=3))
    assert moved(message(K=0)) is None, "The server refuses."
    assert moved(message(N=3000, noise=0.3, gamma=100, C=1e6)) is None, "The server has the jobs."


def test_a_message_never_waits_for_a_foreground_worker_that_is_cold_or_reading(pool):
    assert pool.run_if_idle((os.getpid,)) is None
    pool.start_foreground((time.sleep, 0.5))
    assert pool.run_if_idle((os.getpid,)) is None
    warm = when_idle(pool, os.getpid).result()
    reading = pool.run_isolated((os.getenv, "ONLY_HERE"), {"ONLY_HERE": "yes"}, 600)
    assert pool.run_if_idle((os.getpid,)) is None
    assert reading.result() == "yes"
    assert when_idle(pool, os.getenv, "ONLY_HERE").result() is None
    assert when_idle(pool, os.getpid).result() != warm


def test_a_job_that_is_waited_for_is_never_abandoned(pool, monkeypatch):
    monkeypatch.setattr("explorer.compute.pool.ABANDONED_AFTER", 0.01)
    job = pool.wait_for((time.sleep, 0.7))
    assert (job.done, job.error) == (True, None)
