"""A lesson, ready to be followed: each of its links has become a Scene."""

import hashlib
import math
from dataclasses import dataclass
from difflib import get_close_matches
from urllib.parse import parse_qsl, urlsplit

from core import InputError
from explorer.files.links import from_link
from explorer.lessons.document import Change, WrittenStep, read_document
from explorer.lessons.drawn import place_of
from explorer.lessons.measures import MEASURES
from explorer.scene import DEFAULT, Scene
from explorer.views import VIEWS

MAX_LESSON_POINTS = 50_000  # in all of a lesson's scenes; a short link can unpack to many


@dataclass(frozen=True)
class Step:
    written: WrittenStep
    scene: Scene
    reveal: Scene | None  # shown once the question is answered; a task then begins here
    solution: Scene | None


@dataclass(frozen=True)
class Lesson:
    name: str  # in links
    title: str
    summary: str
    steps: tuple[Step, ...]

    @property
    def is_deck(self) -> bool:
        return not any(step.written.question or step.written.task for step in self.steps)


def read_lesson(text: str, name: str = "") -> Lesson:
    """Raises InputError, naming the step and the field. Without a `name`, the text supplies one."""
    document = read_document(text)
    steps, points = [], 0
    for number, written in enumerate(document.step, 1):
        step = _step(written, number)
        points += sum(_size(scene) for scene in (step.scene, step.reveal, step.solution))
        if points > MAX_LESSON_POINTS:
            raise InputError(f"Step {number}, link: a lesson can hold {MAX_LESSON_POINTS:,} points in all.")
        steps.append(step)
    name = name or f"file-{hashlib.blake2b(text.encode(errors='replace'), digest_size=4).hexdigest()}"
    return Lesson(name, document.title, document.summary, tuple(steps))


def _step(written: WrittenStep, number: int) -> Step:
    def read(field: str, change: Change, scene: Scene = DEFAULT) -> Scene:
        try:
            return _linked(change) if isinstance(change, str) else _changed(scene, change)
        except InputError as error:
            raise InputError(f"Step {number}, {field}: {error}") from None

    scene = read("settings", written.settings, read("link", written.link))
    reveal = None if written.reveal is None else read("reveal", written.reveal, scene)
    solution = None if written.solution is None else read("solution", written.solution, reveal or scene)
    for count, requirement in enumerate(written.require, 1):
        places = MEASURES[requirement.measure].places
        if places and place_of(reveal or scene) not in places:
            raise InputError(
                f"Step {number}, require {count}, measure: this picture has no {requirement.measure}. "
                f"These have: {', '.join(places)}."
            )
    return Step(written, scene, reveal, solution)


def _linked(link: str) -> Scene:
    """The Scene of a link copied from any server, under any base path. The link is never visited."""
    try:
        address = urlsplit(link.strip())
    except ValueError:
        raise InputError("this is not a link.") from None
    page = address.path.rstrip("/").rpartition("/")[2].lower()
    # Compare has no path of its own, so in a whole address any other ending is the server's base path.
    misspelt = page not in VIEWS and (not address.netloc or get_close_matches(page, VIEWS, cutoff=0.8))
    if page == "lessons" or (page and misspelt):
        raise InputError(f"it must lead to one of the views: {', '.join(VIEWS)}.")
    # Files of version 1 open whatever else their links hold.
    parameters = dict(parse_qsl(address.query))
    scene, problem = from_link(parameters, page if page in VIEWS else "compare", name_unknown=False)
    if problem:
        raise InputError(problem)
    return _changed(scene, {})


def _changed(scene: Scene, settings: dict[str, object]) -> Scene:
    # TOML has no null, so the hard margin is written C = inf.
    scene = scene.edited(settings | {"C": None} if settings.get("C") == math.inf else settings)
    if scene.tab and scene.tab not in VIEWS[scene.view]:
        raise InputError(f"tab must be one of {', '.join(VIEWS[scene.view])}.")
    return scene


def _size(scene: Scene | None) -> int:
    return len(scene.points or ()) + len(scene.test_points) + _size(scene.pin) if scene else 0
