"""The classes in a label column, however each is spelled."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import InputError
from explorer.files.tables.grid import listed, quoted
from explorer.files.tables.spelling import Key, class_key

RARE = 0.5  # of the average class's rows


def column_of(table: pd.DataFrame, name: str) -> pd.Series:
    """The column of that name, or else the only one that differs from it in case, spaces or underscores."""
    if name in table.columns:
        return table[name]

    def bare(text: str) -> str:
        return re.sub(r"[\s_]", "", text).casefold()

    alike = [column for column in table.columns if bare(column) == bare(name)]
    if len(alike) != 1:
        found = listed(list(table.columns))
        raise InputError(f"The table has no column {quoted(name)}. It has {found}.")
    return table[alike[0]]


def encode(values: pd.Series) -> tuple[NDArray[np.intp], list[str]]:
    """Each row's class as an index into the sorted names, or −1 for a gap; and those names."""
    codes, distinct = pd.factorize(values)
    counts = np.bincount(codes[codes >= 0], minlength=len(distinct))
    words = [_written(value) for value in distinct.tolist()]
    keys = list(map(class_key, words))
    spellings: dict[Key, Counter[str]] = {}
    for key, word, count in zip(keys, words, counts.tolist(), strict=True):
        if word:
            spellings.setdefault(key, Counter())[word] += count
    order = {key: index for index, key in enumerate(sorted(spellings))}
    # The commonest spelling names the class. Ties go by the alphabet, never by the order of the rows.
    names = [max(sorted(spellings[key]), key=spellings[key].__getitem__) for key in order]
    return np.array([*(order.get(key, -1) for key in keys), -1])[codes], names


def classes(table: pd.DataFrame, column: str) -> dict[str, int]:
    """Each class in the user's own words, with its number of rows, in an order that ignores the rows'."""
    codes, names = encode(column_of(table, column))
    return dict(zip(names, np.bincount(codes[codes >= 0], minlength=len(names)).tolist(), strict=True))


def default_pair(names: list[str], counts: Sequence[int] = ()) -> tuple[str, str | None]:
    """+1 and −1 to start with: the later of two, or else the first that is not rare against the rest."""
    if len(names) == 2:
        return names[1], names[0]
    common = (n for n, count in enumerate(counts) if count * len(counts) >= RARE * sum(counts))
    return names[next(common, 0)], None


def _written(value: object) -> str:
    return repr(value + 0.0).removesuffix(".0") if isinstance(value, float) else " ".join(str(value).split())
