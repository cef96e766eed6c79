import time

import numpy as np
import pytest

from explorer.compute import cache, jobs
from explorer.compute.jobs import Pending, Scheduler


def slowly(value):
    time.sleep(0.02)
    return value


def test_with_no_scheduler_a_result_is_computed_on_the_spot():
    assert jobs.result(pow, 2, 10) == 1024


def test_quick_work_is_never_put_off():
    with Scheduler(seconds=0).turn():
        assert jobs.result(pow, 2, 11, seconds=jobs.QUICK) == 2048
        with pytest.raises(Pending):
            jobs.result(pow, 2, 12)


def test_a_slice_of_time_goes_on_where_the_last_one_stopped():
    scheduler, calls, seen = Scheduler(seconds=0.01), [(slowly, name) for name in "abc"], []
    for _ in calls:
        with scheduler.turn():
            seen.append(jobs.results(calls))
    assert seen == [["a"], ["a", "b"], ["a", "b", "c"]]


def test_during_a_drag_a_job_starts_only_when_it_is_requested_twice():
    scheduler = Scheduler()
    with scheduler.turn(draft=True), pytest.raises(Pending):
        jobs.result(pow, 3, 4)
    with scheduler.turn(draft=True):
        assert jobs.result(pow, 3, 4) == 81


def test_the_results_on_screen_outlast_other_visitors_and_ones_own_drafts():
    scheduler, calls = Scheduler(), [(object,)]
    with scheduler.turn():
        shown = jobs.results(calls)
    for n in range(4):
        with scheduler.turn(draft=True):
            cache.computed((np.empty, cache.BUDGET // 3 + n, np.uint8))
    with pytest.raises(KeyError):
        cache.recall(calls[0])
    with scheduler.turn():
        assert jobs.results(calls) == shown


def counting(value, last=None):
    return [*(last or []), value]


def test_a_draft_starts_from_the_last_value_and_a_scene_at_rest_never_does():
    scheduler, seen = Scheduler(), []
    for value, draft in [("a", False), ("b", True), ("b", True), ("c", True), ("c", False)]:
        with scheduler.turn(draft=draft):
            seen.append("".join(jobs.warm_result("name", counting, value, seconds=1)))
    assert seen == ["a", "ab", "ab", "abc", "c"]


def test_after_a_slow_warm_start_a_drag_goes_back_to_jobs(monkeypatch):
    monkeypatch.setattr(jobs, "BRISK", -1)
    scheduler = Scheduler()
    for value, draft in [("d", False), ("e", True)]:
        with scheduler.turn(draft=draft):
            jobs.warm_result("name", counting, value, seconds=1)
    with scheduler.turn(draft=True), pytest.raises(Pending):
        jobs.warm_result("name", counting, "f", seconds=1)
