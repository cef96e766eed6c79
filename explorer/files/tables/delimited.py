"""Text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import re
from collections import Counter
from dataclasses import replace

from core import InputError
from explorer.files.tables.grid import Grid
from explorer.files.tables.limits import MAX_COLUMNS, check_shape
from explorer.files.tables.spelling import GAPS, is_number, is_text

SPACES = " "
WIDE_SPACES = "  "  # two or more, so that a cell may hold "Not Purchased"
SEPARATORS = ("\t", ";", "|", ",", SPACES, WIDE_SPACES)  # a tie goes to the earlier
SAMPLE_LINES = 100
SAMPLE_CHARACTERS = 30_000

# Excel's hint, the fence of a code block, and the rule under a header.
_DECORATION = re.compile(r'"?sep=.?"?$|```|[ |+:]*[-=]{3}[-=|+: ]*$', re.IGNORECASE)


def read_delimited(lines: list[str]) -> Grid:
    lines, comment = _without_comments(lines)
    sample = _sample(lines)
    costs = {separator: _cost(sample, separator) for separator in SEPARATORS}
    separator = min(costs, key=costs.__getitem__)
    grid = split(lines, separator)
    header = split([comment], separator).rows
    return replace(grid, comment=tuple(header[0]) if header else ())


def split(lines: list[str], separator: str, quote: str = '"', escape: str | None = None) -> Grid:
    """The cells of each line that has any."""
    if separator == SPACES:
        lines = [line.replace("\t", " ").replace("\xa0", " ").strip() for line in lines]
    elif separator == WIDE_SPACES:
        lines = [re.sub(r"\s{2,}", "\t", line.strip()) for line in lines]
    delimiter = "\t" if separator == WIDE_SPACES else separator
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, quotechar=quote, escapechar=escape, skipinitialspace=True)
    rows, starts, start = [], [], 1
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


def _without_comments(lines: list[str]) -> tuple[list[str], str]:
    """The lines with comments blanked, so that they keep their numbers; and the last comment on top."""
    marked = [n for n, line in enumerate(lines) if line.lstrip().startswith("#")]
    # "#N/A" is a gap, and a column of "#1" or "#ff0000" is data.
    comments = [n for n in marked if re.split(r"[,;|\s]", lines[n].strip().lower())[0] not in GAPS]
    tight = [n for n in comments if lines[n].lstrip()[1:2].isalnum()]
    if len(tight) > 1 and sum(bool(line.strip()) for line in lines) - len(marked) <= 1:
        comments = sorted(set(comments) - set(tight))

    kept = ["" if _DECORATION.match(line) else line for line in lines]
    for n in comments:
        kept[n] = ""
    first = next((n for n, line in enumerate(kept) if line.strip()), 0)
    above = [lines[n].lstrip("# ") for n in comments if n < first]
    return kept, above[-1] if above else ""


def _sample(lines: list[str]) -> list[str]:
    """Lines from the top and the bottom: either end alone may be mostly notes."""
    filled = [line for line in lines if line.strip()]
    if not filled:
        raise InputError("The file has no rows of data.")
    longest = max(filled, key=len)
    count = max(3, min(SAMPLE_LINES, SAMPLE_CHARACTERS // len(longest)) // 2)
    widest = max(longest.count(mark) for mark in "\t;|,")
    if len(longest) > SAMPLE_CHARACTERS:
        check_shape(1, max(widest + 1, len(longest.split())) if widest > MAX_COLUMNS or not widest else 1)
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
