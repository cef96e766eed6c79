"""What every format is turned into before its header is found and its numbers are read."""

import marshal
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import overload

Row = list[str]


class Rows(Sequence[Row]):
    """Each row is packed into bytes. As strings of their own, short cells take eight times the memory."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self._packed = list(map(marshal.dumps, rows))

    def append(self, row: Row) -> None:
        self._packed.append(marshal.dumps(row))

    def take(self, indices: Iterable[int]) -> "Rows":
        taken = Rows()
        taken._packed = [self._packed[n] for n in indices]
        return taken

    def drain(self, size: int) -> Iterator[list[Row]]:
        """Give up the rows in batches, so that their memory is free for what is made of them."""
        while batch := self._packed[:size]:
            del self._packed[:size]
            yield list(map(marshal.loads, batch))

    def __len__(self) -> int:
        return len(self._packed)

    def __iter__(self) -> Iterator[Row]:
        return map(marshal.loads, self._packed)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> "Rows": ...
    def __getitem__(self, index: int | slice) -> "Row | Rows":
        if isinstance(index, slice):
            return self.take(range(len(self))[index])
        return marshal.loads(self._packed[index])


@dataclass(frozen=True)
class Grid:
    rows: Rows
    lines: list[int]  # where each row stands in the file, counted from 1, for messages
    separator: str = ""  # empty where the format itself says where a cell ends
    comment: tuple[str, ...] = ()  # the cells of the last comment above the rows: perhaps a header
    unit: str = "line"  # what `lines` counts
    words: frozenset[int] = frozenset()  # the columns declared to hold words, where even "NA" is one
    label: int | None = None  # the column declared to hold the classes
    dates: dict[int, str] = field(default_factory=dict)  # by column, the strptime format that was declared
    has_header: bool | None = None  # whether a row was taken for the names; None if the format gives them

    def take(self, indices: Sequence[int]) -> "Grid":
        return replace(self, rows=self.rows.take(indices), lines=[self.lines[n] for n in indices])


def quoted(text: str, limit: int = 40) -> str:
    """The user's words, short and on one line, for a message."""
    text = " ".join(text.split())
    return f"“{text[:limit]}…”" if len(text) > limit else f"“{text}”"


def listed(names: Sequence[str], limit: int = 8) -> str:
    """The first few of the user's names, for a message."""
    return ", ".join(map(quoted, names[:limit])) + (", …" if len(names) > limit else "")
