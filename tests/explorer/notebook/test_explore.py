"""`explore` with no front end attached."""

import json
import math
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from core import SVM, Gaussian, InputError, Network, fit_svm
from explorer import views
from explorer.files.scenes import read_scene, write_scene
from explorer.notebook import explore
from harness.driver import ROOT

X = np.array([[0, 0], [1, 1], [0, 1], [1, 0], [0.2, 0.1], [0.1, 0.8]])
Y = ["same", "same", "other", "other", "same", "other"]
TABLE = pd.DataFrame({"bill": X[:, 0], "kind": Y, "wing": X[:, 1]}, index=[9, 4, 7, 1, 3, 8])


class OtherFrame:
    """As much of a Polars DataFrame as is used."""

    columns = ("bill", "wing")

    def __getitem__(self, name):
        return TABLE[name].tolist()


@pytest.mark.parametrize(
    ("points", "labels", "axes"),
    [
        (X, np.array(Y), ["x₁", "x₂"]),
        (X.tolist(), Y, ["x₁", "x₂"]),
        (X.astype(object), np.array(Y)[:, None], ["x₁", "x₂"]),
        (TABLE[["bill", "wing"]], TABLE["kind"], ["bill", "wing"]),
        (TABLE[["bill", "wing"]], pd.Categorical(Y), ["bill", "wing"]),
        (TABLE, "kind", ["bill", "wing"]),
        (OtherFrame(), tuple(Y), ["bill", "wing"]),
    ],
)
def test_arrays_lists_and_data_frames_give_the_same_points(points, labels, axes):
    w = explore(points, labels)
    assert (w.points == X).all()
    assert w.labels.tolist() == Y
    assert (w.scene["axes"], w.scene["classes"]) == (axes, ["other", "same"])


@pytest.mark.parametrize(
    "classes", [(0, 1), (-1, 1), (False, True), (0.5, 2.0), ("no", "yes"), ("0", "1"), (7, "<b>cat</b>")]
)
def test_labels_come_back_as_they_were_given(classes):
    y = [classes[each == "same"] for each in Y]
    w = explore(X, y)
    assert [(type(each), each) for each in w.labels.tolist()] == [(type(each), each) for each in y]
    assert w.classes.tolist() == list(classes)


@pytest.mark.parametrize(("y", "none"), [(Y, None), ([0, 0, 1, 1, 0, 1], None), ([1] * 6, 0)])
def test_a_point_with_no_label_is_given_neither_class(y, none):
    w = explore(X, y)
    w.scene |= {"labels": [0, *w.scene["labels"][1:]]}
    assert w.labels.tolist() == [none, *y[1:]]


def test_the_models_are_cores_own_in_the_users_units():
    w = explore(100 * X, Y, gamma=2e-4, C=np.float64(50), K=np.int64(3))
    assert {name: type(model) for name, model in w.models.items()} == {"network": Network, "svm": SVM}
    ours = fit_svm(100 * X, np.where(np.array(Y) == "same", 1, -1), Gaussian(2e-4), C=50)
    assert w.models["svm"].decision_function(100 * X) == pytest.approx(ours.decision_function(100 * X))


def test_gamma_suits_the_units():
    assert explore(100 * X, Y).scene["gamma"] == pytest.approx(explore(X, Y).scene["gamma"] / 1e4)


def test_lopsided_units_are_pointed_out_and_can_be_standardised():
    with pytest.warns(UserWarning, match="standardise=True"):
        explore(X * [1, 1000], Y)
    w = explore(X * [1, 1000], Y, standardise=True, C=math.inf)
    assert (w.points == X * [1, 1000]).all()
    assert w.classes[(w.models["svm"].predict(w.inputs(w.points)) > 0).astype(int)].tolist() == Y


def test_a_model_that_fails_is_left_out_with_a_warning():
    w = explore(X, Y, view="margins", tab="widest")
    with pytest.warns(UserWarning, match="separat"):
        assert w.models == {}


def test_changing_what_is_handed_out_changes_no_widget():
    w = explore(X, Y)
    w.points[:] = 0
    w.scene["gamma"] = 99
    w.models["svm"].support[:] = 0
    assert (w.points == X).all()
    assert w.scene["gamma"] != 99
    assert w.models["svm"].support.any()


@pytest.mark.parametrize("view", views.VIEWS)
def test_each_view_opens_on_a_tab_that_shows_the_points(view):
    w = explore(X, Y, view=view)
    assert w.scene["view"] == view
    assert (w.points == X).all()


def test_points_without_labels_are_clustered():
    assert explore(X).scene["view"] == "centers"


def test_one_column_is_a_curve_to_interpolate():
    x, y = np.array([10, 20, 35, 40]), np.array([1, 4, 2, 3])
    w = explore(x, y, view="interpolation", gamma=3)
    assert (w.points == np.column_stack([x, y])).all()
    assert (w.scene["tab"], w.scene["gamma_small"], w.scene["curve_axes"]) == ("curve", 3, ["x", "y"])


def test_the_curves_tab_takes_a_long_curve_and_gives_both_regressions():
    x = np.linspace(10, 40, 500)
    w = explore(x, 50 * np.sin(x / 4), tab="curves", K=12, C=300, epsilon=1)
    network, svr = w.models["network"], w.models["svr"]
    assert (len(network.centers), svr.C, svr.epsilon) == (12, 300, 1)
    assert svr.predict(w.inputs(x)) == pytest.approx(50 * np.sin(x / 4), abs=1.01)
    with pytest.raises(InputError, match="one column"):
        explore(X, Y, tab="curves")


def test_the_scene_is_that_of_a_scene_file():
    w = explore(X, Y, gamma=3)
    assert json.loads(write_scene(read_scene(json.dumps(w.scene).encode()))) == w.scene


def test_assigning_a_scene_changes_that_widget_alone():
    w, other = explore(), explore()
    w.scene |= {"points": X, "labels": np.array([1, 1, -1, -1, 1, -1]), "gamma": 4}
    assert (len(w.points), w.models["network"].gamma) == (6, 4)
    assert (len(other.points), other.models["network"].gamma) == (100, 1.5)


@pytest.mark.parametrize(
    ("scene", "cause"),
    [({"version": 1, "K": 0}, "K must be at least 1"), ({"K": 3}, "version"), (3, "object")],
)
def test_a_bad_scene_is_refused_and_the_old_one_stays(scene, cause):
    w = explore(K=5)
    with pytest.raises(InputError, match=cause):
        w.scene = scene
    assert w.scene["K"] == 5


def test_a_link_opens_the_same_picture():
    w = explore(X, [0, 0, 1, 1, 0, 1], view="margins", tab="soft", C=3)
    again = explore(link=w.link)
    assert again.scene == w.scene
    assert again.labels.tolist() == [0, 0, 1, 1, 0, 1]


@pytest.mark.parametrize(
    ("link", "view"),
    [
        ("https://school.example/rbf/margins/?C=3&embed=true&controls=C", "margins"),
        ("https://school.example/rbf/?C=3", "compare"),
        ("/kernels?C=3", "kernels"),
        ("C=3", "compare"),
    ],
)
def test_a_link_may_come_from_any_host_and_settings_go_on_top(link, view):
    scene = explore(link=link, K=2).scene
    assert (scene["view"], scene["C"], scene["K"]) == (view, 3, 2)


def test_a_link_without_its_points_says_so():
    w = explore(np.random.default_rng(0).normal(size=(2000, 2)))
    with pytest.warns(UserWarning, match="too many for a link"):
        link = w.link
    with pytest.raises(InputError, match="too many for a link"):
        explore(link=link)


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        ((X, Y[:5]), {}, "X has 6 rows, but y has 5"),
        ((np.ones((6, 3)), Y), {"columns": {"x": "x₉"}}, "no column “x₉”"),
        ((TABLE.astype({"wing": str}),), {}, "Two columns of numbers are needed, and only “bill”"),
        ((X[:, 0], Y), {}, 'view="interpolation"'),
        ((X[:, 0],), {"view": "interpolation"}, "A curve needs y"),
        ((X[:, 0], Y), {"view": "interpolation"}, "“y” holds text"),
        ((np.ones((6, 2, 2)),), {}, "a row for each point"),
        (([[[1], [2]]],), {}, "holds a list"),
        ((5,), {}, "a row for each point"),
        (("?gamma=3",), {}, "link="),
        (([],), {}, "X is empty"),
        (([[1, 2], [3]],), {}, "rows of X differ in length"),
        (([[1, 2], [math.nan, 3]],), {}, "“x₁” has no value in row 2"),
        (([[1, 2], [3, math.inf]],), {}, "inf in row 2"),
        (([[1, "tall"], [3, 4]],), {}, "text, such as “tall”"),
        ((X * 1j,), {}, "real numbers"),
        ((np.ones((10_001, 2)),), {}, "the limit is 10,000"),
        ((TABLE[["bill", "bill"]],), {}, "two columns called “bill”"),
        ((TABLE, "sort"), {}, "no column “sort”"),
        ((TABLE[["bill", "wing"]], TABLE["kind"].sort_index()), {}, "different orders"),
        ((X, X), {}, "y must be one column"),
        ((X, list("abcabc")), {"columns": ["x₁"]}, "columns must be a dict"),
        ((X, ["a"] * 6), {}, "two classes, and it has 1"),
        ((X, [*Y[:5], None]), {}, "“y” has no value in row 6"),
        ((None, Y), {}, "y needs X"),
        ((X, Y), {"view": "kernels", "tab": "lift"}, "“lift” would not show these points"),
        ((), {"view": "margin"}, "View must be"),
        ((), {"view": "margins", "tab": "sof"}, "no tab “sof”"),
        ((), {"gama": 2}, "gama is not a setting"),
        ((), {"gamma": -1}, "γ must be above 0"),
        ((), {"C": [1, 2]}, "C must be a number"),
        ((), {"link": "/?gama=2"}, "write “gamma”"),
        ((), {"link": "/?z=broken"}, "damaged"),
        ((), {"link": "/lessons?lesson=slack"}, "opens a lesson"),
        ((), {"link": 3}, "must be text"),
    ],
)
def test_bad_input_is_an_input_error_that_names_the_cause(arguments, settings, cause):
    with pytest.raises(InputError, match=cause):
        explore(*arguments, **settings)


KERNEL = """
import gc, json, os, random, sys, threading, warnings
import numpy as np, psutil, scipy.linalg, anywidget, numba, pandas
from threadpoolctl import threadpool_info

def state():
    process = psutil.Process()
    return repr([
        threading.active_count(), threadpool_info(), process.children(), process.net_connections(),
        dict(os.environ), np.geterr(), np.get_printoptions(), np.random.get_state(), random.getstate(),
        gc.get_freeze_count(), gc.get_threshold(), sys.getswitchinterval(), sys.getrecursionlimit(),
    ])

before = state()
from explorer.notebook import explore
w = explore(N=2500)
w._receive(w, {"board": "a", "text": json.dumps({"id": 1, "scene": w.scene, "have": []})}, [])
assert set(w.models) == {"network", "svm"}
assert state() == before
assert "streamlit" not in sys.modules
"""
WITHOUT_THE_EXTRA = """
import sys
sys.modules["anywidget"] = None
from explorer.notebook import explore
explore()
"""


def python(code):
    return subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_the_kernel_is_left_with_its_threads_and_settings_and_no_port():
    done = python(KERNEL)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_without_anywidget_the_error_says_what_to_install():
    assert "%pip install anywidget" in python(WITHOUT_THE_EXTRA).stderr
