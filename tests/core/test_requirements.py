from pathlib import Path

import pytest
from packaging.requirements import Requirement

LINES = (Path(__file__).parents[2] / "requirements.txt").read_text("utf-8").splitlines()
NUMBA = [Requirement(line) for line in LINES if line.startswith("numba")]


@pytest.mark.parametrize(
    ("system", "machine", "python", "allowed"),
    [
        ("linux", "x86_64", "3.14", ["0.62.1", "0.63.0"]),
        ("darwin", "arm64", "3.14", ["0.62.1", "0.63.0"]),
        ("darwin", "x86_64", "3.13", ["0.62.1"]),
        ("darwin", "x86_64", "3.14", []),
    ],
)
def test_only_an_intel_mac_is_held_to_the_last_numba_with_wheels_for_it(system, machine, python, allowed):
    computer = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    applying = [each for each in NUMBA if each.marker.evaluate(computer)]
    assert [
        version for each in applying for version in each.specifier.filter(["0.62.1", "0.63.0"])
    ] == allowed


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")])
def test_a_requirement_has_a_lower_bound_for_make_test_oldest_to_pin(line):
    assert ">=" in {each.operator for each in Requirement(line).specifier}
