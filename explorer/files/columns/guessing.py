"""A first choice of columns, for the user to correct."""

import re
from itertools import combinations

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import InputError
from explorer.files.columns.choice import Choice
from explorer.files.columns.labels import default_pair, encode
from explorer.files.tables.grid import quoted

MAX_CLASSES = 50
GUESSING_ROWS = 5_000
SHORTLIST = 12  # columns whose pairs are compared

_ID = re.compile(
    r"(?i:(^|[\W_])(id|index|idx)$)|[a-z]I[Dd]$"
    r"|(?i:^(rows?|rownames?|row[ _]?number|no\.?|nr\.?|#|obs|unnamed: 0|(user|customer|passenger)id)$)"
)
_LABEL = re.compile(r"(?i)(^|[\W_])(label|class|target|species|outcome|diagnosis|survived|cluster)(e?s)?$")
_COVARIATE = re.compile(r"(?i)sex|gender|notes?|comments?|remarks?")  # few values, but seldom the label
_TARGET = re.compile(r"(?i)target|response|output|f\(x\)")
_TIME = re.compile(r"(?i)(t|times?|years?|days?|hours?|seconds?)\b")


def numeric_columns(table: pd.DataFrame) -> list[str]:
    """The columns that can be an axis."""
    return [name for name in table if pd.api.types.is_numeric_dtype(table[name]) and table[name].count()]


def label_columns(table: pd.DataFrame) -> list[str]:
    """The columns that can be the label: those with 2 to MAX_CLASSES classes."""
    return [
        name
        for name in table
        # The first test spares long columns of measurements the work of merging spellings.
        if table[name].nunique() <= 4 * MAX_CLASSES and 2 <= len(encode(table[name])[1]) <= MAX_CLASSES
    ]


def guess(table: pd.DataFrame) -> Choice:
    numeric = numeric_columns(table)
    if len(numeric) < 2:
        found = f"only {quoted(numeric[0])} is one" if numeric else "the table has none"
        raise InputError(" ".join([f"Two columns of numbers are needed, and {found}.", *_notes(table)]))
    measured = [name for name in numeric if not _is_id(name, table[name]) and table[name].nunique() > 1]
    label = _label(table, numeric, measured)
    features = [name for name in measured if name != label]
    if len(features) < 2:
        spare = [name for name in numeric if name not in (*features, label)]
        features = sorted([*features, *spare][:2], key=numeric.index)

    if label is None:
        x, y = features[:2]
        if targets := [name for name in features if _TARGET.fullmatch(name)]:
            if len(features) == 2:
                return Choice(y if x == targets[0] else x, targets[0], target=True)
            x, y = [name for name in features if name != targets[0]][:2]
        if len(features) > 2:
            return Choice(x, y)
        return Choice(y, x, target=True) if _TIME.match(y) else Choice(x, y, target=_is_curve(table, x, y))
    codes, names = encode(table[label])
    positive, negative = default_pair(names)
    x, y = _best_pair(table[features], codes)
    return Choice(x, y, label, positive, negative)


def _notes(table: pd.DataFrame) -> list[str]:
    return [note for note in table.attrs.get("notes", ()) if note.endswith("read as text.")]


def _is_id(name: str, values: pd.Series) -> bool:
    if _ID.search(name):
        return True
    numbers = values.to_numpy(dtype=float, na_value=np.nan)
    if len(numbers) < 3 or name.lower() in ("x", "y") or not np.isfinite(numbers).all():
        return False
    ordered = np.sort(numbers)
    return bool(ordered[0] in (0, 1) and (np.diff(ordered) == 1).all())


def _label(table: pd.DataFrame, numeric: list[str], measured: list[str]) -> str | None:
    """The likeliest label: by its name, then by standing last or first, then by having few classes."""
    ranks = {}
    informative = [name for name in table if name in measured or name not in numeric]
    for name in label_columns(table[informative]):
        values, count = table[name].dropna(), len(encode(table[name])[1])
        named = bool(_LABEL.search(name))
        repeats = count <= max(2, len(values) / 2)
        place = 2 * (name == informative[-1]) + (name == informative[0])
        if name in numeric:
            enough_left = len(measured) > 2 or (len(numeric) > 2 and (named or count == 2))
            codes = count == 2 or (
                (values % 1 == 0).all() and (named or (repeats and count**2 <= 4 * len(values)))
            )
            if not (enough_left and codes and (named or place or count == 2)):
                continue
        elif _ID.search(name) or not (named or repeats or count < len(values) <= 10):
            continue
        ranks[name] = (
            named,
            not _COVARIATE.fullmatch(name),
            name not in numeric or count == 2,
            place,
            -count,
        )
    return max(ranks, key=ranks.__getitem__, default=None)


def _is_curve(table: pd.DataFrame, x: str, y: str) -> bool:
    """Whether the rows run along x, as measurements of a function do and scattered points do not."""
    values = table[[x, y]].dropna()
    if len(values) < 3:
        return False
    return bool(_TIME.match(x)) or bool(
        values[x].is_monotonic_increasing and values[x].nunique() > len(values) / 2
    )


def _best_pair(features: pd.DataFrame, codes: NDArray[np.intp]) -> tuple[str, str]:
    """The two columns that set the classes' means furthest apart, by Wilks' Λ = |within| / |total|."""
    names = list(features.columns)
    if len(names) == 2:
        return names[0], names[1]
    rows = np.flatnonzero(codes >= 0)
    if len(rows) > GUESSING_ROWS:
        rows = np.random.default_rng(0).choice(rows, GUESSING_ROWS, replace=False)
    values = features.iloc[rows].astype(float)
    # Ranks, so that an outlier does not decide; a gap takes the middle rank, and so tells nothing.
    total = values.rank(pct=True).fillna(0.5)
    total -= total.mean()
    within = total - total.groupby(codes[rows]).transform("mean")
    T, W = total.to_numpy().T @ total.to_numpy(), within.to_numpy().T @ within.to_numpy()
    # A column of two values draws two lines, and one that is mostly gaps draws little.
    poor = ((values.nunique() <= 2) | (values.count() < len(values) / 2)).to_numpy()

    def wilks(columns: tuple[int, ...]) -> float:
        block = np.ix_(columns, columns)
        spread = np.linalg.det(T[block])
        ratio = np.linalg.det(W[block]) / spread if spread > 1e-9 * T[block].diagonal().prod() else 1.0
        return round(float(ratio), 9) + int(poor[list(columns)].sum())

    shortlist = sorted(sorted(range(len(names)), key=lambda column: wilks((column,)))[:SHORTLIST])
    first, second = min(combinations(shortlist, 2), key=wilks)
    return names[first], names[second]
