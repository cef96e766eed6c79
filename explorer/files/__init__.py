"""Tables in; links, scenes, CSV and scripts out."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["read_table"]


def read_table(
    data: bytes, name: str, sheet: str | None = None, header: bool | None = None
) -> "pd.DataFrame":
    """Read delimited text, a workbook, JSON records, ARFF, LIBSVM, mat, npy or npz, or raise InputError.

    The content decides the format; `name` is for messages. Numbers come back as numbers and gaps as
    NaN. `attrs["notes"]` holds a sentence for each thing that was skipped or assumed.
    Without `sheet`, a file of several tables gives the likeliest. `header` says whether the first row names
    the columns; without it that is guessed, and `attrs["header"]` tells the guess.
    """
    # Imported here, so that reading a link does not load pandas.
    from explorer.files.tables import apart, formats

    return apart.read(formats.read_sheet, data, name, sheet, header)
