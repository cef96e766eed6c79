"""Weka's format: declarations that name the columns, then comma-separated rows.

SciPy's reader is not used: it drops surplus values without a word, and refuses string attributes and
classes with accents.
"""

import re
from dataclasses import replace

from core import InputError
from explorer.files.tables.delimited import SPACES, split
from explorer.files.tables.grid import Grid
from explorer.files.tables.layout import MAX_NOTES, squared
from explorer.files.tables.limits import check_shape

_ATTRIBUTE = re.compile(r"""@attribute\s+(?:'([^']+)'|"([^"]+)"|([^\s{]+))""", re.IGNORECASE)


def is_arff(lines: list[str]) -> bool:
    uncommented = (line for line in map(str.strip, lines) if line and not line.startswith("%"))
    return any(_ATTRIBUTE.match(line) for line, _ in zip(uncommented, range(MAX_NOTES), strict=False))


def read_arff(lines: list[str]) -> tuple[list[str], Grid]:
    lines = ["" if line.startswith(("%", "```")) else line for line in map(str.strip, lines)]
    start = next((n + 1 for n, line in enumerate(lines) if line.lower().startswith("@data")), len(lines))
    rows = [line for line in lines[start:] if line]
    if not rows:
        raise InputError("The ARFF file has no rows under a line @DATA.")
    if any(row.startswith("{") for row in rows):
        raise InputError("Sparse ARFF, with rows in braces, cannot be read. Save it as plain ARFF or as CSV.")
    names = ["".join(match.groups("")) for match in map(_ATTRIBUTE.match, lines[:start]) if match]
    check_shape(len(rows), len(names))

    text = "".join(rows)
    quote = "'" if text.count("'") > text.count('"') else '"'
    body = split([""] * start + lines[start:], "," if "," in rows[0] else SPACES, quote, escape="\\")
    return names, squared(replace(body, separator=""), len(names), len(names))
