import math

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from core import checks
from core.errors import InputError, NotSeparable


@pytest.mark.parametrize(
    "values",
    [
        [[1, 0], [0, 1]],
        np.eye(2),
        np.eye(2, dtype=bool),
        np.eye(2, dtype=np.float32, order="F"),
        np.eye(2, dtype=object),
        np.eye(4)[::2, ::2],
        checks.frozen(np.eye(2)),
    ],
)
def test_any_array_like_becomes_a_fresh_writable_float64_array(values):
    array = checks.numbers(values, "X")
    assert_array_equal(array, np.eye(2))
    assert (array.dtype, array.flags.c_contiguous, array.flags.writeable) == (np.float64, True, True)
    assert not np.shares_memory(array, values)


@pytest.mark.parametrize(
    "values", [[1, math.nan], [-math.inf], [1e151], [10**400], [None], ["one"], [[1, 2], [3]], [1j], {"a": 1}]
)
def test_what_is_not_a_table_of_finite_real_numbers_is_refused_by_name(values):
    with pytest.raises(InputError, match=r"^heights must"):
        checks.numbers(values, "heights")


@pytest.mark.parametrize(
    ("values", "d", "shape"),
    [([1, 2], None, (2, 1)), ([1, 2], 1, (2, 1)), ([1, 2], 2, (1, 2)), ([], 2, (0, 2)), ([], None, (0, 1))],
)
def test_a_flat_list_is_points_on_a_line_unless_it_fits_one_point(values, d, shape):
    assert checks.points(values, d=d).shape == shape


@pytest.mark.parametrize(
    ("values", "d"), [(1, None), ([[]], None), ([[[1]]], None), ([[1, 2]], 3), ([1, 2, 3, 4], 2)]
)
def test_points_of_the_wrong_shape_are_refused(values, d):
    with pytest.raises(InputError, match=r"^X must"):
        checks.points(values, d=d)


@pytest.mark.parametrize("y", [[1], [1, 1, 1], [[1, 1]], [0, 1], [1, 2]])
def test_labels_are_one_sign_for_each_point(y):
    assert_array_equal(checks.labels([-1, 1], 2), [-1, 1])
    with pytest.raises(InputError, match=r"^y must"):
        checks.labels(y, 2)


@pytest.mark.parametrize(("end", "option"), [(0, "zero"), (math.inf, "infinite")])
def test_an_end_of_the_positive_numbers_passes_only_when_allowed(end, option):
    assert checks.positive(end, "C", **{option: True}) == end
    with pytest.raises(InputError, match=r"^C must"):
        checks.positive(end, "C")


@pytest.mark.parametrize("value", [-1, -math.inf, math.nan, None, "big", [1, 2]])
def test_what_is_not_a_positive_number_never_passes(value):
    with pytest.raises(InputError, match=r"^C must"):
        checks.positive(value, "C", zero=True, infinite=True)


@pytest.mark.parametrize("value", [0, 1.5, "3", None, math.nan])
def test_a_count_is_a_whole_number_that_is_large_enough(value):
    assert checks.count(np.int32(0), "K", least=0) == 0
    with pytest.raises(InputError, match=r"^K must"):
        checks.count(value, "K")


def test_a_frozen_array_cannot_be_changed():
    with pytest.raises(ValueError, match="read-only"):
        checks.frozen(np.zeros(1))[0] = 1


def test_callers_can_catch_every_refusal_as_a_value_error():
    assert issubclass(NotSeparable, InputError)
    assert issubclass(InputError, ValueError)
