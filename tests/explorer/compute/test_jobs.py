import itertools
import os
import time

import pytest

from core import InputError
from explorer.compute import jobs


def count_forever():
    for n in itertools.count(1):
        yield n
        time.sleep(0.01)


def refuse():
    raise InputError("No points.")


def until(condition, function, *args):
    for _ in range(6000):
        if condition(job := jobs.ask(function, *args)):
            return job
        time.sleep(0.02)
    pytest.fail("The job never got there.")


def test_work_is_done_in_another_process():
    assert until(lambda job: job.done, os.getpid).value not in (None, os.getpid())


def test_a_job_reports_progress_and_ends_when_nobody_asks():
    job = until(lambda job: job.value and job.value > 3, count_forever)
    assert not job.done
    assert job.process.wait(60) != 0
    assert until(lambda job: job.done, pow, 2, 10).value == 1024


def test_a_refusal_reaches_whoever_asked():
    with pytest.raises(InputError, match="No points"):
        until(lambda job: False, refuse)


def test_a_worker_that_dies_gives_a_plain_line():
    with pytest.raises(InputError, match="stopped before it had an answer"):
        until(lambda job: False, os._exit, 1)


def test_a_question_in_passing_starts_no_work_until_it_is_repeated():
    with jobs.in_passing(True):
        first = jobs.ask(pow, 3, 4)
        assert until(lambda job: job.done, pow, 3, 4).value == 81
    assert not first.done


def test_a_worker_answers_its_own_questions():
    assert until(lambda job: job.done, jobs.result, pow, 3, 5).value == 243
