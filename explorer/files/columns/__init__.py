"""From a table to points on the board: which columns, which classes, which rows."""

from explorer.files.columns.choice import Choice, Extract, extract, hold_out, sample
from explorer.files.columns.guessing import axis_columns, guess, label_columns, numeric_columns
from explorer.files.columns.labels import classes, default_pair

__all__ = [
    "Choice", "Extract", "axis_columns", "classes", "default_pair", "extract", "guess", "hold_out",
    "label_columns", "numeric_columns", "sample",
]  # fmt: skip
