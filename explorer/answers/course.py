"""A teacher's lessons and scenes, each under a short name: the files in the folder that RBF_COURSE names."""

import functools
import os
from pathlib import Path

from explorer.files.scenes import read_scene
from explorer.lessons import Lesson, read_lesson
from explorer.scene import Scene

FOLDER_VARIABLE = "RBF_COURSE"


def _files(pattern: str) -> list[Path]:
    folder = os.environ.get(FOLDER_VARIABLE)
    return sorted(Path(folder).glob(pattern)) if folder else []


@functools.cache
def lessons() -> dict[str, Lesson]:
    return {path.stem: read_lesson(path.read_text("utf-8"), path.stem) for path in _files("*.toml")}


@functools.cache
def scenes() -> dict[str, Scene]:
    return {path.stem: read_scene(path.read_bytes()) for path in _files("*.json")}
