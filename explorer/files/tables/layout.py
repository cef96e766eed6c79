"""Finds the header and the rows of data among titles, notes and totals."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from itertools import pairwise, takewhile

from core import InputError
from explorer.files.tables.grid import Grid, Row, Rows, quoted
from explorer.files.tables.limits import check_shape
from explorer.files.tables.orange import without_declarations
from explorer.files.tables.spelling import is_number, is_text

SAMPLE_CELLS = 2_000
MAX_NOTES = 200  # rows of titles or notes that may stand above the table, or below it
ELLIPSES = {"..", "...", "…"}
_SUMMARY = re.compile(r"(grand )?(totals?|sum|mean|average):?", re.IGNORECASE)
_COUNTS = re.compile(r"([0-9]+)(?:,([0-9]+)((?:,[^0-9,][^,]*)*))?")  # rows, features, names of classes


def find_table(grid: Grid, notes: list[str]) -> tuple[list[str], Grid]:
    """The columns' names and the rows below them, all of one length. Adds what it skipped to `notes`."""
    grid = without_declarations(grid, notes)
    rows = grid.rows
    if not rows:
        raise InputError("The file has no rows of data.")
    step = max(1, len(rows) * len(rows[-1]) // SAMPLE_CELLS)
    sample = [row for row in rows[::step] if any(map(is_number, row))] or [rows[-1]]
    width = Counter(map(len, reversed(sample))).most_common(1)[0][0]
    check_shape(len(rows), width)
    numeric = _numeric_columns([row for row in sample if len(row) == width])
    if not numeric:
        raise InputError("No column holds numbers, so there is nothing to plot.")
    # Separators at the ends of the rows need not be matched by the header.
    used = max(len(_trimmed(row)) for row in sample if len(row) == width)

    header, below = _header(grid, used, numeric)
    names, height = _names(grid, header, below, used, numeric)
    start, stop = below, len(rows)
    while header and start < min(stop - 1, MAX_NOTES) and _is_remark(rows[start], used, numeric):
        start += 1
    while stop > max(start + 1, len(rows) - MAX_NOTES) and _is_footer(rows, stop - 1, used, numeric):
        stop -= 1
    for count, first, where in [
        (below - height, 0, "above the table"),
        (start - below, below, "under the header"),
        (len(rows) - stop, stop, "below the table"),
    ]:
        if count:
            text = quoted(" ".join(rows[first]))
            notes.append(f"Skipped {count} line{'s' * (count > 1)} {where}, starting {text}.")

    kept, cuts = [], []
    for n, row in enumerate(rows[start:stop], start):
        if row[0] in ELLIPSES and set(_filled(row)) <= ELLIPSES:
            cuts.append(n)
        elif row != header:  # joined files repeat their header
            kept.append(n)
    if cuts:
        notes.append(f"Line {grid.lines[cuts[0]]:,} is a row of dots: this printout leaves rows out.")
    if not kept:
        raise InputError("The file has a header, but no rows of data.")
    body = grid.take(kept)
    names = _column_names(names, body, used, width, notes)
    return names, rectangular(body, len(names), used)


def rectangular(body: Grid, width: int, least: int) -> Grid:
    """Pad or trim each row to `width`. Fewer than `least` cells, or values past the end, are refused."""
    if all(len(row) == width for row in body.rows):
        return body
    rows = Rows()
    for n, row in enumerate(body.rows):
        if len(row) != width and (len(row) < least or len(_trimmed(row)) > width):
            advice = "Mark a gap with NA." if len(row) < least else "Put a value with a separator in quotes."
            raise InputError(
                f"Line {body.lines[n]:,} has {len(row):,} value{'s' * (len(row) > 1)} where the table has "
                f"{width:,} columns: {quoted((body.separator or ' ').join(row))}. {advice}"
            )
        rows.append(row[:width] + [""] * (width - len(row)))
    return replace(body, rows=rows)


def _trimmed(row: Row) -> Row:
    end = len(row)
    while end and not row[end - 1].strip():
        end -= 1
    return row[:end]


def _filled(row: Row) -> Row:
    return [cell.strip() for cell in row if cell.strip()]


def _numeric_columns(rows: list[Row]) -> list[int]:
    return [
        index
        for index, cells in enumerate(zip(*rows, strict=True))
        if sum(map(is_number, cells)) >= max(1, sum(map(is_text, cells)))
    ]


def _cells_at(row: Row, columns: list[int]) -> Row:
    return [row[index].strip() if index < len(row) else "" for index in columns]


def _is_name(cell: str) -> bool:
    """A word, as opposed to a mistyped number such as "1.5o"."""
    return is_text(cell) and not re.match(r"[<>~+-]?[0-9.,]+\s?\S{0,2}$(?<!st|nd|rd|th)", cell)


def _is_data(row: Row, used: int, numeric: list[int]) -> bool:
    cells = _cells_at(row, numeric)
    if len(row) < used or any(map(_is_name, cells)) or not any(map(is_number, cells)):
        return False
    return not row[0].strip().endswith(":") and (all(cells) or len(_filled(row)) > 2)


def _is_header(row: Row, used: int, numeric: list[int]) -> bool:
    cells = _cells_at(row, numeric)
    names, numbers = sum(map(_is_name, cells)), [cell for cell in cells if is_number(cell)]
    if len(row) < used or len(_filled(row)) < min(2, used - 1) or not names:
        return False
    return not numbers or (names > len(numbers) and all(map(str.isdigit, numbers)))


def _is_numbered_header(rows: Rows, numeric: list[int]) -> bool:
    """Whether the first row names the columns by years, or by 0, 1, 2 as pandas does."""
    numbers = [cell.strip() for cell in rows[0] if is_number(cell)]
    if len(numbers) < 2 or len(rows) < 3 or not all(re.fullmatch("[0-9]{1,4}", cell) for cell in numbers):
        return False
    values = list(map(int, numbers))
    below = [_cells_at(row, numeric) for row in rows[1:]]
    if all(1900 <= a < b <= 2100 for a, b in pairwise(values)):
        return not any(re.fullmatch("(19|20)[0-9]{2}", row[-1]) for row in below)
    if values != list(range(len(values))):
        return False
    if not rows[0][0].strip():
        return all(row[0].strip() == str(n) for n, row in enumerate(rows[1:]))
    return len(values) > 2 and all("." in row[0] and "." in row[1] for row in below if len(row) > 1)


def _header(grid: Grid, used: int, numeric: list[int]) -> tuple[Row, int]:
    """The header, which may be empty, and the index of the first row of data."""
    rows = grid.rows
    titles = len(list(takewhile(lambda row: len(_filled(row)) == 1 and _is_name(row[0]), rows[:-1])))
    start = titles + 1 if _is_counts(rows[titles:], used, numeric) else 0
    top = range(start, min(len(rows), MAX_NOTES))
    first = next((n for n in top if _is_data(rows[n], used, numeric)), top.stop)
    if headers := [n for n in range(start, first) if _is_header(rows[n], used, numeric)]:
        # The nearest to the data, unless that is a sentence which only passes for one.
        n = max(headers, key=lambda n: (not _is_sentence(rows[n], used), n))
        return rows[n], n + 1
    while start < first and _is_title(rows[start], used, grid.separator):
        start += 1
    if start < len(rows) and _is_numbered_header(rows[start : start + 20], numeric):
        return rows[start], start + 1
    # A header that is too short: R writes those, and so do decimal commas between commas.
    if start and grid.lines[start - 1] + 1 in grid.lines[start : start + 1]:
        above = rows[start - 1]
        if 1 < len(above) < used and all(map(_is_name, above)):
            return above, start
    return [], start


def _is_counts(rows: Rows, used: int, numeric: list[int]) -> bool:
    """Whether the first row gives the table's size, as in scikit-learn's files: 150,4,setosa,…"""
    cells = _filled(rows[0])
    counts = _COUNTS.fullmatch(",".join(cells))
    if not counts or (len(cells) <= used and _is_data(rows[0], used, numeric)):
        return False
    return counts[1] == str(len(rows) - 1) or (counts[2] == str(used - 1) and len(cells) > 3)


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


def _is_footer(rows: Rows, n: int, used: int, numeric: list[int]) -> bool:
    filled = _filled(rows[n])
    if _SUMMARY.fullmatch(filled[0]):  # unless "average" is one of the classes
        return not any(filled[0] in other for other in rows[max(0, n - MAX_NOTES) : n])
    return _is_remark(rows[n], used, numeric)


def _is_remark(row: Row, used: int, numeric: list[int]) -> bool:
    filled = _filled(row)
    if len(row) == used and len(filled) > 1:
        return all(map(_is_name, _cells_at(row, numeric)))
    if not _is_name(filled[0]) and not filled[0].startswith("["):
        return False
    # A lone word under a column of words is a row with gaps; a sentence is a note.
    lone_label = len(row) == used and " " not in filled[0] and not any(_cells_at(row, numeric))
    return not lone_label and (len(filled) == 1 or 2 * sum(map(_is_name, filled)) > len(filled) + 1)


def _names(grid: Grid, header: Row, start: int, used: int, numeric: list[int]) -> tuple[Row, int]:
    """The names and how many rows they take: none in a comment, two if units stand below them."""
    if not header:
        comment = list(grid.comment)
        return (comment if len(comment) == used and _is_header(comment, used, numeric) else []), 0
    above = grid.rows[start - 2] if start > 1 else []
    adjacent = start > 1 and grid.lines[start - 2] + 1 == grid.lines[start - 1]
    bracketed = all(cell[0] in "([" for cell in _filled(header))
    full = len(above) == len(header) and len(set(_filled(above))) >= used and not above[0].endswith(":")
    if adjacent and full and _is_header(above, used, numeric) and (bracketed or grid.separator != " "):
        units = [cell.strip(" ()[]-") for cell in header]
        return [f"{name} ({unit})" if unit else name for name, unit in zip(above, units, strict=True)], 2
    return header, 1


def _column_names(names: Row, body: Grid, used: int, width: int, notes: list[str]) -> Row:
    """One name for each column."""
    if names and len(_trimmed(names)) == used - 1 and len(names) < width and _has_row_names(body):
        names = ["row", *names]
    elif names and (len(names) < used or (len(_trimmed(names)) > width)):
        if body.separator != " ":
            raise InputError(
                f"The header has {len(names):,} names, but line {body.lines[0]:,} has {width:,} values. "
                "Give each column one name; with decimal commas, separate the columns with semicolons."
            )
        notes.append(f"The words in {quoted(' '.join(names))} do not match the columns, and were skipped.")
        names = []
    names = [unicodedata.normalize("NFC", " ".join(name.split())) for name in names[:width]]
    names += [""] * (width - len(names))
    # Empty columns are not counted, so that a margin does not change the names.
    empty = {index for index, name in enumerate(names) if not name}
    for row in body.rows:
        if not empty:
            break
        empty -= {index for index in empty if index < len(row) and row[index].strip()}
    count, result = 0, []
    for index, name in enumerate(names):
        count += index not in empty
        result.append(name or f"column {count}")
    return result


def _has_row_names(body: Grid) -> bool:
    """Whether the first column numbers the rows or gives each a name of its own."""
    cells = [row[0].strip().removesuffix(".0") for row in body.rows]
    if all(re.fullmatch("[0-9]{1,9}", cell) for cell in cells):
        # A printed slice may start anywhere. Between commas, that could be the whole part of a decimal.
        return (body.separator == " " or cells[0] in ("0", "1")) and all(
            int(a) < int(b) for a, b in pairwise(cells)
        )
    return len(set(cells)) == len(cells) and all(map(is_text, cells[:MAX_NOTES]))
