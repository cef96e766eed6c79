"""A column of dates as an axis."""

import re
from typing import Any

import pandas as pd

from core import InputError
from explorer.files.tables.grid import quoted

CHECKED_CELLS = 20  # of those that do not read as the first date does
FEW_DAYS = 730  # past two years, a count of days is harder to read than the year
# The title alone says how to put any other date on the axis.
DATE_TITLE = re.compile(r"(?P<name>.*) \((year|days since (?P<since>\d{4}-\d\d-\d\d))\)", re.DOTALL)

_DAYS = [
    "%d-%m-%Y", "%m-%d-%Y", "%d-%m-%y", "%m-%d-%y", "%m-%Y",
    "%d-%b-%Y", "%d-%b-%y", "%b-%Y", "%b-%y", "%d %b %Y", "%b %d, %Y", "%b %Y",
]  # fmt: skip
_DATE = re.compile(r"(\d{1,4}[-/.]\d{1,4}|(\d\d?[- ])?[a-z]{3,9}[- ]\d{1,4})\b", re.IGNORECASE)
_LONG_MONTH = re.compile("(?<=[a-z]{3})[a-z]+", re.IGNORECASE)


def holds_dates(values: pd.Series) -> bool:
    if isinstance(values.dtype, pd.PeriodDtype):
        return True
    return not pd.api.types.is_numeric_dtype(values) and bool(_formats(values))


def date_title(values: pd.Series, *, relative: bool) -> str:
    """The column's name with its unit: years, or if `relative` and the span is short, days."""
    dates = _dates(values)
    first = dates.min().normalize()
    if relative and dates.max() - first <= pd.Timedelta(days=FEW_DAYS):
        return f"{values.name} (days since {first:%Y-%m-%d})"
    return f"{values.name} (year)"


def count_dates(values: pd.Series, since: str | None) -> pd.Series:
    """In days `since` a date, or else in years with decimals."""
    dates, day = _dates(values), pd.Timedelta(days=1)
    if since:
        return (dates - pd.Timestamp(since, tz="UTC")) / day
    passed = dates.dt.day_of_year - 1 + (dates - dates.dt.normalize()) / day
    return dates.dt.year + passed / (365 + dates.dt.is_leap_year)


def _dates(values: pd.Series) -> pd.Series:
    """The only reading that suits every row."""
    if isinstance(values.dtype, pd.PeriodDtype):
        values = values.dt.to_timestamp()
    readings = [_parsed(values, form) for form in _formats(values)]
    dates, *rivals = sorted(readings, key=pd.Series.count, reverse=True)
    column = f"Column {quoted(str(values.name))}"
    # A few cells that are no date at all are gaps. One that has day and month the other way round is not.
    unread = values[dates.isna()].dropna().astype(str)
    for cell in unread.unique()[:CHECKED_CELLS]:
        if len(unread) > dates.count() or _formats_of(cell):
            raise InputError(f"{column} holds dates, but {quoted(cell)} is not written like the others.")
    for rival in rivals:
        if rival.count() == dates.count() and not rival.equals(dates):
            row = (dates.notna() & (rival != dates)).idxmax()
            raise InputError(
                f"{column} does not tell day from month: {quoted(values[row])} may be {dates[row]:%d %B} "
                f"or {rival[row]:%d %B}. Write the dates as {dates[row]:%Y-%m-%d} is, with the year first."
            )
    return dates


def _formats(values: pd.Series) -> list[str]:
    """Those that suit the first date, or if that cell is spoilt, the next two."""
    first, second, third, *_ = *map(str, values.dropna().iloc[:3]), "", "", ""
    return _formats_of(first) or [form for form in _formats_of(second) if form in _formats_of(third)]


def _formats_of(date: str) -> list[str]:
    if not _DATE.match(date):
        return []
    time = ["", " %H:%M", " %H:%M:%S"][min(date.count(":"), 2)]
    if date.upper().endswith(("AM", "PM")):
        time = time.replace("H", "I") + " %p"
    forms = ["ISO8601", *(day + time for day in _DAYS)]
    return [form for form in forms if pd.notna(_parsed(date, form))]


def _parsed(dates: Any, form: str) -> Any:
    """One date, or a column of them."""
    if form != "ISO8601":
        dates = _normalised(dates) if isinstance(dates, str) else dates.map(_normalised, na_action="ignore")
    return pd.to_datetime(dates, format=form, errors="coerce", utc=True)


def _normalised(date: str) -> str:
    """With hyphens, and with "Mar" for "March"."""
    return _LONG_MONTH.sub("", str(date)).replace("/", "-").replace(".", "-")
