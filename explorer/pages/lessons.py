"""Lessons and decks: their list, or one step beside the board."""

from itertools import pairwise
from urllib.parse import parse_qsl, urlencode

import streamlit as st

from core import InputError
from explorer.compute.cache import cached
from explorer.lessons import Lesson, library, read_lesson
from explorer.lessons.controls import unknown_controls
from explorer.lessons.tasks import judge
from explorer.pages import component, reader
from explorer.pages.session import Guide, current, guided

PLACE = "lesson-place"
JUST_OPENED = "file"  # stands for the name of a file that the server has yet to read
NO_FILE = "This link leads to a lesson from a file. Open that file below."
NO_LESSON = "This link names a lesson that does not exist. Choose one below."


def page() -> None:
    own, notice = _own_lesson()
    lessons = library() | ({own.name: own} if own else {})
    name, number = _place()
    lesson = own if name == JUST_OPENED else lessons.get(name)
    if lesson:
        _step(lesson, min(max(number, 1), len(lesson.steps)) - 1, own)
        return
    current()
    from_file = name.startswith(JUST_OPENED)
    notice = notice or (NO_FILE if from_file else NO_LESSON if name else "")
    reader.show_list(list(lessons.values()), own, notice, waiting=from_file)


def _place() -> tuple[str, int]:
    """The lesson and the step: as last chosen or, on arrival, as the link says."""
    if (chosen := reader.said("place")) is not None:
        st.session_state[PLACE] = dict(parse_qsl(chosen))
    place = st.session_state.setdefault(PLACE, st.query_params.to_dict())
    number = place.get("step", "")
    return place.get("lesson", ""), int(number[:9]) if number.isdecimal() else 1


def _own_lesson() -> tuple[Lesson | None, str]:
    text = reader.said("file")
    try:
        return None if text is None else _read_once(text), ""
    except InputError as error:
        return None, str(error)


_read_once = cached(read_lesson)


def _step(lesson: Lesson, index: int, own: Lesson | None) -> None:
    step = lesson.steps[index]
    link = urlencode({"lesson": lesson.name, "step": index + 1})
    session = guided(step.scene, Guide(step.written.title, step.written.controls, link))
    verdict = judge(step, session.scene) if step.written.task else None
    with st.container(key="lesson"):
        words, picture = st.columns([1, 3], gap="medium")
    with words:
        reader.show_step(lesson, index, verdict, own, _after(lesson), unknown_controls(step, index + 1))
    with picture:
        component.show(session)


def _after(lesson: Lesson) -> Lesson | None:
    path = [each for each in library().values() if not each.is_deck]
    return next((then for each, then in pairwise(path) if each is lesson), None)
