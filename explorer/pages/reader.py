"""The component that lists the lessons and shows a step's words. Progress stays in the browser."""

from typing import Any

import streamlit as st

from explorer.frame.glossary import GLOSSARY
from explorer.lessons import EXAMPLE, Lesson
from explorer.lessons.document import MAX_LENGTH
from explorer.lessons.tasks import Verdict
from explorer.pages.component import mount
from explorer.scene import Scene

KEY = "reader"


def said(name: str) -> Any:
    """What the browser has last said: "place", a query string, or "file", the text of a lesson."""
    value = st.session_state.get(KEY, {}).get(name)
    return value if isinstance(value, str) else None


def show_list(lessons: list[Lesson], own: Lesson | None, notice: str, *, waiting: bool) -> None:
    """`waiting` is true while the browser may yet send the file that the address names."""
    listed = [
        {"name": each.name, "title": each.title, "summary": each.summary, "count": len(each.steps)}
        | {"kind": "own" if each is own else "deck" if each.is_deck else "lesson"}
        for each in lessons
    ]
    example = EXAMPLE.read_text("utf-8")
    _show(own, lessons=listed, notice=notice, waiting=waiting, maxLength=MAX_LENGTH, example=example)


def show_step(
    lesson: Lesson, index: int, verdict: Verdict | None, own: Lesson | None, then: Lesson | None, notice: str
) -> None:
    """`then` is the lesson that follows this one."""
    step = lesson.steps[index]
    _show(
        own,
        lesson={"name": lesson.name, "title": lesson.title, "deck": lesson.is_deck},
        titles=[each.written.title for each in lesson.steps],
        index=index,
        step=step.written.model_dump(include={"title", "text", "question", "answer", "task"}),
        reveal=_patch(step.reveal),
        solution=_patch(step.solution),
        verdict=verdict and vars(verdict),
        following=then and then.name,
        notice=notice,
    )


def _patch(scene: Scene | None) -> dict[str, Any] | None:
    return scene.model_dump(mode="json", exclude={"version"}) if scene else None


def _show(own: Lesson | None, **data: Any) -> None:
    data |= {"own": own and own.name, "glossary": GLOSSARY}
    mount("reader", KEY, data, states=("place", "file"))
