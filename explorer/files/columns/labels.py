"""The classes in a label column, however each is spelled."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd

from core import InputError
from core.checks import Ints
from explorer.files.tables.grid import listed, quoted
from explorer.files.tables.spelling import Key, class_key

Classes = tuple[Ints, list[str]]  # each row's class as a place in the names, or −1 for a gap; and the names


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


def encode(values: pd.Series) -> Classes:
    """A categorical's classes are exact, and keep their order. Others are merged by spelling, and sorted."""
    if isinstance(values.dtype, pd.CategoricalDtype):
        return values.cat.codes.to_numpy(int), [written(each) for each in values.cat.categories]
    codes, distinct = pd.factorize(values)
    counts = np.bincount(codes[codes >= 0], minlength=len(distinct))
    words = [" ".join(written(value).split()) for value in distinct.tolist()]
    keys = list(map(class_key, words))
    spellings: dict[Key, Counter[str]] = {}
    for key, word, count in zip(keys, words, counts.tolist(), strict=True):
        if word:
            spellings.setdefault(key, Counter())[word] += count
    order = {key: index for index, key in enumerate(sorted(spellings))}
    # The commonest spelling names the class. Ties go by the alphabet, never by the order of the rows.
    names = [max(sorted(spellings[key]), key=spellings[key].__getitem__) for key in order]
    return np.array([*(order.get(key, -1) for key in keys), -1])[codes], names


def match_classes(values: pd.Series, names: Sequence[str]) -> Classes:
    """A second table's classes among the first one's `names`, to which any new class is added."""
    codes, found = encode(values)
    known = {} if isinstance(values.dtype, pd.CategoricalDtype) else {class_key(name): name for name in names}
    spelled = [known.get(class_key(name), name) for name in found]
    lacking, every = [name for name in names if name not in spelled], list(dict.fromkeys([*names, *spelled]))
    # A test file may lack a class. But with other classes in its place, it is probably coded differently.
    if lacking and len(every) > len(names):
        raise InputError(
            f"Column {quoted(str(values.name))} has no class {quoted(lacking[0])}. It has {listed(found)}."
        )
    places = {name: place for place, name in enumerate(every)}
    return np.array([*(places[name] for name in spelled), -1])[codes], every


def written(value: object) -> str:
    """A label as the name of its class."""
    return repr(float(value) + 0.0).removesuffix(".0") if isinstance(value, float) else str(value)
