"""Weka's format: declarations that name the columns, then comma-separated rows.

SciPy's reader is not used: it drops surplus values without a word, and refuses string attributes and
classes with accents.
"""

import re
from dataclasses import replace

from core import InputError
from explorer.files.tables.delimited import SPACES, split
from explorer.files.tables.grid import Grid
from explorer.files.tables.layout import MAX_NOTES, rectangular
from explorer.files.tables.limits import check_shape
from explorer.files.tables.spelling import is_number

_ATTRIBUTE = re.compile(r'@attribute\s+("(?:[^"]|"")+"|[^\s{]+)\s*(.*)', re.IGNORECASE)
_QUOTE_OR_COMMENT = re.compile(r"""(?<![^\s,{])(['"])((?:\\.|(?!\1)[^\\])*+)\1|%.*|^```.*""")
_DATE = re.compile(r'date\s+"?(.*?)"?', re.IGNORECASE)
# The letters of Java's SimpleDateFormat as strptime's. Their number matters only where it is listed.
_DATE_LETTERS = {
    "y": "%Y", "yy": "%y", "M": "%m", "MMM": "%b", "MMMM": "%B", "d": "%d", "D": "%j", "E": "%a",
    "EEEE": "%A", "H": "%H", "h": "%I", "a": "%p", "m": "%M", "s": "%S", "S": "%f", "X": "%z", "Z": "%z",
}  # fmt: skip
_WEIGHT = re.compile(r"[, ]\{[^{}]*\}$")


def is_arff(lines: list[str]) -> bool:
    uncommented = (line for line in map(str.strip, lines) if line and not line.startswith("%"))
    return any(_ATTRIBUTE.match(line) for line, _ in zip(uncommented, range(MAX_NOTES), strict=False))


def read_arff(lines: list[str], notes: list[str]) -> tuple[list[str], Grid]:
    lines = [_QUOTE_OR_COMMENT.sub(_as_in_csv, line.replace("\t", " ")).strip() for line in lines]
    start = next((n + 1 for n, line in enumerate(lines) if line.lower().startswith("@data")), len(lines))
    rows = [line for line in lines[start:] if line]
    if not rows:
        raise InputError("The ARFF file has no rows under a line @DATA.")
    if any(row.startswith("{") for row in rows):
        raise InputError("Sparse ARFF, with rows in braces, cannot be read. Save it as plain ARFF or as CSV.")
    attributes = [match.groups() for match in map(_ATTRIBUTE.match, lines[:start]) if match]
    check_shape(len(rows), len(attributes))
    names = [re.sub(r'^"|"$', "", name).replace('""', '"') for name, _ in attributes]
    words = frozenset(n for n, (_, kind) in enumerate(attributes) if _holds_words(kind))
    dates = {
        n: _strptime(date[1]) for n, (_, kind) in enumerate(attributes) if (date := _DATE.fullmatch(kind))
    }

    if any(map(_WEIGHT.search, rows)):
        notes.append("The weights in braces were ignored: every row counts once.")
    body = split(
        [""] * start + [_WEIGHT.sub("", line) for line in lines[start:]], "," if "," in rows[0] else SPACES
    )
    return names, rectangular(replace(body, separator="", words=words, dates=dates), len(names), len(names))


def _as_in_csv(match: re.Match[str]) -> str:
    """Nothing for a comment, and CSV's quoting for Weka's, which has two marks and backslashes."""
    if not match[1]:
        return ""
    text = re.sub(r"\\(.)", lambda escape: " " if escape[1] in "nrt" else escape[1], match[2])
    return '"' + text.replace('"', '""') + '"'


def _strptime(pattern: str) -> str:
    def directive(match: re.Match[str]) -> str:
        return match["literal"] or _DATE_LETTERS.get(match[0]) or _DATE_LETTERS.get(match[0][0], match[0])

    return re.sub(r"([a-zA-Z])\1*|'(?P<literal>[^']+)'", directive, pattern)


def _holds_words(kind: str) -> bool:
    """Whether one of the declared classes is not a number."""
    return kind.startswith("{") and not all(map(is_number, re.findall(r'[^\s,"{}?]+', kind)))
