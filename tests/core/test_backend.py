import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow


def python(code, **environment):
    return subprocess.check_output([sys.executable, "-c", code], env=os.environ | environment, text=True)


def test_importing_core_leaves_the_blas_threads_alone():
    threads = "print({pool['num_threads'] for pool in threadpoolctl.threadpool_info()})"
    code = f"import numpy, scipy.linalg, threadpoolctl; threadpoolctl.threadpool_limits(2); import core; {threads}"
    assert python(code) == "{2}\n"


def test_the_textbook_fits_without_numba_scipy_or_flint():
    code = (
        "import sys, core; X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [1, -1, -1, 1];"
        "core.fit_svm(X, y, core.Gaussian(1)); core.lloyd(X, 2); core.interpolate(X, y, 1);"
        "print({'numba', 'scipy', 'flint'} & set(sys.modules))"
    )
    assert python(code, RBF_TEXTBOOK="1") == "set()\n"
