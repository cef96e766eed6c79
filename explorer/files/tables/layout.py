"""Finds the header and the rows of data among titles, notes and totals."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, takewhile

from core import InputError
from explorer.files.tables.grid import Grid, Row, Rows, quoted
from explorer.files.tables.limits import check_shape
from explorer.files.tables.orange import without_declarations
from explorer.files.tables.spelling import PLAIN, is_number, is_text

SAMPLE_CELLS = 2_000
MAX_NOTES = 200  # rows of titles or notes that may stand above the table, or below it
FAR = 10  # times the range of a column: a number so far outside it is not one of its values
ELLIPSES = {"..", "...", "…"}
_SUMMARY = re.compile(r"(grand )?(totals?|sum|mean|average):?", re.IGNORECASE)
_COUNTS = re.compile(r"([0-9]+)(?:,([0-9]+)((?:,[^0-9,][^,]*)*))?")  # rows, features, names of classes
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(rf"\s*(\d+[-/.:]\d|\d{{4}}\W?[mqw]\d|(\d+\W)?{_MONTH}\W+\d)", re.IGNORECASE)


@dataclass(frozen=True)
class Body:
    """What the rows of data look like."""

    used: int  # columns, up to the last that holds anything
    numeric: list[int]  # the columns of numbers
    dated: list[int]  # the columns of dates


def find_table(grid: Grid, has_header: bool | None, notes: list[str]) -> tuple[list[str], Grid]:
    """The columns' names and the rows below them, all of one length. Adds what it skipped to `notes`.

    `has_header` says whether the table's first row names its columns, and None has that guessed.
    """
    grid = without_declarations(grid, notes)
    rows = grid.rows
    if not rows:
        raise InputError("The file has no rows of data.")
    step = max(1, len(rows) * len(rows[-1]) // SAMPLE_CELLS)
    sample = [row for row in rows[::step] if any(map(is_number, row))] or [rows[-1]]
    width = Counter(map(len, reversed(sample))).most_common(1)[0][0]
    check_shape(len(rows), width)
    body = _body([row for row in sample if len(row) == width])

    header, below = _header(grid, body)
    if not header and below < len(rows):
        if numbered := has_header is None and _is_numbered_header(rows[below : below + MAX_NOTES], body):
            notes.append(f"Took the numbers in {quoted(' '.join(rows[below]))} for the columns' names.")
        if numbered or has_header:
            header, below = rows[below], below + 1
    names, height = _names(grid, header, below, body)
    if header and has_header is False:
        header, names, below, height = [], [], below - height, 0
    start, stop = below, len(rows)
    while header and start < min(stop - 1, MAX_NOTES) and _is_remark(rows[start], body):
        start += 1
    while stop > max(start + 1, len(rows) - MAX_NOTES) and _is_footer(rows, stop - 1, body):
        stop -= 1
    for count, first, where in [
        (below - height, 0, "above the table"),
        (start - below, below, "under the header"),
        (len(rows) - stop, stop, "below the table"),
    ]:
        if count:
            text = quoted(" ".join(rows[first]))
            notes.append(f"Skipped {_counted(count, 'line')} {where}, starting {text}.")

    kept, cuts = [], []
    for n, row in enumerate(rows[start:stop], start):
        if row[0] in ELLIPSES and set(_filled(row)) <= ELLIPSES:
            cuts.append(n)
        elif row != header or (has_header and _is_data(row, body)):  # joined files repeat their header
            kept.append(n)
    if cuts:
        notes.append(f"Line {grid.lines[cuts[0]]:,} is a row of dots: this printout leaves rows out.")
    if not kept:
        raise InputError("The file has a header, but no rows of data.")
    table = replace(grid.take(kept), has_header=bool(header))
    names = _column_names(names, table, body.used, width, notes)
    return names, rectangular(table, len(names), body.used)


def rectangular(table: Grid, width: int, least: int) -> Grid:
    """Pad or trim each row to `width`. Fewer than `least` cells, or values past the end, are refused."""
    if all(len(row) == width for row in table.rows):
        return table
    rows = Rows()
    for n, row in enumerate(table.rows):
        if len(row) != width and (len(row) < least or len(_trimmed(row)) > width):
            advice = "Mark a gap with NA." if len(row) < least else "Put a value with a separator in quotes."
            raise InputError(
                f"Line {table.lines[n]:,} has {_counted(len(row), 'value')} where the table has "
                f"{width:,} columns: {quoted((table.separator or ' ').join(row))}. {advice}"
            )
        rows.append(row[:width] + [""] * (width - len(row)))
    return replace(table, rows=rows)


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def _trimmed(row: Row) -> Row:
    end = len(row)
    while end and not row[end - 1].strip():
        end -= 1
    return row[:end]


def _filled(row: Row) -> Row:
    return [cell.strip() for cell in row if cell.strip()]


def _body(rows: list[Row]) -> Body:
    numeric = [
        index
        for index, cells in enumerate(zip(*rows, strict=True))
        if sum(map(is_number, cells)) >= max(1, sum(map(is_text, cells)))
    ]
    if not numeric:
        raise InputError("No column holds numbers, so there is nothing to plot.")
    # Separators at the ends of the rows need not be matched by the header.
    used = max(len(_trimmed(row)) for row in rows)
    dated = [index for index in range(used) if index not in numeric and _DATE.match(rows[-1][index])]
    return Body(used, numeric, dated)


def _cells_at(row: Row, columns: list[int]) -> Row:
    return [row[index].strip() if index < len(row) else "" for index in columns]


def _is_name(cell: str) -> bool:
    """A word, as opposed to a mistyped number such as "1.5o"."""
    return is_text(cell) and not re.match(r"[<>~+-]?[0-9.,]+\s?\S{0,2}$(?<!st|nd|rd|th)", cell)


def _is_data(row: Row, body: Body) -> bool:
    cells = _cells_at(row, body.numeric)
    if len(row) < body.used:
        return False
    # A date vouches for its row, whatever stands in place of the numbers.
    if all(cells) and any(map(_DATE.match, _cells_at(row, body.dated))):
        return True
    if any(map(_is_name, cells)) or not any(map(is_number, cells)):
        return False
    return not row[0].strip().endswith(":") and (all(cells) or len(_filled(row)) > 2)


def _is_header(row: Row, body: Body) -> bool:
    cells = _cells_at(row, body.numeric)
    names, numbers = sum(map(_is_name, cells)), [cell for cell in cells if is_number(cell)]
    if len(row) < body.used or len(_filled(row)) < min(2, body.used - 1) or not names:
        return False
    return not numbers or (names > len(numbers) and all(map(str.isdigit, numbers)))


def _is_numbered_header(rows: Rows, body: Body) -> bool:
    """Whether the first row's numbers are in order, as years or wavelengths are, and unlike those below."""
    first, *below = ([_value(cell) for cell in _cells_at(row, body.numeric)] for row in rows)
    columns = [
        (top, values)
        for top, *cells in zip(first, *below, strict=True)
        if top is not None and (values := [cell for cell in cells if cell is not None])
    ]
    tops = [top for top, _ in columns]
    steps = [b - a for a, b in pairwise(tops)]
    in_order = all(step > 0 for step in steps) or all(step < 0 for step in steps)
    if len(below) < 2 or not tops or not in_order or len(_filled(rows[0])) < 2:
        return False
    if not rows[0][0].strip() and tops == list(range(len(tops))):  # as pandas writes an array
        return all(row[0].strip() == str(n) for n, row in enumerate(rows[1:]))
    is_count = len(tops) > 2 and tops[0] in (0, 1) and set(steps) == {1}
    if is_count and not any(value.is_integer() for _, values in columns[:2] for value in values):
        return True
    has_name = any(map(_is_name, _cells_at(rows[0], body.numeric)))
    if len(tops) + has_name < 2:
        return False
    if all(_is_year(top) and 2 * sum(map(_is_year, values)) < len(values) for top, values in columns):
        return True
    # Two bare numbers far from the rest are more likely a stray point.
    return len(below) > 2 and len(_filled(rows[0])) > 2 and all(_is_far(*column) for column in columns)


def _value(cell: str) -> float | None:
    cell = cell.replace(",", ".")
    return float(cell) if re.fullmatch(PLAIN, cell) else None


def _is_year(value: float) -> bool:
    return value.is_integer() and 1800 <= value <= 2100


def _is_far(value: float, column: list[float]) -> bool:
    low, high = min(column), max(column)
    return max(low - value, value - high) > FAR * (high - low) > 0


def _header(grid: Grid, body: Body) -> tuple[Row, int]:
    """The header of words, which may be empty, and the index of the row below it."""
    rows = grid.rows
    titles = len(list(takewhile(lambda row: len(_filled(row)) == 1 and _is_name(row[0]), rows[:-1])))
    start = titles + 1 if _is_counts(rows[titles:], body) else 0
    top = range(start, min(len(rows), MAX_NOTES))
    first = next((n for n in top if _is_data(rows[n], body)), top.stop)
    if headers := [n for n in range(start, first) if _is_header(rows[n], body)]:
        # The nearest to the data, unless that is a sentence which only passes for one.
        n = max(headers, key=lambda n: (not _is_sentence(rows[n], body.used), n))
        while any(map(is_number, rows[n])) and _follows_header(grid, n, body):  # data with bad cells
            n -= 1
        return rows[n], n + 1
    while start < first and _is_title(rows[start], body.used, grid.separator):
        start += 1
    # A header that is too short: R writes those, and so do decimal commas between commas.
    if start and grid.lines[start - 1] + 1 in grid.lines[start : start + 1]:
        above = rows[start - 1]
        if 1 < len(above) < body.used and all(map(_is_name, above[1:])) and not is_number(above[0]):
            return above, start
    return [], start


def _follows_header(grid: Grid, n: int, body: Body) -> bool:
    """Whether the line just above row n gives every column a name of its own."""
    if not n or grid.lines[n - 1] + 1 != grid.lines[n]:
        return False
    above = grid.rows[n - 1]
    full = len(above) == len(grid.rows[n]) and len(set(_filled(above))) >= body.used
    return full and not above[0].endswith(":") and _is_header(above, body)


def _is_counts(rows: Rows, body: Body) -> bool:
    """Whether the first row gives the table's size, as in scikit-learn's files: 150,4,setosa,…"""
    cells = _filled(rows[0])
    counts = _COUNTS.fullmatch(",".join(cells))
    if not counts or (len(cells) <= body.used and _is_data(rows[0], body)):
        return False
    return counts[1] == str(len(rows) - 1) or (counts[2] == str(body.used - 1) and len(cells) > 3)


def _is_sentence(row: Row, used: int) -> bool:
    cells = _trimmed(row)
    return len(cells) > used or (len(cells) == 1 and " " in cells[0].strip())


def _is_title(row: Row, used: int, separator: str) -> bool:
    filled = _filled(row)
    if not _is_name(filled[0]):
        return False
    words = sum(map(_is_name, filled))
    return (
        filled[0].endswith(":")
        or words == len(filled)
        or (separator == " " and words > 1 and len(row) != used)
    )


def _is_footer(rows: Rows, n: int, body: Body) -> bool:
    filled = _filled(rows[n])
    if _SUMMARY.fullmatch(filled[0]):  # unless "average" is one of the classes
        return not any(filled[0] in other for other in rows[max(0, n - MAX_NOTES) : n])
    return _is_remark(rows[n], body)


def _is_remark(row: Row, body: Body) -> bool:
    filled = _filled(row)
    if len(row) == body.used and len(filled) > 1:
        return all(map(_is_name, _cells_at(row, body.numeric))) and not _is_data(row, body)
    if not _is_name(filled[0]) and not filled[0].startswith("["):
        return False
    # A lone word under a column of words is a row with gaps; a sentence is a note.
    lone_label = len(row) == body.used and " " not in filled[0] and not any(_cells_at(row, body.numeric))
    return not lone_label and (len(filled) == 1 or 2 * sum(map(_is_name, filled)) > len(filled) + 1)


def _names(grid: Grid, header: Row, start: int, body: Body) -> tuple[Row, int]:
    """The names and how many rows they take: none in a comment, two if units stand below them."""
    if not header:
        comment = list(grid.comment)
        return (comment if len(comment) == body.used and _is_header(comment, body) else []), 0
    bracketed = all(cell[0] in "([" for cell in _filled(header))
    if _follows_header(grid, start - 1, body) and (bracketed or grid.separator != " "):
        units = [cell.strip(" ()[]-") for cell in header]
        pairs = zip(grid.rows[start - 2], units, strict=True)
        return [f"{name} ({unit})" if unit else name for name, unit in pairs], 2
    return header, 1


def _column_names(names: Row, table: Grid, used: int, width: int, notes: list[str]) -> Row:
    """One name for each column."""
    if names and len(_trimmed(names)) == used - 1 and len(names) < width and _has_row_names(table):
        names = ["row", *names]
    elif names and (len(names) < used or (len(_trimmed(names)) > width)):
        if table.separator != " ":
            raise InputError(
                f"The header has {len(names):,} names, but line {table.lines[0]:,} has {width:,} values. "
                "Give each column one name; with decimal commas, separate the columns with semicolons."
            )
        notes.append(f"The words in {quoted(' '.join(names))} do not match the columns, and were skipped.")
        names = []
    elif table.has_header and not names[0].strip() and _are_distinct_integers(table):
        names = ["row", *names[1:]]  # as R and pandas write the names of the rows
    names = [unicodedata.normalize("NFC", " ".join(name.split())) for name in names[:width]]
    names += [""] * (width - len(names))
    # Empty columns are not counted, so that a margin does not change the names.
    empty = {index for index, name in enumerate(names) if not name}
    for row in table.rows:
        if not empty:
            break
        empty -= {index for index in empty if index < len(row) and row[index].strip()}
    counts = accumulate(int(index not in empty) for index in range(width))
    return [name or f"column {count}" for name, count in zip(names, counts, strict=True)]


def _are_distinct_integers(table: Grid) -> bool:
    cells = [row[0].strip() for row in table.rows]
    return all(map(str.isdigit, cells)) and len(set(cells)) == len(cells)


def _has_row_names(table: Grid) -> bool:
    """Whether the first column numbers the rows or gives each a name of its own."""
    cells = [row[0].strip().removesuffix(".0") for row in table.rows]
    if all(re.fullmatch("[0-9]{1,9}", cell) for cell in cells):
        # A printed slice may start anywhere. Between commas, that could be the whole part of a decimal.
        return (table.separator == " " or cells[0] in ("0", "1")) and all(
            int(a) < int(b) for a, b in pairwise(cells)
        )
    return len(set(cells)) == len(cells) and all(map(is_text, cells[:MAX_NOTES]))
