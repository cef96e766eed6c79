"""Programs written for an earlier release keep working."""

import inspect
import pkgutil
from pathlib import Path

import pytest

LINES = Path(__file__).with_name("public_names.txt").read_text("utf-8").splitlines()
RELEASED = dict(line.removesuffix(")").partition("(")[::2] for line in LINES if not line.startswith("#"))


def arguments_of(function):
    """As they are written between the brackets, without their types."""
    untyped = [
        each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(untyped))[1:-1]


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_name_imports_and_takes_the_same_arguments(name):
    found = pkgutil.resolve_name(name)
    if released := RELEASED[name]:
        old, new = released.split(", "), arguments_of(found).split(", ")
        assert new[: len(old)] == old
        assert all("=" in added or added == "*" for added in new[len(old) :]), (
            "a new argument needs a default"
        )


@pytest.mark.parametrize("module", ["core", "core.clustering", "core.interpolation", "core.svm"])
def test_a_star_import_gives_every_released_name(module):
    names = {
        name.removeprefix(f"{module}:").split(".")[0] for name in RELEASED if name.startswith(f"{module}:")
    }
    assert names <= set(pkgutil.resolve_name(module).__all__)
