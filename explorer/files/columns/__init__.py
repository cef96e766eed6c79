"""From a table to points on the board: which columns, which classes, which rows."""

from explorer.files.columns.choice import Choice, Extract, extract, hold_out, sample
from explorer.files.columns.guessing import guess, label_columns, numeric_columns
from explorer.files.columns.labels import classes, default_pair

__all__ = [
    "Choice", "Extract", "classes", "default_pair", "extract", "guess", "hold_out", "label_columns",
    "numeric_columns", "sample",
]  # fmt: skip
