"""Reading a file for the open dialog: once, however many choices follow, and with a word on any wait."""

import hashlib
from collections.abc import Callable
from typing import Any, TypeVar, cast

import streamlit as st

from core import InputError
from explorer.files.tables import apart
from explorer.pages import dialogs

T = TypeVar("T")

REMEMBERED = 6  # readings of files and their sheets


def digest(*args: Any) -> str:
    """Of bytes, and of sources that hold theirs as `data`."""
    total = hashlib.blake2b(digest_size=8)
    for each in args:
        for part in [each] if isinstance(each, bytes) else [each.data, repr(each).encode()]:
            total.update(part)
    return total.hexdigest()


def read_once(reader: Callable[..., T], *args: Any) -> T:
    """A refusal is remembered too."""
    readings = cast(dict[object, T | str], dialogs.memory().setdefault("readings", {}))
    key, status = (reader, digest(*args)), st.empty()
    if key not in readings:
        if len(readings) == REMEMBERED:
            del readings[next(iter(readings))]
        try:
            readings[key] = apart.read(reader, *args, report=status.info)
        except InputError as error:
            readings[key] = str(error)
        status.empty()
    reading = readings[key] = readings.pop(key)  # The one used longest ago stands first.
    if isinstance(reading, str):
        raise InputError(reading)
    return reading
