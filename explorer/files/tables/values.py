"""Columns of text become columns of numbers, wherever that can be done without a guess."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow as pa

from core import InputError
from explorer.files.tables import spelling
from explorer.files.tables.grid import Grid, Rows, quoted

TEXT = pd.StringDtype("pyarrow")
TYPO_SHARE = 0.1  # more words than this among numbers, and the column holds codes, not typing errors
FEW_CODES = 20
UNIT_SAMPLE = 20  # cells
LARGEST_EXACT = 2**53
BATCH_CELLS = 100_000  # unpacked at a time

_UNIT_BEFORE = re.compile(
    rf"[+-]?({spelling.CURRENCY}|%|[^\W\d]{{1,3}}\.?(?= [-0-9., ']+[.,]\d\d$)) ?{spelling.NUMBER}"
)
_UNIT_AFTER = re.compile(
    rf"{spelling.NUMBER}(?<![.,]) ?({spelling.CURRENCY}|%|(?:°|[^\W\d])(?:/|[^\W\d]){{0,5}}\.?)"
)
# A footnote's mark, or the flags of official statistics, such as p for "provisional".
_FLAG = r"([0-9])(?: [bcdefnpruz]{1,3}| s| ?[*†‡]{1,3}| ?\[[0-9a-z]{1,2}\])$"
_ACCOUNTING = r"(?:\([0-9.,]+\)|[0-9.,]+-)"
FLAGS_DROPPED = "Marks after numbers were ignored"


@dataclass(frozen=True)
class _Numbers:
    """A column of numbers, still as text and without its gaps."""

    name: str
    cells: pd.Series
    marks: str  # the decimal marks under which every cell is a number: ".", "," or both
    plain: bool = False  # float() reads every cell as it stands


def typed(names: list[str], body: Grid, notes: list[str]) -> pd.DataFrame:
    """The table under `names`, without its empty columns. Uses up the rows, and adds to `notes`."""
    columns: dict[int, pd.Series | _Numbers] = {}
    for index, (name, cells) in enumerate(zip(names, _columns(body.rows, len(names)), strict=True)):
        if index in body.words:
            columns[index] = _words(name, cells, gaps={"", "?"})
        elif index in body.dates:
            columns[index] = _dates(name, cells, body.dates[index], body, notes)
        elif (cells != "").any():
            columns[index] = _numbers(name, cells, body, notes) or _words(name, cells, spelling.GAPS)

    marks = {column.marks for column in columns.values() if isinstance(column, _Numbers)}
    proven = marks - {".,"}
    if not marks:
        raise InputError("No column holds numbers. Separate the columns with commas, semicolons or tabs.")
    for index, column in columns.items():
        if isinstance(column, _Numbers):  # in its place, so that the text is freed as the numbers come
            columns[index] = _floats(column, _decimal_mark(column, proven, body, notes), len(body.lines))
    table = pd.concat(columns.values(), axis=1, ignore_index=True)
    table.columns = _distinct([column.name for column in columns.values()])
    table.attrs["header"] = body.has_header
    if body.label in columns:
        table.attrs["label"] = table.columns[list(columns).index(body.label)]
    return table


def _columns(rows: Rows, width: int) -> Iterator[pd.Series]:
    """Each column's cells, without the spaces around them."""
    columns: list[list[pa.Array]] = [[] for _ in range(width)]
    for batch in rows.drain(BATCH_CELLS // max(width, 1)):
        for batches, cells in zip(columns, zip(*batch, strict=True), strict=True):
            batches.append(pa.array(cells, pa.string()))
    while columns:
        yield pd.Series(pa.concat_arrays(columns.pop(0)), dtype=TEXT).str.strip()


def _numbers(name: str, cells: pd.Series, body: Grid, notes: list[str]) -> _Numbers | None:
    """The column as numbers, or None if it holds words."""
    plain = cells.str.fullmatch(spelling.PLAIN)
    if plain.all():
        marks = ".," if cells.str.fullmatch(spelling.WITH_COMMA).all() else "."
        return _Numbers(name, cells, marks, plain=True)
    others = cells[~plain]
    if not plain.any() and not others.str.contains("[0-9０-９]").any():
        return None
    others = others.str.translate(spelling.LOOKALIKES)
    others = others[~others.str.lower().isin(spelling.NUMERIC_GAPS)]
    column = _Numbers(name, pd.concat([cells[plain], others]).sort_index(), "", plain=others.empty)
    if column.cells.empty:
        return None
    if not column.plain:
        column = _without_unit(column)
        bare = column.cells.str.replace(_FLAG, r"\1", regex=True)
        flagged = (bare != column.cells) & bare.str.fullmatch(spelling.NUMBER)
        column = replace(column, cells=column.cells.mask(flagged, bare))
        if flagged.any() and not any(note.startswith(FLAGS_DROPPED) for note in notes):
            notes.append(f"{FLAGS_DROPPED}, as in {_cite(cells, flagged, body)}.")

    point = column.cells.str.fullmatch(spelling.WITH_POINT)
    comma = column.cells.str.fullmatch(spelling.WITH_COMMA)
    bad = ~(comma if comma.sum() > point.sum() else point)
    # Gaps in place of an accountant's negative numbers would tilt the picture.
    if 1 < bad.sum() < len(bad) and column.cells[bad].str.fullmatch(_ACCOUNTING).all():
        found = _cite(cells, bad, body)
        raise InputError(f"Column {quoted(name)} holds {found}. If it is negative, put a minus sign first.")
    tied = point.sum() == comma.sum() and not point.equals(comma)
    if not bad.any() or (_are_few(bad) and not tied and not _holds_codes(column.cells, bad)):
        if bad.any():
            notes.append(_gaps_note(name, cells, bad, body, "a number"))
        marks = "".join(mark for mark, fits in [(".", point), (",", comma)] if fits[~bad].all())
        return replace(column, cells=column.cells[~bad], marks=marks)

    words = ~(point | comma)
    if not words.any():
        raise InputError(
            f"Column {quoted(name)} mixes decimal points and commas: {_cite(cells, ~comma, body)} and "
            f"{_cite(cells, ~point, body)}. Use one of the two throughout."
        )
    if words.mean() <= 0.5:
        found = f"Column {quoted(name)} holds numbers, but {_cite(cells, words, body)} is not one."
        notes.append(f"{found} The column was read as text.")
    return None


def _are_few(bad: pd.Series) -> bool:
    return bad.sum() <= max(1, TYPO_SHARE * len(bad)) and not bad.all()


def _holds_codes(cells: pd.Series, bad: pd.Series) -> bool:
    """Whether a word recurs among a few whole numbers, as the class "3+" does among 0, 1 and 2."""
    numbers = cells[~bad]
    few = numbers.nunique() <= min(FEW_CODES, len(numbers) / 2)
    return few and numbers.str.isdigit().all() and cells[bad].duplicated().any()


def _cite(cells: pd.Series, among: pd.Series, body: Grid) -> str:
    row = among.idxmax()
    return f"{quoted(cells[row])} on {body.unit} {body.lines[row]:,}"


def _gaps_note(name: str, cells: pd.Series, bad: pd.Series, body: Grid, kind: str) -> str:
    note = f"In column {quoted(name)}, {_cite(cells, bad, body)} is not {kind} like the others, and is a gap."
    return note if bad.sum() == 1 else f"{note} The column has {bad.sum():,} such cells."


def _without_unit(column: _Numbers) -> _Numbers:
    """Move the unit that the numbers share, such as "$" or "mm", into the column's name."""
    found = Counter(
        (match[1], pattern is _UNIT_BEFORE)
        for cell in column.cells.iloc[:UNIT_SAMPLE]
        for pattern in (_UNIT_BEFORE, _UNIT_AFTER)
        if not re.fullmatch(spelling.NUMBER, cell) and (match := pattern.fullmatch(cell))
    )
    if not found:
        return column
    unit, is_before = max(found, key=found.__getitem__)
    place = f"^([+-]?){re.escape(unit)} ?" if is_before else f"([0-9]) ?{re.escape(unit)}$"
    bare = column.cells.str.replace(place, r"\1", regex=True)
    lacking = bare == column.cells
    if re.fullmatch(spelling.CURRENCY, unit):  # which goes without saying in some cells
        lacking &= ~bare.str.fullmatch(spelling.NUMBER)
    # Another unit, or none, may mean another scale.
    if not _are_few(lacking) or bare[lacking].str.match(f"(?:{spelling.CURRENCY})?[ +-]?[0-9.]").any():
        return column
    name = column.name if re.search(rf"\W{re.escape(unit)}\W?$", column.name) else f"{column.name} ({unit})"
    return replace(column, name=name, cells=bare)


def _dates(name: str, cells: pd.Series, form: str, body: Grid, notes: list[str]) -> pd.Series:
    """Dates of a declared format, written with the year first, which nobody can misread."""
    words = _words(name, cells, spelling.GAPS)
    try:
        dates = pd.to_datetime(words, format=form, errors="coerce", utc=True).dt.tz_localize(None)
    except (ValueError, re.error):
        raise InputError(f"The date format of column {quoted(name)} is not valid.") from None
    bad = dates.isna()[words.notna()]
    if bad.any() and not _are_few(bad):
        notes.append(f"In column {quoted(name)}, {_cite(cells, bad, body)} lacks the declared date format.")
        return words
    if bad.any():
        notes.append(_gaps_note(name, cells, bad, body, "a date"))
    return dates.astype(str).where(dates.notna())


def _decimal_mark(column: _Numbers, proven: set[str], body: Grid, notes: list[str]) -> str:
    """Settle whether 1,234 and 1.234 are near one or near a thousand, from the rest of the file."""
    if column.marks != ".,":
        return column.marks
    marked = column.cells[column.cells.str.contains("[.,]")]
    if marked.empty:
        return "."
    cell, line = marked.iloc[0], body.lines[marked.index[0]]
    has_comma = marked.str.contains(",", regex=False).any()
    if not has_comma and body.separator in ("", ","):
        return "."
    if len(proven) == 1:
        (mark,) = proven
    elif not proven and (body.separator == "," or (not has_comma and body.separator != ";")):
        mark = "."
    else:
        raise InputError(
            f"{quoted(cell)} on {body.unit} {line:,}, in column {quoted(column.name)}, may have decimals "
            "or a thousands separator. Save the file with decimal points, commas between the columns, and "
            "no thousands separators."
        )
    if mark not in cell:
        whole = cell.replace(",", "").replace(".", "")
        notes.append(f"In column {quoted(column.name)}, {quoted(cell)} was read as {whole}.")
    return mark


def _floats(column: _Numbers, mark: str, length: int) -> pd.Series:
    cells = column.cells
    if mark == "," or not column.plain:
        groupers = "[ ',]" if mark == "." else "[ '.]"
        cells = cells.str.replace(groupers, "", regex=True).str.replace(",", ".", regex=False)
    values = np.full(length, np.nan)
    # By way of Python's float(), which rounds correctly; pandas' own converter can miss the last bit.
    values[cells.index] = cells.to_numpy(dtype=object).astype(float)
    whole = (np.abs(values) < LARGEST_EXACT).all() and cells.str.fullmatch("[+-]?[0-9]+").all()
    return pd.Series(values.astype(np.int64) if whole else values, name=column.name)


def _words(name: str, cells: pd.Series, gaps: Container[str]) -> pd.Series:
    codes, distinct = pd.factorize(cells)
    words = [
        np.nan if word.lower() in gaps else unicodedata.normalize("NFC", word) for word in distinct.tolist()
    ]
    return pd.Series(np.array(words, dtype=object)[codes], name=name)


def _distinct(names: list[str]) -> list[str]:
    taken: dict[str, None] = {}
    for name in names:
        candidate, copy = name, 1
        while candidate in taken:
            copy += 1
            candidate = f"{name} ({copy})"
        taken[candidate] = None
    return list(taken)
