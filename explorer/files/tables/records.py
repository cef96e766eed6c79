"""JSON records: a list of objects, perhaps inside another object, or one object on each line."""

import json
import marshal
import re
from collections.abc import Iterator
from typing import Any

from core import InputError
from explorer.files.tables.grid import Grid, Rows
from explorer.files.tables.limits import check_shape


def has_records(data: bytes) -> bool:
    """Whether this is JSON with a run of objects, which no scene has."""
    bare = data.translate(None, b"\x00\xef\xbb\xbf\xfe\xff \t\r\n")
    return bare.startswith((b'[{"', b'{"')) and (b'[{"' in bare or b'}{"' in bare)


def read_records(text: str) -> tuple[list[str], Grid]:
    """Numbers stay as they were written, and are then read as a CSV's are."""
    listed = re.sub(r'\}(?=\s*\{\s*")', "},", text) if text.lstrip().startswith("{") else text
    try:
        # Each object is packed into bytes as it is read, as Rows are.
        found = json.loads(
            f"[{listed}]", object_hook=marshal.dumps, parse_float=str, parse_int=str, parse_constant=str
        )
        if len(found) == 1:
            found = max(filter(_is_records, [found[0], *_items(found[0]).values()]), key=len, default=[])
        if not _is_records(found):
            raise InputError('This JSON is not a list of records, such as [{"x": 1, "y": 2}, …].')
        check_shape(len(found), 1)
        names = list({name: None for record in found for name, _ in _cells(record)})
        check_shape(len(found), len(names))
        records = (dict(_cells(record)) for record in found)
        rows = Rows([record.get(name, "") for name in names] for record in records)
    except json.JSONDecodeError as error:
        raise InputError(
            f"The JSON is not valid on line {error.lineno:,}: {error.msg.removesuffix(' at')}."
        ) from None
    except RecursionError:
        raise InputError("The JSON has too many brackets inside one another.") from None
    return names, Grid(rows, list(range(1, len(rows) + 1)), unit="record")


def _is_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, bytes) for item in value)


def _items(value: Any) -> dict[Any, Any]:
    return marshal.loads(value) if isinstance(value, bytes) else dict(enumerate(value, 1))


def _cells(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """What is nested takes the names above it: "size width", "position 1"."""
    if isinstance(value, list):
        check_shape(1, len(value))
    if isinstance(value, bytes | list):
        for key, item in _items(value).items():
            yield from _cells(item, f"{name} {key}".strip())
    else:
        yield name, "" if value is None else str(value)
