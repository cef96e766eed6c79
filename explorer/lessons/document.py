"""A lesson file as it is written: its fields, and plain words for what is wrong with one."""

import re
import tomllib
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from core import InputError
from explorer.lessons.measures import MEASURES
from explorer.scene.refusals import in_plain_words

VERSION = 2
MAX_LENGTH = 300_000  # characters
MAX_STEPS = 100
MAX_BUILDS = 12  # in one step
SINGLE_QUOTES = "Put text with backslashes between single quotes."

Title = Annotated[str, Field(min_length=1, max_length=120)]
Words = Annotated[str, Field(max_length=2_000)]
Names = Annotated[tuple[Title, ...], Field(max_length=300)]
Change = str | dict[str, Any]  # a link, or a table of settings


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _in_any_case(cls, table: Any) -> Any:
        if not isinstance(table, dict):
            raise ValueError("must be a table of fields")
        lowered = {name.lower(): value for name, value in table.items()}
        if len(lowered) < len(table):
            raise ValueError("has one field twice, in different letter case")
        return lowered


class Answer(Part):
    text: Title
    reason: Words = ""
    right: bool = False


class Requirement(Part):
    measure: str
    at_least: float | None = None
    at_most: float | None = None
    otherwise: Annotated[Words, Field(min_length=1)]

    @field_validator("measure")
    @classmethod
    def _known(cls, name: str) -> str:
        if name not in MEASURES:
            raise ValueError(f"must be one of {', '.join(MEASURES)}")
        return name

    @model_validator(mode="after")
    def _bounded(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("needs at_least or at_most")
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            raise ValueError("at_least: is above at_most, so nothing could meet both")
        return self


class Formula(Part):
    """Without `tex`, it is the formula of that title: from earlier in the step, or else the picture's."""

    title: Annotated[str, Field(max_length=120)] = ""
    tex: Words = ""

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not (self.title or self.tex):
            raise ValueError("needs a title or tex")
        return self


class Side(Part):
    title: Title
    layers: Names


class Slide(Part):
    """What a step shows, or what one of its builds changes. A list that is left out keeps everything."""

    title: Title = ""
    link: str | None = None
    settings: dict[str, Any] = {}
    text: Words = ""
    caption: Words | None = None
    controls: Names | None = None
    layers: Names | None = None
    readouts: Names | None = None
    formulas: Annotated[tuple[Formula, ...], Field(max_length=8)] | None = None
    side_by_side: Annotated[tuple[Side, ...], Field(max_length=3)] = ()

    @field_validator("formulas", mode="before")
    @classmethod
    def _by_title(cls, formulas: Any) -> Any:
        if not isinstance(formulas, list):
            return formulas
        return [{"title": each} if isinstance(each, str) else each for each in formulas]


class WrittenStep(Slide):
    title: Title
    build: Annotated[tuple[Slide, ...], Field(max_length=MAX_BUILDS)] = ()

    question: Words = ""
    answer: Annotated[tuple[Answer, ...], Field(max_length=6)] = ()
    reveal: Change | None = None

    task: Words = ""
    require: Annotated[tuple[Requirement, ...], Field(max_length=8)] = ()
    solved: Words = ""
    solution: Change | None = None

    @field_validator("reveal", "solution", mode="before")
    @classmethod
    def _link_or_settings(cls, change: Any) -> Any:
        if not isinstance(change, str | dict):
            raise ValueError("must be a link in quotes, or settings in braces")
        return change

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if not self.question and (self.answer or self.reveal is not None):
            raise ValueError("question: is missing, though there is an answer or a reveal")
        if self.question and (len(self.answer) < 2 or sum(each.right for each in self.answer) != 1):
            raise ValueError("answer: a question needs two or more, just one of them with right = true")
        if not self.task and (self.require or self.solution is not None):
            raise ValueError("task: is missing, though there is a require or a solution")
        if self.task and not self.require:
            raise ValueError("require: a task needs at least one")
        if self.build and (self.question or self.task):
            raise ValueError("build: cannot follow a question or a task. Make it a step of its own")
        return self


class WrittenLesson(Part):
    version: Literal[1, 2] = 1
    title: Title
    summary: Words = ""
    step: Annotated[tuple[WrittenStep, ...], Field(min_length=1, max_length=MAX_STEPS)]


def read_document(text: str) -> WrittenLesson:
    return check_document(_toml(text))


def check_document(document: dict[str, Any]) -> WrittenLesson:
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise InputError(
            f"This lesson has format version {version}, and this RBF Explorer reads up to version "
            f"{VERSION}. Upgrade it to open the lesson."
        )
    try:
        return WrittenLesson.model_validate(document)
    except ValidationError as error:
        raise InputError(_fault(error)) from None


def _toml(text: str) -> dict[str, Any]:
    if len(text) > MAX_LENGTH:
        raise InputError(f"A lesson can hold at most {MAX_LENGTH:,} characters.")
    if "\ufffd" in text or "\0" in text:
        raise InputError("A lesson must be plain text in UTF-8. Save the file again with that encoding.")
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except tomllib.TOMLDecodeError as error:
        raise InputError(_not_toml(text, str(error))) from None
    except (ValueError, RecursionError):
        raise InputError("This is not a lesson: it has too long a number, or too many brackets.") from None


def _not_toml(text: str, message: str) -> str:
    """The parser's message, after the step and the field of the line that it names."""
    named = re.search(r"at line (\d+)", message)
    lines = text.split("\n")[: int(named[1]) if named else None]
    steps = sum(line.strip().lower() == "[[step]]" for line in lines)
    field = re.match(r"\s*(\w{1,40})\s*=", lines[-1])
    place = ", ".join(filter(None, [f"Step {steps}" if steps else "", field[1] if field else ""]))
    fault = f"This is not valid TOML: {message}."
    if re.search("[“”\u00a0]", lines[-1]):  # A word processor puts them in, and they are hard to see.
        fault += " That line has curly quotes or a non-breaking space: type plain ones."
    elif "\\" in lines[-1]:
        fault += f" {SINGLE_QUOTES}"
    return f"{place}: {fault}" if place else fault


def _fault(error: ValidationError) -> str:
    """Such as "Step 2, answer 1, reason: is missing."."""
    # A misspelt field is also a missing one, and its own name is the better clue.
    first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    path = first["loc"]
    place = "".join(f" {part + 1}" if isinstance(part, int) else f", {part[:40]}" for part in path)[2:]
    problem = "is not a field of a lesson" if first["type"] == "extra_forbidden" else in_plain_words(first)
    joint = ", " if re.match(r"\w+: ", problem) else ": "
    return f"{place.replace('step ', 'Step ', 1) or 'The lesson'}{joint}{problem}."
