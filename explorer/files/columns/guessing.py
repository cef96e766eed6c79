"""A first choice of columns, for the user to correct."""

import re
from functools import partial

import numpy as np
import pandas as pd
from pydantic import Field

from core import InputError
from explorer.datasets.spreads import varies
from explorer.datasets.table_points import USUAL_SHARE, commonest
from explorer.files.columns.dates import holds_dates
from explorer.files.columns.labels import encode
from explorer.files.columns.separation import best_pair, predicts
from explorer.files.tables.grid import quoted
from explorer.scene.fields import CLASS_CODES, MAX_COORDINATE
from explorer.scene.kept import MAX_CLASSES
from explorer.scene.table import TableChoice

FEW_ROWS = 50  # below this, even a real pattern may pass for chance
SMALL_TABLE = 200  # rows. Of fewer, a quarter is a noisy test set, and the picture would miss it.
MAX_FOLDS = 10

_THING = "user|customer|passenger|patient|subject|student|person|sample|case|record|serial|row|obs|id"
_ID = re.compile(
    r"(?i:(^|[\W_])(id|index|idx)$|^id[\W_0-9])|[a-z]I[Dd]$"
    rf"|(?i:^(rows?|rownames?|no\.?|nr\.?|#|obs|unnamed: 0|({_THING})[\W_]?(id|no|nr|num|number|code)\.?)$)"
)
_SPLIT = re.compile(
    r"(?i)(i[sn].?)?(train(ing)?|hold.?out|split|fold|partition|(sub)?set)(.?(set|flag|test))?|is.?test"
)
_PARTS = re.compile(r"(?i)train(ing)?|test(ing)?|val(id(ation)?)?|dev")
_LABEL = re.compile(r"(?i)(^|[\W_])(label|class|target|species|outcome|diagnosis|survived|cluster)(e?s)?$")
_COVARIATE = re.compile(r"(?i)sex|gender|notes?|comments?|remarks?")  # few values, but seldom the label
_TARGET = re.compile(r"(?i)target|response|output|f\(x\)")
_TIME = re.compile(r"(?i)(t|times?|years?|days?|hours?|seconds?)\b")


class Choice(TableChoice):
    """It holds a DataFrame's own names, so that it applies to a test file too."""

    target: bool = Field(False, exclude=True)  # y is a numeric target, to be fitted over x
    split_first: bool = True


def numeric_columns(table: pd.DataFrame) -> list[str]:
    return [name for name in table if pd.api.types.is_numeric_dtype(table[name]) and table[name].count()]


def axis_columns(table: pd.DataFrame) -> list[str]:
    """The columns that can be an axis: numbers and dates."""
    numeric = numeric_columns(table)
    return [name for name in table if name in numeric or holds_dates(table[name])]


def label_columns(table: pd.DataFrame) -> list[str]:
    """The columns that can be the label: those with 2 to MAX_CLASSES classes."""
    return [
        name
        for name in table
        # The first test spares long columns of measurements the work of merging spellings.
        if table[name].nunique() <= 4 * MAX_CLASSES and 2 <= len(encode(table[name])[1]) <= MAX_CLASSES
    ]


def guess(table: pd.DataFrame) -> Choice:
    """The likeliest axes, label and classes, and the share to hold out. Raises InputError if it has none."""
    table = _within_range(table.rename(columns=str))
    numeric, axes = numeric_columns(table), axis_columns(table)
    dates = [name for name in axes if name not in numeric]
    informative = [
        name for name in table if name not in dates and not is_bookkeeping(table[name], name in numeric)
    ]
    measured = [name for name in informative if name in numeric]
    # `model_construct` checks nothing: `keep` refuses a name that is too long, in words for the user.
    choice = partial(Choice.model_construct, held_out=0 if len(table) < SMALL_TABLE else USUAL_SHARE)
    if dates and len(measured) < 2 <= len(axes):
        return choice(x=dates[0], y=[*measured, *numeric, dates[-1]][0], target=True)
    label = _label(table[informative], numeric, measured)
    features = feature_columns(table, label)
    if label is None:
        x, y, target = _unlabelled(table, features)
        return choice(x=x, y=y, target=target)
    codes, names = encode(table[label])
    x, y = best_pair(table[features], codes)
    doubtful = not _is_named_label(table, label) and (len(table) >= FEW_ROWS or _COVARIATE.fullmatch(label))
    if doubtful and not predicts(table[[x, y]], codes):
        return choice(x=features[0], y=features[1])
    return choice(x=x, y=y, label=label, classes=commonest(codes, names))


def feature_columns(table: pd.DataFrame, label: str | None) -> list[str]:
    """The columns that measure something. Short of two, dates make up the number, and then any others."""
    table = _within_range(table)
    numeric, axes = numeric_columns(table), [name for name in axis_columns(table) if name != label]
    if len(axes) < 2:
        found = f"only {quoted(axes[0])} is one" if axes else "the table has none"
        notes = table.attrs.get("notes", ())
        raise InputError(" ".join([f"Two columns of numbers are needed, and {found}.", *notes]))
    measured = [name for name in axes if name in numeric and not is_bookkeeping(table[name], numeric=True)]
    if len(measured) >= 2:
        return measured
    best = sorted(axes, key=lambda name: (name not in measured, name in numeric))
    return sorted(best[:2], key=axes.index)


def _within_range(table: pd.DataFrame) -> pd.DataFrame:
    """Without the columns that no axis can hold, if two others will do."""
    names = [name for name in numeric_columns(table) if (table[name].abs() > MAX_COORDINATE).any()]
    return table.drop(columns=names) if names and len(axis_columns(table)) - len(names) >= 2 else table


def _unlabelled(table: pd.DataFrame, features: list[str]) -> tuple[str, str, bool]:
    """x, y, and whether y is a target."""
    x, y = features[:2]
    if targets := [name for name in features if _TARGET.fullmatch(name) or name == table.attrs.get("label")]:
        if len(features) == 2:
            return y if x == targets[0] else x, targets[0], True
        x, y = [name for name in features if name != targets[0]][:2]
    if len(features) > 2:
        return x, y, False
    return (y, x, True) if _TIME.match(y) else (x, y, _is_curve(table, x, y))


def is_bookkeeping(values: pd.Series, numeric: bool) -> bool:
    """Whether the column is constant, identifies the rows, or divides them into training and test sets."""
    name, distinct = str(values.name), values.dropna().unique()
    if len(distinct) < 2 or _ID.search(name):
        return True
    if len(distinct) <= min(MAX_FOLDS, max(2, len(values) / 2)) and _SPLIT.fullmatch(name):
        return True
    if numeric:
        numbers = np.asarray(distinct, float)
        return _counts_rows(name, values) or bool(np.isfinite(numbers).all() and not varies(numbers))
    return all(_PARTS.fullmatch(str(value)) for value in distinct)


def identifies_rows(values: pd.Series) -> bool:
    """Whether it holds words that seldom repeat, as people's names do, or is an ID that is no mere count."""
    name, known = str(values.name), values.dropna()
    if pd.api.types.is_numeric_dtype(values):
        is_id = _ID.search(name) and known.is_unique and (known % 1 == 0).all()
        return bool(is_id) and not _counts_rows(name, values)
    seldom_repeat = known.is_unique or known.nunique() > max(len(CLASS_CODES), len(known) / 2)
    return len(known) > 2 and seldom_repeat and not holds_dates(values)


def _is_named_label(table: pd.DataFrame, name: str) -> bool:
    return name == table.attrs.get("label") or bool(_LABEL.search(name))


def _counts_rows(name: str, values: pd.Series) -> bool:
    numbers = values.to_numpy(dtype=float, na_value=np.nan)
    if len(numbers) < 3 or name.lower() in ("x", "y") or not np.isfinite(numbers).all():
        return False
    ordered = np.sort(numbers)
    return bool(ordered[0] in (0, 1) and (np.diff(ordered) == 1).all())


def _label(table: pd.DataFrame, numeric: list[str], measured: list[str]) -> str | None:
    """The likeliest label: by declaration, by name, by standing last or first, then by few classes."""
    ranks = {}
    for name in label_columns(table):
        values, count = table[name].dropna(), len(encode(table[name])[1])
        named = _is_named_label(table, name)
        repeats = count <= max(2, len(values) / 2)
        place = 2 * (name == table.columns[-1]) + (name == table.columns[0])
        if name in numeric:
            enough_left = len(measured) > 2 or (len(numeric) > 2 and (named or count == 2))
            codes = count == 2 or (
                (values % 1 == 0).all() and (named or (repeats and count**2 <= 4 * len(values)))
            )
            if not (enough_left and codes and (named or place or count == 2)):
                continue
        elif not (named or repeats or count < len(values) <= 10):
            continue
        ranks[name] = (
            name == table.attrs.get("label"),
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
