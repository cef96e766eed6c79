"""The table that a Scene keeps, and the one piece of text that it is kept as.

The text is a digest of 32 characters, and then JSON, deflated and in base64. Once a process has read a
table, the digest alone stands for it, so that it need not travel with each message.
"""

import base64
import hashlib
import zlib
from dataclasses import dataclass, field
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from core.checks import Floats, Ints
from explorer.compute import cache
from explorer.scene.fields import Fields, Name, Number

MAX_ROWS = 10_000
MAX_COLUMNS = 100  # of numbers
MAX_CELLS = 250_000  # in those
MAX_CLASS_COLUMNS = 20
MAX_CLASSES = 50  # in one column
MAX_TEXT = 800_000  # characters: with the points of its rows and a pin, it fits a message
MAX_JSON = 8_000_000  # bytes; more than the largest table
DIGEST = 32  # characters


@dataclass(frozen=True, eq=False)
class Table:
    """Columns of numbers and of classes, of any size."""

    columns: tuple[str, ...] = field(compare=False)  # the names of the columns of numbers
    numbers: Floats = field(compare=False, repr=False)  # (rows, columns), with NaN for a gap
    ignored: tuple[str, ...] = field(compare=False)  # columns that measure nothing, such as a row's number
    classes: dict[str, tuple[str, ...]] = field(compare=False)  # for each column of classes, their names
    codes: Ints = field(compare=False, repr=False)  # (rows, those columns): a place in the names, or −1
    test_rows: int = field(compare=False)  # the last rows, which came from a test file

    def codes_of(self, label: str) -> Ints:
        return self.codes[:, list(self.classes).index(label)]


@dataclass(frozen=True)
class KeptTable(Table):
    """A table within the limits. Equal ones have the same text. `explorer.datasets.table.keep` makes one."""

    text: str = field(repr=False)  # the value of `Scene.table`
    name: str = field(compare=False)  # the file's
    note: str = field(compare=False)  # a sentence on what was kept, if not all of it was


class ClassColumn(Fields):
    names: Annotated[tuple[Name, ...], Field(min_length=2, max_length=MAX_CLASSES)]
    codes: Annotated[list[Annotated[int, Field(ge=-1, lt=MAX_CLASSES)]], Field(max_length=MAX_ROWS)]


class Document(Fields):
    """The JSON."""

    name: Name
    note: Annotated[str, Field(max_length=1_000)]
    numbers: Annotated[
        dict[Name, Annotated[list[Number | None], Field(min_length=1, max_length=MAX_ROWS, fail_fast=True)]],
        Field(min_length=2, max_length=MAX_COLUMNS),
    ]
    ignored: Annotated[tuple[Name, ...], Field(max_length=MAX_COLUMNS)]
    classes: Annotated[dict[Name, ClassColumn], Field(max_length=MAX_CLASS_COLUMNS)]
    test_rows: Annotated[int, Field(ge=0)]

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        (rows,) = {*map(len, self.numbers.values()), *(len(each.codes) for each in self.classes.values())}
        if rows * len(self.numbers) > MAX_CELLS or self.test_rows >= rows:
            raise ValueError("The rows are too many, or all test rows")
        if any(max(each.codes) >= len(set(each.names)) for each in self.classes.values()):
            raise ValueError("A class has no name of its own")
        return self


def pack(document: Document) -> str:
    body = base64.b64encode(zlib.compress(document.model_dump_json().encode())).decode()
    return _digest(body) + body


def unpack(text: str) -> KeptTable:
    """Raises ValueError for damaged text, and for a digest alone whose table is not remembered."""
    digest, body = text[:DIGEST], text[DIGEST:]
    table = cache.recall(digest, cache.DOCUMENTS)
    if table and (not body or table.text == text):
        return table
    if not body:
        raise ValueError("is missing: only its digest was given")
    try:
        if _digest(body) != digest:
            raise ValueError(digest)
        table = _read(text, zlib.decompressobj().decompress(base64.b64decode(body), MAX_JSON))
    except (ValueError, zlib.error):
        raise ValueError("is damaged or cut short") from None
    cache.remember(digest, table, cache.DOCUMENTS)
    return table


def is_forgotten(text: object) -> bool:
    """Whether this is a digest alone, whose table must be sent again."""
    return isinstance(text, str) and len(text) == DIGEST and not cache.recall(text, cache.DOCUMENTS)


def _digest(body: str) -> str:
    return hashlib.blake2b(body.encode(), digest_size=DIGEST // 2).hexdigest()


def _read(text: str, json: bytes) -> KeptTable:
    document = Document.model_validate_json(json)
    numbers = np.array(list(document.numbers.values()), float).T
    codes = np.array([each.codes for each in document.classes.values()], int).reshape(-1, len(numbers)).T
    return KeptTable(
        text=text,
        name=document.name,
        note=document.note,
        columns=tuple(document.numbers),
        numbers=numbers,
        ignored=document.ignored,
        classes={label: each.names for label, each in document.classes.items()},
        codes=codes,
        test_rows=document.test_rows,
    )
