import pandas as pd
import pytest

from core import InputError
from core.samples import sample
from explorer import views
from explorer.files.edits import as_patch, as_table
from explorer.scene import DEFAULT
from explorer.views.compare.curves.regressions import svr_of
from explorer.views.results import points_of
from tests.shared_data import shared_file

WINDOW = (0, 10, 0, 10)
XY = [[0.1 + 0.2, 1], [2, 3], [4, 5]]
POINTS = points_of(DEFAULT.edited({"points": XY, "labels": [1, 0, -1], "classes": ["same", "same"]}))


def test_an_untouched_table_gives_the_same_points_even_if_both_classes_have_one_name():
    assert as_patch(as_table(POINTS), POINTS, WINDOW) == {
        "points": XY,
        "labels": [1, 0, -1],
        "window": WINDOW,
    }


def test_an_empty_row_is_dropped_and_the_window_follows_a_point_that_leaves_it():
    table = as_table(POINTS).reindex(range(5))
    table.loc[4] = ["20", "1", "+1"]
    patch = as_patch(table, POINTS, WINDOW)
    assert patch == {"points": [*XY, [20, 1]], "labels": [1, 0, -1, 1], "window": None}


@pytest.mark.parametrize("value", [None, "inf", "1e16", "1_0", "1.2.3"])
def test_a_row_without_a_usable_number_is_refused_by_its_place(value):
    table = as_table(POINTS)
    table.loc[1, "y"] = value
    with pytest.raises(InputError, match=r"Row 2 of 3, which reads “2.*”, needs a number for x₂"):
        as_patch(table, POINTS, WINDOW)


def test_a_curve_has_no_classes_and_its_own_limit():
    points = points_of(DEFAULT.edited({"view": "interpolation", "curve": XY}))
    assert as_patch(as_table(points), points, WINDOW) == {"curve": XY, "curve_window": WINDOW}
    with pytest.raises(InputError, match="2,001 points; the limit is 2,000"):
        as_patch(pd.DataFrame({"x": range(2001), "y": 0}), points, WINDOW)


def test_cells_are_read_as_people_write_them_or_refused_by_row():
    points = points_of(DEFAULT.edited({"points": XY, "labels": [1, 1, 1], "classes": ["No", "Yes"]}))
    table = as_table(points)
    table.loc[0] = ["1,5", " −0,250", "no "]
    patch = as_patch(table, points, WINDOW)
    assert (patch["points"][0], patch["labels"]) == ([1.5, -0.25], [-1, 1, 1])
    for row, words in [(["1,234", "0", "No"], "1234 or 1.234"), (["1", "0", "maybe"], "the class")]:
        table.loc[2] = row
        with pytest.raises(InputError, match=f"Row 3 .*{words}"):
            as_patch(table, points, WINDOW)


def test_rows_pasted_into_one_cell_are_taken_apart():
    table = as_table(POINTS).reindex(range(4))
    table.loc[3, "x"] = "6\t7\t+1\r\n8\t9\r\n"
    patch = as_patch(table, POINTS, WINDOW)
    assert (patch["points"][3:], patch["labels"][3:]) == ([[6, 7], [8, 9]], [1, 0])
    table.loc[3, "x"] = "6\t7\t+1\t4"
    with pytest.raises(InputError, match=r"Row 4 of 4.* more than 3 cells"):
        as_patch(table, POINTS, WINDOW)


@pytest.mark.parametrize(
    ("scale", "standardised"), [((20, 25), False), ((0.02, 0.02), False), ((20, 5e4), True)]
)
def test_a_table_of_mostly_new_rows_is_an_import(scale, standardised):
    X, y = sample("moons", 60)
    table = pd.DataFrame(
        {"x": (X[:, 0] + 8) * scale[0], "y": (X[:, 1] + 3) * scale[1], "class": y.astype(int)}
    )
    table["class"] = table["class"].map({1: "+1", -1: "−1"})
    first = views.frame(DEFAULT).own["points"]
    scene = DEFAULT.edited({**first, **as_patch(table, points_of(DEFAULT), WINDOW)})
    assert (scene.data.name, scene.sample.starts, scene.data.standardise) == ("file", (), standardised)
    scores = views.frame(scene).tables[0]
    assert (scores.head[2], scores.rows[1][1]) == ("validation error", "0%")


def test_rows_pasted_over_a_curve_do_not_inherit_its_held_out_marks():
    curves = DEFAULT.edited({"tab": "curves"})
    points, rows = points_of(curves), pd.read_csv(shared_file("mcycle.csv"))[["times", "accel"]]
    table = as_table(points).reindex(range(len(rows)))
    table[["x", "y"]] = rows.astype("string").to_numpy()
    scene = curves.edited(as_patch(table, points, WINDOW))
    assert svr_of(scene).test_error == svr_of(curves.edited({"curve": rows.to_numpy()})).test_error

    table["held out"] = ["yes" if n % 10 == 0 else "" for n in range(len(rows))]
    assert sum(as_patch(table, points, WINDOW)["curve_held"]) == 14


def wave_with_rows(rows):
    """The Frame of the lecture's wave, after `rows` were pasted over the top of its table."""
    points, first = points_of(DEFAULT), views.frame(DEFAULT).own["points"]
    table = as_table(points)
    table.iloc[: len(rows), :2] = [[str(x), str(y)] for x, y in rows]
    return views.frame(DEFAULT.edited({**first, **as_patch(table, points, first["window"])}))


@pytest.mark.parametrize("count", [10, 30, 60, 100])
def test_heights_and_weights_pasted_over_the_wave_have_no_e_out(count):
    frame = wave_with_rows([(150 + n / 2, 50 + n * 7 % 40) for n in range(count)])
    assert list(frame.tables[0].head[1:3]) == ["training error", "validation error"]


def test_a_stray_row_typed_into_the_table_is_pointed_out_and_leaves_the_window():
    frame = wave_with_rows([(99, 99)])
    assert frame.panels[0].box == views.frame(DEFAULT).panels[0].box
    assert [note.text for note in frame.notes] == ["Outside the picture, but counted: 1 point, at (99, 99)."]
