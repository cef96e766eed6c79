"""Columns of text become columns of numbers, wherever that can be done without a guess."""

import re
import unicodedata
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
LARGEST_EXACT = 2**53
BATCH_CELLS = 100_000  # unpacked at a time

_UNIT = re.compile(
    rf"(?P<before>[{spelling.UNITS}])(?= ?[0-9.+-])|[{spelling.UNITS}]$|[a-zA-Z°µ][a-zA-Z/²³]{{0,5}}$"
)
_ACCOUNTING = r"\([0-9.,]+\)|[0-9.,]+-"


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
        elif (cells != "").any():
            columns[index] = _numbers(name, cells, body, notes) or _words(name, cells, spelling.GAPS)

    proven = {column.marks for column in columns.values() if isinstance(column, _Numbers)} - {".,"}
    if not any(isinstance(column, _Numbers) for column in columns.values()):
        raise InputError("No column holds numbers. Separate the columns with commas, semicolons or tabs.")
    for index, column in columns.items():
        if isinstance(column, _Numbers):  # in its place, so that the text is freed as the numbers come
            columns[index] = _floats(column, _decimal_mark(column, proven, body, notes), len(body.lines))
    table = pd.concat(columns.values(), axis=1, ignore_index=True)
    table.columns = _distinct([column.name for column in columns.values()])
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

    point = column.cells.str.fullmatch(spelling.WITH_POINT)
    comma = column.cells.str.fullmatch(spelling.WITH_COMMA)
    if point.all() or comma.all():
        return replace(column, marks="." * int(point.all()) + "," * int(comma.all()))

    def cite(wrong: pd.Series) -> str:
        row = wrong.idxmax()
        return f"{quoted(cells[row])} on {body.unit} {body.lines[row]:,}"

    words = ~(point | comma)
    if not words.any():
        raise InputError(
            f"Column {quoted(name)} mixes decimal points and commas: {cite(~comma)} and {cite(~point)}. "
            "Use one of the two throughout."
        )
    if not words.all() and column.cells[words].str.fullmatch(_ACCOUNTING).all():
        raise InputError(
            f"Column {quoted(name)} holds {cite(words)}. If it is negative, put a minus sign first."
        )
    if words.mean() <= 0.5:
        found = f"Column {quoted(name)} holds numbers, but {cite(words)} is not one."
        numbers = column.cells[~words]
        codes = numbers.nunique() <= min(FEW_CODES, len(numbers) / 2) and numbers.str.isdigit().all()
        codes = codes and column.cells[words].duplicated().any()
        if not codes and words.sum() <= max(1, TYPO_SHARE * len(words)):
            raise InputError(f"{found} Correct it, or leave the cell empty.")
        notes.append(f"{found} The column was read as text.")
    return None


def _without_unit(column: _Numbers) -> _Numbers:
    """Move a unit that every cell carries, such as "$" or "mm", into the column's name."""
    match = _UNIT.search(column.cells.iloc[0])
    if not match:
        return column
    unit = match[0]
    place = f"^([+-]?)[{unit}] ?" if match.lastgroup == "before" else f"() ?{re.escape(unit)}$"
    bare = column.cells.str.replace(place, r"\1", regex=True)
    if (bare == column.cells).any() or not bare.str.fullmatch(spelling.NUMBER).all():
        return column
    name = column.name if re.search(rf"\W{re.escape(unit)}\W?$", column.name) else f"{column.name} ({unit})"
    return replace(column, name=name, cells=bare)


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
