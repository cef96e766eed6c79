"""Reading a file for the open dialog: once, however many choices follow, and with a word on any wait."""

import hashlib
from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st

from core import InputError
from explorer.compute import cache
from explorer.files.tables import apart
from explorer.pages import dialogs

T = TypeVar("T")


def digest(*args: Any) -> str:
    """Of bytes, and of sources that hold theirs as `data`."""
    total = hashlib.blake2b(digest_size=8)
    for each in args:
        for part in [each] if isinstance(each, bytes) else [each.data, repr(each).encode()]:
            total.update(part)
    return total.hexdigest()


def read_once(reader: Callable[..., T], *args: Any) -> T:
    """A refusal is remembered too, until the dialog closes."""
    key = reader, digest(*args), dialogs.memory().setdefault("identity", object())
    status = st.empty()
    if (reading := cache.recall(key, cache.DOCUMENTS)) is None:
        try:
            reading = apart.read(reader, *args, report=status.info)
        except InputError as error:
            reading = str(error)
        cache.remember(key, reading, cache.DOCUMENTS)
        status.empty()
    if isinstance(reading, str):
        raise InputError(reading)
    return reading
