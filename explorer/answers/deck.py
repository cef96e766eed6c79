"""The answers to the deck editor. Its draft lives in the browser, and comes with the messages."""

from typing import Any
from urllib.parse import parse_qsl

from core import InputError
from explorer import views
from explorer.answers import latex
from explorer.answers.answer_types import DeckAnswer, DraftAnswer, PartsAnswer, SlideAnswer, Unfinished
from explorer.answers.reader import NO_LESSON, carried, find
from explorer.lessons import Step, read_lesson
from explorer.lessons.controls import aliases, parts
from explorer.lessons.document import MAX_LENGTH, VERSION, check_document
from explorer.lessons.dollars import escaped
from explorer.lessons.lesson import linked
from explorer.lessons.writing import write_lesson
from explorer.scene import Scene

Fields = dict[str, Any]


def written(deck: Fields) -> DeckAnswer:
    """The file, and what its link needs. It is read back, so that only one that opens is handed out."""
    text = _toml(deck)
    lesson = read_lesson(text)
    latex.check(lesson)
    return {"text": text, "name": lesson.name, "carried": carried(text)}


def slide_of(scene: Scene) -> SlideAnswer:
    return {"title": escaped(views.tab_of(scene).question or views.frame_title(scene)), "link": _link(scene)}


def parts_of(link: str = "", reveal: str = "") -> PartsAnswer | Unfinished:
    """What a step with these pictures can choose from."""
    frames = [views.frame(linked(each), draft=True) for each in (link, reveal) if each]
    if any(frame.pending for frame in frames):
        return {"pending": True}
    named = {field: list(known.items()) for field, known in parts(frames).items()}
    return {"parts": named, "aliases": aliases(frames)}


def draft_of(file: str = "", query: str = "") -> DraftAnswer:
    """A file, or the lesson at a place, as the editor holds it: a list of slides, each complete in itself."""
    place = find(dict(parse_qsl(query)), file)
    if query and not place:
        raise InputError(NO_LESSON)
    lesson = place.lesson if place else read_lesson(file)
    slides = [
        _fields(slide) | {"builds": bool(build)}
        for step in lesson.steps
        for build, slide in enumerate(step.slides)
    ]
    return {"title": lesson.title, "summary": lesson.summary, "slides": slides}


def _toml(deck: Fields) -> str:
    try:
        return write_lesson(check_document(deck | {"version": VERSION}))
    except InputError as error:  # The editor has a button where a file has a field.
        raise InputError(str(error).replace("with right = true", "marked right")) from None
    except RecursionError:
        raise InputError("This is not a deck: it has too many brackets.") from None


def _fields(slide: Step) -> Fields:
    fields = slide.written.model_dump(exclude_defaults=True, exclude={"build", "settings"})
    scenes = {"link": slide.scene, "reveal": slide.reveal, "solution": slide.solution}
    return fields | {name: _link(scene) for name, scene in scenes.items() if scene}


def _link(scene: Scene) -> str:
    query, whole = views.link_of(scene, MAX_LENGTH)
    if not whole:
        raise InputError("This picture has too many points for a lesson file.")
    return f"/{scene.view}?{query}".rstrip("?")
