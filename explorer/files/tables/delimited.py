"""Text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import re
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import replace

from core import InputError
from explorer.files.tables.grid import Grid, Rows
from explorer.files.tables.limits import check_shape
from explorer.files.tables.spelling import GAPS, is_number, is_text

SPACES = " "
WIDE_SPACES = "  "  # two or more, so that a cell may hold "Not Purchased"
SEPARATORS = ("\t", ";", "|", ",", SPACES, WIDE_SPACES)  # a tie goes to the earlier
SAMPLE_LINES = 100
SAMPLE_CHARACTERS = 30_000

# Excel's hint, the fence of a code block, and the rule under a header.
_DECORATION = re.compile(r'"?sep=.?"?$|```|[ |+:]*[-=]{3}[-=|+: ]*$', re.IGNORECASE)


def read_delimited(written: list[str]) -> Grid:
    lines = ["" if _DECORATION.match(line) else line for line in written]
    comments = {n: line for n, line in enumerate(lines) if "#" in line and _is_comment(line)}
    for n in comments:
        lines[n] = ""  # blanked, not removed, so that the other lines keep their numbers
    sample = _sample(lines)
    first = next(n for n, line in enumerate(lines) if line.strip())
    doubtful = {n: line for n, line in comments.items() if n > first and line[1:2].isalnum()}
    evidence = sample if len(sample) > 1 else _sample([*sample, *doubtful.values()])
    separator = min(SEPARATORS, key=lambda separator: _cost(evidence, separator))

    last_row = _cells(sample[-1], separator)
    if last_row and is_text(last_row[0]):
        # In a first column of words, "#1" and "#ff0000" are values.
        for n, line in doubtful.items():
            if len(_cells(line, separator)) == len(last_row):
                lines[n] = line
    above = max((n for n in comments if n < first), default=-1)
    header = _cells(comments.get(above, "").lstrip("# "), separator)
    ignored = {n for n, line in enumerate(lines, 1) if not line}
    return replace(split(written, separator, ignored), comment=tuple(header))


def split(lines: Iterable[str], separator: str, ignored: Container[int] = ()) -> Grid:
    """The cells of each line that has any. An ignored line still counts inside a quoted cell."""
    if separator == SPACES:
        lines = (line.replace("\t", " ").replace("\xa0", " ").strip() for line in lines)
    elif separator == WIDE_SPACES:
        lines = (re.sub(r"\s{2,}", "\t", line.strip()) for line in lines)
    delimiter = "\t" if separator == WIDE_SPACES else separator
    rows, starts, start = Rows(), [], 1
    # The reader asks for one line at a time, so `start` is always that of the row being read.
    ended = ("\n" if n == start and n in ignored else line + "\n" for n, line in enumerate(lines, 1))
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if reader.line_num > start and _swallowed_rows(row, delimiter):
                raise InputError(f"A quotation mark on line {start:,} is not closed.")
            if "".join(row).strip():
                rows.append(row)
                starts.append(start)
            start = reader.line_num + 1
    except csv.Error:
        raise InputError(
            f"Line {start:,} has an unclosed quotation mark, or a cell past the limit of "
            f"{csv.field_size_limit():,} characters."
        ) from None
    return Grid(rows, starts, separator.strip(" ") or SPACES)


def _swallowed_rows(row: list[str], delimiter: str) -> bool:
    """A quoted cell may hold line breaks, but not lines that look like rows of their own."""
    later = [line.split(delimiter) for cell in row for line in cell.split("\n")[1:]]
    return any(len(cells) >= max(2, len(row)) and any(map(is_number, cells)) for cells in later)


def _cells(line: str, separator: str) -> list[str]:
    return next(iter(split([line], separator).rows), [])


def _is_comment(line: str) -> bool:
    word = re.split(r"[,;|\s]", line.strip().lower(), maxsplit=1)[0]
    return word.startswith("#") and word not in GAPS  # "#N/A" is a gap


def _sample(lines: list[str]) -> list[str]:
    """Lines from the top and the bottom: either end alone may be mostly notes."""
    filled = [line for line in lines if line.strip()]
    if not filled:
        raise InputError("The file has no rows of data. Lines that start with # are comments.")
    longest = max(filled, key=len)
    count = max(3, min(SAMPLE_LINES, SAMPLE_CHARACTERS // len(longest)) // 2)
    if len(longest) > SAMPLE_CHARACTERS:  # refuse a vast row before the work of splitting it
        check_shape(1, max(longest.count(mark) for mark in "\t;|,") + 1)
        check_shape(1, len(longest.split()))
    sample = filled if len(filled) <= 2 * count else filled[:count] + filled[-count:]
    return [line[:SAMPLE_CHARACTERS] for line in sample]


def _cost(sample: list[str], separator: str) -> tuple[bool, int]:
    """The right separator leaves numbers, few words, no other separators, and rows of one length."""
    rows = [row for line in sample for row in split([line], separator).rows]
    with_numbers = [row for row in rows if len(row) > 1 and any(map(is_number, row))]
    # Titles are split into words by spaces alone, so only lines with digits are compared.
    data = [row for row in rows if any(map(str.isdigit, "".join(row)))]
    words = [cell for row in data for cell in row if is_text(cell)]
    stranded = sum(word.count(mark) for word in words for mark in "\t;|,")
    stranded += sum(sum(map(is_number, word.split())) > 1 for word in words)
    ragged = len(rows) - max(Counter(map(len, rows)).values(), default=0)
    unsplit = sum(len(row) == 1 for row in data)
    return not with_numbers, len(words) + stranded + ragged + 2 * unsplit
