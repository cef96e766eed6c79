"""The gallery's cards: which ideas there are, and the Scene that each card shows.

A card is named by a query: "view=margins&tab=soft", "lesson=slack", or the link of a teacher's file.
"""

import functools
from collections import Counter
from urllib.parse import parse_qsl, urlencode

from core import InputError
from explorer import views
from explorer.answers import course
from explorer.answers.answer_types import PreviewAnswer, ViewCards
from explorer.answers.miniature import miniature
from explorer.compute import cache
from explorer.lessons import Lesson, library, read_lesson
from explorer.scene import DEFAULT, Scene

NO_CARD = "The gallery has no such picture."


def ideas() -> list[ViewCards]:
    """A tab that is named after its view needs no name in links."""
    return [
        {
            "view": view.name,
            "title": view.title,
            "tabs": [
                {"tab": "" if name == view.name else name, "title": tab.title, "question": tab.question}
                for name, tab in view.items()
            ],
        }
        for view in views.VIEWS.values()
    ]


def preview(query: str = "", file: str = "") -> PreviewAnswer:
    """With a `file`, the card is that lesson's. While it is `pending`, the picture is filling in."""
    name = urlencode(parse_qsl(query, keep_blank_values=True))
    if not (scene := _cover(read_lesson(file)) if file else cards().get(name)):
        raise InputError(NO_CARD)
    if panel := cache.recall((preview, scene), cache.DOCUMENTS):
        return {"panel": panel, "pending": False}
    frame = views.frame(scene)
    panel = miniature(frame)
    if not (file or frame.pending):
        cache.remember((preview, scene), panel, cache.DOCUMENTS)
    return {"panel": panel, "pending": frame.pending}


@functools.cache
def cards() -> dict[str, Scene]:
    """All that need no file from the browser."""
    lessons = course.lessons() | library()
    tabs = [{"view": view["view"], "tab": tab["tab"]} for view in ideas() for tab in view["tabs"]]
    return {
        **course.pictures(),
        **{urlencode({"lesson": name}): _cover(each) for name, each in lessons.items()},
        **{urlencode(tab): DEFAULT.edited(tab) for tab in tabs},
    }


def _cover(lesson: Lesson) -> Scene:
    """How the first step ends on the tab where the lesson spends longest."""
    scenes = [scene for step in lesson.steps if (scene := step.reveal or step.scene)] or [DEFAULT]
    counts = Counter(map(views.frame_title, scenes))
    return max(scenes, key=lambda scene: counts[views.frame_title(scene)]).replaced(step=None)
