"""A column of dates as an axis."""

import re
from typing import Any

import pandas as pd

from core import InputError
from explorer.files.tables.grid import quoted

FEW_DAYS = 730  # past two years, a count of days is harder to read than the year

_DAYS = [
    "%d-%m-%Y", "%m-%d-%Y", "%d-%m-%y", "%m-%d-%y", "%m-%Y",
    "%d-%b-%Y", "%d-%b-%y", "%b-%Y", "%b-%y", "%d %b %Y", "%b %d, %Y", "%b %Y",
]  # fmt: skip
_DATE = re.compile(r"(\d{1,4}[-/.]\d{1,4}|(\d\d?[- ])?[a-z]{3,9}[- ]\d{1,4})\b", re.IGNORECASE)
_LONG_MONTH = re.compile("(?<=[a-z]{3})[a-z]+", re.IGNORECASE)


def holds_dates(values: pd.Series) -> bool:
    return not pd.api.types.is_numeric_dtype(values) and bool(_formats(values))


def date_axis(values: pd.Series, *, relative: bool) -> pd.Series:
    """Years with decimals, or if `relative` and the span is short, days. The name gains the unit."""
    dates = _dates(values)
    first = dates.min().normalize()
    days = (dates - first) / pd.Timedelta(days=1)
    if relative and days.max() <= FEW_DAYS:
        return days.rename(f"{values.name} (days since {first:%Y-%m-%d})")
    passed = dates.dt.day_of_year - 1 + days % 1
    return (dates.dt.year + passed / (365 + dates.dt.is_leap_year)).rename(f"{values.name} (year)")


def _dates(values: pd.Series) -> pd.Series:
    """The only reading that suits every row."""
    readings = [_parsed(values, form) for form in _formats(values)]
    dates, *rivals = sorted(readings, key=pd.Series.count, reverse=True)
    column = f"Column {quoted(str(values.name))}"
    for row in values.index[values.notna() & dates.isna()][:1]:
        raise InputError(
            f"{column} holds dates, but {quoted(str(values[row]))} is not written like the others."
        )
    for rival in rivals:
        if rival.count() == dates.count() and not rival.equals(dates):
            row = (dates.notna() & (rival != dates)).idxmax()
            raise InputError(
                f"{column} does not tell day from month: {quoted(values[row])} may be {dates[row]:%d %B} "
                f"or {rival[row]:%d %B}. Write the dates as {dates[row]:%Y-%m-%d} is, with the year first."
            )
    return dates


def _formats(values: pd.Series) -> list[str]:
    """Those that suit the first date."""
    first = str(next(iter(values.dropna()), ""))
    if not _DATE.match(first):
        return []
    time = ["", " %H:%M", " %H:%M:%S"][min(first.count(":"), 2)]
    if first.upper().endswith(("AM", "PM")):
        time = time.replace("H", "I") + " %p"
    forms = ["ISO8601", *(day + time for day in _DAYS)]
    return [form for form in forms if pd.notna(_parsed(first, form))]


def _parsed(dates: Any, form: str) -> Any:
    """One date, or a column of them."""
    if form != "ISO8601":
        dates = _normalised(dates) if isinstance(dates, str) else dates.map(_normalised, na_action="ignore")
    return pd.to_datetime(dates, format=form, errors="coerce", utc=True)


def _normalised(date: str) -> str:
    """With hyphens, and with "Mar" for "March"."""
    return _LONG_MONTH.sub("", str(date)).replace("/", "-").replace(".", "-")
