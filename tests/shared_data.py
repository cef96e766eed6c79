"""Other people's data sets, read in place from a folder beside the checkout."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data"


def shared_file(name):
    path = FOLDER / name
    if not path.exists():
        pytest.skip(f"{name} is not part of the project, and is not in ../shared/data")
    return path
