"""A column of dates as an axis."""

import re

import pandas as pd

from core import InputError
from explorer.files.tables.grid import quoted

FEW_DAYS = 730  # past two years, a count of days is harder to read than the year

_DAYS = [
    "%d-%m-%Y", "%m-%d-%Y", "%d-%m-%y", "%m-%d-%y", "%m-%Y",
    "%d-%b-%Y", "%d-%b-%y", "%b-%Y", "%b-%y", "%d %b %Y", "%b %d, %Y", "%b %Y",
]  # fmt: skip
_TIMES = ["", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p"]
_DATE = re.compile(r"(\d{1,4}[-/.]\d{1,4}|(\d\d?[- ])?[a-z]{3,9}[- ]\d{1,4})\b", re.IGNORECASE)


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
    first = values.dropna()[:1]
    if first.empty or not _DATE.match(str(first.iloc[0])):
        return []
    forms = ["ISO8601", *(day + time for day in _DAYS for time in _TIMES)]
    return [form for form in forms if _parsed(first, form).count()]


def _parsed(values: pd.Series, form: str) -> pd.Series:
    text = values.astype("string")
    if form != "ISO8601":
        text = text.str.replace("[/.]", "-", regex=True)
        text = text.str.replace("([A-Za-z]{3})[A-Za-z]+", r"\1", regex=True)  # "March" as "Mar"
    return pd.to_datetime(text, format=form, errors="coerce", utc=True)
