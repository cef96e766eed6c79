"""Lessons and decks: TOML files in which each step is a Scene with a few words."""

import functools
from pathlib import Path

from explorer.lessons.lesson import Lesson, Step, read_lesson

__all__ = ["EXAMPLE", "Lesson", "Step", "library", "read_lesson"]

LIBRARY = Path(__file__).parent / "library"
EXAMPLE = LIBRARY / "07-slack.toml"  # offered to teachers: it has questions, a task, and no lists of points


@functools.cache
def library() -> dict[str, Lesson]:
    """The built-in lessons, in order. A file's number gives its place, and the rest its name in links."""
    paths = sorted(LIBRARY.glob("*.toml"))
    lessons = [read_lesson(path.read_text("utf-8"), path.stem.partition("-")[2]) for path in paths]
    return {lesson.name: lesson for lesson in lessons}
