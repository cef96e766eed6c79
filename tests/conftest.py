from pathlib import Path

import pytest
import scipy.linalg  # noqa: F401 (loads SciPy's own BLAS, so that the limit reaches it)
from threadpoolctl import threadpool_limits

from core.backend import COMPILED

BROWSER_TESTS = Path(__file__).parent / "browser"

threadpool_limits(1, user_api="blas")  # as in the app
collect_ignore = [] if COMPILED else ["core/loops"]


def pytest_itemcollected(item):
    if item.path.is_relative_to(BROWSER_TESTS):
        item.add_marker(pytest.mark.slow)
        # One process runs them all, with one server and one browser, while the other runs the rest.
        item.add_marker(pytest.mark.xdist_group("browser"))
