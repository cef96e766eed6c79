"""The models answer for the user's own rows, in the user's own labels and units."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris
from sklearn.decomposition import PCA
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from core import InputError
from explorer.notebook import explore

IRIS = load_iris(as_frame=True)
FRAME, X, SPECIES = IRIS.data, IRIS.data.to_numpy(), IRIS.target_names[IRIS.target]
SIX = {"a": [0.5, 2.5, 1.5, 4.5, 3.0, 5.5], "b": [1.5, 0.5, 3.5, 2.5, 5.5, 4.0]}


def peer(w):
    return OneVsRestClassifier(SVC(C=w.scene["C"], gamma=w.scene["gamma"], tol=1e-8))


@pytest.mark.parametrize("given", [X, FRAME])
def test_all_the_columns_give_scikit_learns_answers_on_the_pictures_two(given):
    w = explore(given, SPECIES)
    truth = peer(w).fit(w.points, SPECIES).predict(w.points).tolist()
    assert np.mean(truth != SPECIES) <= 0.04
    for rows in (given, X.tolist(), w.points):
        assert w.models["svm"].predict(w.inputs(rows)).tolist() == w.predict(rows, "svm").tolist() == truth


def test_columns_are_found_by_name_and_the_labels_may_be_among_them():
    table = FRAME.assign(note="seen", species=SPECIES)
    w = explore(table, "species", standardise=True)
    for rows in (table, table.iloc[:, ::-1], FRAME[w.scene["axes"][::-1]], table.to_numpy()):
        assert w.inputs(rows) == pytest.approx(StandardScaler().fit_transform(w.points))


def test_new_rows_are_projected_on_the_training_rows_components():
    w = explore(X[::2], SPECIES[::2], columns={"components": True}, standardise=True)
    truth = make_pipeline(StandardScaler(), PCA(2), peer(w)).fit(X[::2], SPECIES[::2])
    assert w.inputs(X[1::2]) == pytest.approx(truth[:2].transform(X[1::2]), abs=1e-5)
    assert w.predict(X[1::2], "svm").tolist() == truth.predict(X[1::2]).tolist()
    assert np.array_equal(w.inputs(w.points), w.points)


def test_two_columns_that_could_be_either_way_round_must_be_named():
    w = explore(X[:, :2], SPECIES, columns={"x": "x₂", "y": "x₁"})
    assert w.inputs(X[:, :2]).tolist() == w.inputs(w.points).tolist() == X[:, 1::-1].tolist()
    assert w.inputs({"x₁": [5], "x₂": [3]}).tolist() == [[3, 5]]
    with pytest.raises(InputError, match="Give a DataFrame that names them"):
        w.inputs([[5, 3]])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (X[:, :3], "all 4 of the table's. It has 3"),
        (X[0], "a row for each point"),
        (FRAME.iloc[:, :2], "no column “petal"),
        (FRAME.set_axis(list("abcd"), axis=1), "no column “petal"),
        ([[1, np.nan]], "no value in row 1"),
        ([[1, "tall"]], "holds text"),
    ],
)
def test_other_rows_are_refused(rows, cause):
    with pytest.raises(InputError, match=cause):
        explore(FRAME, SPECIES, columns={"x": FRAME.columns[2], "y": FRAME.columns[3]}).inputs(rows)


def test_the_columns_given_no_longer_count_once_other_points_are_on_the_board():
    w = explore(X, SPECIES)
    w.scene = explore(data="moons").scene
    with pytest.raises(InputError, match="It has 4"):
        w.inputs(X)


def test_an_unknown_model_is_refused_with_the_names_that_there_are():
    with pytest.raises(InputError, match="“network”, “svm”"):
        explore().predict([[0, 0]], "svr")


def test_a_two_class_tab_answers_with_the_pair_on_show():
    w = explore(X, SPECIES, view="margins", tab="soft", class_pair=(2, -1))
    with pytest.warns(UserWarning, match="two classes on show"):
        assert w.predict(X[[0, 149]], "svm").tolist() == ["setosa", "virginica"]


@pytest.mark.parametrize("model", ["svr", "network"])
def test_a_curve_answers_in_the_units_of_y(model):
    x = np.linspace(0, 1, 80)
    w = explore(x, np.sin(6 * x) + 100, tab="curves")
    assert w.predict(x, model) == pytest.approx(np.sin(6 * x) + 100, abs=0.15)
    assert np.array_equal(w.inputs(w.points), w.inputs(w.points[:, 0]))


@pytest.mark.parametrize(
    "dates",
    [
        pd.period_range("2020-01", periods=12, freq="M"),
        pd.period_range("2001Q1", periods=12, freq="Q"),
        pd.date_range("2020-03-01", periods=12, tz="Europe/Paris"),
        pd.date_range("2020-03-01", periods=12).date,
        pd.Series(pd.date_range("2020-03-01", periods=12, freq="YS"), name="day").astype(str),
    ],
)
def test_a_curve_over_dates_answers_for_some_of_those_dates(dates):
    y = np.arange(12) % 5 + 100.0
    w = explore(dates, y, view="interpolation", gamma=30)
    assert w.predict(dates[7:], next(iter(w.models))) == pytest.approx(y[7:])


def test_an_id_is_no_axis():
    assert explore({"Id": range(1, 7), **SIX}, list("pppqqq")).scene["axes"] == ["a", "b"]
    assert explore({"Id": range(1, 7), **SIX}).scene["axes"] == ["a", "b"]


@pytest.mark.parametrize("labels", [["AA", "Aa", "aa"], ["a", "a.", "a "], [1, "1", "1.0"], ["No", "no"]])
def test_labels_are_exact(labels):
    y = (labels * 3)[:6]
    w = explore(SIX, y, gamma=5)
    assert w.labels.tolist() == w.predict(SIX, "svm").tolist() == y


@pytest.mark.parametrize("order", [["low", "high"], ["low", "mid", "high"]])
def test_an_ordered_categorical_keeps_its_order(order):
    y = pd.Categorical((order[::-1] * 3)[:6], ["unused", *order], ordered=True)
    assert explore(SIX, y).classes.tolist() == explore(SIX, pd.Series(y)).classes.tolist() == order


def test_the_advice_for_a_lost_index_gives_the_right_labels():
    table = pd.DataFrame(SIX | {"kind": list("pppqqq")}).iloc[[4, 0, 5, 1, 3, 2]]
    lost, y = pd.DataFrame(table[["a", "b"]].to_numpy()), table["kind"]
    with pytest.raises(InputError, match=r"lost its index, write y\.to_numpy\(\)"):
        explore(lost, y)
    assert explore(lost, y.to_numpy()).labels.tolist() == list("qpqpqp")
