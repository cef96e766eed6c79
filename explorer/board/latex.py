"""The formulas that a teacher has written: typeset within limits, or refused in plain words."""

import functools
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from xml.etree.ElementTree import fromstring

from core import InputError
from explorer.board.typeset import PREPARED, typeset
from explorer.lessons import Lesson, Step
from explorer.lessons.document import SINGLE_QUOTES
from explorer.lessons.dollars import Math, split
from explorer.lessons.lesson import label

MAX_TEX = 500  # characters
MAX_CALLS = 500_000  # ziamath's work doubles with each level of nesting. Our longest formula takes 70,000.
MAX_LENGTH = 50  # of a space or a rule, in any unit: brackets are built up to such a height piece by piece
PATIENCE = 2  # seconds for all the formulas of one message
MACROS = re.compile(r"\\(newcommand|renewcommand|newenvironment|def|DeclareMathOperator)(?![a-zA-Z])")

Typeset = dict[str, dict[str, Any]]


def of_slide(
    lesson: Lesson, slide: Step, place: str
) -> tuple[list[tuple[str, list[str | Math]]], Typeset, str]:
    """Each text that has dollars with its parts, the formulas' outlines, and one line on the first fault."""
    if lesson.version == 1:
        return [], {}, ""
    titles = [lesson.title, *(each.written.title for step in lesson.steps for each in step.slides)]
    texts = dict.fromkeys([*(text for _, text in _texts(slide)), *titles])
    in_outline = [("title", tex) for title in titles for tex in _within(title)]
    outlines, fault, deadline = {}, "", time.monotonic() + PATIENCE
    for field, tex in [*_formulas(slide), *in_outline]:
        if tex not in PREPARED and time.monotonic() > deadline:
            fault = fault or f"{place}: has too many formulas to typeset at once. Reload the page for more."
        elif problem := _problem(tex):
            fault = fault or _line(place, field, tex, problem)
        else:
            outlines[tex] = typeset(tex)
    return [(text, split(text)) for text in texts if "$" in text], outlines, fault


def check(lesson: Lesson) -> None:
    """Raises InputError at the first faulty formula. Any that it has no time for wait for their step."""
    if lesson.version == 1:
        return
    deadline = time.monotonic() + PATIENCE
    found = [("The lesson", "title", tex) for tex in _within(lesson.title)] + [
        (label(number, build), *formula)
        for number, step in enumerate(lesson.steps, 1)
        for build, slide in enumerate(step.slides)
        for formula in _formulas(slide)
    ]
    for place, field, tex in found:
        if time.monotonic() < deadline and (problem := _problem(tex)):
            raise InputError(_line(place, field, tex, problem))


def _texts(slide: Step) -> Iterator[tuple[str, str]]:
    written = slide.written
    for field in ("title", "text", "caption", "question", "task", "solved"):
        yield field, getattr(written, field) or ""
    for n, answer in enumerate(written.answer, 1):
        yield from [(f"answer {n}, text", answer.text), (f"answer {n}, reason", answer.reason)]


def _formulas(slide: Step) -> list[tuple[str, str]]:
    own = [("formulas", each.tex) for each in slide.written.formulas or () if each.tex]
    return [(field, tex) for field, text in _texts(slide) for tex in _within(text)] + own


def _within(text: str) -> list[str]:
    return [part.tex for part in split(text) if isinstance(part, Math)]


def _line(place: str, field: str, tex: str, problem: str) -> str:
    start = " ".join(tex[:40].split()) + "…" * (len(tex) > 40)
    return f"{place}, {field}: the formula “{start}” {problem}"


@functools.lru_cache(2048)
def _problem(tex: str) -> str:
    if tex in PREPARED:
        return ""
    if len(tex) > MAX_TEX:
        return f"is longer than {MAX_TEX} characters."
    if re.search(r"[\0-\t\v-\x1f]", tex):  # Between double quotes, TOML reads \frac as a form feed and "rac".
        return f"holds a tab or another unseen character. {SINGLE_QUOTES}"
    if macro := MACROS.search(tex):
        return f"has {macro[0]}, and a lesson cannot define commands."
    bare = re.sub(r"\\.", "", tex)
    if bare.count("{") != bare.count("}"):
        return "has a brace without its partner."
    if "%" in bare:
        return r"has a %, which would hide the rest of it. Write \%."
    return _tried(tex)


def _tried(tex: str) -> str:
    from ziamath.tex import tex2mml

    try:
        elements = list(fromstring(tex2mml(tex)).iter())
        if unknown := re.search(r"\\[a-zA-Z]+", " ".join(each.text or "" for each in elements)):
            return f"has the unknown command {unknown[0]}."
        sizes = " ".join(value for each in elements for name, value in each.items() if "color" not in name)
        if any(float(size) > MAX_LENGTH for size in re.findall(r"\d*\.?\d+(?:[eE]\+?\d+)?", sizes)):
            return "has too large a length."
        with _at_most(MAX_CALLS):
            return "" if typeset(tex)["glyphs"] else "shows nothing."
    except (TimeoutError, RecursionError):
        return "is nested too deeply."
    except Exception:  # ziamath and its parser have no common class of errors.
        return r"is not valid LaTeX. Look for a ^, _ or \frac that lacks a part, or a \left without \right."


@contextmanager
def _at_most(calls: int) -> Iterator[None]:
    """Raises TimeoutError in the block, after that many calls. A thread cannot be stopped from outside."""

    def count(*_: object) -> None:
        nonlocal calls
        if (calls := calls - 1) < 0:
            raise TimeoutError

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(earlier)
