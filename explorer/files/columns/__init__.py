"""From a DataFrame to points, for the dialog, the notebook and programs alike.

choice = guess(table)  # axes, label and classes
taken = extract(table, choice)  # `convert` to numbers and class codes, then `take` the points
training, test = hold_out(taken, share=0.25)

The board takes its points from `convert(table, choice).keep(name)`, which is cut to a Scene's limits.
"""

from explorer.files.columns.conversion import extract, hold_out
from explorer.files.columns.guessing import Choice, guess

__all__ = ["Choice", "extract", "guess", "hold_out"]
