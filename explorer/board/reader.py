"""What the board shows of the lessons: their list, one step, and the verdict on its task.

A place is a query such as "lesson=slack&step=3". A teacher's own file comes with each message that needs it.
"""

from itertools import pairwise
from typing import Any
from urllib.parse import parse_qsl, urlencode

from core import InputError
from explorer.board import course, gallery
from explorer.compute.cache import cached
from explorer.lessons import EXAMPLE, Lesson, library, read_lesson
from explorer.lessons.controls import unknown_controls
from explorer.lessons.document import MAX_LENGTH
from explorer.lessons.tasks import Verdict, judge
from explorer.scene import DEFAULT, Scene
from explorer.views import frame_title

JUST_OPENED = "file"  # stands for the name of a file that has yet to be read
NO_FILE = "This link leads to a lesson from a file. Open that file below."
NO_LESSON = "This link names a lesson that does not exist. Choose one below."

_read_once = cached(read_lesson)


def for_the_board(scene: Scene) -> dict[str, Any]:
    """Where `gamma_small` is left out, `parse` takes it from `gamma`, which must not follow a slider."""
    return scene.chosen() | {"gamma_small": scene.gamma_small}


def opened(place: str, file: str) -> dict[str, Any]:
    name, lesson, index = _find(place, file)
    if lesson:
        return {"scene": for_the_board(lesson.steps[index].scene), "lesson": _step(lesson, index)}
    notice = NO_FILE if name.startswith(JUST_OPENED) else NO_LESSON if name else ""
    return {"scene": None, "lesson": _list(_kept(file)), "notice": notice}


def verdict(place: str, file: str, scene: Scene) -> Verdict | None:
    _, lesson, index = _find(place, file)
    return judge(lesson.steps[index], scene) if lesson else None


def _named() -> dict[str, Lesson]:
    """Those that need no file from the browser."""
    return course.lessons() | library()


def _find(place: str, file: str) -> tuple[str, Lesson | None, int]:
    parameters = dict(parse_qsl(place))
    name, number = parameters.get("lesson", ""), parameters.get("step", "")
    if name == JUST_OPENED:
        lesson: Lesson | None = _read_once(file, "")
    else:
        lesson = _named().get(name) or (own if (own := _kept(file)) and own.name == name else None)
    wanted = int(number[:9]) if number.isdecimal() else 1
    return name, lesson, max(min(wanted, len(lesson.steps) if lesson else 1), 1) - 1


def _kept(file: str) -> Lesson | None:
    """The file that the browser has kept. Its faults were told when it was opened."""
    try:
        return _read_once(file, "") if file else None
    except InputError:
        return None


def _list(own: Lesson | None) -> dict[str, Any]:
    listed = [
        {"name": each.name, "title": each.title, "summary": each.summary, "count": len(each.steps)}
        | {"kind": "own" if each is own else "deck" if each.is_deck else "lesson"}
        | {"course": each.name in course.lessons()}
        for each in filter(None, [*_named().values(), own])
    ]
    scenes = [
        {"name": name, "view": scene.view, "summary": frame_title(scene)}
        for name, scene in course.scenes().items()
    ]
    example = EXAMPLE.read_text("utf-8")
    ideas = {"ideas": gallery.ideas(), "fresh": for_the_board(DEFAULT)}
    return ideas | {
        "place": "",
        "lessons": listed,
        "scenes": scenes,
        "maxLength": MAX_LENGTH,
        "example": example,
    }


def _step(lesson: Lesson, index: int) -> dict[str, Any]:
    step = lesson.steps[index]
    path = [each for each in library().values() if not each.is_deck]
    return {
        "place": urlencode({"lesson": lesson.name, "step": index + 1}),
        "name": lesson.name,
        "title": lesson.title,
        "deck": lesson.is_deck,
        "own": lesson.name not in _named(),
        "titles": [each.written.title for each in lesson.steps],
        "index": index,
        "step": step.written.model_dump(include={"title", "text", "question", "answer", "task", "controls"}),
        "reveal": step.reveal and for_the_board(step.reveal),
        "solution": step.solution and step.solution.model_dump(mode="json", exclude={"version"}),
        "following": next((then.name for each, then in pairwise(path) if each is lesson), None),
        "warning": unknown_controls(step, index + 1),
    }
