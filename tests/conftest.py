from pathlib import Path

import pytest

BROWSER_TESTS = Path(__file__).parent / "browser"


def pytest_itemcollected(item):
    if item.path.is_relative_to(BROWSER_TESTS):
        item.add_marker(pytest.mark.slow)
        # One process runs them all, with one server and one browser, while the other runs the rest.
        item.add_marker(pytest.mark.xdist_group("browser"))
