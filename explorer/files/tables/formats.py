"""Tells the formats apart by their content, since names such as `faithful.dat` say little."""

import re

import chardet
import pandas as pd

from core import InputError
from explorer.files.tables.arff import is_arff, read_arff
from explorer.files.tables.delimited import read_delimited
from explorer.files.tables.grid import quoted
from explorer.files.tables.layout import find_table
from explorer.files.tables.libsvm import is_libsvm, read_libsvm
from explorer.files.tables.limits import check_bytes, check_shape
from explorer.files.tables.values import typed
from explorer.files.tables.workbook import read_workbook

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
ADVICE = "Use CSV, TSV, space-aligned text, xlsx, ARFF or LIBSVM."

_NOT_TABLES = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "an image",
    rb"%PDF-": "a PDF",
    rb"\x1f\x8b": "a compressed file",
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
}
_NOT_TABLE_TEXT = {
    r"\s*((np\.)?array\(\s*\[|\[\s*\[[^,\]]*\])": "a printed array (numpy.savetxt writes tables)",
    r'\s*(\{\s*["}]|\[\s*[\[{\]])': "JSON",
    r"(?i)\s*<(\?xml|!doctype|html|svg|table)": "HTML or XML",
    r"\{\\rtf": "rich text",
}


def read(data: bytes, name: str) -> pd.DataFrame:
    check_bytes(len(data))
    notes: list[str] = []
    if data.startswith(b"PK\x03\x04"):
        table = typed(*find_table(read_workbook(data, notes), notes), notes)
    else:
        table = _read_text(_decoded(data, quoted(name)), quoted(name), notes)
    table.attrs["notes"] = tuple(notes)
    return table


def _decoded(data: bytes, name: str) -> str:
    for signature, kind in _NOT_TABLES.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(f"{name} is {kind}. {ADVICE}")
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError(f"{name} is not plain text: it holds binary data or control characters. {ADVICE}")
    return data.decode(encoding, errors="replace")


def _read_text(text: str, name: str, notes: list[str]) -> pd.DataFrame:
    for invisible in "\ufeff\u200b\u200e\u200f\x00\x1a":
        text = text.replace(invisible, "")
    if not text.strip():
        raise InputError(f"{name} is empty.")
    for opening, kind in _NOT_TABLE_TEXT.items():
        if re.match(opening, text):
            raise InputError(f"{name} is {kind}, not a table. {ADVICE}")

    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")
    check_shape(text.count("\n") + 1, 1)
    lines = text.split("\n")
    if is_arff(lines):
        return typed(*read_arff(lines), notes)
    if is_libsvm(lines):
        return read_libsvm(lines)
    return typed(*find_table(read_delimited(lines), notes), notes)
