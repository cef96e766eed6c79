import gc
from pathlib import Path

import pytest
import scipy.linalg  # noqa: F401 (loads SciPy's own BLAS, so that the limit reaches it)
from threadpoolctl import threadpool_limits

from core.backend import COMPILED

BROWSER_TESTS = Path(__file__).parent / "browser"
LONGEST = ["test_site.py", "test_install.py", "test_notebook.py", "test_layout.py", "test_files.py"]

threadpool_limits(1, user_api="blas")  # as in the app
collect_ignore = [] if COMPILED else ["core/loops"]


def pytest_itemcollected(item):
    if item.path.is_relative_to(BROWSER_TESTS):
        item.add_marker(pytest.mark.slow)


def pytest_collection_modifyitems(items):
    """The workers take whole files in this order, and end together if the long ones do not come last.

    The browser's tests follow all others, since Playwright keeps an event loop running from then on.
    """

    def turn(item):
        if not item.path.is_relative_to(BROWSER_TESTS):
            return -1
        return LONGEST.index(item.path.name) if item.path.name in LONGEST else len(LONGEST)

    items.sort(key=turn)


def pytest_collection_finish():
    gc.freeze()  # Otherwise each full collection goes through all the modules and tests, for half a second.
