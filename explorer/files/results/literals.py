"""Arrays as Python source."""

import textwrap

from core.checks import Floats

WIDTH = 100  # characters in a line of the script


def array_literal(values: Floats, labels: Floats | None = None, indent: int = 0) -> str:
    """Python for an array, exact to the last bit, with as many whole rows to a line as fit."""
    rows = values.tolist()
    if labels is not None:
        rows = [[*row, int(label)] for row, label in zip(rows, labels, strict=True)]
    margin = " " * indent
    unbroken = ", ".join(repr(row).replace(" ", "~") for row in rows) + ","
    lines = textwrap.wrap(unbroken, WIDTH - 8, break_on_hyphens=False)
    return (
        "np.array([\n" + "".join(f"{margin}    {line.replace('~', ' ')}\n" for line in lines) + f"{margin}])"
    )
