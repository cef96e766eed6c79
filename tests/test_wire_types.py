"""The JavaScript is checked against Python's types."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness import wire_types

ROOT = Path(__file__).parents[1]
TYPESCRIPT = re.search(r"typescript@[\d.]+", (ROOT / "Makefile").read_text("utf-8"))[0]

pytestmark = pytest.mark.slow


def run(folder, *command):
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def tsc(folder):
    return run(folder, "npx", "--yes", "--package", TYPESCRIPT, "tsc")


def test_renaming_a_field_of_the_frame_fails_the_lint_until_the_javascript_follows(tmp_path):
    for folder in "core", "explorer", "harness":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    generate = [sys.executable, "-m", "harness.wire_types"]
    assert run(tmp_path, *generate, "--check").returncode == 0

    frame = tmp_path / "explorer" / "frame" / "__init__.py"
    frame.write_text(frame.read_text("utf-8").replace("    caption: str", "    subtitle: str"), "utf-8")
    assert "wire.d.ts is stale" in run(tmp_path, *generate, "--check").stderr

    run(tmp_path, *generate)
    checked = tsc(tmp_path)
    assert checked.returncode != 0
    assert re.search(r"board/heading\.js.*Property 'caption' does not exist", checked.stdout)


def test_no_declared_type_merges_with_one_of_the_browser(tmp_path):
    """TypeScript joins two global interfaces of one name without a word."""
    declared = "".join(file.read_text("utf-8") for file in wire_types.FILE.parent.glob("*.d.ts"))
    names = re.findall(r"^interface (\w+)", declared, re.MULTILINE)
    assert len(names) == len(set(names))
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    (tmp_path / "explorer").mkdir()
    (tmp_path / "explorer" / "names.ts").write_text(f"type All = [{', '.join(names)}];")
    assert re.findall(r"Cannot find name '(\w+)'", tsc(tmp_path).stdout) == names
