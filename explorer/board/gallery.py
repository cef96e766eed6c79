"""The gallery's cards: which ideas there are, and the Scene that each card shows.

A card is named by a query: "view=margins&tab=soft", "lesson=slack", or "scene=" and the name of a teacher's.
"""

import functools
from collections import Counter
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl, urlencode

from core import InputError
from explorer.board import course
from explorer.board.miniature import miniature
from explorer.lessons import Lesson, library, read_lesson
from explorer.scene import DEFAULT, Scene
from explorer.views import VIEWS, frame_title

NO_CARD = "The gallery has no such picture."

# Drawn once for all visitors. Only the app's and the course's own Scenes come here, so it stays small.
_shared = functools.cache(miniature)


def ideas() -> list[dict[str, Any]]:
    """A view's only tab has no name in links."""
    return [
        {
            "view": view.name,
            "title": view.title,
            "tabs": [
                {"tab": name if len(view) > 1 else "", "title": tab.title, "question": tab.question}
                for name, tab in view.items()
            ],
        }
        for view in VIEWS.values()
    ]


def cards() -> Iterator[str]:
    """All that need no file from the browser."""
    return map(urlencode, _scenes())


def preview(card: str, file: str) -> dict[str, Any]:
    """With a `file`, the card is that lesson's. Raises `jobs.Pending` until the picture is whole."""
    if file:
        return {"panel": miniature(_cover(read_lesson(file)))}
    if not (scene := _scenes().get(tuple(parse_qsl(card, keep_blank_values=True)))):
        raise InputError(NO_CARD)
    return {"panel": _shared(scene)}


@functools.cache
def _scenes() -> dict[tuple[tuple[str, str], ...], Scene]:
    tabs = [{"view": view["view"], "tab": tab["tab"]} for view in ideas() for tab in view["tabs"]]
    return {
        **{(("scene", name),): scene for name, scene in course.scenes().items()},
        **{(("lesson", name),): _cover(each) for name, each in (course.lessons() | library()).items()},
        **{tuple(tab.items()): DEFAULT.edited(tab) for tab in tabs},
    }


def _cover(lesson: Lesson) -> Scene:
    """The first step on the tab where the lesson spends longest."""
    scenes = [step.scene for step in lesson.steps]
    counts = Counter(map(frame_title, scenes))
    return max(scenes, key=lambda scene: counts[frame_title(scene)])
