"""Tables in; links, scenes, CSV and scripts out."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["read_table"]


def read_table(data: bytes, name: str) -> "pd.DataFrame":
    """Read CSV, TSV, space-aligned text, xlsx, ARFF or LIBSVM, or raise InputError.

    The content decides the format; `name` is for messages. Numbers come back as numbers and gaps as
    NaN. `attrs["notes"]` holds a sentence for each thing that was skipped or assumed.
    """
    # Imported here, so that reading a link does not load pandas.
    from explorer.files.tables.formats import read

    return read(data, name)
