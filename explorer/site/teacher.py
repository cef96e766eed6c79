"""The lesson and scene files given on the command line: checked, and named for their links."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from core import InputError
from explorer.answers import latex
from explorer.answers.reader import JUST_OPENED
from explorer.files.scenes import read_scene, write_scene
from explorer.files.tables.limits import check_bytes
from explorer.lessons import library, read_lesson
from explorer.scene import Scene
from explorer.scene.fields import MAX_POINTS_ON_SITE


@dataclass(frozen=True)
class Published:
    name: str  # of the file in the site's `explorer.answers.course`
    content: bytes
    link: str  # from the site's root


def read_files(paths: Sequence[Path]) -> list[Published]:
    """Raises InputError, naming the file."""
    found: dict[str, Published] = {}
    for path in paths:
        try:
            file = _read(path)
            if found.setdefault(file.name, file) != file:
                raise InputError(f"Another file already has the link {file.link}. Rename one of them.")
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}.") from None
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
    return list(found.values())


def _read(path: Path) -> Published:
    check_bytes(path.stat().st_size)
    data, name, kind = path.read_bytes(), _short_name(path), path.suffix.lower()
    if kind == ".json":
        _check_size(scene := read_scene(data))
        page = "" if scene.view == "compare" else f"{scene.view}/"
        return Published(f"{name}.json", write_scene(scene).encode(), f"{page}?scene={name}")
    if kind not in (".toml", ".txt"):
        raise InputError("This is neither a lesson (.toml) nor a scene (.json).")
    if name in (*library(), JUST_OPENED):
        raise InputError(f"The name “{name}” is taken by RBF Explorer's own lessons. Rename the file.")
    latex.check(lesson := read_lesson(data.decode(errors="replace"), name))
    for number, step in enumerate(lesson.steps, 1):
        for each in (*(slide.scene for slide in step.slides), step.reveal, step.solution):
            _check_size(each, f"Step {number}: ")
    return Published(f"{name}.toml", data, f"lessons/?lesson={name}")


def _short_name(path: Path) -> str:
    """ "Übung 3.toml" gives "ubung-3"."""
    letters = unicodedata.normalize("NFKD", path.stem).encode("ascii", "ignore").decode()
    if not (name := "-".join(re.findall("[a-z0-9]+", letters.lower()))):
        raise InputError("Its name goes into a link, so it needs some Latin letters or digits.")
    return name


def _check_size(scene: Scene | None, place: str = "") -> None:
    if scene:
        lists = scene.sample.points or (), scene.sample.test_points, scene.curve.points or ()
        N = max(scene.data.N or 0, scene.experiments.subset or 0, *map(len, lists))
        if N > MAX_POINTS_ON_SITE:
            raise InputError(f"{place}The site takes at most {MAX_POINTS_ON_SITE:,} points, not {N:,}.")
        _check_size(scene.pin, place)
