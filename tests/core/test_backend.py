import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import core

pytestmark = pytest.mark.slow

FITS = """
import sys, core
X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [1, -1, -1, 1]
core.fit_svm(X, y, core.Gaussian(1))
core.fit_network(X, y, core.lloyd(X, 2).centers, 1)
core.interpolate(X, y, 1)
"""
EVERY_MODULE = """
import importlib, pkgutil
for found in pkgutil.walk_packages(core.__path__, "core."):
    if not found.name.startswith(("core.loops.", "core.interpolation.flat")):  # These run only with numba.
        importlib.import_module(found.name)
"""
HARD_FITS = """
for gamma in 1e-5, 1e-12:
    core.interpolate(X, y, gamma).on_grid([0, 1], [0, 1])
    core.interpolation.leave_one_out(X, y, gamma)
try:
    core.fit_svm(X, y, core.Linear(), float("inf"))
except core.NotSeparable:
    pass
"""
LOADED = "print(*sorted({'numba', 'scipy', 'flint'} & set(sys.modules)))"


def python(code, **environment):
    return subprocess.check_output([sys.executable, "-c", code], env=os.environ | environment, text=True)


def test_importing_and_using_core_leaves_the_blas_threads_alone():
    before = "import numpy, scipy.linalg, threadpoolctl; threadpoolctl.threadpool_limits(2)"
    after = "print({pool['num_threads'] for pool in threadpoolctl.threadpool_info()})"
    assert python(before + FITS + after) == "{2}\n"


def test_importing_core_sets_no_thread_count_for_libraries_loaded_later():
    code = "import os; old = dict(os.environ); import core; print(os.environ.items() - old.items())"
    assert python(code) == "set()\n"


def test_the_compiled_loops_are_the_default():
    assert python(FITS + LOADED, RBF_TEXTBOOK="").split() == ["numba", "scipy"]


def test_the_textbook_fits_without_numba_scipy_or_flint():
    assert python(FITS + LOADED, RBF_TEXTBOOK="1").split() == []


def test_no_module_or_tier_of_the_textbook_imports_numba_or_scipy():
    assert python(FITS + EVERY_MODULE + HARD_FITS + LOADED, RBF_TEXTBOOK="1").split() == ["flint"]


def test_the_textbook_takes_over_where_numba_is_not_installed():
    uninstall = "import sys; sys.modules['numba'] = sys.modules['scipy'] = None"
    assert python(uninstall + FITS + "print(core.backend.COMPILED)", RBF_TEXTBOOK="") == "False\n"


def test_while_another_process_compiles_a_step_runs_plain_until_its_twin_is_on_disk(tmp_path):
    check = "import core; x = core.checks.numbers([1, 2], 'x')\n"
    check += "print(x.sum(), len(core.loops.sums.in_range.signatures))"
    waiting = "from core import backend; backend.compiling_elsewhere = True\n"
    environment = {"RBF_TEXTBOOK": "", "NUMBA_CACHE_DIR": str(tmp_path)}
    assert python(waiting + check + FITS, **environment) == "3.0 0\n"
    assert not list(tmp_path.rglob("*.nbc"))
    assert python(check, **environment) == "3.0 1\n"
    assert python(waiting + check, **environment) == "3.0 1\n"


def test_the_textbook_takes_over_with_a_warning_where_numba_will_not_import(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('Numba needs NumPy 2.5 or less')")
    code = "import sys; sys.stderr = sys.stdout" + FITS + "print(core.backend.COMPILED)"
    said = python(code, RBF_TEXTBOOK="", PYTHONPATH=str(tmp_path))
    assert "numba does not import: Numba needs NumPy 2.5 or less" in said
    assert said.endswith("False\n")


@pytest.mark.parametrize(("files", "kept"), [("*.nbi", 0), ("*.nbc", 100)])
def test_a_damaged_file_in_numbas_cache_is_compiled_again(tmp_path, files, kept):
    check = "import core; x = core.checks.numbers([1, 2], 'x')\n"
    check += "print(x.sum(), len(core.loops.sums.in_range.stats.cache_hits))"
    environment = {"RBF_TEXTBOOK": "", "NUMBA_CACHE_DIR": str(tmp_path)}
    assert python(check, **environment) == "3.0 0\n"
    for path in tmp_path.rglob(files):
        path.write_bytes(path.read_bytes()[:kept])
    assert python(check, **environment) == "3.0 0\n"
    assert python(check, **environment) == "3.0 1\n"


@pytest.mark.parametrize("shared", ["constants.py", "loops/arithmetic.py"])
def test_an_update_of_what_loops_share_compiles_them_again(tmp_path, shared):
    shutil.copytree(Path(core.__file__).parent, tmp_path / "core", ignore=lambda *_: ["__pycache__"])
    check = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import core; core.checks.numbers([1], 'x')\n"
    check += "print(len(core.loops.sums.in_range.stats.cache_hits))"
    environment = {"RBF_TEXTBOOK": "", "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    assert [python(check, **environment) for _ in range(2)] == ["0\n", "1\n"]
    with (tmp_path / "core" / shared).open("a") as source:
        source.write("# updated\n")
    assert python(check, **environment) == "0\n"
