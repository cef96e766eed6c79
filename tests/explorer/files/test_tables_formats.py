"""Workbooks, ARFF and LIBSVM; files that are no table; the limits."""

import contextlib
import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from scipy.io import savemat
from sklearn.datasets import dump_svmlight_file, load_svmlight_file

from core import InputError
from explorer.files import read_table
from explorer.files.columns import extract, guess
from explorer.files.tables.formats import open_book
from explorer.files.tables.records import has_records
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


def ods(*sheets):
    """Each sheet is a list of rows, or of pairs of a row and how often it repeats."""

    def cell(value):
        kind = 'string"' if isinstance(value, str) else f'float" office:value="{value}"'
        return f'<table:table-cell office:value-type="{kind}><text:p>{value}</text:p></table:table-cell>'

    def row(cells, repeats=1):
        padding = '<table:table-cell table:number-columns-repeated="16000"/>'  # as LibreOffice writes
        content = "".join(map(cell, cells)) + padding
        return f'<table:table-row table:number-rows-repeated="{repeats}">{content}</table:table-row>'

    tables = "".join(
        f'<table:table table:name="Sheet{n}">'
        + "".join(row(*cells) if isinstance(cells, tuple) else row(cells) for cells in rows)
        + f"{row([], 1_000_000)}</table:table>"
        for n, rows in enumerate(sheets)
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )


def saved(save, *arrays, **options):
    stream = io.BytesIO()
    save(stream, *arrays, **options)
    return stream.getvalue()


BIRDS = [["x", "y", "kind"], [1.5, -2.25, "Adélie"], [3, 4000.5, "b"], [-0.125, 6, "Adélie"], [7, 8, "b"]]
MORE = [["u", "v"], [1, 2], [3, 4], [5, 7]]
XLS = Path(__file__).with_name("two-sheets.xls").read_bytes()  # BIRDS and MORE
RECORDS = [dict(zip(BIRDS[0], row, strict=True)) for row in BIRDS[1:]]
POINTS = np.random.default_rng(0).normal(size=(12, 2))
LABELS = (POINTS[:, 0] > 0).astype(np.uint8)


@pytest.mark.parametrize("data", [workbook(BIRDS, MORE), ods(BIRDS, MORE), XLS], ids=["xlsx", "ods", "xls"])
def test_any_sheet_of_any_workbook_can_be_chosen(data):
    assert_frame_equal(read_table(data, "t"), pd.DataFrame(RECORDS), check_exact=True)
    _, second = open_book(data, "t").sheets
    assert read_table(data, "t", second).to_dict("list") == {"u": [1, 3, 5], "v": [2, 4, 7]}
    with pytest.raises(InputError, match=f"no sheet “Fish”.*“{second}”"):
        read_table(data, "t", "Fish")


def test_formulas_with_no_saved_value_are_pointed_out():
    (note,) = read_table(workbook(MORE, B3="=A3+1"), "t").attrs["notes"]
    assert "formulas have no saved value" in note
    with pytest.raises(InputError, match="formulas have no saved value"):
        guess(read_table(workbook(MORE, B2="=A2", B3="=A3", B4="=A4"), "t"))


def test_a_formula_gives_its_saved_value_without_a_note():
    with zipfile.ZipFile(io.BytesIO(workbook(MORE, B3="=A3+1"))) as packed:
        members = {
            name: re.sub(rb"<v ?/>|<v></v>", b"<v>4</v>", packed.read(name)) for name in packed.namelist()
        }
    table = read_table(archive(members), "t")
    assert (table["v"].tolist(), table.attrs["notes"]) == ([2, 4, 7], ())


@pytest.mark.slow
@pytest.mark.parametrize(
    "data",
    [
        saved(savemat, {"y": LABELS[:, None], "X": POINTS, "Xval": -POINTS, "yval": LABELS[:, None]}),
        saved(savemat, {"Xtest": -POINTS, "ytest": LABELS, "X": POINTS.T, "y": LABELS}, do_compression=True),
        saved(np.savez, X_test=-POINTS, y_test=LABELS, X_train=POINTS, y_train=LABELS),
    ],
    ids=["mat", "compressed mat", "npz"],
)
def test_X_and_y_train_and_their_validation_twins_are_held_out(data):
    book = open_book(data, "t")
    choice = guess(book.table())
    assert (choice.x, choice.y, choice.label, choice.target) == ("X 1", "X 2", "y", False)
    for sheet, points in [(None, POINTS), (book.held_out, -POINTS)]:
        rows = extract(book.table(sheet), choice)
        np.testing.assert_array_equal(rows.points, points)
        np.testing.assert_array_equal(rows.labels > 0, LABELS)


@pytest.mark.parametrize(
    ("data", "guessed"),
    [
        (saved(np.save, POINTS), ("column 1", "column 2", None, False)),
        (saved(np.save, np.rec.fromarrays(POINTS.T, names="a,b")), ("a", "b", None, False)),
        (saved(np.savez, x=POINTS[:, 0], y=POINTS[:, 1], seed=3), ("x", "y", None, False)),
        (saved(np.savez, X=POINTS[:, :1], y=POINTS[:, 1:]), ("X", "y", None, True)),
        (
            saved(np.savez_compressed, data=POINTS, kind=np.where(LABELS, "b", "a")),
            ("data 1", "data 2", "kind", False),
        ),
    ],
    ids=["npy", "fields", "vectors", "regression", "words"],
)
def test_numpy_arrays_come_back_exactly(data, guessed):
    table = read_table(data, "t")
    choice = guess(table)
    assert (choice.x, choice.y, choice.label, choice.target) == guessed
    np.testing.assert_array_equal(extract(table, choice).points, POINTS)


@pytest.mark.parametrize("save", [np.save, np.savez])
def test_nothing_is_unpickled(save, tmp_path):
    class Marker:
        def __reduce__(self):
            return Path.touch, (tmp_path / "unpickled",)

    with pytest.raises(InputError, match="pickled"):
        read_table(saved(save, np.array([Marker()])), "t")
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_damaged_mat_file_cannot_crash_the_server():
    data = bytearray(saved(savemat, {"X": POINTS}))
    data[176] = 0  # the type of the numbers, which SciPy looks up unchecked
    with pytest.raises(InputError, match="damaged"):
        read_table(bytes(data), "t")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS, indent=2),
        json.dumps({"n": 4, "data": RECORDS}),
        "\r\n".join(map(json.dumps, RECORDS)),
    ],
    ids=["a list", "wrapped", "one a line"],
)
def test_json_records_read_as_their_csv_does(text, encoding):
    assert has_records(text.encode(encoding))
    assert_frame_equal(read_table(text.encode(encoding), "t.json"), pd.DataFrame(RECORDS), check_exact=True)


def test_json_records_may_be_pasted_with_their_code_fence():
    assert len(read_table(f"```json\n{json.dumps(RECORDS)}\n```\n".encode(), "t")) == len(RECORDS)


def test_json_records_may_nest_and_leave_gaps():
    table = read_table(b'[{"at": [1, 2], "size": {"w": null}}, {"size": {"w": 0.5}, "at": [3]}]', "t")
    assert_frame_equal(table, pd.DataFrame({"at 1": [1, 3], "at 2": [2, np.nan], "size w": [np.nan, 0.5]}))


def test_a_scene_is_not_taken_for_records():
    assert not has_records((Path(__file__).parent / "version1" / "scene.json").read_bytes())


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        ("1,2,p % note", "p"),
        ("1,2,p%it's, a note", "p"),
        ("1,2,p,{5}", "p"),
        ("1,\t2, 'p' {0.5} % note", "p"),
        ("1,2,NA", "NA"),
        ("1,2,'5% \\'off\\''", "5% 'off'"),
        ('1,2,"say \\"p\\", {5}"', 'say "p", {5}'),
    ],
)
def test_arff_is_read_as_weka_reads_it(row, kind):
    header = "@relation r\n@attribute 'Driver\\'s age' real % years\n@attribute b real\n@attribute c {p,NA}\n"
    table = read_table(f"{header}@data\n{row}\n3,4,?".encode(), "t")
    assert_frame_equal(table, pd.DataFrame({"Driver's age": [1, 3], "b": [2, 4], "c": [kind, np.nan]}))
    assert len(table.attrs["notes"]) == row.partition("%")[0].strip().endswith("}")


def test_a_libsvm_label_may_be_any_number():
    table = read_table(b"1.0e+00 1:0.5 2:1\n-1.0E-00 2:3", "t")
    assert table.to_numpy().tolist() == [[1, 0.5, 1], [-1, 0, 3]]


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
    "Once unpacked": lambda: saved(np.savez_compressed, X=np.zeros((2**20, 3))),
    "unpacked, the file": lambda: saved(savemat, {"X": np.zeros((2**20, 3))}, do_compression=True),
    "900,000,000 rows": lambda: ods([([1, 2], 900_000_000)]),
    "5,200,000 cells": lambda: ods(*[[([1] * 10, 400_000)]] * 100),
    "2,000 columns": lambda: saved(np.save, np.zeros((2, 2000))),
    "1,002 columns": lambda: json.dumps([{str(n): 1} for n in range(1002)]).encode(),
    "NumPy file is damaged": lambda: saved(np.save, POINTS)[:-8],
    "MATLAB file is damaged": lambda: saved(savemat, {"X": POINTS}, do_compression=True)[:-8],
    "workbook is damaged": lambda: XLS[:1000],
    "-v7": lambda: b"MATLAB 7.3 MAT-file, Platform: GLNXA64" + bytes(500),
    "no table.*“images”": lambda: saved(np.savez, images=np.zeros((2, 3, 4))),
    "JSON is not valid on line 2": lambda: b'[{"x": 1},\n{"x": }]',
    "“1,5” on record 2": lambda: b'[{"x": 1.5}, {"x": "1,5"}, {"x": 3}]',
    "600,000 rows": lambda: b"1,2\n" * 600_000,
}


@pytest.mark.slow
@pytest.mark.parametrize("cause", REFUSED)
def test_a_wrong_or_oversized_file_gets_one_line_that_names_the_cause(cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_table(REFUSED[cause](), "upload")
    assert "\n" not in str(refusal.value)


@pytest.mark.slow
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
from explorer.files import links, read_table, scenes, units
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


def test_a_guessed_code_page_is_named_and_unicode_is_not():
    text = "größe,höhe,art\n1,2,Möwe\n3,4,Bär\n"
    [note] = read_table(text.encode("cp1252"), "a.csv").attrs["notes"]
    assert "guessed" in note
    assert "save it as UTF-8" in note
    assert [read_table(text.encode(each), "a.csv").attrs["notes"] for each in ("utf-8", "utf-16")] == [(), ()]
