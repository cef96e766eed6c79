import contextlib
import math
import time

import numpy as np
import pytest

from core import deadline
from explorer import views
from explorer.compute import cache, jobs
from explorer.compute.jobs import Pending, Scheduler
from explorer.scene import DEFAULT


def slowly(value):
    time.sleep(0.02)
    return value


def test_with_no_scheduler_a_result_is_computed_on_the_spot():
    assert jobs.result(pow, 2, 10) == 1024


def test_quick_work_is_never_put_off():
    with Scheduler(seconds=0).turn():
        assert jobs.result(pow, 2, 11, inline=True) == 2048
        with pytest.raises(Pending):
            jobs.result(pow, 2, 12)


def test_inline_work_that_spends_its_time_becomes_a_job_and_is_not_tried_inline_again():
    scheduler, tries = Scheduler(seconds=0, inline_seconds=0.001), []

    def endless():
        tries.append(1)
        while True:
            deadline.check()

    for _ in range(3):
        with scheduler.turn(), pytest.raises(Pending):
            jobs.result(endless, inline=True)
    assert (tries, [job.call for job in scheduler.jobs]) == ([1], [(endless,)] * 2)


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
            cache.remember(n, np.empty(cache.BUDGET // 3 + n, np.uint8))
    assert cache.recall(calls[0]) is None
    with scheduler.turn():
        assert jobs.results(calls) == shown


def counting(value, last=None):
    if value.startswith("slow") and deadline.seconds_left() < math.inf:
        raise deadline.DeadlineExceeded
    return [*(last or []), value]


def test_a_draft_starts_from_the_last_value_and_a_scene_at_rest_never_does():
    scheduler, seen = Scheduler(), []
    for value, draft in [("a", False), ("b", True), ("b", True), ("c", True), ("c", False)]:
        with scheduler.turn(draft=draft):
            seen.append("".join(jobs.warm_result("name", counting, value)))
    assert seen == ["a", "ab", "ab", "abc", "c"]


def warm(scheduler, value, *, draft):
    with scheduler.turn(draft=draft), contextlib.suppress(Pending):
        return jobs.warm_result("name", counting, value)


def test_a_second_drag_starts_warm_though_the_release_before_it_is_still_being_computed():
    scheduler = Scheduler(seconds=0)
    assert warm(scheduler, "first", draft=True) == ["first"]
    assert warm(scheduler, "slow release", draft=False) is None
    assert warm(scheduler, "second", draft=True) == ["first", "second"]


def test_a_drag_backs_off_after_a_slow_warm_start_and_then_tries_again(monkeypatch):
    scheduler = Scheduler(seconds=0, inline_seconds=100)
    assert warm(scheduler, "d", draft=False) == ["d"]
    assert warm(scheduler, "slow draft", draft=True) is None
    assert warm(scheduler, "e", draft=True) is None
    monkeypatch.setattr(jobs.time, "monotonic", lambda: math.inf)
    assert warm(scheduler, "f", draft=True) == ["d", "f"]


def test_a_picture_that_needs_no_start_drops_it():
    warm(scheduler := Scheduler(), "g", draft=False)
    with scheduler.turn():
        pass
    assert not scheduler.starts


def svm_is_drawn(scheduler, *, draft=False, **settings):
    with scheduler.turn(draft=draft):
        frame = views.frame(DEFAULT.edited(settings), draft=draft)
    return "svm-boundary" in [layer.name for panel in frame.panels for layer in panel.layers]


@pytest.mark.slow
def test_where_an_svm_is_fitted_depends_on_its_work_and_not_on_its_size():
    scheduler = Scheduler(seconds=0, inline_seconds=0.15)
    assert not svm_is_drawn(scheduler, data="noisy-wave", N=2000, noise=0.3, gamma=100, C=1e6)
    assert svm_is_drawn(Scheduler(seconds=0, inline_seconds=10), N=5000)


@pytest.mark.slow
def test_the_svm_of_5000_points_is_drawn_in_a_drag_that_follows_a_release_at_once():
    scheduler = Scheduler(seconds=0, inline_seconds=0)
    assert not svm_is_drawn(scheduler, N=5000, gamma=2.1)
    scheduler.inline_seconds = 10
    assert all(svm_is_drawn(scheduler, draft=True, N=5000, gamma=gamma) for gamma in (2.2, 2.3))
