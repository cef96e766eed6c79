import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest

from core import InputError
from explorer.compute import cache, jobs
from explorer.compute.jobs import WorkerError
from explorer.compute.pool import Client, Pool
from explorer.compute.worker import ROOT, Worker
from harness.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pool():
    return Pool(workers=1)


def finished(client, *calls, background=False):
    with client.turn():
        found = jobs.results(calls, background=background)
    return found if len(found) == len(calls) else None


def refuse():
    raise InputError("No points.")


def die_once(path):
    if not Path(path).exists():
        Path(path).touch()
        os._exit(1)
    return "alive"


def hang(path):
    Path(path).touch()
    time.sleep(600)


def stamp(*_):
    time.sleep(0.02)
    return time.time()


def block(*_):
    return np.zeros(cache.BUDGET // 8, np.uint8)


def test_work_is_done_in_another_process(pool):
    client = Client(pool)
    assert until(lambda: finished(client, (os.getpid,))) != [os.getpid()]


def test_a_refusal_reaches_whoever_asked(pool):
    client = Client(pool)
    with pytest.raises(InputError, match="No points"):
        until(lambda: finished(client, (refuse,)))


def test_a_fault_is_reported_as_a_fault_and_is_nobodys_answer(pool, tmp_path):
    client, call = Client(pool), (Path.read_text, tmp_path / "late")
    with pytest.raises(WorkerError, match="FileNotFoundError"):
        until(lambda: finished(client, call))
    (tmp_path / "late").write_text("here")
    assert until(lambda: finished(client, call)) == ["here"]


def test_a_job_that_nobody_requests_is_ended(pool, tmp_path):
    leaver, other = Client(pool), Client(pool)
    until(lambda: finished(leaver, (hang, tmp_path / "began")) or (tmp_path / "began").exists())
    assert until(lambda: finished(other, (pow, 2, 20))) == [2**20]


def test_everybody_finishes_though_their_results_overflow_the_cache(pool):
    work = {Client(pool): [(block, student, piece) for piece in range(4)] for student in range(6)}
    assert until(lambda: all([finished(client, *calls) for client, calls in work.items()]))  # noqa: C419


def test_a_short_job_does_not_wait_behind_a_long_series(pool):
    greedy, modest = Client(pool), Client(pool)
    series = [(stamp, n) for n in range(jobs.AHEAD)]
    with pool.changed:
        finished(greedy, *series)
        finished(modest, (stamp, "short"))
    [short] = until(lambda: (finished(greedy, *series), finished(modest, (stamp, "short")))[1])
    assert short < until(lambda: finished(greedy, *series))[1]


def test_a_process_that_dies_is_replaced_once_and_logged(tmp_path, caplog):
    worker = Worker(low_priority=True)
    assert worker.run((die_once, tmp_path / "died")) == "alive"
    assert "died during die_once" in caplog.text
    with pytest.raises(WorkerError, match="Two worker processes died"):
        worker.run((os._exit, 1))


def test_a_process_that_died_while_idle_fails_no_job():
    worker = Worker(low_priority=True)
    first = worker.run((os.getpid,))
    worker.cancel()
    assert worker.run((os.getpid,)) != first
    worker.close()


def test_a_job_in_the_background_gives_way_to_one_that_came_later(pool):
    early, late = Client(pool), Client(pool)
    late.served = time.monotonic()
    series = [(stamp, "later", n) for n in range(3)]
    with pool.changed:
        finished(early, (stamp, "background"), background=True)
        finished(late, *series)
    [last] = until(
        lambda: (finished(late, *series), finished(early, (stamp, "background"), background=True))[1]
    )
    assert last > until(lambda: finished(late, *series))[-1]


def test_jobs_in_the_background_leave_a_worker_free(tmp_path):
    pool = Pool(workers=2)
    idler, other, paths = Client(pool), Client(pool), [tmp_path / "a", tmp_path / "b"]

    def hang_on():
        finished(idler, *((hang, path) for path in paths), background=True)

    until(lambda: hang_on() or paths[0].exists())
    assert until(lambda: hang_on() or finished(other, (pow, 2, 21))) == [2**21]
    assert not paths[1].exists()
    pool.close()


def test_a_worker_starts_from_any_folder_with_a_safe_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONSAFEPATH", "1")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    worker = Worker(low_priority=True)
    assert worker.run((pow, 2, 3)) == 8
    worker.close()


BUSY_PARENT = """
import sys
from explorer.compute.worker import Worker
Worker(low_priority=False).run((exec, f"open({sys.argv[1]!r}, 'w').close()\\nwhile True: pass"))
"""


def test_a_busy_worker_ends_with_its_parent(tmp_path):
    began, environment = tmp_path / "began", os.environ | {"RBF_TEXTBOOK": "1"}
    with subprocess.Popen([sys.executable, "-c", BUSY_PARENT, began], cwd=ROOT, env=environment) as parent:
        until(began.exists)
        [child] = psutil.Process(parent.pid).children()
        parent.send_signal(signal.SIGTERM)

    def has_ended():
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    try:
        assert until(has_ended, seconds=30)
    finally:
        if not has_ended():
            child.kill()
