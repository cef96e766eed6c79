import pytest

from explorer.files.links import from_link
from explorer.scene import DEFAULT, FieldError
from explorer.scene.lists import read_list


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("", []),
        ("3 1; 2, 2", [1, 2, 3]),
        ("1,5; 2,5", [1.5, 2.5]),
        ("0,001 0,01 … 1", [0.001, 0.01, 0.1, 1]),
        ("1,5", [1, 5]),
        ("1,2,...,16", [1, 2, 4, 8, 16]),
        ("1,10,100, 1000", [1, 10, 100, 1000]),
        ("0.5,1; 2", [0.5, 1, 2]),
        ("1, 10, …, 100, inf, ∞", [1, 10, 100, float("inf")]),
        ("{0.01, 0.03, …, 30}", [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30]),
        ("0.01,0.03,0.1,...,30", [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30]),
        ("30, 10, ..., 0.3", [0.3, 1, 3, 10, 30]),
        ("1, 2, 5...100, 1e3", [1, 2, 5, 10, 20, 50, 100, 1000]),
        ("2^−5, 2^-3, …, 2^15", [2.0**n for n in range(-5, 16, 2)]),
        ("2^-25 2^-24 … 2^-22", pytest.approx([2.0**n for n in range(-25, -21)], rel=1e-11)),
        ("1, 10, …, 100", [1, 10, 100]),
        ("0.1, 0.2, …, 0.5", [0.1, 0.2, 0.3, 0.4, 0.5]),
    ],
)
def test_a_list_is_read_as_a_textbook_means_it(text, values):
    assert read_list(text) == values


def test_counts_go_in_equal_steps_unless_told_otherwise():
    assert read_list("1, 2, …, 8", whole=True) == list(range(1, 9))
    assert read_list("1, 2, 4, …, 8", whole=True) == [1, 2, 4, 8]


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        ("grid_C", "1, x", "The list of C has “x”, which is not a number"),
        ("grid_C", "1, 2, …, 100", "within 20 values by equal steps"),
        ("grid_K", "1, 2, …, 100", "within 20 values by equal steps"),
        ("grid_widths", "0.1, 0.2, …, 10", "within 20 values by equal steps"),
        ("grid_C", "1,5, 2,5", "“1,5”, whose comma"),
        ("grid_C", "1,000; 10,000", "“1,000”, whose comma"),
        ("grid_C", "1, 10, …, inf", "and one after"),
        ("grid_widths", "1, inf", "not a number"),
        ("grid_C", "nan", "not a number"),
        ("grid_C", "9^999", "not a number"),
        ("grid_C", "-8^0.5", "not a number"),
        ("grid_C", "0,5", "only numbers above 0, not 0."),
        ("grid_C", "1e13", "to 10¹², not 1e13."),
        ("grid_C", "1, …, 30", "needs two numbers before"),
        ("grid_C", "1, 2, …", "and one after"),
        ("grid_C", "1, 2, …, 4, …, 8", "only once"),
        ("grid_C", "1, 3, …, 8", "does not reach 8"),
        ("grid_C", "1, 1, …, 8", "does not reach 8"),
        ("grid_C", "2, 3, …, 1", "does not reach 1"),
        ("grid_widths", "1e-17, 1e17, …, 1", "does not reach 1"),
        ("grid_K", "1, 2, …, 99", "within 20 values"),
        ("grid_K", " ".join(map(str, range(1, 22))), "at most 20 values"),
        ("grid_K", "2.5", "only whole numbers, not 2.5."),
        ("grid_degree", "11", "from 1 to 10"),
    ],
)
def test_a_bad_list_is_refused_with_its_fault(field, text, words):
    with pytest.raises(FieldError) as refusal:
        DEFAULT.edited({field: text})
    assert (refusal.value.field, words in str(refusal.value)) == (field, True)


def test_a_link_with_a_bad_list_keeps_the_rest():
    scene, notice = from_link({"grid_C": "1,,a", "grid_widths": "1,2"}, "experiments")
    assert (scene.experiments.grid_C, scene.experiments.grid_widths, "“a”" in notice) == ("", "1,2", True)
