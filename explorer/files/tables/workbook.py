"""Workbooks in xlsx, xls and ods, read by calamine."""

import io
import re
from functools import cache, partial

import pandas as pd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from core import InputError
from explorer.files.tables.apart import require_worker
from explorer.files.tables.archives import check_ods, check_xlsx, refusing_damage
from explorer.files.tables.book import Book
from explorer.files.tables.grid import Grid, Rows
from explorer.files.tables.layout import find_table
from explorer.files.tables.limits import check_shape
from explorer.files.tables.spelling import is_number
from explorer.files.tables.values import typed

UNSAVED = "Some formulas have no saved value. Open the workbook in a spreadsheet program and save it again."

# The saved value of each formula, except those that give text, which may well be empty.
_FORMULA = re.compile(rb'<c\s(?![^<>]*t="str")[^<>]*>\s*<f\b[^<>]*>(?:[^<>]*</f>)?\s*(?:<v>([^<>]*))?')


def open_workbook(data: bytes, members: dict[str, bytes]) -> Book:
    """The visible sheets. The default is the first that holds a table of numbers."""
    with refusing_damage("The workbook"):
        for xml in members.values():
            check_xlsx(xml)
        check_ods(members.get("content.xml", b""))
        if not members:  # xls, which has no checksums
            require_worker()
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = tuple(
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
    )
    # Programs that write formulas without working them out leave each value empty, or all of them 0.
    saved = {value for xml in members.values() for value in _FORMULA.findall(xml)}
    notes = (UNSAVED,) if b"" in saved or saved == {b"0"} else ()
    is_ods = "content.xml" in members  # calamine does not give its merged cells
    grid = cache(partial(_sheet, book, has_merges=not is_ods))

    def numeric_rows(name: str) -> int:
        rows = grid(name).rows
        return sum(any(map(is_number, row)) for row in (*rows[:100], *rows[100:][-100:]))

    # A cover sheet may hold a number or two.
    default = next((name for least in (3, 1) for name in names if numeric_rows(name) >= least), None)
    if default is None:
        raise InputError(" ".join(["No sheet of the workbook holds numbers.", *notes]))

    def read(name: str, header: bool | None, notes: list[str]) -> pd.DataFrame:
        return typed(*find_table(grid(name), header, notes), notes)

    return Book(read, names, default, notes=notes)


def _sheet(book: CalamineWorkbook, name: str, has_merges: bool) -> Grid:
    with refusing_damage("The workbook"):
        sheet = book.get_sheet_by_name(name, load_merged_cells=has_merges)
        check_shape(sheet.height, sheet.width)
        values, (top, left) = sheet.to_python(), sheet.start or (0, 0)
    # A cell merged down one column holds its value for each of those rows that has data.
    for (first, column), (last, end) in sheet.merged_cell_ranges if has_merges else ():
        if column == end and 0 <= first - top < len(values) and 0 <= column - left < len(values[0]):
            for below in values[first - top + 1 : last - top + 1]:
                if any(isinstance(cell, float) for cell in below):
                    below[column - left] = values[first - top][column - left]
    rows, lines = Rows(), []
    for line, cells in enumerate(values, 1 + top):
        # repr keeps every bit of a float; a whole number loses its ".0", as on Excel's screen.
        row = [repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell) for cell in cells]
        if "".join(row).strip():
            rows.append(row)
            lines.append(line)
    return Grid(rows, lines)
