"""How large a table may be. Each limit is checked before the work that it bounds."""

from core import InputError
from explorer.files.tables.apart import require_worker

MAX_MEGABYTES = 20
MAX_ROWS = 500_000
MAX_COLUMNS = 1_000  # room for 28×28 images
MAX_CELLS = 5_000_000  # a sparse file can be small and still describe a vast table
LIGHT_BYTES, LIGHT_CELLS = 2**19, 100_000  # read in a few tenths of a second, and a few MB


def check_bytes(size: int, what: str = "The file") -> None:
    if size > MAX_MEGABYTES * 2**20:
        raise InputError(f"{what} is larger than the limit of {MAX_MEGABYTES} MB.")
    if size > LIGHT_BYTES:
        require_worker()


def check_shape(rows: int, columns: int, other_cells: int = 0) -> None:
    for count, limit, unit in [
        (columns, MAX_COLUMNS, "columns"),
        (rows, MAX_ROWS, "rows"),
        (rows * columns + other_cells, MAX_CELLS, "cells"),
    ]:
        if count > limit:
            raise InputError(f"The table spans {count:,} {unit}; the limit is {limit:,}.")
    if rows * columns + other_cells > LIGHT_CELLS:
        require_worker()
