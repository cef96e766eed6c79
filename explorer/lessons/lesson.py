"""A lesson, ready to be followed: each of its links has become a Scene."""

import hashlib
from dataclasses import dataclass, replace
from difflib import get_close_matches
from urllib.parse import parse_qsl, urlsplit

from core import InputError
from explorer.files.links import from_link
from explorer.lessons.document import MAX_LENGTH, Change, Slide, WrittenStep, read_document
from explorer.lessons.drawn import place_of
from explorer.lessons.measures import MEASURES
from explorer.lessons.migrations import control_names, upgraded
from explorer.scene import DEFAULT, Scene
from explorer.views import VIEWS

MAX_LESSON_POINTS = 50_000  # in all of a lesson's scenes; a short link can unpack to many
NEED_A_LINK = ("settings", "caption", "controls", "layers", "readouts", "side_by_side", "reveal", "task")


@dataclass(frozen=True)
class Step:
    written: WrittenStep
    scene: Scene | None  # None where it has only words and formulas
    reveal: Scene | None = None  # shown once the question is answered; a task then begins here
    solution: Scene | None = None
    builds: tuple["Step", ...] = ()  # what the next presses of the clicker show, each complete in itself

    @property
    def slides(self) -> tuple["Step", ...]:
        return (self, *self.builds)


@dataclass(frozen=True)
class Lesson:
    name: str  # in links
    title: str
    summary: str
    steps: tuple[Step, ...]

    @property
    def is_deck(self) -> bool:
        """A deck sets no task. If it asks the class questions, its builds tell it from a lesson."""
        if any(step.written.task for step in self.steps):
            return False
        return any(step.builds for step in self.steps) or not any(
            step.written.question for step in self.steps
        )


def read_lesson(text: str, name: str = "") -> Lesson:
    """Raises InputError, naming the step and the field. Without a `name`, the text supplies one."""
    document = upgraded(read_document(text))
    steps, points = [], 0
    for number, written in enumerate(document.step, 1):
        step = _step(written, f"Step {number}")
        for count, build in enumerate(written.build, 1):
            step = replace(step, builds=(*step.builds, _build(build, step, label(number, count))))
        points += sum(map(_size, [*{slide.scene for slide in step.slides}, step.reveal, step.solution]))
        if points > MAX_LESSON_POINTS:
            raise InputError(f"Step {number}, link: a lesson can hold {MAX_LESSON_POINTS:,} points in all.")
        steps.append(step)
    name = name or f"file-{hashlib.blake2b(text.encode(errors='replace'), digest_size=4).hexdigest()}"
    return Lesson(name, document.title, document.summary, tuple(steps))


def label(number: int, build: int = 0) -> str:
    """How messages name a place."""
    return f"Step {number}" + (f", build {build}" if build else "")


def _build(build: Slide, step: Step, place: str) -> Step:
    """The step so far, with the build's changes. One with a link of its own keeps only the title."""
    last = step.slides[-1]
    changes = {name: getattr(build, name) for name in build.model_fields_set}
    if build.formulas:
        earlier = {
            each.title: each for slide in step.slides for each in slide.written.formulas or () if each.tex
        }
        changes["formulas"] = tuple(
            each if each.tex else earlier.get(each.title, each) for each in build.formulas
        )
    kept = last.written if build.link is None else WrittenStep(title=last.written.title)
    written = kept.model_copy(update={"link": None, "settings": {}, "build": (), **changes})
    return _step(written, place, last.scene)


def _step(written: WrittenStep, place: str, scene: Scene | None = None) -> Step:
    def read(field: str, change: Change, scene: Scene = DEFAULT) -> Scene:
        try:
            return linked(change) if isinstance(change, str) else _changed(scene, change)
        except InputError as error:
            raise InputError(f"{place}, {field}: {error}") from None

    if written.link is not None:
        scene = read("link", written.link)
    if scene is None:
        if given := [name for name in NEED_A_LINK if getattr(written, name)]:
            raise InputError(f"{place}, link: is missing, and {given[0]} needs a picture.")
        if named := [each.title for each in written.formulas or () if not each.tex]:
            raise InputError(f"{place}, formulas: “{named[0]}” needs its tex, as there is no picture.")
        return Step(written, None)
    scene = read("settings", written.settings, scene)
    reveal = None if written.reveal is None else read("reveal", written.reveal, scene)
    solution = None if written.solution is None else read("solution", written.solution, reveal or scene)
    for count, requirement in enumerate(written.require, 1):
        places = MEASURES[requirement.measure].places
        if places and place_of(reveal or scene) not in places:
            raise InputError(
                f"{place}, require {count}, measure: this picture has no {requirement.measure}. "
                f"These have: {', '.join(places)}."
            )
    if written.controls:
        names = control_names(written.controls, [each for each in (scene, reveal, solution) if each])
        written = written.model_copy(update={"controls": names})
    return Step(written, scene, reveal, solution)


def linked(link: str) -> Scene:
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
    view = page if page in VIEWS else "compare"
    scene, problem = from_link(parameters, view, name_unknown=False, room=MAX_LENGTH)
    if problem:
        raise InputError(problem)
    return _changed(scene, {})


def _changed(scene: Scene, settings: dict[str, object]) -> Scene:
    scene = scene.edited(settings)
    if scene.tab and scene.tab not in VIEWS[scene.view]:
        raise InputError(f"tab must be one of {', '.join(VIEWS[scene.view])}.")
    return scene


def _size(scene: Scene | None) -> int:
    return len(scene.sample.points or ()) + len(scene.sample.test_points) + _size(scene.pin) if scene else 0
