"""MATLAB's and NumPy's arrays. Those of one length make a sheet; `Xval` and `yval` make their own."""

import io
import re
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core import InputError
from explorer.files.tables.apart import require_worker
from explorer.files.tables.archives import check_mat, refusing_damage
from explorer.files.tables.book import Book
from explorer.files.tables.grid import listed
from explorer.files.tables.limits import check_shape

Arrays = dict[str, NDArray[Any]]

_PARTS = "train(?:ing)?|val(?:id(?:ation)?)?|cv|test"
_PART = re.compile(rf"(?:(?<=^[xy])|_)(?:{_PARTS})$|^(?:{_PARTS})(?:_|(?=[xy]$))", re.IGNORECASE)


def open_mat(data: bytes) -> Book:
    require_worker()  # SciPy's reader can crash on a damaged file.
    from scipy.io import loadmat

    if data.startswith(b"MATLAB 7.3"):
        raise InputError("MATLAB's format 7.3 cannot be read. Save the file with save(…, '-v7').")
    with refusing_damage("The MATLAB file"):
        check_mat(data)
        variables = loadmat(io.BytesIO(data), squeeze_me=True)
    return _book({name: np.asarray(value) for name, value in variables.items() if not name.startswith("__")})


def open_numpy(members: dict[str, bytes]) -> Book:
    arrays: Arrays = {}
    for name, data in members.items():
        if re.search(rb"'\|O[0-9]*'", data.partition(b"\n")[0]):
            raise InputError(
                "The file holds pickled objects, which are never opened. Save arrays of numbers."
            )
        with refusing_damage("The NumPy file"):
            array = np.load(io.BytesIO(data), allow_pickle=False).squeeze()
        fields = array.dtype.names
        arrays |= {field: array[field] for field in fields} if fields else {name.removesuffix(".npy"): array}
    return _book(arrays)


def _book(arrays: Arrays) -> Book:
    usable = {name: array for name, array in arrays.items() if _is_tabular(array)}
    skipped = [name for name in arrays if name not in usable]
    notes = (
        (f"Skipped what is not a vector or a matrix of real numbers: {listed(skipped)}.",) if skipped else ()
    )
    if not usable:
        raise InputError(" ".join(["The file holds no table.", *notes]))
    lengths = {len(array) for array in usable.values() if array.ndim == 1}
    groups: dict[tuple[str, int], Arrays] = {}
    for name, array in usable.items():
        if array.shape[-1] in lengths and len(array) < array.shape[-1]:
            array = array.T  # It has a column for each point.
        part = "".join(_PART.findall(name)).strip("_").lower()
        groups.setdefault(("" if part.startswith("train") else part, len(array)), {})[name] = array
    # Training rows first, and of those the most.
    order = sorted(groups, key=lambda key: (bool(key[0]), -sum(array.size for array in groups[key].values())))
    sheets = {", ".join(sorted(groups[key], key=str.lower)): groups[key] for key in order}
    names = tuple(sheets)
    held_out = next((name for name, (part, _) in zip(names[1:], order[1:], strict=True) if part), None)
    return Book(lambda name, *_: _table(sheets[name]), names, names[0], held_out, notes)


def _is_tabular(array: NDArray[Any]) -> bool:
    if array.ndim not in (1, 2) or not array.size:
        return False
    return array.dtype.kind in "biufUSM" or all(isinstance(cell, str) for cell in array.flat)


def _table(arrays: Arrays) -> pd.DataFrame:
    """Columns are named without `val` or `test`, so that one choice of them suits every sheet."""
    length = len(next(iter(arrays.values())))
    check_shape(length, sum(array.size for array in arrays.values()) // length)
    columns = {}
    for name, array in sorted(arrays.items(), key=lambda item: (-item[1].ndim, item[0].lower())):
        with refusing_damage("The file"):
            array = array.astype({"i": np.int64, "u": np.int64, "f": float}.get(array.dtype.kind, str))
        stem = _PART.sub("", name) or name
        for n, column in enumerate(array.reshape(length, -1).T, 1):
            columns[f"{stem} {n}" if array.ndim == 2 else stem] = column
    table = pd.DataFrame(columns)
    # Beside a vector x, y is only the other axis.
    if "X" in columns or any(array.ndim == 2 for array in arrays.values()):
        table.attrs["label"] = next((name for name in columns if name.lower() == "y"), None)
    return table
