"""Builds the wheel: `core`, `explorer` and the app go under one name, and their imports follow.

In a clone the two packages are top-level, but an installed name must not be as common as `core`.
A module that is named in any other string must take its name from `__name__` or `__module__`.
"""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NAME = "rbf_explorer"
FOLDERS = ("core", "explorer", ".streamlit")
FILES = {"app.py": "app.py", f"distribution/{NAME}.py": "__init__.py"}
LEFT_OUT = shutil.ignore_patterns("__pycache__", "types", "*.d.ts")  # Declarations serve only the lint.
# What stands before the name of one of our packages where it is imported.
BEFORE_PACKAGE = re.compile(r"""(^ *from |\bimport_module\(f?")(?=(core|explorer)\b)""", re.MULTILINE)


class MoveUnderOneName(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("There is no editable install. In a clone, import `core` and `explorer`.")
        self.scratch = TemporaryDirectory()
        clone, package = Path(self.root), Path(self.scratch.name)
        for folder in FOLDERS:
            shutil.copytree(clone / folder, package / folder, ignore=LEFT_OUT)
        for source, target in FILES.items():
            shutil.copy(clone / source, package / target)
        for module in package.rglob("*.py"):
            module.write_text(BEFORE_PACKAGE.sub(rf"\1{NAME}.", module.read_text("utf-8")), "utf-8")
        build_data["force_include"][str(package)] = NAME

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
