"""What every format is turned into before its header is found and its numbers are read."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Grid:
    rows: list[list[str]]
    lines: list[int]  # where each row stands in the file, counted from 1, for messages
    separator: str = ""  # empty where the format itself says where a cell ends
    comment: tuple[str, ...] = ()  # the cells of the last comment above the rows: perhaps a header
    unit: str = "line"  # what `lines` counts
    words: frozenset[int] = frozenset()  # the columns declared to hold words, where even "NA" is one
    label: int | None = None  # the column declared to hold the classes


def quoted(text: str, limit: int = 40) -> str:
    """The user's words, short and on one line, for a message."""
    text = " ".join(text.split())
    return f"“{text[:limit]}…”" if len(text) > limit else f"“{text}”"


def listed(names: Sequence[str], limit: int = 8) -> str:
    """The first few of the user's names, for a message."""
    return ", ".join(map(quoted, names[:limit])) + (", …" if len(names) > limit else "")
