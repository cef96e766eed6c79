"""The lessons, scenes and tables given on the command line: checked, and named for their links."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from core import InputError
from explorer.answers import latex
from explorer.answers.course import table_query
from explorer.answers.reader import JUST_OPENED
from explorer.files.columns.upload import Upload
from explorer.files.links import LEFT_OUT
from explorer.files.scenes import is_scene, read_scene, write_scene
from explorer.files.tables import apart
from explorer.files.tables.limits import check_bytes
from explorer.lessons import library, read_lesson
from explorer.scene import Scene
from explorer.scene.fields import MAX_POINTS_ON_SITE
from explorer.scene.kept import unpack
from explorer.site import tables

# As words of a file's name, these make one table of two files: digits.train and digits.test.
TRAINING = {"train", "training", "tr"}
VALIDATION = {"val", "valid", "validation"}
PARTS = TRAINING | VALIDATION | {"test", "testing", "te"}

_STEP = re.compile(rb"^\s*\[\[\s*step", re.MULTILINE)  # tells a lesson that was saved as .txt from a table


@dataclass(frozen=True)
class Published:
    name: str  # of the file in the site's `explorer.answers.course`
    content: bytes
    link: str  # from the site's root
    notes: Sequence[str] = ()  # for the teacher, while she can still stop it


def read_files(paths: Sequence[Path]) -> list[Published]:
    """Prints what each table makes public. Raises InputError, naming the file."""
    contents = {}
    for path in paths:
        with _naming(path):
            check_bytes(path.stat().st_size)
            contents[path] = path.read_bytes()
    table_paths = [path for path in contents if _is_table(path, contents[path])]
    held_out = {path: [other for other in table_paths if _holds_out(path, other)] for path in table_paths}

    found: dict[str, tuple[Path, Published]] = {}
    for path in (path for path in contents if path not in chain(*held_out.values())):
        with _naming(path):
            if path in table_paths:
                file = _table(path, held_out[path], contents)
            else:
                file = (_scene if is_scene(contents[path], path.name) else _lesson)(path, contents[path])
            other, same = found.setdefault(file.name, (path, file))
            if same != file:
                raise InputError(f"{other} already has the link {same.link}. Rename one of them.")
    for path, file in found.values():
        if file.notes:
            names = " with ".join(map(str, [path, *held_out.get(path, ())]))
            print(f"{names}, at {file.link}", *file.notes, sep="\n  ", flush=True)
    return [file for _, file in found.values()]


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _is_table(path: Path, data: bytes) -> bool:
    return not (path.suffix.lower() == ".toml" or _STEP.search(data) or is_scene(data, path.name))


def _scene(path: Path, data: bytes) -> Published:
    name = _short_name(_words(path.stem))
    _check_size(scene := read_scene(data))
    link = _link(scene, f"scene={name}")
    return Published(f"{name}.json", write_scene(scene).encode(), link, _public([scene]))


def _lesson(path: Path, data: bytes) -> Published:
    if (name := _short_name(_words(path.stem))) in (*library(), JUST_OPENED):
        raise InputError(f"The name “{name}” is taken by RBF Explorer's own lessons. Rename the file.")
    latex.check(lesson := read_lesson(data.decode(errors="replace"), name))
    scenes = []
    for number, step in enumerate(lesson.steps, 1):
        for each in (*(slide.scene for slide in step.slides), step.reveal, step.solution):
            _check_size(each, f"Step {number}: ")
            scenes.append(each)
    return Published(f"{name}.toml", data, f"lessons/?lesson={name}", _public(scenes))


def _table(path: Path, held_out: list[Path], contents: dict[Path, bytes]) -> Published:
    if len(held_out) > 1:
        raise InputError(f"It can have one held-out set. Name either {held_out[0]} or {held_out[1]}.")
    name = _short_name((_parted(path)[0] if held_out else []) or _words(path.stem))
    if name == LEFT_OUT:
        raise InputError(f"The name “{name}” has another meaning in a link. Rename the file.")
    # A file's name need not be valid text.
    source = Upload(contents[path], os.fsencode(path.name).decode(errors="replace"), anonymous=True)
    second = Upload(contents[held_out[0]], held_out[0].name) if held_out else None
    validates = any(_parted(each)[1] & VALIDATION for each in held_out)
    table, notes = apart.read(tables.read, source, second, validates)
    link = _link(table.likeliest(), table_query(name, table))
    return Published(f"{name}.table", table.model_dump_json().encode(), link, notes)


def _holds_out(training: Path, other: Path) -> bool:
    (name, parts), (other_name, other_parts) = _parted(training), _parted(other)
    is_pair = parts and other_parts and parts <= TRAINING and not other_parts & TRAINING
    return bool(is_pair) and name == other_name


def _parted(path: Path) -> tuple[list[str], set[str]]:
    """Both zip_test.csv and zip.test give ["zip"] and {"test"}."""
    return [word for word in _words(path.stem) if word not in PARTS], PARTS.intersection(_words(path.name))


def _words(name: str) -> list[str]:
    """ "Übung 3" gives "ubung" and "3"."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return re.findall("[a-z0-9]+", letters.lower())


def _short_name(words: list[str]) -> str:
    if not words:
        raise InputError("Its name goes into a link, so it needs some Latin letters or digits.")
    return "-".join(words)


def _link(scene: Scene, query: str) -> str:
    return f"?{query}" if scene.view == "compare" else f"{scene.view}/?{query}"


def _public(scenes: Sequence[Scene | None]) -> list[str]:
    """A Scene keeps the whole table that was last opened, even while it shows other points."""
    pins = [scene.pin for scene in scenes if scene]
    texts = dict.fromkeys(scene.file.table for scene in (*scenes, *pins) if scene)
    return [tables.public_columns(unpack(text)) for text in texts if text]


def _check_size(scene: Scene | None, place: str = "") -> None:
    if scene:
        lists = scene.sample.points or (), scene.sample.test_points
        N = max(scene.data.N or 0, scene.experiments.subset or 0, *map(len, lists))
        if N > MAX_POINTS_ON_SITE:
            raise InputError(f"{place}The site takes at most {MAX_POINTS_ON_SITE:,} points, not {N:,}.")
        _check_size(scene.pin, place)
