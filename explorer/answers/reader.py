"""What the board shows of the lessons: their list, one step, and the verdict on its task.

A place is a query such as "lesson=slack&step=3", or "…&step=3&build=1". A teacher's own lesson comes with
each message that needs it: as a file, or packed into the place's `z`.
"""

import hashlib
import json
from dataclasses import dataclass
from itertools import pairwise
from typing import Any
from urllib.parse import parse_qsl, urlencode

from core import InputError
from explorer.answers import course, gallery, latex
from explorer.answers.answer_types import (
    STEP_FIELDS,
    Gallery,
    LessonAnswer,
    LessonCard,
    LessonPage,
    SlidePlace,
)
from explorer.compute.cache import cached
from explorer.lessons import EXAMPLE, Lesson, Step, library, read_lesson
from explorer.lessons.controls import unknown_controls
from explorer.lessons.document import MAX_LENGTH
from explorer.lessons.dollars import plain
from explorer.lessons.former import MOVED, REWORDED
from explorer.lessons.lesson import label
from explorer.lessons.packing import packed, unpacked
from explorer.lessons.tasks import Verdict, judge
from explorer.scene import DEFAULT, Scene
from explorer.views import frame_title

JUST_OPENED = "file"  # stands for the name of a file that has yet to be read
NO_FILE = "This link names a lesson from a file, and does not carry it. Open that file below."
NO_LESSON = "This link names a lesson that does not exist. Choose one below."

_read_once = cached(read_lesson)


@dataclass(frozen=True)
class Place:
    lesson: Lesson
    index: int
    build: int  # 0 for the step itself
    file: str  # the lesson's text, if it is a teacher's own

    @property
    def slide(self) -> Step:
        return self.lesson.steps[self.index].slides[self.build]


def opened(query: str = "", file: str = "") -> LessonAnswer:
    parameters = dict(parse_qsl(query))
    name = parameters.get("lesson", "")
    if name == JUST_OPENED:
        latex.check(_read_once(file, ""))
    try:
        if found := find(parameters, file):
            return _slide(found)
        notice = NO_FILE if name.startswith(JUST_OPENED) else NO_LESSON if name else ""
    except InputError as error:  # in a lesson that the link carries
        notice = str(error)
    return {"scene": None, "lesson": _list(_kept(file)), "notice": notice}


def verdict(place: str, file: str, scene: Scene) -> Verdict | None:
    found = find(dict(parse_qsl(place)), file)
    return judge(found.slide, scene) if found else None


def carried(text: str) -> str:
    """What follows a place in a link, to bring the lesson along. Empty if it is too long for that."""
    letters = packed(text)
    return letters and f"&z={letters}"


def slides_of(lesson: Lesson) -> list[SlidePlace]:
    return [
        {"place": _query(lesson, index, build), "index": index, "build": build, "title": each.written.title}
        for index, step in enumerate(lesson.steps)
        for build, each in enumerate(step.slides)
    ]


def digest_of(step: Step) -> str:
    """Browsers keep progress under this, so a change in how it is made loses every student's."""
    words = step.written
    answers = [(each.text, each.right) for each in words.answer]
    scenes = [scene and scene.shortest() for scene in (step.scene, step.reveal)]
    content = json.dumps(
        [words.title, words.text, words.question, answers, words.task, scenes], sort_keys=True
    )
    return hashlib.blake2b(content.encode(), digest_size=8).hexdigest()


def digests_of(lesson: Lesson) -> list[str]:
    return [REWORDED.get((lesson.name, n), digest_of(step)) for n, step in enumerate(lesson.steps, 1)]


def _named() -> dict[str, Lesson]:
    """Those that need no file from the browser."""
    return course.lessons() | library()


def find(parameters: dict[str, str], file: str) -> Place | None:
    name = parameters.get("lesson", "")
    if name in MOVED and name not in _named():
        name, number = MOVED[name][_within(parameters.get("step", ""), 1, len(MOVED[name])) - 1]
        parameters = parameters | {"step": str(number)}
    if name in _named():
        lesson, file = _named()[name], ""
    elif name == JUST_OPENED or ((kept := _kept(file)) and kept.name == name):
        lesson = _read_once(file, "")
    elif name.startswith(JUST_OPENED) and "z" in parameters:
        lesson = _read_once(file := unpacked(parameters["z"]), "")
    else:
        return None
    index = _within(parameters.get("step", ""), 1, len(lesson.steps)) - 1
    return Place(
        lesson, index, _within(parameters.get("build", ""), 0, len(lesson.steps[index].builds)), file
    )


def _within(number: str, low: int, high: int) -> int:
    return max(min(int(number[:9]), high), low) if number.isdecimal() else low


def _kept(file: str) -> Lesson | None:
    """The file that the browser has kept. Its faults were told when it was opened."""
    try:
        return _read_once(file, "") if file else None
    except InputError:
        return None


def _list(from_file: Lesson | None) -> Gallery:
    lessons: list[LessonCard] = [
        {
            "name": each.name,
            "title": plain(each.title),
            "summary": each.summary,
            "count": len(each.steps),
            "kind": "own" if each is from_file else "deck" if each.is_deck else "lesson",
            "course": each.name in course.lessons(),
            "digests": digests_of(each),
        }
        for each in filter(None, [*_named().values(), from_file])
    ]
    return {
        "place": "",
        "ideas": gallery.ideas(),
        "fresh": DEFAULT.patchable(),
        "lessons": lessons,
        "scenes": [
            {"query": query, "view": scene.view, "summary": frame_title(scene)}
            for query, scene in course.pictures().items()
        ],
        "maxLength": MAX_LENGTH,
        "example": EXAMPLE.read_text("utf-8"),
    }


def _solution(step: Step) -> dict[str, Any] | None:
    """Without the version, which would make it a new Scene to start again from."""
    if not step.solution:
        return None
    return {name: value for name, value in step.solution.flat().items() if name != "version"}


def _slide(place: Place) -> LessonAnswer:
    lesson, index, slide = place.lesson, place.index, place.slide
    path = [each for each in library().values() if not each.is_deck]
    digests = digests_of(lesson)
    math, typeset, fault = latex.of_slide(lesson, slide, label(index + 1, place.build))
    shown: LessonPage = {
        "place": _query(lesson, index, place.build),
        "carried": place.file and carried(place.file),
        "name": lesson.name,
        "title": lesson.title,
        "deck": lesson.is_deck,
        "own": lesson.name not in _named(),
        "course": lesson.name in course.lessons(),
        "digests": digests,
        "digest": digest_of(slide) if place.build else digests[index],
        "slides": slides_of(lesson),
        "index": index,
        "at": sum(len(step.slides) for step in lesson.steps[:index]) + place.build,
        "step": slide.written.model_dump(include=STEP_FIELDS),
        "math": math,
        "reveal": slide.reveal.patchable() if slide.reveal else None,
        "solution": _solution(slide),
        "following": next((then.name for each, then in pairwise(path) if each is lesson), None),
        "warning": fault or unknown_controls(slide, index + 1, place.build),
    }
    scene = slide.scene.patchable() if slide.scene else None
    return {"scene": scene, "lesson": shown, "typeset": typeset}


def _query(lesson: Lesson, index: int, build: int) -> str:
    return urlencode({"lesson": lesson.name, "step": index + 1} | ({"build": build} if build else {}))
