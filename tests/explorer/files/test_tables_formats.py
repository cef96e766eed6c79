"""Workbooks, ARFF and LIBSVM; files that are no table; the limits."""

import contextlib
import io
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from sklearn.datasets import dump_svmlight_file, load_svmlight_file

from core import InputError
from explorer.files import read_table
from explorer.files.columns import extract, guess
from tests.shared_data import shared_file

ARFF = """% a comment
@relation birds
@attribute 'bill length' numeric
@ATTRIBUTE depth REAL
@attribute kind {'Adélie, small',b}
@data
1.5, 2.125, 'Adélie, small'
% another
?,4,b
"""


def workbook(*sheets, **cells):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    for address, value in cells.items():
        book.active[address] = value
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def archive(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return stream.getvalue()


def test_a_workbook_reads_as_its_csv_does():
    expected = pd.read_csv(shared_file("penguins.csv"))
    stream = io.BytesIO()
    expected.to_excel(stream, index=False, startrow=3, startcol=2)
    assert_frame_equal(read_table(stream.getvalue(), "penguins.xlsx"), expected, check_exact=True)


def test_a_workbooks_numbers_are_not_reinterpreted_by_its_text_cells():
    table = read_table(workbook([["Title"], [], ["x", "y"], [1.234, "1,5"], [2.345, "2,5"]]), "t.xlsx")
    assert table.to_dict("list") == {"x": [1.234, 2.345], "y": [1.5, 2.5]}


def test_a_cover_sheet_is_passed_over_and_the_sheet_that_was_read_is_named():
    table = read_table(workbook([["About"], ["Year", 2024]], [["x", "y"], [1, 2], [3, 4], [5, 6]]), "t")
    assert table["y"].tolist() == [2, 4, 6]
    assert table.attrs["notes"] == ("Read the sheet “Sheet1”, one of 2.",)


def test_arff_keeps_quoted_names_accents_and_gaps():
    expected = {"bill length": [1.5, np.nan], "depth": [2.125, 4], "kind": ["Adélie, small", "b"]}
    assert_frame_equal(read_table(ARFF.encode(), "pasted text"), pd.DataFrame(expected))


def test_fourclass_reads_as_in_scikit_learn():
    path = shared_file("fourclass_scale")
    X, y = load_svmlight_file(str(path))
    np.testing.assert_array_equal(read_table(path.read_bytes(), path.name), np.column_stack([y, X.toarray()]))


@pytest.mark.parametrize("zero_based", [False, True])
def test_libsvm_written_by_scikit_learn_comes_back(zero_based):
    X, y = np.array([[0, 0, 0], [0.5, 0, -2], [0, 1e-9, 0]]), np.array([1, -1, 1])
    stream = io.BytesIO()
    dump_svmlight_file(X, y, stream, zero_based=zero_based, comment="three rows")
    np.testing.assert_array_equal(read_table(stream.getvalue(), "t"), np.column_stack([y, X]))


REFUSED = {
    "is empty": lambda: b"",
    "is empty.": lambda: b"\xef\xbb\xbf \r\n",
    "an image": lambda: b"\x89PNG\r\n\x1a\n" + bytes(50),
    "a PDF": lambda: b"%PDF-1.7\n1 0 obj\n2 0 obj\n",
    "is JSON": lambda: b'{"version": 1, "points": [[1, 2]]}',
    "JSON, not": lambda: b"[[1, 2],\n[3, 4]]",
    "printed array": lambda: str(np.eye(2)).encode(),
    "numpy.savetxt": lambda: repr(np.eye(2)).encode(),
    "HTML": lambda: b"<!DOCTYPE html><p>1,2</p>",
    "not plain text": lambda: np.random.default_rng(0).bytes(5000),
    "not an xlsx": lambda: archive({"data.csv": "1,2"}),
    "damaged": lambda: workbook([[1, 2]])[:-200],
    "No sheet": lambda: workbook([["only", "words"]]),
    "Line 10 has 4 values": lambda: (ARFF + "1,2,b,3").encode(),
    "Sparse ARFF": lambda: (ARFF + "{0 1}").encode(),
    "Line 2 gives feature 1 twice": lambda: b"1 1:2\n-1 1:2 1:3",
    "Line 3.*not a LIBSVM row": lambda: b"1 1:2\n-1 1:2\n1 1:2 3",
    "file is larger than the limit of 20 MB": lambda: bytes(20 * 2**20 + 1),
    "unpacked.*20 MB": lambda: archive({"xl/workbook.xml": bytes(21 * 2**20)}),
    "16,384 columns; the limit is 1,000": lambda: workbook([[1, 2]], XFD1048576=1),
    "1,048,576 rows; the limit is 500,000": lambda: workbook([[1, 2]], B1048576=1),
    "cells; the limit is 5,000,000": lambda: workbook([[1, 2]], ZZ400000=1),
    "4,000,000,001 columns; the limit is 1,000": lambda: b"1 1:2 4000000000:1",
    "6,000,000 cells": lambda: b"1 999:1\n" * 6000,
    "1,001 columns": lambda: (b"1," * 1000 + b"1\n") * 3,
    "100,000 columns": lambda: b"1 " * 100_000,
    "600,000 rows": lambda: b"1,2\n" * 600_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_wrong_or_oversized_file_gets_one_line_that_names_the_cause(cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_table(REFUSED[cause](), "upload")
    assert "\n" not in str(refusal.value)


def test_a_damaged_file_gives_finite_points_or_an_input_error():
    rng = np.random.default_rng(0)
    seeds = [
        b'Title\nx,y,c\n1.5,2,a\n3,"4,000",b\n5,6,a\nTotal,9,\n',
        b"x;y\n1,5;2\n3;4,25\n",
        b"# x y\n 1 2\n 3 4e2\n",
        b"+1 1:0.5 2:1\n-1 2:3\n",
        ARFF.encode(),
        workbook([["x", "y"], [1, 2], [3, 4]]),
    ]
    pieces = [
        b"",
        b"\xff",
        b"\0",
        b"1e999",
        b"NA",
        "−".encode(),
        *(bytes([c]) for c in b",;\t \n\"'#:.-0$\\e"),
    ]
    opened = 0
    for turn in range(900):
        data = seeds[turn % len(seeds)]
        for _ in range(rng.integers(1, 5)):
            at = rng.integers(len(data) + 1)
            data = data[:at] + pieces[rng.integers(len(pieces))] + data[at + rng.integers(3) :]
        with contextlib.suppress(InputError):
            table = read_table(data, "upload")
            assert np.isfinite(extract(table, guess(table)).points).all()
            opened += 1
    assert opened > 100


@pytest.mark.slow
def test_nothing_loads_a_reader_until_a_table_is_read():
    code = """import sys
from explorer import datasets
from explorer.files import edits, links, read_table, scenes, units
datasets.rows(datasets.Recipe("iris", 100, 0, 0))
print({"pandas", "scipy.io", "python_calamine", "chardet", "plotly"} & set(sys.modules))"""
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True) == "set()\n"


def test_a_printed_slice_keeps_its_header_and_a_row_of_dots_is_no_data():
    table = pd.DataFrame({"a": np.arange(200) / 7, "b": np.arange(200) % 9 / 4, "kind": ["u", "v"] * 100})[
        130:
    ]
    whole, cut = (
        read_table(text.encode(), "pasted") for text in (table.to_string(), table.to_string(max_rows=10))
    )
    assert list(whole.columns) == list(cut.columns) == ["row", "a", "b", "kind"]
    assert (len(whole), len(cut), set(cut["kind"])) == (70, 10, {"u", "v"})
    assert "leaves rows out" in cut.attrs["notes"][0]


def test_a_label_merged_down_its_rows_belongs_to_each():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [["kind", "a", "b"], ["u", 1, 2], [None, 3, 4], ["v", 5, 6], [None, 7, 8]]:
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.active.merge_cells("A4:A5")
    book.save(data)
    assert list(read_table(data.getvalue(), "merged.xlsx")["kind"]) == ["u", "u", "v", "v"]
