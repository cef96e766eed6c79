"""The package, built by way of its sdist, and installed away from the clone."""

import ast
import os
import re

import nbclient
import nbformat
import pytest

from harness.driver import ROOT, Server
from harness.wheel import python

EXAMPLES = {
    f"{page.name}-{number}": code
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
    for number, code in enumerate(
        re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S), 1
    )
}
PENGUINS = "species,bill,flipper\n" + "".join(
    f"Adelie,{38 + n / 10},{185 + n}\nGentoo,{47 - n / 10},{212 + n}\n" for n in range(12)
)


@pytest.fixture
def elsewhere(installed, tmp_path, monkeypatch):
    """Work in a user's folder, which has a `core` and an `explorer` of its own."""
    for name in ("core", "explorer"):
        (tmp_path / f"{name}.py").write_text(f"raise ImportError('Write rbf_explorer.{name}.')")
    (tmp_path / "penguins.csv").write_text(PENGUINS)
    monkeypatch.setenv("PYTHONPATH", os.fspath(installed))
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_wheel_adds_one_name(installed):
    assert {path.name for path in installed.iterdir() if path.suffix != ".dist-info"} == {
        "bin",
        "rbf_explorer",
    }


def test_the_wheel_holds_every_file_of_the_two_packages_but_the_declarations_of_types(installed):
    def files(root):
        paths = [*root.glob("core/**/*.*"), *root.glob("explorer/**/*.*")]
        return {path.relative_to(root) for path in paths if "__pycache__" not in path.parts}

    assert files(installed / "rbf_explorer") == {path for path in files(ROOT) if path.suffix != ".ts"}


def test_no_installed_module_names_another_as_a_clone_would(installed):
    """Streamlit puts the app's folder on the path, so such a name would quietly load a second copy."""
    in_a_string = re.compile(r"(^|import |from |-m )(core|explorer)\.(?!js)")
    for module in installed.glob("rbf_explorer/**/*.py"):
        for node in ast.walk(ast.parse(module.read_text("utf-8"))):
            match node:
                case ast.ImportFrom(module=name, level=0) | ast.Import(names=[ast.alias(name=name)]):
                    assert name.split(".")[0] not in ("core", "explorer"), f"{module}:{node.lineno}"
                case ast.Constant(value=str(text)):
                    assert not in_a_string.search(text), f"{module}:{node.lineno}"


@pytest.mark.usefixtures("elsewhere")
@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_of_the_docs_runs_from_another_folder(example):
    python("-c", EXAMPLES[example])


@pytest.mark.usefixtures("elsewhere")
def test_both_models_of_the_readme_get_xor_right():
    assert python("-c", EXAMPLES["README.md-1"]).splitlines()[0] == "[ 1 -1 -1  1] [ 1 -1 -1  1]"


def test_the_example_notebook_runs(elsewhere, monkeypatch):
    for name in ("JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, os.fspath(elsewhere / name))
    notebook = nbclient.execute(nbformat.read(ROOT / "examples" / "explore.ipynb", 4))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert sum("application/vnd.jupyter.widget-view+json" in each.get("data", ()) for each in outputs) == 2
    assert "".join(each.get("text", "") for each in outputs).endswith("labelled lemon\norange lemon\n")


def test_the_installed_command_serves_the_app_on_loopback_under_a_base_path(installed, elsewhere, new_board):
    command = [installed / "bin" / "rbf-explorer"]
    with Server("--server.baseUrlPath", "course/rbf", command=command, cwd=elsewhere) as app:
        board = new_board(f"{app.url}/course/rbf").open()
        assert board.click((0.5, 0.9)).count("points") == 101
        assert board.warnings() == []
        assert board.open("/?N=2500").count("support-vectors") > 0, (
            "a worker process fits an SVM of this size"
        )
        assert board.warnings() == []
        assert f"URL: {app.url}/course/rbf" in app.log()
        assert not re.search("Network URL|usage statistics|Traceback", app.log()), app.log()
    assert list(installed.glob("rbf_explorer/core/**/__pycache__/*.nbi")), "it ran the installed copy"
