"""An opened file: one table, or several to choose from."""

from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from core import InputError
from explorer.files.tables.grid import listed, quoted


@dataclass(frozen=True)
class Book:
    read: Callable[[str, bool | None, list[str]], pd.DataFrame]  # of a sheet, `header`, and notes to add to
    sheets: tuple[str, ...] = ("",)
    default: str = ""
    held_out: str | None = None  # the sheet that the file sets aside for testing
    notes: tuple[str, ...] = ()

    def table(self, sheet: str | None = None, header: bool | None = None) -> pd.DataFrame:
        """`header` says whether the first row names the columns, and None has it guessed.

        `attrs["header"]` says which was done. It is None where the format itself names the columns.
        """
        sheet = self.default if sheet is None else sheet
        if sheet not in self.sheets:
            found = listed(self.sheets) if self.default else "only one table"
            raise InputError(f"The file has no sheet {quoted(sheet)}. It has {found}.")
        notes = list(self.notes)
        if len(self.sheets) > 1:
            notes.append(f"Read the sheet {quoted(sheet)}, one of {len(self.sheets)}.")
        if self.held_out and self.held_out != sheet:
            notes.append(f"The sheet {quoted(self.held_out)} is held out.")
        table = self.read(sheet, header, notes)
        table.attrs.setdefault("header", None)
        table.attrs["notes"] = tuple(notes)
        return table
