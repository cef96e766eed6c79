"""A lesson as the TOML that a person would have written."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from explorer.lessons.document import WrittenLesson

SECTIONS = ("step", "answer", "require", "build")  # lists whose entries each get a [[heading]]
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f]")


def write_lesson(document: WrittenLesson) -> str:
    return "\n".join(_table(document.model_dump(exclude_unset=True), "")) + "\n"


def _table(fields: Mapping[str, Any], path: str) -> Iterator[str]:
    for name in sorted(fields, key=lambda name: name not in ("version", "title", "link")):
        if name not in SECTIONS and fields[name] is not None:
            yield f"{name} = {_value(fields[name])}"
    for name in SECTIONS:
        for entry in fields.get(name, ()):
            yield f"\n[[{path}{name}]]"
            yield from _table(entry, f"{path}{name}.")


def _value(value: Any) -> str:
    match value:
        case str():
            return _text(value)
        case dict():
            return "{ " + ", ".join(f"{_key(name)} = {_value(each)}" for name, each in value.items()) + " }"
        case list() | tuple():
            return "[" + ", ".join(map(_value, value)) + "]"
    return str(value).lower()


def _key(name: str) -> str:
    return name if re.fullmatch(r"\w+", name, re.ASCII) else _quoted(name)


def _text(text: str) -> str:
    """Between single quotes, LaTeX's backslashes and a paragraph's lines stay as they were typed."""
    if not re.search(r"[\\\n]", text) or _UNPRINTABLE.search(text) or "''" in text or text.startswith("\n"):
        return _quoted(text)
    return f"'''{text}'''" if re.search(r"['\n]", text) else f"'{text}'"


def _quoted(text: str) -> str:
    # A file with U+FFFD in it is taken for one in the wrong encoding.
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f").replace("\ufffd", r"\ufffd")
