import os
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

from core import InputError
from explorer.files import read_table
from explorer.files.tables import apart
from explorer.files.tables.limits import LIGHT_BYTES, LIGHT_CELLS, check_bytes, check_shape


def process_of(size, cells):
    check_bytes(size)
    check_shape(cells, 1)
    return os.getpid()


def dies():
    apart.require_worker()
    os._exit(1)


def sleeps(seconds):
    apart.require_worker()
    start = time.time()
    time.sleep(seconds)
    return start, time.time()


def test_a_light_file_is_read_on_the_spot():
    assert apart.read(process_of, LIGHT_BYTES, LIGHT_CELLS) == os.getpid()


@pytest.mark.slow
@pytest.mark.parametrize("weight", [(LIGHT_BYTES + 1, 1), (1, LIGHT_CELLS + 1)])
def test_many_bytes_or_many_cells_are_read_in_a_process_that_then_ends(weight):

    assert not psutil.pid_exists(apart.read(process_of, *weight))


@pytest.mark.slow
def test_a_large_table_comes_back_whole_and_a_fault_in_it_names_its_line():
    values = np.random.default_rng(0).normal(size=(40_000, 3))
    text = "a,b,c\n" + "".join(f"{a},{b},{c}\n" for a, b, c in values.tolist())
    np.testing.assert_array_equal(read_table(text.encode(), "t"), values)
    with pytest.raises(InputError, match="Line 40,002 has 2 values"):
        read_table(f"{text}1,3\n4,5,6".encode(), "t")


@pytest.mark.slow
def test_two_large_files_take_turns_and_the_second_is_told(monkeypatch):
    monkeypatch.setattr(apart, "REPORT_INTERVAL", 0.01)
    said = []
    with ThreadPoolExecutor() as pool:
        first, second = sorted(pool.map(lambda _: apart.read(sleeps, 0.5, report=said.append), range(2)))
    assert first[1] < second[0]
    assert (said.count(apart.READING), said[-2:]) == (2, [apart.WAITING, apart.READING])


@pytest.mark.slow
def test_a_reader_that_dies_or_never_ends_is_reported_and_gives_up_its_turn(monkeypatch):
    with pytest.raises(InputError, match="reader stopped before the end"):
        apart.read(dies)
    monkeypatch.setattr(apart, "MAX_SECONDS", 1)
    with pytest.raises(InputError, match="stopped after 1 seconds"):
        apart.read(sleeps, 600)
    monkeypatch.undo()
    assert apart.read(sleeps, 0)
