"""LIBSVM's sparse format: a label, then `index:value` for each feature that is not zero."""

import re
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
    labels, features, line_numbers = [], [], []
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
        labels.append(float(match[1]))
        features.append(match[2])
        line_numbers.append(number)

    pairs = np.array(list(map(float, "".join(features).replace(":", " ").split()))).reshape(-1, 2)
    first = int(pairs[:, 0].min(initial=1))  # scikit-learn counts from 0
    width = int(pairs[:, 0].max(initial=1)) + 1 - first
    check_shape(len(labels), width + 1)

    rows = np.repeat(np.arange(len(labels)), [row.count(":") for row in features])
    places = rows * width + pairs[:, 0].astype(int) - first
    if (repeated := np.flatnonzero(np.bincount(places) > 1)).size:
        row, column = divmod(int(repeated[0]), width)
        raise InputError(f"Line {line_numbers[row]:,} gives feature {column + first} twice.")
    values = np.zeros((len(labels), width))
    values.flat[places] = pairs[:, 1]
    table = pd.DataFrame(values, columns=[f"feature {first + n}" for n in range(width)])
    table.insert(0, "label", labels)
    return table
