from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris

from core import InputError
from explorer import views
from explorer.datasets.plane import plane_of
from explorer.datasets.table_points import take
from explorer.files import read_table
from explorer.files.columns import Choice, extract, guess, hold_out
from explorer.files.columns.conversion import convert
from explorer.files.columns.guessing import label_columns
from explorer.files.columns.labels import encode
from explorer.files.columns.upload import Upload, open_table
from explorer.files.table_patches import rows_patch
from explorer.files.units import is_stray, standardising
from explorer.scene import DEFAULT
from explorer.views.parts.row_counts import account
from tests.shared_data import shared_file


def shared(name):
    return read_table(shared_file(name).read_bytes(), name)


def read(text):
    return read_table(text.encode(), "pasted text")


def chosen(x, y, label=None, *classes, **others):
    return Choice(x=x, y=y, label=label, classes=classes, **others)


def guessed(table):
    return guess(table).model_copy(update={"held_out": None})


def shown(data, **changes):
    return DEFAULT.edited(rows_patch(replace(data, choice=data.choice.model_copy(update=changes))))


def labelled(labels):
    return read("x,y,c\n" + "".join(f"{n * 0.5},{n * n + 0.25},{label}\n" for n, label in enumerate(labels)))


@pytest.mark.parametrize(
    ("name", "choice"),
    [
        ("digits.train", chosen("column 2", "column 3", "column 1", *"012346")),
        ("ripley.tr", chosen("xs", "ys", "yc", "0", "1")),
        (
            "penguins.csv",
            chosen("bill_length_mm", "bill_depth_mm", "species", "Adelie", "Chinstrap", "Gentoo"),
        ),
        ("faithful.dat", chosen("eruptions", "waiting")),
        ("mcycle.csv", chosen("times", "accel", target=True)),
        ("ex2data2.txt", chosen("column 1", "column 2", "column 3", "0", "1")),
        (
            "Social_Network_Ads.csv",
            chosen("Age", "EstimatedSalary", "Purchased", "Not Purchased", "Purchased"),
        ),
        ("R15.arff", chosen("x", "y", "class", *"123456")),
        ("s-set1.arff", chosen("x", "y", "CLASS", "0", "4", "6", "9", "11", "12")),
        ("fourclass_scale", chosen("feature 1", "feature 2", "label", "-1", "1")),
    ],
)
def test_the_guess_is_what_the_data_set_is_known_for_and_fits_a_scene(name, choice):
    table = shared(name)
    assert guessed(table) == choice
    data = extract(table, choice)
    scene = DEFAULT.edited(
        {"points": data.points, "labels": data.labels, "axes": data.axes, "classes": data.classes}
    )
    assert len(scene.sample.points) + data.gaps + data.others == len(table)


@pytest.mark.parametrize("name", ["penguins.csv", "Social_Network_Ads.csv", "digits.train"])
def test_the_documented_functions_give_the_dialogs_points(name):
    table, plane = shared(name), open_table(Upload(shared_file(name).read_bytes(), name)).value().plane
    everything = plane.guess.model_copy(update={"held_out": 0})
    np.testing.assert_array_equal(extract(table, guess(table)).points, take(plane.table, everything).points)
    if name != "digits.train":  # The dialog holds rows out before it leaves four of the ten digits out.
        _, test = hold_out(extract(table, guess(table)), share=0.25, seed=0)
        np.testing.assert_array_equal(test.points, take(plane.table, plane.guess).test_points)


@pytest.mark.parametrize("name", ["penguins.csv", "Social_Network_Ads.csv", "mcycle.csv", "digits.test"])
def test_the_guess_does_not_depend_on_the_order_of_the_columns(name):
    table = shared(name)
    one, other = guess(table), guess(table.iloc[:, ::-1])
    assert ({one.x, one.y}, one.label, one.target) == ({other.x, other.y}, other.label, other.target)


def test_the_guess_passes_over_columns_of_noise():
    X, y = load_iris(return_X_y=True)
    noise = np.random.default_rng(0).normal(size=(150, 20))
    table = pd.DataFrame(np.column_stack([noise, X[:, 1:3], y])).rename(columns=str)
    assert guessed(table) == chosen("20", "21", "22", *"012")


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("x,y\n1,2\n2,4.5\n3,9", chosen("x", "y", target=True)),
        ("1,2\n2,4.5\n3,9", chosen("column 1", "column 2", target=True)),
        ("x,y\n3,2\n1,4\n2,1", chosen("x", "y")),
        ("a,b,y\n0,0,-1\n0,1,1\n1,0,1\n1,1,-1", chosen("a", "b", "y", "-1", "1")),
        ("x,y,c\n1,2,a\n3,1,b", chosen("x", "y", "c", "a", "b")),
        ("name,h,w\nAl,170,60\nBo,160,70\nCy,180,75", chosen("h", "w")),
        ("n,u,v\n1,5.5,2\n2,3.5,7\n3,4.5,1", chosen("u", "v")),
        ("id,acid,lipid\n17,5.5,2\n5,3.5,7\n31,4.5,1", chosen("acid", "lipid")),
    ],
)
def test_small_typed_tables_get_the_plain_guess(text, choice):
    assert guessed(read(text)) == choice


def test_the_column_that_orange_calls_the_class_is_the_label():
    table = read("a\tb\tkind\nc\tc\td\n\t\tclass\n1\t2\tp\n2\t1\tp\n5\t6\tq\n6\t4\tq")
    data = extract(table, guess(table))
    assert (data.axes, data.classes, data.labels.tolist()) == (("a", "b"), ("p", "q"), [-1, -1, 1, 1])
    assert guess(read("a,sex,b,species\nc,d,c,d\n,class,,\n1,f,2,p\n2,m,1,p\n5,f,6,q")).label == "sex"


@pytest.mark.parametrize(
    "dates",
    [
        "2020-01|2020-02|2020-03",
        "2020/01/01|2020/02/01|2020/03/01",
        "2020-01-01 00:00|2020-02-01T01:00+01:00|2020-03-01",
        "01/2020|02/2020|03/2020",
        "Jan-20|Feb-20|Mar-20",
        "January 2020|FEBRUARY 2020|march 2020",
        '"Jan 1, 2020"|"Feb 1, 2020"|"Mar 1, 2020"',
    ],
)
def test_a_series_over_dates_is_a_curve(dates):
    table = read("Month,Sales\n{},5\n{},7\n{},6".format(*dates.split("|")))
    assert guessed(table) == chosen("Month", "Sales", target=True)
    data = extract(table, guess(table))
    assert data.points.tolist() == [[0, 5], [31, 7], [60, 6]]
    assert data.axes == ("Month (days since 2020-01-01)", "Sales")


@pytest.mark.parametrize(
    "dates", ["01.02.2020|13.02.2020", "2/1/20|2/13/20", "2/1/2020 12:00 AM|2/13/2020 12:00 AM"]
)
def test_one_day_past_the_twelfth_settles_day_and_month(dates):
    table = read("Sales,Day\n5,{}\n6,\n7,{}".format(*dates.split("|")))
    data = extract(table, guess(table))
    assert (data.axes[0], data.points.tolist()) == ("Day (days since 2020-02-01)", [[0, 5], [12, 7]])


def test_dates_over_many_years_are_counted_in_years():
    table = read("id,Day,Sales\n1,2016-07-02,5\n2,2021-01-01,7")
    data = extract(table, guess(table))
    assert (data.axes, data.points.tolist()) == (("Day (year)", "Sales"), [[2016.5, 5], [2021, 7]])


@pytest.mark.parametrize(
    ("dates", "cause"),
    [
        ("01/01/2020|01/02/2020", "“01/02/2020” may be 01 February or 02 January"),
        ("13/01/2020|01/14/2020", "“01/14/2020” is not written like the others"),
    ],
)
def test_unclear_dates_are_refused_as_an_axis(dates, cause):
    table = read("Day,Sales\n{},5\n{},7".format(*dates.split("|")))
    with pytest.raises(InputError, match=cause):
        extract(table, guess(table))


@pytest.mark.parametrize("row", [0, 2])
@pytest.mark.parametrize("cell", ["soon", "2020-02-30"])
def test_one_bad_cell_among_dates_is_a_gap_and_is_named(cell, row):
    days = [f"2020-02-{day:02}" for day in range(1, 5)]
    days[row] = cell
    table = read("Day,Sales\n{},5\n{},7\n{},6\n{},9".format(*days))
    data = extract(table, guess(table))
    assert (len(data.points), data.gaps) == (3, 1)
    assert f"“{cell}” in row {row + 1}" in convert(table, guess(table)).notes[0]


def scattered(count=200, **columns):
    u, v = np.random.default_rng(0).random((2, count))
    return pd.DataFrame({"u": u, "v": v, **columns})


@pytest.mark.parametrize("name", ["idnum", "IDNUM", "id_number", "ID No.", "patientid", "Case number", "id2"])
def test_an_identifier_is_no_axis(name):
    table = scattered()
    table.insert(0, name, 1000 + 7 * np.arange(200))
    assert guessed(table) == chosen("u", "v")


@pytest.mark.parametrize(
    ("name", "values"),
    [("train", "TF"), ("Train", (0, 1)), ("is_test", (0, 1)), ("fold", (1, 2)), ("use", ("Train", "test"))],
)
def test_a_training_flag_is_not_the_label(name, values):
    table = scattered()
    flag = {name: np.where(table["u"] > 0.7, *values)}
    assert guessed(table.assign(**flag)) == chosen("u", "v")
    assert guessed(table.assign(sick=(table["v"] > 0.5) * 1, **flag)) == chosen("u", "v", "sick", "0", "1")


def test_a_rare_class_is_not_the_default_positive():
    table = scattered(1599, quality=np.repeat([3, 4, 5, 6, 7, 8], [10, 53, 681, 638, 199, 18]))
    table["u"] += table["quality"]
    assert guessed(table) == chosen("u", "v", "quality", *"345678")


@pytest.mark.parametrize(("name", "count"), [("Gender", 8), ("Gender", 200), ("Region", 200)])
@pytest.mark.parametrize("values", [["Male", "Female"], [0, 1]])
def test_a_label_that_the_axes_cannot_predict_gives_way_to_clustering(name, count, values):
    table = scattered(count).sort_values("u")
    table.insert(0, name, np.random.default_rng(1).choice(values, count))
    assert guessed(table) == chosen("u", "v")
    assert guess(table.rename(columns={name: "class"})).label == "class"
    table[name] = np.where(table["u"] > table["u"].median(), *values)
    table["u"] += table["u"] > table["u"].median()
    assert guess(table).label == name


def test_classes_with_one_mean_are_still_classes():
    table = scattered()
    assert guess(table.assign(xor=((table["u"] > 0.5) ^ (table["v"] > 0.5)) * 1)).label == "xor"
    turn = np.arange(97)  # the two spirals, where outer neighbours are of the other class
    arm = (104 - turn) * np.exp(1j * turn * np.pi / 16)
    both = np.concatenate([arm, -arm])
    assert guess(pd.DataFrame({"u": both.real, "v": both.imag, "arm": np.repeat([0, 1], 97)})).label == "arm"


@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize("stray", [(99, 99), (0.5, -999)])
def test_a_stray_row_is_pointed_out_and_sets_neither_gamma_nor_the_window(stray, standardise):
    table = scattered(100)
    table.loc[100] = stray
    clean, data = (extract(rows, chosen("u", "v")) for rows in (table[:100], table))
    kept = convert(table, chosen("u", "v")).keep("t")
    assert not shown(data).data.standardise
    assert account(kept, data, 200)[-1].startswith(f"Row 101, {stray}, lies far")
    scenes = [shown(rows, standardise=standardise) for rows in (clean, data)]
    switched = [scene.edited(standardising(scene, not standardise)) for scene in scenes]
    for without, beside in (scenes, switched):
        assert (beside.models.gamma, len(beside.sample.points)) == (without.models.gamma, 101)
        assert plane_of(beside).box == pytest.approx(plane_of(without).box)


def test_a_stray_row_leaves_the_errors_on_a_disc_as_they_were():
    table = pd.DataFrame(np.random.default_rng(0).uniform(size=(100, 2)), columns=["u", "v"])
    table["class"] = np.where(np.hypot(table["u"] - 0.5, table["v"] - 0.5) < 0.38, "in", "out")
    table.loc[100] = 99, 99, "out"
    scene = shown(extract(table, guess(table)), standardise=False)
    assert scene.models.gamma == pytest.approx(6, rel=0.1)  # 1 / the variance of the unit square
    assert [float(row[1][:-1]) <= 5 for row in views.frame(scene).tables[0].rows] == [True, True]


def test_a_distant_cluster_is_not_stray():
    points = scattered(100).to_numpy(copy=True)
    points[:15] += 99
    assert not is_stray(points).any()


def test_one_column_of_numbers_is_not_enough():
    with pytest.raises(InputError, match="only “x”"):
        guess(read("x,c\n1,a\n2,b"))


def test_only_columns_with_few_values_are_offered_as_labels():
    assert label_columns(shared("ripley.tr")) == ["yc"]


def test_one_against_five_takes_the_known_rows_from_both_digits_files():
    choice = chosen("column 2", "column 3", "column 1", "5", "1")
    for name, count in [("digits.train", 1561), ("digits.test", 424)]:
        raw = np.loadtxt(shared_file(name))
        rows = raw[np.isin(raw[:, 0], [1, 5])]
        data = extract(shared(name), choice)
        assert (len(data.points), data.others, data.gaps) == (count, len(raw) - count, 0)
        np.testing.assert_array_equal(data.points, rows[:, 1:])
        np.testing.assert_array_equal(data.labels, np.where(rows[:, 0] == 1, 1, -1))


@pytest.mark.parametrize(
    ("low", "high"),
    [("0", "1"), ("99", "100"), ("-1", "1"), ("no", "yes"), ("Not bought", "Bought"), ("-", "+")],
)
def test_two_classes_get_the_same_signs_in_either_row_order(low, high):
    for labels in ([low, high, low, high], [high, low, high, low]):
        table = labelled(labels)
        data = extract(table, guess(table))
        assert data.classes == (low, high)
        assert data.labels.tolist() == [1 if label == high else -1 for label in labels]


def test_spellings_of_one_class_merge_under_the_commonest():
    table = labelled(["big  cat", "Big cat", " Big cat ", "BIG CAT.", "dog", "NA"])
    codes, names = encode(table["c"])
    assert (codes.tolist(), names) == ([0, 0, 0, 0, 1, -1], ["Big cat", "dog"])
    assert encode(labelled(["yes", "Yes"])["c"])[1] == encode(labelled(["Yes", "yes"])["c"])[1]


def test_each_row_is_kept_or_counted_once():
    table = read("x,y,c,unused\n1,2,a,\n3,4,b,1\n,5,a,1\n6,7,,1\n8,9,c,1\n,1,c,1")
    pair = extract(table, chosen("x", "y", "c", "b", "a"))
    assert (pair.points.tolist(), pair.gaps, pair.others) == ([[1, 2], [3, 4]], 2, 2)
    rest = extract(table, chosen("x", "y", "c", "a", rest=True))
    assert (rest.labels.tolist(), rest.gaps, rest.others, rest.classes) == (
        [1, -1, -1],
        3,
        0,
        ("the rest", "a"),
    )
    none = extract(table, chosen("x", "y"))
    assert (none.labels.tolist(), none.gaps, none.classes) == ([0] * 4, 2, None)


def test_a_choice_applies_to_a_test_file_that_is_written_differently():
    choice = guess(labelled([0, 1, 0, 1]))
    data = extract(read("C;Y;X\n1,0;5;6\n0,0;7;8\n;9;9"), choice)
    assert (data.points.tolist(), data.labels.tolist()) == ([[6, 5], [8, 7]], [1, -1])
    assert extract(labelled([1, 1]), choice).labels.tolist() == [1, 1]


@pytest.mark.parametrize(
    ("name", "expected"), [("Social_Network_Ads.csv", True), ("ripley.tr", False), ("s-set1.arff", False)]
)
def test_standardising_is_advised_only_where_the_spreads_differ_much(name, expected):
    table = shared(name)
    assert shown(extract(table, guess(table))).data.standardise is expected


@pytest.mark.parametrize(
    ("text", "change", "cause"),
    [
        ("x,y,c\n1,2,1\n3,4,-1", {}, "no class “0”. It has “-1”, “1”"),
        ("x,z,c\n1,2,1", {}, "no column “y”"),
        ("x,y,c\n1,2e15,1", {}, "2e\\+15 in row 1; the limit"),
        ("x,y,c\n1,-inf,1", {}, "-inf in row 1"),
        ("x,y,c\n1,a,1", {}, "holds text, such as “a”"),
        ("x,y,c\n1,,1\n,2,0", {}, "No row is left"),
        ("x,y,c\n1,2,1", {"y": "x"}, "two different columns"),
        ("x,y,c\n1,2,1", {"classes": ("1", "1")}, "different classes"),
    ],
)
def test_a_choice_that_does_not_fit_is_refused_with_its_cause(text, change, cause):
    with pytest.raises(InputError, match=cause):
        extract(read(text), chosen("x", "y", "c", "0", "1").model_copy(update=change))


def test_a_name_that_is_too_long_for_a_scene_is_refused():
    with pytest.raises(InputError, match="limit of 200 characters"):
        open_table(Upload(f"x,{'y' * 201}\n1,2\n3,1".encode(), "t")).value()


def numbered(count, positives):
    rows = np.arange(count)
    table = pd.DataFrame({"x": rows, "y": -rows, "c": (rows < positives).astype(int)})
    return extract(table, chosen("x", "y", "c", "0", "1"))


def test_every_row_is_extracted_however_many_there_are():
    assert numbered(50_000, 1).points[:, 0].tolist() == list(range(50_000))


def test_a_hold_out_splits_each_class_in_proportion():
    training, test = hold_out(numbered(100, 20), 0.25, seed=1)
    assert sorted([*training.points[:, 0], *test.points[:, 0]]) == list(range(100))
    assert (len(test.labels), (test.labels == 1).sum()) == (25, 5)
    np.testing.assert_array_equal(test.points, hold_out(numbered(100, 20), 0.25, seed=1)[1].points)


def test_a_hold_out_must_leave_both_classes_to_train_on():
    with pytest.raises(InputError, match="too few"):
        hold_out(numbered(2, 1), 0.2)
