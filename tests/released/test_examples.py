"""Programs that follow a release's user docs keep working."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import core
from core.interpolation import leave_one_out
from core.margins import has_other_multipliers
from core.neural import fit_neural
from core.samples import sample
from explorer import views
from explorer.scene import DEFAULT

RELEASED = Path(__file__).with_name("7a28cde.txt").read_text("utf-8")
EXAMPLES = dict(re.findall(r"## (.*?)\n\n```python\n(.*?)```", RELEASED, re.DOTALL))


def run(name):
    """With the installed package's names as a clone spells them. Returns the example's variables."""
    code = EXAMPLES[name].replace("from rbf_explorer import", "from explorer.notebook import")
    exec(code.replace("from rbf_explorer.", "from "), variables := {})
    return variables


def test_the_readme_fits_both_models_to_xor():
    made = run("README.md 1")
    assert made["network"].predict(made["X"]).tolist() == made["svm"].predict(made["X"]).tolist() == made["y"]
    assert made["svm"].support.tolist() == [0, 1, 2, 3]


def test_a_table_is_read_and_a_quarter_is_held_out(tmp_path, monkeypatch):
    X, y = sample("moons", 200)
    table = pd.DataFrame(
        {"bill": X[:, 0], "flipper": X[:, 1], "species": np.where(y > 0, "Adelie", "Gentoo")}
    )
    table.to_csv(tmp_path / "penguins.csv", index=False)
    monkeypatch.chdir(tmp_path)
    made = run("docs/data.md 1")
    assert len(made["training"].points) + len(made["test"].points) == 200
    assert len(made["test"].points) == pytest.approx(50, abs=1)


def test_the_notebook_explores_labels_in_words():
    w = run("docs/notebook.md 1")["w"]
    assert list(w.labels) == ["same", "same", "different", "different"]
    assert len(w.models["network"].centers) == 4


def test_the_notebook_takes_an_assigned_scene(capsys):
    assert run("docs/notebook.md 2")["w"].models["svm"].kernel == core.Gaussian(3)
    assert "gamma=3" in capsys.readouterr().out


def test_the_tour_tells_an_orange_from_a_lemon(capsys):
    run("examples/explore.ipynb")
    assert capsys.readouterr().out.endswith("labelled lemon\norange lemon\n")


def test_scikit_learn_checks_a_downloaded_map(tmp_path):
    X, y = sample("moons", 43, noise=0.1)
    points = {"data": "file", "points": X.tolist(), "labels": y.astype(int).tolist()}
    grid = {"view": "experiments", "tab": "svm-map", "grid_widths": "0.3 3", "grid_C": "1 30"}
    scene, path = DEFAULT.edited(points | grid), tmp_path / "map.csv"
    path.write_text(views.tab_of(scene).download(views.shown(scene)), "utf-8")
    theirs = run("docs/teaching.md 1")["validation_errors"](path, X, y)
    assert theirs == pytest.approx(pd.read_csv(path).E_val, abs=1e-4)


def test_the_calls_and_fields_that_the_methods_name_are_there():
    X, y = sample("wave", 30)
    centers = (run := core.lloyd(X, 4, restarts=2)).centers
    exact = core.interpolate(X, y, 30, patience=10)
    svm = core.fit_svm(X, y, core.Gaussian(3), precise=False)
    refit = core.fit_svm(X, y, core.Gaussian(3), start=svm)
    network, learned = core.fit_network(X, y, centers, 3), core.learn_gamma(X, y, centers, 3)

    assert (exact.trusted, exact.out_of_time, exact.fragile, exact.method) == (True, False, False, "cholesky")
    assert (refit.converged, refit.advice, refit.gap < 1e-6) == (True, "", True)
    assert (network.full_rank, network.rank, network.unknowns) == (True, 5, 5)
    assert run.converged
    assert not (learned.converged and learned.stalled)
    assert not has_other_multipliers(svm, X, y)
    assert core.fit_svr(X, y, core.Gaussian(3)).converged
    assert not fit_neural(X, y, 3, max_steps=1).converged
    assert len(leave_one_out(X, y, 30).residuals) == 30
    assert core.fit_classes(X, y, lambda X, y: core.interpolate(X, y, 30)).predict(X).tolist() == y.tolist()
    with pytest.raises(core.NotSeparable):
        core.fit_svm([[0], [1], [2]], [1, -1, 1], core.Linear(), float("inf"))
