"""The formulas that a teacher has written: typeset within limits, or refused in plain words."""

import re
import time
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, fromstring

from core import InputError
from explorer.answers.answer_types import Outlines
from explorer.answers.typeset import PREPARED, typeset
from explorer.files.tables.grid import quoted
from explorer.lessons import Lesson, Step
from explorer.lessons.document import SINGLE_QUOTES
from explorer.lessons.dollars import Math, split
from explorer.lessons.lesson import label

MAX_TEX = 500  # characters
MAX_WORK = 2_800  # as `_work` counts it. Our longest formula takes about 300.
MAX_LENGTH = 50  # of a space or a rule, in any unit: brackets are built up to such a height piece by piece
MAX_SECONDS = 2  # to typeset the formulas of one slide
MACROS = re.compile(r"\\(newcommand|renewcommand|newenvironment|def|DeclareMathOperator)(?![a-zA-Z])")
INVALID = r"is not valid LaTeX. Look for a ^, _ or \frac that lacks a part, or a \left without \right."
# Of MathML's elements: how many parts some must have, which are rows, and which draw lines of their own.
PARTS = dict.fromkeys(["mfrac", "mroot", "msub", "msup", "mover", "munder"], 2)
PARTS |= dict.fromkeys(["msubsup", "munderover"], 3)
ROWS = {"mrow", "mtd", "mpadded", "mphantom"}
RULED = {"mfrac", "msqrt", "mroot", "menclose"}

Typeset = dict[str, Outlines]


def of_slide(
    lesson: Lesson, slide: Step, place: str
) -> tuple[list[tuple[str, list[str | Math]]], Typeset, str]:
    """Each text that has dollars with its parts, the formulas' outlines, and one line on the first fault."""
    titles = [lesson.title, *(each.written.title for step in lesson.steps for each in step.slides)]
    texts = dict.fromkeys([*(text for _, text in _texts(slide)), *titles])
    in_outline = [("title", tex) for title in titles for tex in _within(title)]
    outlines, fault, deadline = {}, "", time.monotonic() + MAX_SECONDS
    for field, tex in [*_formulas(slide), *in_outline]:
        if tex not in PREPARED and time.monotonic() > deadline:
            fault = fault or f"{place}: has too many formulas to typeset at once. Reload the page for more."
        elif problem := _problem(tex):
            fault = fault or _line(place, field, tex, problem)
        else:
            try:
                outlines[tex] = typeset(tex)
            except Exception:  # ziamath has no common class of errors.
                fault = fault or _line(place, field, tex, INVALID)
    return [(text, split(text)) for text in texts if "$" in text], outlines, fault


def check(lesson: Lesson) -> None:
    """Raises InputError at the first faulty formula. It typesets none, so it has time for all."""
    found = [("The lesson", "title", tex) for tex in _within(lesson.title)] + [
        (label(number, build), *formula)
        for number, step in enumerate(lesson.steps, 1)
        for build, slide in enumerate(step.slides)
        for formula in _formulas(slide)
    ]
    problems = cache(_problem)  # builds repeat their step's formulas
    for place, field, tex in found:
        if problem := problems(tex):
            raise InputError(_line(place, field, tex, problem))


def _texts(slide: Step) -> Iterator[tuple[str, str]]:
    written = slide.written
    for field in ("title", "text", "caption", "question", "task", "solved"):
        yield field, getattr(written, field) or ""
    for n, answer in enumerate(written.answer, 1):
        yield from [(f"answer {n}, text", answer.text), (f"answer {n}, reason", answer.reason)]


def _formulas(slide: Step) -> list[tuple[str, str]]:
    listed = [("formulas", each.tex) for each in slide.written.formulas or () if each.tex]
    return [(field, tex) for field, text in _texts(slide) for tex in _within(text)] + listed


def _within(text: str) -> list[str]:
    return [part.tex for part in split(text) if isinstance(part, Math)]


def _line(place: str, field: str, tex: str, problem: str) -> str:
    return f"{place}, {field}: the formula {quoted(tex)} {problem}"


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
    from ziamath.tex import tex2mml

    try:
        return _mathml_problem(fromstring(re.sub(' xmlns="[^"]*"', "", tex2mml(tex, inline=True), count=1)))
    except RecursionError:
        return "is nested too deeply."
    except Exception:  # The parser has no common class of errors.
        return INVALID


def _mathml_problem(formula: Element) -> str:
    elements = list(formula.iter())
    if unknown := re.search(r"\\[a-zA-Z]+", " ".join(formula.itertext())):
        return f"has the unknown command {unknown[0]}."
    sizes = " ".join(value for each in elements for name, value in each.items() if "color" not in name)
    if any(float(size) > MAX_LENGTH for size in re.findall(r"\d*\.?\d+(?:[eE]\+?\d+)?", sizes)):
        return "has too large a length."
    if _work(formula) > MAX_WORK:
        return "is nested too deeply."
    if any(map(_lacks_a_part, elements)):
        return INVALID
    return "" if _is_visible(formula) else "shows nothing."


def _work(element: Element) -> int:
    """In proportion to ziamath's time. It sets each row twice, the first time to find its height."""
    parts = sum(map(_work, element))
    is_row = element.tag in ROWS or (element.tag in ("msqrt", "menclose") and len(element) > 1)
    return 1 + len(element.text or "") + (2 * parts if is_row else parts)


def _lacks_a_part(element: Element) -> bool:
    count = sum(part.tag != "mstyle" or len(part) > 0 for part in element)
    if element.tag in PARTS:
        return count != PARTS[element.tag]
    return not count and element.tag in ("mtable", "msqrt", "menclose")


def _is_visible(element: Element) -> bool:
    if element.tag == "mphantom":
        return False
    draws = element.tag in RULED or "mathbackground" in element.attrib or (element.text or "").strip()
    return bool(draws) or any(map(_is_visible, element))
