"""LIBSVM's sparse format: a label, then `index:value` for each feature that is not zero."""

import re
from array import array
from itertools import islice

import numpy as np
import pandas as pd

from core import InputError
from explorer.files.tables.grid import quoted
from explorer.files.tables.limits import check_shape
from explorer.files.tables.spelling import LOOKALIKES, PLAIN

_START = re.compile(rf"\s*[+−-]?({PLAIN}|[\w.]+)\s+(qid:\S+\s+)?[0-9]+:[^\s:;,]+(\s+[0-9]+:|\s*#|\s*$)")
_CLOCK = re.compile(r"\S+\s+[0-9]{2}:[0-5][0-9]\s*$")
_ROW = re.compile(rf"({PLAIN})(?:\s+qid:[0-9]+)?((?:\s+[0-9]{{1,30}}:{PLAIN})*)")


def is_libsvm(lines: list[str]) -> bool:
    # A row of zeros is a bare label, which says nothing either way.
    top = list(islice((line for line in lines if len(line.partition("#")[0].split(None, 1)) > 1), 20))
    return 2 * sum(bool(_START.match(line)) for line in top) > len(top) and not all(map(_CLOCK.match, top))


def read_libsvm(lines: list[str]) -> pd.DataFrame:
    labels, counts, indices, values = array("d"), array("H"), array("H"), array("d")
    for number, line in enumerate(lines, 1):
        line = line.partition("#")[0].strip()
        if not line or line.startswith("```"):
            continue
        check_shape(1, line.count(":"))
        match = _ROW.fullmatch(line if line.isascii() else line.translate(LOOKALIKES))
        if not match:
            raise InputError(
                f"Line {number:,}, {quoted(line)}, is not a LIBSVM row of numbers such as “+1 1:0.5 2:-3”."
            )
        pairs = match[2].replace(":", " ").split()
        given = list(map(int, pairs[::2]))
        check_shape(1, max(given, default=0) + 1 + (0 in given))
        if len(set(given)) < len(given):
            raise InputError(f"Line {number:,} gives feature {max(given, key=given.count)} twice.")
        labels.append(float(match[1]))
        counts.append(len(given))
        indices.extend(given)
        values.extend(map(float, pairs[1::2]))

    columns = np.asarray(indices)
    first = int(columns.min(initial=1))  # scikit-learn counts from 0
    width = int(columns.max(initial=1)) + 1 - first
    check_shape(len(labels), width + 1)
    table = np.zeros((len(labels), width + 1))
    table[:, 0] = labels
    table[np.arange(len(labels), dtype=np.int32).repeat(counts), columns + (1 - first)] = values
    return pd.DataFrame(table, columns=["label", *(f"feature {first + n}" for n in range(width))], copy=False)
