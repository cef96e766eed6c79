"""The kept table: its limits, what a choice takes from it, and how it travels."""

import base64
import json
from urllib.parse import parse_qsl

import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris, load_wine
from sklearn.decomposition import PCA
from sklearn.linear_model import RidgeClassifier
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from core import InputError
from core.starts import starting_centers
from explorer import views
from explorer.answers.dispatch import answer
from explorer.board.wire import decode
from explorer.compute import cache
from explorer.datasets import irises
from explorer.datasets.plane import plane_of
from explorer.datasets.table import keep
from explorer.datasets.table_points import take
from explorer.files.columns import Choice
from explorer.files.columns.conversion import convert
from explorer.files.links import from_link, to_link
from explorer.files.picking import picked, source_of
from explorer.files.scenes import read_scene, write_scene
from explorer.files.table_patches import table_patch
from explorer.frame import Note, Picker
from explorer.scene import DEFAULT, NEW_DATA, kept
from explorer.scene.table import TableChoice
from explorer.views.parts.pickers import EDITED
from explorer.views.parts.words import percent
from tests.shared_data import shared_file

WINE = load_wine()
NAMES = WINE.feature_names


def wine(**choice):
    table = keep(
        "wine.csv", dict(zip(NAMES, WINE.data.T, strict=True)), {"kind": (WINE.target, ["a", "b", "c"])}
    )
    return table, TableChoice(**{"x": NAMES[0], "y": NAMES[1], "label": "kind", **choice})


def opened(table, choice):
    return DEFAULT.edited(table_patch(DEFAULT, table, choice))


def after(scene, *picks):
    for pick in picks:
        scene = scene.edited(picked(scene, pick))
    return scene


def pickers_of(scene):
    return {each.name: each for each in views.data_of(scene) if isinstance(each, Picker)}


def digits():
    training, test = (np.loadtxt(shared_file(f"digits.{part}")) for part in ("train", "test"))
    digit, x, y = np.vstack([training, test]).T
    given = np.arange(len(x)) >= len(training)
    table = keep("digits", {"x": x, "y": y}, {"digit": (digit, list("0123456789"))}, test=given)
    return table, training, test


@pytest.mark.slow
def test_the_digits_are_kept_whole_and_tested_on_their_own_test_file():
    table, training, test = digits()
    assert not table.note
    assert np.array_equal(table.numbers, np.vstack([training, test])[:, 1:])
    scene = opened(table, TableChoice(x="x", y="y", label="digit", classes=("1", "5")))
    assert np.array_equal(scene.sample.points, training[np.isin(training[:, 0], (1, 5)), 1:])
    assert np.array_equal(scene.sample.test_points, test[np.isin(test[:, 0], (1, 5)), 1:])

    one = after(scene, {"toggle": "5"})
    assert one.data.classes == ("the rest", "1")
    assert np.array_equal(one.sample.labels, np.where(training[:, 0] == 1, 1, -1))
    six = after(scene, *({"toggle": name} for name in "0234"))
    assert six.data.classes == tuple("012345")
    assert pickers_of(six)["classes"].disabled == [6, 7, 8, 9, 10]
    with pytest.raises(InputError, match="up to six"):
        picked(six, {"toggle": "9"})


@pytest.mark.parametrize("name", ["setosa", "versicolor", "virginica"])
def test_a_class_taken_out_and_put_back_has_its_colour_again(name):
    scene = after(DEFAULT.edited({"data": "irises"}), {"held_out": 0})
    again = after(scene, {"toggle": name}, {"toggle": name})
    assert again.data.classes == scene.data.classes == ("setosa", "versicolor", "virginica")
    assert again.sample.labels == scene.sample.labels


@pytest.mark.parametrize("picks", [[{"toggle": "setosa"}], [{"toggle": "virginica"}, {"toggle": "setosa"}]])
def test_toggling_classes_leaves_the_same_rows_held_out(picks):
    first = DEFAULT.edited({"data": "irises", "seed": 3})
    before, now = (source_of(scene).taken for scene in (first, after(first, *picks)))
    staying = np.isin(irises.table().codes_of("species"), [1] if now.choice.rest else [1, 2])
    assert (
        now.test_rows[staying[now.test_rows]].tolist() == before.test_rows[staying[before.test_rows]].tolist()
    )


def test_a_stored_choice_of_two_classes_holds_out_the_rows_that_it_did():
    choice = irises.first_choice(0).model_dump(exclude={"split_first"}) | {
        "classes": ("versicolor", "virginica")
    }
    released = [
        57, 62, 64, 79, 81, 82, 83, 88, 90, 91, 96, 98, 104,
        106, 109, 113, 119, 123, 126, 127, 128, 129, 138, 139, 145,
    ]  # fmt: skip
    assert take(irises.table(), TableChoice(**choice)).test_rows.tolist() == released


def components_of(**columns):
    x, y, *_ = columns
    return take(keep("", columns, {}), TableChoice(x=x, y=y, components=True, standardise=True))


def test_a_column_that_is_constant_but_for_rounding_has_no_share_of_the_variance():
    taken = components_of(a=[1.5, 2, 3, 4.5], b=[1.5, 3, 2, 4.5], c=[0.3, 0.1 + 0.2, 0.1 + 0.2, 0.3])
    assert taken.axes == ("PC 1 (90.5% of the variance)", "PC 2 (9.5% of the variance)")


@pytest.mark.parametrize(
    "columns", [WINE.data[:, :2], np.array([[0.1, 0.1], [0.1, 0.7], [0.7, 0.1], [0.7, 0.7]])]
)
def test_the_components_do_not_depend_on_the_order_of_the_rows(columns):
    first = components_of(a=columns[:, 0], b=columns[:, 1]).points
    for seed in range(10):
        order = np.random.default_rng(seed).permutation(len(columns))
        assert np.array_equal(components_of(a=columns[order, 0], b=columns[order, 1]).points, first[order])


@pytest.mark.parametrize("components", [False, True])
def test_a_column_near_1e_170_is_standardised_like_any_other(components):
    scenes = []
    for scale in (1, 1e-170):
        numbers = dict(zip("abc", (WINE.data[:, :3] * [1, 1, scale]).T, strict=True))
        table = keep("", numbers, {"kind": (WINE.target, "pqr")})
        scenes.append(
            opened(table, TableChoice(x="a", y="b", label="kind", components=components, standardise=True))
        )
    assert np.array(scenes[1].sample.points) == pytest.approx(np.array(scenes[0].sample.points), abs=1e-5)
    assert views.frame(scenes[1]).tables[0].foot == views.frame(scenes[0]).tables[0].foot


@pytest.mark.slow
def test_a_large_table_is_cut_to_the_limits_in_proportion_and_says_so():
    rng = np.random.default_rng(0)
    codes = rng.permutation(np.repeat([0, 1, 2], [15_000, 4_999, 1]))
    numbers = {f"c{n}": rng.normal(size=len(codes)) for n in range(110)}
    table = keep("big", numbers, {"kind": (codes, "abc")}, label="kind", first=["c109"])
    rows = len(table.numbers)
    assert 0.9 * kept.MAX_TEXT < len(table.text) <= kept.MAX_TEXT
    assert (len(table.columns), table.columns[-1]) == (kept.MAX_COLUMNS, "c109")
    assert np.bincount(table.codes_of("kind")) == pytest.approx([0.75 * rows, 0.25 * rows, 1], abs=1.5, rel=0)
    assert 2 in table.codes_of("kind")
    assert f"101 of its 111 columns and {rows:,} of its 20,000 rows" in table.note
    assert np.isin(table.numbers[:, 0], numbers["c0"]).all()


def test_rows_with_gaps_are_left_out_only_while_their_column_is_chosen():
    frame = pd.read_csv(shared_file("penguins.csv"))
    classes = {name: pd.factorize(frame[name], sort=True) for name in ("species", "sex")}
    table = keep("penguins.csv", dict(frame.select_dtypes("number")), classes)
    scene = opened(table, TableChoice(x="bill_length_mm", y="bill_depth_mm", label="species"))
    for shown, label in ((scene, "species"), (after(scene, {"label": "sex"}), "sex")):
        usable = len(frame[["bill_length_mm", label]].dropna())
        assert len(shown.sample.points) + len(shown.sample.test_points) == usable
        assert Note(f"Left out: {len(frame) - usable} rows with gaps.") in views.data_of(shown)


def test_the_components_start_without_a_year_and_any_column_can_be_added_or_left_out():
    a, b, c = WINE.data.T[:3]
    frame = pd.DataFrame({"a": a, "b": b, "c": c, "year": 2007 + WINE.target})
    table = convert(frame, Choice(x="a", y="b")).keep("")
    scene = opened(table, TableChoice(x="a", y="b", components=True, standardise=False))
    picks = dict(pickers_of(scene)["without"].options)
    for words, columns in {
        "3 columns": [a, b, c],
        "Add year": [a, b, c, WINE.target],
        "Leave out b": [a, c],
    }.items():
        found = after(scene, picks[words]).sample.points
        assert found == pytest.approx(PCA(2).fit_transform(np.transpose(columns)), abs=1e-5)


def test_a_quarter_of_each_class_is_held_out_and_other_axes_keep_the_same_rows():
    first, other = take(*wine()), take(*wine(x=NAMES[5]))
    assert np.bincount(WINE.target[first.test_rows]) == pytest.approx(np.bincount(WINE.target) / 4, abs=1)
    assert sorted([*first.rows, *first.test_rows]) == list(range(len(WINE.data)))
    assert np.array_equal(first.test_rows, other.test_rows)
    assert not np.array_equal(first.test_rows, take(*wine(seed=1)).test_rows)


@pytest.mark.parametrize("standardise", [False, True])
def test_the_components_are_scikit_learns_on_the_training_rows(standardise):
    taken = take(*wine(components=True, standardise=standardise))
    X = StandardScaler(with_std=standardise).fit(WINE.data[taken.rows]).transform(WINE.data)
    truth = PCA(2).fit(X[taken.rows])
    scores = truth.transform(X)
    assert taken.points == pytest.approx(scores[taken.rows], abs=1e-6 * np.abs(scores).max())
    assert taken.test_points == pytest.approx(scores[taken.test_rows], abs=1e-6 * np.abs(scores).max())
    for name, share in zip(taken.axes, truth.explained_variance_ratio_, strict=True):
        assert f"{share:.1%}" in name


@pytest.mark.parametrize("scheme", ["one-vs-rest", "one-vs-one"])
def test_the_line_on_all_the_columns_gives_scikit_learns_error(scheme):
    table, choice = wine(held_out=0.5, standardise=True)
    taken, scene = take(table, choice), opened(table, choice).edited({"gamma": 2, "C": 1, "scheme": scheme})
    X = StandardScaler().fit(WINE.data[taken.rows]).transform(WINE.data)
    svm = SVC(C=1, gamma=2 * 2 / 13, tol=1e-8)
    svm = OneVsRestClassifier(svm) if scheme == "one-vs-rest" else svm
    error = 1 - svm.fit(X[taken.rows], taken.labels).score(X[taken.test_rows], taken.test_labels)
    line = views.frame(scene).tables[0].foot
    assert "On all 13 columns of numbers: network " in line
    assert error > 0
    assert f"SVM {percent(error)} (standardised, γ = 0.31)" in line
    assert "columns" not in views.frame(after(scene, {"held_out": 0})).tables[0].foot


@pytest.mark.parametrize("classes", [("a", "b", "c"), ("b", "c")])
@pytest.mark.parametrize("K", [4, None])
def test_the_networks_error_on_all_the_columns_is_scikit_learns(K, classes):
    table, choice = wine(held_out=0.5, standardise=True, classes=classes)
    settings = {"gamma": 3, "start_seed": 1} | ({"K": K} if K else {"exact": True})
    taken, scene = take(table, choice), opened(table, choice).edited(settings)
    X = StandardScaler().fit(WINE.data[taken.rows]).transform(WINE.data)
    centers = X[taken.rows]
    if K:
        starts = starting_centers(centers, K, "k-means++", 1)
        centers = KMeans(K, init=starts, n_init=1, tol=0).fit(centers).cluster_centers_
    Phi = rbf_kernel(X, centers, gamma=3 * 2 / 13)
    network = RidgeClassifier(alpha=0, fit_intercept=bool(K), solver="svd").fit(Phi[taken.rows], taken.labels)
    error = 1 - network.score(Phi[taken.test_rows], taken.test_labels)
    assert error > 0
    assert f"On all 13 columns of numbers: network {percent(error)}, " in views.frame(scene).tables[0].foot


def test_every_pick_on_offer_gives_a_scene_that_shows_it():
    for scene in (opened(*wine()), DEFAULT.edited({"data": "irises"})):
        for name, picker in pickers_of(scene).items():
            for place, (words, pick) in enumerate(picker.options):
                now = pickers_of(after(scene, pick))[name]
                expected = picker.look == "menu" and words != "Draw other rows"
                assert (place in now.chosen) == expected


def test_picking_the_other_axiss_column_swaps_the_two():
    scene = opened(*wine())
    assert np.array_equal(after(scene, {"x": NAMES[1]}).sample.points, np.fliplr(scene.sample.points))


def test_other_columns_get_the_same_gamma_whatever_was_placed_by_hand():
    scene, pick = opened(*wine(standardise=True)), {"x": NAMES[2]}
    edited = scene.edited(
        {"points": [*scene.sample.points, *[(9, -3)] * 5], "labels": [*scene.sample.labels, *[1] * 5]}
    )
    edited = edited.edited(plane_of(scene).explicit)
    assert after(edited, pick).models.gamma == after(scene, pick).models.gamma == scene.models.gamma == 0.5


def test_the_pickers_say_when_edits_would_go():
    scene = opened(*wine())
    assert Note(EDITED) not in views.data_of(scene)
    assert Note(EDITED) in views.data_of(scene.edited({"points": [(0, 0), *scene.sample.points[1:]]}))
    assert Note(EDITED) in views.data_of(scene.edited({"labels": [0, *scene.sample.labels[1:]]}))


def test_the_file_outlasts_other_data_and_comes_back_as_it_was_left():
    scene = after(opened(*wine()), {"y": NAMES[4]}, {"held_out": 0.4})
    away = after(scene.edited({**NEW_DATA, "data": "irises"}), {"components": True})
    assert len(away.sample.points) + len(away.sample.test_points) == 150
    words, patch = views.data_of(away)[0].options[-1]
    back = after(away, patch["pick"])
    assert words == "wine.csv"
    assert (back.sample.points, back.data.axes, back.data.columns) == (
        scene.sample.points,
        scene.data.axes,
        scene.data.columns,
    )


def test_the_irises_are_scikit_learns_and_only_one_iris_is_on_offer():
    truth = load_iris()
    assert np.array_equal(irises.table().numbers, truth.data)
    assert np.array_equal(irises.table().codes_of("species"), truth.target)
    assert plane_of(DEFAULT.edited({"data": "irises"})).classes == tuple(truth.target_names)
    for data, offered in (("wave", ["irises"]), ("iris", ["iris"])):
        options = views.data_of(DEFAULT.edited({"data": data}))[0].options
        assert [patch["data"] for _, patch in options if "iris" in patch["data"]] == offered


def linked(scene):
    query, whole = to_link(scene)
    found, notice = from_link(dict(parse_qsl(query)), scene.view)
    assert whole
    assert not notice
    return found


def test_a_link_has_the_table_only_if_it_fits_and_is_on_the_board():
    small = opened(keep("small", {"a": [1, 2, 3], "b": [3, 1, 2]}, {}), TableChoice(x="a", y="b"))
    assert linked(small) == small
    assert linked(small.edited({**NEW_DATA, "data": "moons"})).file.table is None
    numbers = {f"c{n}": np.random.default_rng(n).normal(size=50) for n in range(30)}
    large = opened(keep("large", numbers, {}), TableChoice(x="c0", y="c1"))
    assert (linked(large).sample.points, linked(large).file.table) == (large.sample.points, None)
    flowers = after(DEFAULT.edited({"data": "irises"}), {"components": True})
    assert linked(flowers) == flowers


def test_a_scene_file_carries_the_table_to_a_process_that_has_never_seen_it():
    scene = opened(*wine())
    file = write_scene(scene).encode()
    cache.DOCUMENTS.clear()
    assert read_scene(file) == scene
    cache.DOCUMENTS.clear()
    reply = decode(answer(json.dumps({"ask": "open", "file": base64.b64encode(file).decode()})))
    assert reply["scene"]["table"] == scene.file.table
    with pytest.raises(InputError, match="The table is damaged"):
        read_scene(file.replace(scene.file.table[-40:].encode(), b""))


def test_a_digest_stands_for_a_table_only_once_that_has_been_sent():
    whole = opened(*wine()).shortest()
    short = whole | {"table": whole["table"][: kept.DIGEST]}
    asked = {"ask": "pick", "pick": {"y": NAMES[2]}}
    cache.DOCUMENTS.clear()
    assert json.loads(answer(json.dumps({**asked, "scene": short})))["field"] == "table"
    reply = answer(json.dumps({**asked, "scene": whole}))
    assert answer(json.dumps({**asked, "scene": short})) == reply
    assert "table" not in decode(reply)["patch"]


@pytest.mark.parametrize(
    ("pick", "cause"),
    [
        ({"x": "colour"}, "no column of numbers called “colour”"),
        ({"label": "colour"}, "no column of classes"),
        ({"toggle": "z"}, "no class “z”"),
        ({"toggle": [1]}, "no choice of columns"),
        ({"held_out": 2}, "no choice of columns"),
        ({"classes": ["a"]}, "from 2 to 6"),
    ],
)
def test_a_pick_that_does_not_suit_the_table_is_refused(pick, cause):
    with pytest.raises(InputError, match=cause):
        picked(opened(*wine()), pick)
