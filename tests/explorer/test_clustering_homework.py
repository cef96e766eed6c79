"""Ng's exercise 7, ISLR's thresholds and random starts, and a curve's table."""

import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import KMeans

from core import InputError
from core.starts import random_partition
from explorer import views
from explorer.datasets.table_points import features
from explorer.files.columns import Choice, extract
from explorer.files.columns.upload import Upload, open_table
from explorer.files.picking import picked, source_of
from explorer.files.scenes import read_scene, write_scene
from explorer.files.table_patches import table_patch, target_patch
from explorer.notebook.opening import opening
from explorer.scene import DEFAULT
from explorer.views.centers import runs
from tests.shared_data import shared_file

MASS = "body_mass_g"
RUNS = (
    b"time,speed,height,secret\n" + "".join(f"{t},{t * t},{9 - t},{t % 3}.5\n" for t in range(2, 30)).encode()
)


def opened(name, data=None):
    return open_table(Upload(data or shared_file(name).read_bytes(), name)).value()


def imported(name, scene=DEFAULT, **choice):
    kept = opened(name).plane
    return scene.edited(table_patch(scene, kept.table, kept.guess.model_copy(update=choice)))


def pickers(scene):
    return {each.name: each for each in views.data_of(scene) if each.kind == "picker"}


def pick(scene, name, option):
    return scene.edited(picked(scene, dict(pickers(scene)[name].options)[option]))


@pytest.fixture
def penguins():
    return pd.read_csv(shared_file("penguins.csv"))


@pytest.mark.parametrize(
    ("name", "K"), [("ex7data2.mat", 3), ("faithful.dat", 2), ("R15.arff", 15), ("s-set1.arff", 15)]
)
def test_an_import_for_clustering_opens_at_its_number_of_clusters(name, K):
    assert len(runs.run_of(imported(name, label=None)).centers) == K


def test_ngs_three_starts_give_the_known_centers():
    scene = imported("ex7data2.mat").edited(
        {
            "tab": "starts",
            "starts": [(3, 3), (6, 2), (8, 5)],
            "starts_by_hand": True,
            "show_centers_table": True,
        }
    )
    (rows,) = (table.rows for table in views.frame(scene).tables if table.name == "centers")
    assert rows[1] == ["1", "2.4283", "3.1579", "5.8135", "2.6337", "7.1194", "3.6167"]
    assert rows[-1][1:] == ["1.9540", "5.0256", "3.0437", "1.0154", "6.0337", "3.0005"]
    assert len(rows) <= 11


def test_a_random_partition_is_shown_and_lloyd_goes_on_from_its_means():
    scene = imported("faithful.dat", standardise=False).edited(
        {"tab": "starts", "init": "partition", "step": 0}
    )
    X, run = np.array(scene.sample.points), runs.run_of(scene)
    drawn = {layer.name: layer for layer in views.frame(scene).panels[0].layers}
    colors = np.take(drawn["points"].colors, drawn["points"].style)
    means = [X[colors == color].mean(axis=0) for color in drawn["centers"].colors[:2]]
    assert np.allclose(means, drawn["centers"].xy)
    assert run.objective == pytest.approx(8901.7687, abs=1e-4)
    assert np.allclose(run.centers, KMeans(2, init=np.array(means), n_init=1, tol=0).fit(X).cluster_centers_)
    assert not np.allclose(runs.run_of(scene.edited({"start_seed": 1})).starts, run.starts)


def test_a_partition_leaves_no_cluster_empty():
    labels, _ = random_partition(np.eye(5), 5)
    assert sorted(labels) == [0, 1, 2, 3, 4]
    with pytest.raises(InputError, match="6 clusters need"):
        random_partition(np.eye(5), 6)


def test_the_pickers_split_a_column_at_its_median_and_it_is_then_no_feature(penguins):
    before = imported("penguins.csv", x=MASS, held_out=0)
    scene = pick(before, "label", f"{MASS}, high or low")
    mass = penguins[MASS].dropna()
    assert scene.data.classes == (f"{MASS} ≤ 4050", f"{MASS} > 4050")
    assert np.array_equal(scene.sample.labels, np.where(mass > mass.median(), 1, -1))
    assert MASS not in {*scene.data.axes, *dict(pickers(scene)["x"].options)}
    assert MASS not in features(source_of(scene).table, scene.data.columns)
    assert MASS not in source_of(pick(scene, "x", "Principal component 1")).taken.columns

    higher = pick(scene, "threshold", "4750, the upper quartile")
    assert higher.sample.labels.count(1) == (mass > 4750).sum()
    assert read_scene(write_scene(higher).encode()) == higher
    assert len(pick(higher, "label", "species").data.classes) == 3


@pytest.mark.parametrize(
    ("choice", "fault"), [({"threshold": 1e4}, "one side of 10000"), ({"x": MASS}, "an axis")]
)
def test_a_threshold_that_cannot_classify_is_refused(choice, fault):
    with pytest.raises(InputError, match=fault):
        imported("penguins.csv", **{"label": MASS, "threshold": "median", **choice})


@pytest.mark.parametrize(("columns", "cut"), [({}, 4050), ({"threshold": 5000}, 5000)])
def test_the_notebook_and_programs_split_the_same_way(penguins, columns, cut):
    rows = penguins.dropna()
    scene, _ = opening(rows, MASS, "compare", None, {"columns": columns, "standardise": True})
    expected = np.where(rows[MASS] > cut, 1, -1)
    assert np.array_equal(scene.sample.labels, expected)
    x, y = scene.data.axes
    assert np.array_equal(extract(rows, Choice(x=x, y=y, label=MASS, threshold=cut)).labels, expected)


def curve(scene=DEFAULT):
    kept = opened("runs.csv", RUNS).curve
    return scene.edited(target_patch(scene, kept.table, kept.guess))


@pytest.mark.parametrize("view", ["compare", "interpolation"])
def test_a_curve_keeps_its_table_and_its_link_only_its_points(view):
    scene = pick(curve(DEFAULT.edited({"view": view})), "y", "height")
    assert (scene.view, scene.curve.axes) == (view, ("time", "height"))
    assert scene.curve.points == tuple((t, 9 - t) for t in range(2, 30))
    bare = scene.replaced(table=None, table_choice=None, curve_columns=None)
    for place in ({}, {"view": "compare", "tab": ""}, {"data": "irises", "view": "compare", "tab": ""}):
        assert views.link_of(scene.edited(place)) == views.link_of(bare.edited(place))

    example = scene.edited(views.frame(scene).example)
    assert pick(example, "curve", "runs.csv").curve == scene.curve


def test_no_points_are_taken_for_those_of_a_table_that_replaced_their_own():
    scene = curve(imported("penguins.csv"))
    assert scene.sample.points
    assert scene.data.columns is None
    assert imported("penguins.csv", scene).curve.columns is None
