import io
import pickle
import re

import numpy as np
import pandas as pd
import pytest

from core import InputError
from explorer.datasets.table_points import take
from explorer.files.columns.upload import Upload, join_tables, open_table
from explorer.files.table_patches import table_patch, target_patch
from explorer.scene import DEFAULT
from explorer.scene.fields import MAX_CURVE, MAX_POINTS, MAX_REGRESSION
from explorer.views.parts.row_counts import account
from explorer.views.results import results_of
from tests.shared_data import shared_file

TRAINING = Upload(b"x,y,c\n1,2,no\n3,4,yes\n5,1,no\n2,7,yes", "training")


def shared(name):
    return Upload(shared_file(name).read_bytes(), name)


def opened(text):
    return open_table(Upload(text.encode(), "t")).value()


def said(kept, **changes):
    return " ".join(account(kept.table, take(kept.table, kept.guess.model_copy(update=changes)), MAX_POINTS))


def test_the_penguins_keep_every_measurement_and_open_as_three_species():
    plane = open_table(shared("penguins.csv")).value().plane
    expected = pd.read_csv(shared_file("penguins.csv"))
    np.testing.assert_array_equal(plane.table.numbers, expected[list(plane.table.columns)])
    assert set(plane.table.columns) == set(expected.select_dtypes("number"))
    assert take(plane.table, plane.guess).classes == ("Adelie", "Chinstrap", "Gentoo")


@pytest.mark.parametrize(
    "changes", [{}, {"label": "sex", "classes": ()}, {"classes": ("Gentoo", "Adelie")}, {"label": None}]
)
def test_the_account_adds_up_to_the_files_rows(changes):
    plane = open_table(shared("penguins.csv")).value().plane
    assert sum(map(int, re.findall(r"\d+", said(plane, **changes)))) == 344


@pytest.mark.parametrize(("C", "wrong"), [(1, 1), (100, 0)])
def test_ngs_small_table_keeps_its_outlier(C, wrong):
    plane = open_table(shared("ex6data1.mat")).value().plane
    scene = DEFAULT.edited(table_patch(DEFAULT, plane.table, plane.guess))
    results = results_of(scene.edited({"view": "margins", "tab": "soft", "C": C}))
    points = results.points
    assert (len(points.xy), len(points.test_xy)) == (51, 0)
    assert (results.models["svm"].predict(points.inputs(points.xy)) != points.labels).sum() == wrong


@pytest.mark.parametrize(
    ("tab", "view"), [("", "experiments"), ("svm-map", "experiments"), ("runs", "compare")]
)
def test_a_file_opened_on_an_error_map_stays_there(tab, view):
    scene, plane = DEFAULT.edited({"view": "experiments", "tab": tab}), open_table(TRAINING).value().plane
    assert scene.edited(table_patch(scene, plane.table, plane.guess)).view == view


def test_a_second_file_inherits_nothing_that_suited_the_first():
    used = DEFAULT.edited({"gamma_start": 1e-6, "subset": 7, "curve_held_every": 2})
    table = opened("time,y\n1,2\n2,4.5\n3,9")
    scene = used.edited(table_patch(used, table.plane.table, table.plane.guess))
    scene = scene.edited(target_patch(scene, table.curve.table, table.curve.guess))
    assert (scene.network.gamma_start, scene.experiments.subset, scene.interpolation.curve_held_every) == (
        None,
        None,
        4,
    )


def test_the_digits_test_file_gives_the_test_rows():
    training = shared("digits.train")
    choice = (
        open_table(training).value().plane.guess.model_copy(update={"classes": ("5", "1"), "held_out": None})
    )
    taken = take(join_tables(shared("digits.test"), training).value().table, choice)
    for name, points, labels in [
        ("digits.train", taken.points, taken.labels),
        ("digits.test", taken.test_points, taken.test_labels),
    ]:
        raw = np.loadtxt(shared_file(name))
        raw = raw[np.isin(raw[:, 0], [1, 5])]
        np.testing.assert_array_equal(points, raw[:, 1:])
        np.testing.assert_array_equal(labels, np.where(raw[:, 0] == 1, 1, -1))


def test_a_test_file_is_matched_by_name_however_it_is_written():
    joined = join_tables(Upload(b"C;Y;X\nYES;5,5;6\nmaybe;0;0\nNo.;7;8", "test"), TRAINING).value()
    choice = open_table(TRAINING).value().plane.guess.model_copy(update={"held_out": None})
    joined.check(choice)
    taken = take(joined.table, choice)
    assert (taken.test_points.tolist(), taken.test_labels.tolist()) == ([[6, 5.5], [8, 7]], [1, -1])
    assert (len(taken.points), taken.others) == (4, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"x,z,c\n1,2,no", "no column “y”"),
        (b"x,y,c\n1,a,no", "holds text, such as “a”"),
        (b"x,y,c\n1,2,0\n3,4,1", "no class “no”. It has “0”, “1”"),
    ],
)
def test_a_test_file_that_does_not_suit_the_choice_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        join_tables(Upload(text, "test"), TRAINING).value().check(open_table(TRAINING).value().plane.guess)


def test_a_refused_sheet_still_lists_the_others():
    stream = io.BytesIO()
    np.savez(stream, alone=np.arange(50.0), pairs=np.arange(10.0).reshape(5, 2) ** 2)
    reading = open_table(Upload(stream.getvalue(), "t"))
    with pytest.raises(InputError, match="Two columns of numbers are needed"):
        reading.value()
    assert open_table(Upload(stream.getvalue(), "t", reading.sheets[1])).value().contents.shape == (5, 2)


def test_dates_count_days_on_a_curve_and_years_in_the_plane():
    table = opened("Day,Sales\n2020-01-01,5\n2020-02-01,7\n2020-03-01,6")
    curve, plane = (take(kept.table, kept.guess) for kept in (table.curve, table.plane))
    assert (table.is_curve, curve.points[:, 0].tolist()) == (True, [0, 31, 60])
    assert (plane.axes[0], plane.points[0, 0]) == ("Day (year)", 2020)


def test_unclear_dates_are_named_and_refuse_the_table_only_if_it_needs_them():
    table = opened("Day,u,v\n01/01/2020,5,2\n01/02/2020,7,4.5")
    assert table.plane.table.columns == ("u", "v")
    assert "does not tell day from month" in table.contents.notes[0]
    with pytest.raises(InputError, match="does not tell day from month"):
        opened("id,Day,u\n1,01/01/2020,5\n2,01/02/2020,7")


@pytest.mark.parametrize("value", ["inf", "-1e+200"])
def test_a_column_out_of_range_is_named_and_refuses_the_table_only_if_it_needs_it(value):
    text = f"u,v,w,class\n1.5,2,8,no\n{value},4,1,yes\n5,1,7,no\n2,7,3,yes"
    table = opened(text)
    assert table.plane.table.columns == ("v", "w")
    assert f"“u” holds {value} in row 2" in table.contents.notes[-1]
    joined = join_tables(Upload(b"v,w,class\n3,9,no", "test"), Upload(text.encode(), "t")).value()
    assert take(
        joined.table, table.plane.guess.model_copy(update={"held_out": None})
    ).test_points.tolist() == [[3, 9]]
    with pytest.raises(InputError, match=re.escape(f"“u” holds {value} in row 2")):
        opened(f"u,v\n1.5,2\n{value},4\n5,1")


@pytest.mark.slow
def test_a_wide_table_keeps_the_columns_that_tell_its_classes_apart_and_says_what_it_drops():
    values = np.random.default_rng(0).normal(size=(3_000, 150)).round(1)
    table = pd.DataFrame(values).add_prefix("c").assign(label=(values[:, -2:].sum(axis=1) > 0) * 1)
    reading = open_table(Upload(table.to_csv(index=False).encode(), "t"))
    plane = reading.value().plane
    assert (plane.guess.x, plane.guess.y) == ("c148", "c149")
    assert re.match(r"The table keeps 100 of its 151 columns and 2,500 of its 3,000 rows", said(plane))
    assert len(pickle.dumps(reading)) < 4e6


def test_a_stray_row_is_named_by_its_row_even_if_it_is_held_out():
    rows = [f"{n % 7 / 7},{n % 5 / 5},{'ab'[n % 7 > 3]}" for n in range(40)]
    plane = opened("\n".join(["u,v,class", *rows[:9], "99,99,a", *rows[9:]])).plane
    for seed in range(8):
        assert "Row 10, (99, 99), lies far" in said(plane, seed=seed, held_out=0.5)


@pytest.mark.parametrize(
    ("view", "count", "place", "shown"),
    [
        ("margins", 30, ("compare", "curves"), 30),
        ("interpolation", MAX_CURVE, ("interpolation", "curve"), MAX_CURVE),
        ("interpolation", MAX_CURVE + 1, ("compare", "curves"), MAX_CURVE + 1),
        ("compare", 3_000, ("compare", "curves"), MAX_REGRESSION),
    ],
)
def test_a_curve_goes_to_be_fitted_unless_interpolation_is_on_show_and_has_room(view, count, place, shown):
    curve = opened("time,y\n" + "".join(f"{n / 2},{n % 11}\n" for n in range(count))).curve
    scene = DEFAULT.edited({"view": view})
    scene = scene.edited(target_patch(scene, curve.table, curve.guess))
    assert ((scene.view, scene.tab), len(set(scene.curve.points))) == (place, shown)
