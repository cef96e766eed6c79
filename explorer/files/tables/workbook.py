"""Excel workbooks, read by calamine once their unpacked size and their extent are known to be safe."""

import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from core import InputError
from explorer.files.tables.grid import Grid, quoted
from explorer.files.tables.limits import check_bytes, check_shape
from explorer.files.tables.spelling import is_number

# The address of a cell that has content. One that only has a format closes with "/>".
_ADDRESS = re.compile(rb"""[<:]c\s(?:[^<>]*?\s)??r=["']([A-Za-z]{1,7})([0-9]{1,12})["'][^<>]*(?<!/)>""")
_DAMAGE = (
    CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError,
)  # fmt: skip


def read_workbook(data: bytes, notes: list[str]) -> Grid:
    """The first visible sheet that holds a table of numbers."""
    try:
        _check_archive(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        ]
        chosen = None
        for name in names:
            grid = _sheet(book, name)
            count = sum(any(map(is_number, row)) for row in grid.rows[:100] + grid.rows[100:][-100:])
            if count > 2:
                chosen = name, grid
                break
            if count and not chosen:  # a cover sheet may hold a number or two
                chosen = name, grid
    except InputError:
        raise
    except _DAMAGE:
        raise InputError("The workbook is damaged or cut short. Save it again as xlsx or CSV.") from None
    if not chosen:
        raise InputError("No sheet of the workbook holds numbers.")
    if len(names) > 1:
        notes.append(f"Read the sheet {quoted(chosen[0])}, one of {len(names)}.")
    return chosen[1]


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()), "Once unpacked, the file")
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError("This archive is not an xlsx workbook. Unpack it, or save it as xlsx or CSV.")
        for member in archive.infolist():
            # Reading checks the stated size. calamine fills the whole rectangle between the
            # cells, so one stray value far away could exhaust the memory.
            with archive.open(member) as stream:
                addresses = _ADDRESS.findall(stream.read(member.file_size + 1))
            if addresses:
                columns = map(_column_number, {letters for letters, _ in addresses})
                check_shape(max(int(row) for _, row in addresses), max(columns))


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))


def _sheet(book: CalamineWorkbook, name: str) -> Grid:
    sheet = book.get_sheet_by_name(name)
    values, (top, left) = sheet.to_python(), sheet.start or (0, 0)
    # A cell merged down one column holds its value for each of those rows that has data.
    for (first, column), (last, end) in sheet.merged_cell_ranges or ():
        if column == end and 0 <= first - top < len(values) and 0 <= column - left < len(values[0]):
            for below in values[first - top + 1 : last - top + 1]:
                if any(isinstance(cell, float) for cell in below):
                    below[column - left] = values[first - top][column - left]
    rows, lines = [], []
    for line, cells in enumerate(values, 1 + top):
        # repr keeps every bit of a float; a whole number loses its ".0", as on Excel's screen.
        row = [repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell) for cell in cells]
        if "".join(row).strip():
            rows.append(row)
            lines.append(line)
    return Grid(rows, lines)
