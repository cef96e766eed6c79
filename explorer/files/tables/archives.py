"""The checks that a binary or compressed file passes before a library unpacks it."""

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from core import InputError
from explorer.files.tables.apart import NeedsWorker
from explorer.files.tables.limits import MAX_MEGABYTES, check_bytes, check_shape

UNPACKED = "Once unpacked, the file"
MAT_HEADER, MAT_COMPRESSED = 128, 15  # the header's length, and the type of a compressed variable

# The address of a cell that has content. One that only has a format closes with "/>".
_ADDRESS = re.compile(rb"""[<:]c\s(?:[^<>]*?\s)??r=["']([A-Za-z]{1,7})([0-9]{1,12})["'][^<>]*(?<!/)>""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
_REPEATS = re.compile(rb"""-repeated=["']([0-9]+)""")


@contextmanager
def refusing_damage(what: str) -> Iterator[None]:
    """The libraries raise errors of every kind for a damaged file."""
    try:
        yield
    except (InputError, NeedsWorker, MemoryError):
        raise
    except Exception:
        raise InputError(f"{what} is damaged, cut short or locked. Save it again, or as CSV.") from None


def unzipped(data: bytes) -> dict[str, bytes]:
    with refusing_damage("The file"), zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        check_bytes(sum(member.file_size for member in members), UNPACKED)
        # Reading checks the stated size.
        return {member.filename: archive.open(member).read(member.file_size + 1) for member in members}


def check_mat(data: bytes) -> None:
    tag = struct.Struct("<II" if data[MAT_HEADER - 2 : MAT_HEADER] == b"IM" else ">II")
    at, size = MAT_HEADER, 0
    while at < len(data):
        kind, length = tag.unpack_from(data, at)
        at += tag.size + length
        if kind == MAT_COMPRESSED:
            size += len(zlib.decompressobj().decompress(data[at - length : at], MAX_MEGABYTES * 2**20 + 1))
            check_bytes(size, UNPACKED)


def check_xlsx(xml: bytes) -> None:
    """calamine fills the rectangle between the cells, so one value far away could exhaust the memory."""
    if addresses := _ADDRESS.findall(xml):
        columns = map(_column_number, {letters for letters, _ in addresses})
        check_shape(max(int(row) for _, row in addresses), max(columns))


def check_ods(xml: bytes) -> None:
    """Likewise. Here a row or a cell says how often it repeats, and all sheets are filled at once."""
    row = column = height = width = earlier = 0
    for kind, attributes in _ODS_TAG.findall(xml):
        count = int(match[1]) if (match := _REPEATS.search(attributes)) else 1
        if kind == b"table":
            earlier, row, height, width = earlier + height * width, 0, 0, 0
        elif kind == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b":value" in attributes or b":formula" in attributes:
                height, width = row, max(width, column)
                check_shape(height, width, earlier)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))
