"""Tells the formats apart by their content, since names such as `faithful.dat` say little."""

import re

import chardet
import pandas as pd
from chardet import EncodingEra

from core import InputError
from explorer.files.tables.archives import unzipped
from explorer.files.tables.arff import is_arff, read_arff
from explorer.files.tables.arrays import open_mat, open_numpy
from explorer.files.tables.book import Book
from explorer.files.tables.delimited import read_delimited
from explorer.files.tables.grid import quoted
from explorer.files.tables.layout import find_table
from explorer.files.tables.libsvm import is_libsvm, read_libsvm
from explorer.files.tables.limits import check_bytes, check_shape
from explorer.files.tables.records import has_records, read_records
from explorer.files.tables.values import typed
from explorer.files.tables.workbook import open_workbook

ADVICE = "Use CSV, aligned text, a workbook, JSON records, ARFF, LIBSVM, mat, npy or npz."

_NUMBERS = re.compile(rb"(?<!\0)[0-9.,;\t\r\n\x1a-]+(?!\0)")  # but not halves of UTF-16's characters
_NOT_TABLES = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "an image",
    rb"%PDF-": "a PDF",
    rb"\x1f\x8b": "a compressed file",
    rb"\x80[\x02-\x05]": "a pickle, which is never opened",
    rb"\x89HDF": "an HDF5 file",
}
_NOT_TABLE_TEXT = {
    r"\s*((np\.)?array\(\s*\[|\[\s*\[[^,\]]*\])": "a printed array (numpy.savetxt writes tables)",
    r'\s*(\{\s*["}]|\[\s*[\[{\]])': "JSON",
    r"(?i)\s*<(\?xml|!doctype|html|svg|table)": "HTML or XML",
    r"\{\\rtf": "rich text",
}


def read_sheet(data: bytes, name: str, sheet: str | None, header: bool | None = None) -> pd.DataFrame:
    return open_book(data, name).table(sheet, header)


def open_book(data: bytes, name: str) -> Book:
    check_bytes(len(data))
    if data.startswith(b"PK\x03\x04"):
        members = unzipped(data)
        if "xl/workbook.xml" in members or b"spreadsheet" in members.get("mimetype", b""):
            return open_workbook(data, members)
        if members and all(member.endswith(".npy") for member in members):
            return open_numpy(members)
        raise InputError("This archive is not an xlsx, ods or npz file. Unpack it, or save it as CSV.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return open_workbook(data, {})
    if data.startswith(b"\x93NUMPY"):
        return open_numpy({"column": data})
    if re.match(rb"MATLAB [57]\.[03] MAT-file", data):
        return open_mat(data)
    return Book(lambda _, header, notes: _read_text(data, quoted(name), header, notes))


def _decoded(data: bytes, name: str, notes: list[str]) -> str:
    for signature, kind in _NOT_TABLES.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(f"{name} is {kind}. {ADVICE}")
    words = _NUMBERS.sub(b"", data)  # which would drown the few letters that tell the code page
    encoding = chardet.detect(words, encoding_era=EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise InputError(f"{name} is not plain text: it holds binary data or control characters. {ADVICE}")
    text = data.decode(encoding, errors="backslashreplace")  # Words that differ in a bad byte stay apart.
    if not (text.isascii() or encoding.lower().startswith("utf")):
        notes.append(f"The text was guessed to be in {encoding}. If names look wrong, save it as UTF-8.")
    return text


def _read_text(data: bytes, name: str, header: bool | None, notes: list[str]) -> pd.DataFrame:
    text = _decoded(data, name, notes)
    for invisible in "\ufeff\u200b\u200e\u200f\x00\x1a":
        text = text.replace(invisible, "")
    text = re.sub(r"\A\s*```\w*|```\s*\Z", "", text)  # pasted with the fence of its code block
    if not text.strip():
        raise InputError(f"{name} is empty.")
    if has_records(text.encode()):
        return typed(*read_records(text), notes)
    for opening, kind in _NOT_TABLE_TEXT.items():
        if re.match(opening, text):
            raise InputError(f"{name} is {kind}, not a table. {ADVICE}")

    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")
    check_shape(text.count("\n") + 1, 1)
    lines = text.split("\n")
    del text  # Each form of a large file is let go once the next is made.
    arff = is_arff(lines)
    if not arff and is_libsvm(lines):
        return read_libsvm(lines)
    names, grid = read_arff(lines, notes) if arff else find_table(read_delimited(lines), header, notes)
    del lines
    return typed(names, grid, notes)
