"""The CSVs and the script, held against the models that each tab shows."""

import csv
import io

import numpy as np
import pandas as pd
import pytest
from sklearn.svm import SVC

from core import Kernel
from explorer import views
from explorer.files import read_table
from explorer.files.results.contents import contents, of_kernel
from explorer.files.results.script import write_script
from explorer.files.results.sheets import centers_csv, points_csv
from explorer.scene import DEFAULT
from explorer.views.experiments.contests import kernel_words
from explorer.views.results import points_of, results_of

RNG = np.random.default_rng(0)
PEOPLE = np.column_stack([RNG.integers(18, 60, 80), RNG.integers(15, 150, 80) * 1000])
BOUGHT = np.where(PEOPLE @ [1, 3e-4] + RNG.normal(0, 4, 80) > 62, 1, -1)
SALARIES = {
    "points": PEOPLE[:60].tolist(),
    "labels": BOUGHT[:60].tolist(),
    "test_points": PEOPLE[60:].tolist(),
    "test_labels": BOUGHT[60:].tolist(),
    "axes": ["age", "salary"],
    "classes": ["no", "yes"],
    "standardise": True,
    "gamma": 0.5,
}
YEARS = {"view": "interpolation", "curve": [[1990, 301], [1995, 305], [2005, 302.5], [2010, 304]]}
SCENES = {
    "home": {},
    "hard margin": {"C": None},
    "mid-run": {"step": 4},
    "exact": {"exact": True, "gamma": 30},
    "iris": {"data": "iris"},
    "empty clusters": {"data": "blobs", "init": "uniform", "K": 30, "gamma": 10},
    "standardised": SALARIES,
    "partly labelled": SALARIES | {"labels": [0] * 10 + BOUGHT[10:60].tolist()},
    "far away": {"points": (PEOPLE / [20, 7e4] + 1e8).tolist(), "labels": BOUGHT.tolist()},
    "dragged": {"view": "network", "centers": [[0.1, 0.2]], "network_lam": 0.5},
    "no bias": {"view": "network", "network_bias": False},
    "ridge, no bias": {"view": "network", "network_bias": False, "network_lam": 2},
    "learned": {"view": "network", "tab": "learning", "gamma_per_center": True, "K": 4, "step": 7},
    "three": {"view": "kernels", "degree": 3, "C": 10},
    "widest": {"view": "margins"},
    "curve": YEARS,
    "smoothing": {"view": "interpolation", "tab": "smoothing"},
    "plane": {"view": "interpolation", "tab": "plane"},
}
AWKWARD = ["<b>x</b>", "$x$", "=1+1", '"); print("', "a\n''' \\ {0} @"]


def results(**patch):
    return results_of(DEFAULT.edited(patch))


def run(script):
    names = {}
    exec(script, names)
    return names


def table(data):
    return pd.read_csv(io.BytesIO(data))


@pytest.mark.parametrize("name", SCENES)
def test_the_script_gives_the_signals_of_the_models_on_show(name):
    found = results(**SCENES[name])
    names, points = run(write_script(found)), found.points
    low, high = points.xy.min(axis=0), points.xy.max(axis=0)
    fresh = np.random.default_rng(1).uniform(low, high, (500, 2))
    assert list(names["models"]) == list(found.models) != []
    for model, h in names["models"].items():
        ours = found.models[model].decision_function(points.inputs(fresh))
        theirs = h(names["scaled"](fresh[:, : points.dimension]))
        # LIBSVM keeps its kernel in float32.
        np.testing.assert_allclose(theirs, ours, atol=(2e-3 if "svm" in model else 1e-5) * np.abs(ours).max())


@pytest.mark.parametrize("tab", ["stages", "starts", "minima", "elbow"])
def test_the_script_clusters_unlabelled_points_as_the_tab_does(tab):
    found = results(view="centers", tab=tab, K=3, points=PEOPLE[:20].tolist(), standardise=True)
    assert contents(found) == [
        f"Lloyd's algorithm with K = 3, settled, objective {found.clusters.run.objective:.4g}"
    ]
    np.testing.assert_allclose(run(write_script(found))["centers"], found.clusters.run.centers, atol=1e-12)


def test_the_script_prints_its_errors_beside_those_of_the_page(capsys):
    run(write_script(results_of(DEFAULT)))
    network, svm = (int(row[1].rstrip("%").split(".")[0]) for row in views.frame(DEFAULT).tables[0].rows)
    assert capsys.readouterr().out.splitlines()[1:] == [
        f"network: {network} of 100 wrong (RBF Explorer: {network})",
        f"svm: {svm} of 100 wrong (RBF Explorer: {svm})",
    ]


def test_the_points_file_has_the_users_values_and_scikit_learns_answers():
    found = results(**SALARIES)
    rows = table(points_csv(found))
    training, test = rows[rows["set"] == "training"], rows[rows["set"] == "test"]
    np.testing.assert_array_equal(rows[["age", "salary"]], PEOPLE)
    assert list(rows["class"]) == ["yes" if label > 0 else "no" for label in BOUGHT]

    X = (PEOPLE - PEOPLE[:60].mean(axis=0)) / PEOPLE[:60].std(axis=0)
    peer = SVC(C=100, gamma=0.5, tol=1e-9).fit(X[:60], training["class"])
    assert list(rows["svm_prediction"]) == list(peer.predict(X))
    np.testing.assert_allclose(training["svm_alpha"][peer.support_], abs(peer.dual_coef_[0]), atol=0.05)
    assert test[["svm_alpha", "cluster"]].isna().all(axis=None)

    centers = table(centers_csv(found)).query("model == 'lloyd'")
    means = training.groupby("cluster")[["age", "salary"]].mean()
    np.testing.assert_allclose(centers[["age", "salary"]], means)


@pytest.mark.parametrize("name", ["standardised", "learned", "curve"])
def test_the_terms_of_the_centers_file_add_up_to_the_points_file(name):
    found = results(**SCENES[name])
    rows, terms = table(points_csv(found)), table(centers_csv(found))
    X = found.points.inputs(rows.iloc[:, :2].to_numpy())
    for model in found.models:
        own = terms[terms["model"] == model]
        bumps, bias = own[:-1], own["weight"].iloc[-1]
        places = bumps.iloc[:, -2 - X.shape[1] : -2].to_numpy()
        Phi = np.exp(-bumps["gamma"].to_numpy() * ((X[:, None] - places) ** 2).sum(axis=2))
        expected = rows.get(f"{model}_signal", rows[f"{model}_prediction"])
        np.testing.assert_allclose(Phi @ bumps["weight"].to_numpy() + bias, expected, atol=1e-8)


def test_the_points_file_opens_again_to_the_last_bit():
    xy = np.random.default_rng(2).normal(0, [1, 1000], (20, 2))
    found = results(points=xy.tolist(), labels=[1, -1] * 10, standardise=True)
    again = read_table(points_csv(found), "points.csv")
    np.testing.assert_array_equal(again[["x₁", "x₂", "class"]], np.column_stack([xy, [1, -1] * 10]))


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_stays_text_in_the_script_and_the_csv(name, capsys):
    found = results(**SALARIES | {"axes": [name, "class"], "classes": ["no", name]})
    names = run(write_script(found))
    assert names["axes"][0] == names["classes"][1] == name
    assert len(capsys.readouterr().out.splitlines()) == 5

    cell = f"'{name}" if name == "=1+1" else name
    head, *rows = csv.reader(io.StringIO(points_csv(found).decode("utf-8-sig")))
    assert head[:3] == [cell, "class", "class_"]
    assert {row[2] for row in rows} == {"no", cell}
    assert table(centers_csv(found)).columns[2] == cell


def test_a_model_that_failed_is_left_out_and_the_reason_is_given():
    found = results(view="kernels", data="xor", C=None)
    assert "linear_svm" not in found.models
    assert "gaussian_svm" in found.models
    assert (
        found.remarks[0]
        == views.frame(DEFAULT.edited({"view": "kernels", "data": "xor", "C": None})).panels[0].notes[0].text
    )


def test_weights_beyond_float64_carry_a_warning():
    found = results(view="interpolation", gamma_small=0.001)
    assert "beyond the digits of float64" in found.remarks[0]
    assert "# At γ = 0.001 the weights cancel" in write_script(found)


@pytest.mark.parametrize(("view", "tab"), [(view, tab) for view in views.VIEWS for tab in views.VIEWS[view]])
@pytest.mark.parametrize(
    "data", [{}, {"data": "blank", "curve": []}, {"points": [[0, 1]], "curve": [[0, 1]]}]
)
def test_every_tab_writes_a_row_for_each_of_its_points(view, tab, data):
    scene = DEFAULT.edited({"view": view, "tab": tab, **data})
    if (found := results_of(scene)) is None:
        assert tab in ("lift", "trick")
        return
    assert len(table(points_csv(found))) == len(points_of(scene).xy) + len(points_of(scene).test_xy)
    if contents(found):
        assert set(table(centers_csv(found))["model"]) - {"lloyd"} == set(found.models)
        assert list(run(write_script(found)).get("models", ())) == list(found.models)


def test_an_unknown_kernel_is_neither_exported_nor_named_as_another():
    class Unknown(Kernel):
        def _matrix(self, A, B):
            return A @ B.T

    with pytest.raises(NotImplementedError, match="cannot be exported"):
        of_kernel(Unknown())
    assert kernel_words(Unknown()) == "unknown"
