"""Text tables, as they are published and as people save or type them."""

import io

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from core import InputError
from explorer.files import read_table
from tests.shared_data import shared_file

CLEAN = "x,y,kind\n1.5,-2.25,Adélie\n3,4000.5,b\n-0.125,6,Adélie\n7,8,b\n"
EXPECTED = pd.DataFrame(
    {"x": [1.5, 3, -0.125, 7], "y": [-2.25, 4000.5, 6, 8], "kind": ["Adélie", "b", "Adélie", "b"]}
)
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def read(text):
    return read_table(text.encode(), "table.csv")


def each_line(form):
    return "".join(form.format(*line.split(",")) + "\n" for line in CLEAN.splitlines())


@pytest.mark.parametrize(
    ("name", "rows", "options"),
    [
        ("digits.train", 7291, {"sep": r"\s+", "header": None}),
        ("digits.test", 2007, {"sep": r"\s+", "header": None}),
        ("ripley.tr", 250, {"sep": r"\s+"}),
        ("ripley.te", 1000, {"sep": r"\s+"}),
        ("penguins.csv", 344, {}),
        ("faithful.dat", 272, {"skiprows": 1, "names": ["row", "eruptions", "waiting"]}),
        ("mcycle.csv", 133, {}),
        ("ex2data2.txt", 118, {"header": None}),
        ("Social_Network_Ads.csv", 400, {}),
        ("R15.arff", 600, {"skiprows": 10, "names": ["x", "y", "class"]}),
        ("s-set1.arff", 5000, {"skiprows": 7, "names": ["x", "y", "CLASS"]}),
    ],
)
def test_a_published_file_reads_as_pandas_does_when_told_its_layout(name, rows, options):
    path = shared_file(name)
    expected = pd.read_csv(path, **options)
    if "header" in options:
        expected.columns = ["column 1", "column 2", "column 3"]
    table = read_table(path.read_bytes(), name)
    assert len(table) == rows
    assert table.attrs["notes"] == ()
    assert_frame_equal(table, expected, check_exact=True)


SAME = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": CLEAN.replace(",", ";"),
    "spaces": CLEAN.replace(",", " "),
    "aligned": each_line("{:>9}{:>9}  {}"),
    "spaces and tabs": each_line("{} {}\t{}"),
    "decimal commas": EUROPEAN,
    "decimal commas and tabs": EUROPEAN.replace(";", "\t"),
    "decimal commas and spaces": EUROPEAN.replace(";", " "),
    "decimal commas in quotes": each_line('"{}";"{}";{}').replace(".", ",").replace(";", ","),
    "thousands commas": CLEAN.replace("4000.5", '"4,000.5"'),
    "thousands points": EUROPEAN.replace("4000", "4.000"),
    "thousands spaces": EUROPEAN.replace("4000", "4\u202f000"),
    "thousands apostrophes": CLEAN.replace("4000", "4’000"),
    "unicode minus": CLEAN.replace("-", "−"),
    "combining accents": CLEAN.replace("é", "e\u0301"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "stray spaces": each_line(" {} , {}\xa0,  {} "),
    "quotes": each_line('"{}", "{}" ,"{}"'),
    "empty rows": "\n" + CLEAN.replace("\n", "\n\n,,\n  \n"),
    "empty columns": each_line(",{},,{},{},,"),
    "a comma after each row": "x,y,kind\n" + each_line("{},{},{},").split("\n", 1)[1],
    "a title": "Penguins of 2007, by island\n\n" + CLEAN,
    "a title padded by Excel": "Penguins;;\n;;\n" + EUROPEAN,
    "a title of three words": "Three small penguins\n" + CLEAN.replace(",", " "),
    "export details": "Exported:,2024-01-05,\nRows,4,\n\n" + CLEAN,
    "groups above the names": "Size,,Other\n" + CLEAN,
    "comments": '# 5" of rain, 2, 3\n% more\n' + CLEAN.replace("7,8", "#1,2,a\n7,8"),
    "a header in a comment": "# saved by NumPy\n# " + CLEAN.replace(",", " "),
    "Excel's hint": "sep=;\n" + EUROPEAN,
    "a code fence": f"```csv\n{CLEAN}```\n",
    "Markdown": each_line("| {} | {} | {} |").replace("\n", "\n|---|--:|:--|\n", 1),
    "a footnote": CLEAN + "\nSource: the 2007 survey\n",
    "a total": CLEAN + "Total,4012.25,\n",
    "Orange's header": CLEAN.replace("kind\n", "kind\nc,c,d\n,,class\n").replace(",", "\t"),
    "Orange's header in words": CLEAN.replace("kind\n", "kind\nContinuous,continuous,Adélie b\n,,\n"),
    "Orange's header under a title": "Birds\n\n" + CLEAN.replace("kind\n", "kind\nc,c,d\n,,class\n"),
    "counts under a title": "Birds\n4,2,Adélie,b\n" + CLEAN,
    "counts above the header": "4,2,Adélie,b\n" + CLEAN,
    "a remark under the header": CLEAN.replace("kind\n", "kind\nmeasured in May\n"),
    "a remark among spaces": CLEAN.replace("kind\n", "kind\nall measured in May\n").replace(",", " "),
    "a repeated header": CLEAN.replace("7,8", "x,y,kind\n7,8"),
}


@pytest.mark.parametrize("form", SAME)
def test_a_table_reads_the_same_however_it_is_written(form):
    assert_frame_equal(read(SAME[form]), EXPECTED, check_exact=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_reads_the_same_in_each_encoding(encoding):
    assert_frame_equal(read_table(CLEAN.encode(encoding), "t"), EXPECTED, check_exact=True)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("密度,糖,好瓜", "gbk"),
        ("身長,体重,性別", "cp932"),
        ("Größe,Höhe,Maß", "cp1252"),
        ("t (°C),µm,m²", "cp1252"),
        ("año,área,città", "cp1252"),
    ],
)
def test_names_in_a_local_code_page_come_whole(names, encoding):
    table = read_table(f"{names}\n0.7,0.4,1\n0.2,0.1,0\n".encode(encoding), "t")
    assert list(table) == names.split(",")


def test_classes_in_gbk_come_whole():
    table = read_table("密度,糖,好瓜\n0.7,0.4,是\n0.2,0.1,否".encode("gbk"), "t")
    assert table.to_dict("list") == {"密度": [0.7, 0.2], "糖": [0.4, 0.1], "好瓜": ["是", "否"]}


@pytest.mark.parametrize("counts", ["3,2,cat,dog,fox", "150,2,cat,dog,fox", "3,2,cat", "3,2", "3,2,,,", "3"])
@pytest.mark.parametrize("separator", ",;\t ")
def test_a_line_of_counts_is_skipped_with_a_note(counts, separator):
    table = read(f"{counts}\n1.5,2,0\n3,4,1\n2,7,2".replace(",", separator))
    assert table.to_numpy().tolist() == [[1.5, 2, 0], [3, 4, 1], [2, 7, 2]]
    assert list(table) == ["column 1", "column 2", "column 3"]
    assert table.attrs["notes"][0].startswith("Skipped 1 line above the table")


@pytest.mark.parametrize("text", ["2,2\n1,5\n3,4", "2,2,cat\n1,5,dog\n3,4,cat"])
def test_a_first_row_that_could_be_counts_or_data_is_data(text):
    assert len(read(text)) == 3


@pytest.mark.parametrize("remark", ["measured in May", "measured in May,"])
@pytest.mark.parametrize("separator", ",;\t ")
def test_a_remark_under_the_header_is_skipped_with_a_note(remark, separator):
    table = read(f"x,y\n{remark}\n1.5,2\n3,4\n2,7".replace(",", separator))
    assert table.to_dict("list") == {"x": [1.5, 3, 2], "y": [2, 4, 7]}
    assert table.attrs["notes"] == ("Skipped 1 line under the header, starting “measured in May”.",)


@pytest.mark.parametrize("line", ["# two", "#2", "---", "```"])
def test_a_line_inside_a_quoted_cell_is_no_comment(line):
    table = read(f'x,y,c\n1,2,"one\n{line}\nthree"\n# a "comment\n3,4,"one\n{line}"\n5,6,b')
    assert table["c"].tolist() == [f"one\n{line}\nthree", f"one\n{line}", "b"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_on_the_last_of_many_lines_is_read(encoding):
    text = "x,y,kind\n" + "1.5,2.5,plain\n" * 20_000 + "1,2,é\n"
    assert read_table(text.encode(encoding), "t")["kind"].iloc[-1] == "é"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,2", {"column 1": [1], "column 2": [2]}),
        ("x,−y\n1,−2\n", {"x": [1], "−y": [-2]}),
        ("1,5;2,5\n3,5;4,5", {"column 1": [1.5, 3.5], "column 2": [2.5, 4.5]}),
        ("1, 2, a\n3, 4, b", {"column 1": [1, 3], "column 2": [2, 4], "column 3": ["a", "b"]}),
        ("a,,1\nb,3,4\nb,5,6", {"column 1": list("abb"), "column 2": [np.nan, 3, 5], "column 3": [1, 4, 6]}),
        ("#N/A,1\n2,3\n4,5", {"column 1": [np.nan, 2, 4], "column 2": [1, 3, 5]}),
        ("x,y\n1,n/a\n-,2\n?,NULL\n3,4", {"x": [1, np.nan, np.nan, 3], "y": [np.nan, 2, np.nan, 4]}),
        ("x,c\n1,-\n2,+\n3,None", {"x": [1, 2, 3], "c": ["-", "+", "None"]}),
        ("x,x,\n1,2,3", {"x": [1], "x (2)": [2], "column 3": [3]}),
        ("#,x\n1,2\n2,5", {"column 1": [1, 2], "x": [2, 5]}),
        ("tag,x\n#1,2\n#2,5", {"tag": ["#1", "#2"], "x": [2, 5]}),
        ("tag,x\nred,1\n#f00,2\nblue,5", {"tag": ["red", "#f00", "blue"], "x": [1, 2, 5]}),
        ("a b  c d\n1  No go\n2  Go", {"a b": [1, 2], "c d": ["No go", "Go"]}),
        ("c\tx\nClass 1\t1.5\nClass 2\t2", {"c": ["Class 1", "Class 2"], "x": [1.5, 2]}),
        ("New York,a,b,1\nSan Jose,c,d,2", {"column 1": ["New York", "San Jose"], "column 2": ["a", "c"],
                                            "column 3": ["b", "d"], "column 4": [1, 2]}),
        ('"x" "y"\n"Mazda RX4" 1 2\n"Fiat 128" 3 4',
         {"row": ["Mazda RX4", "Fiat 128"], "x": [1, 3], "y": [2, 4]}),
        ("x,y,\n1,3.5,7,\n2,1.5,5,", {"row": [1, 2], "x": [3.5, 1.5], "y": [7, 5]}),
        ("t,v\ns,m/s\n1,2\n3,4", {"t (s)": [1, 3], "v (m/s)": [2, 4]}),
        ("n,a,b\n1,$5,2.5 mm\n2,-$6,3 mm", {"n": [1, 2], "a ($)": [5, -6], "b (mm)": [2.5, 3]}),
        ("land,2019,2020\nA,1.5,2\nB,3,4", {"land": ["A", "B"], "2019": [1.5, 3], "2020": [2, 4]}),
        (",0,1\n0,0.5,2\n1,1.5,4", {"row": [0, 1], "0": [0.5, 1.5], "1": [2, 4]}),
        ("0,1\n0.5,1.5\n1.5,2.5", {"column 1": [0, 0.5, 1.5], "column 2": [1, 1.5, 2.5]}),
        ("a;b\n1,5;19.000\n2;20.500", {"a": [1.5, 2], "b": [19000, 20500]}),
        ("a;b\n1,5;1,234\n2;2,345", {"a": [1.5, 2], "b": [1.234, 2.345]}),
        ("a\tb\n1\t1.234\n2\t2.345", {"a": [1, 2], "b": [1.234, 2.345]}),
        ('x,c\n1,"two\nlines"\n2,"a, ""b"""', {"x": [1, 2], "c": ["two\nlines", 'a, "b"']}),
        ("x,y,c\n1,2,low\n3,4,average", {"x": [1, 3], "y": [2, 4], "c": ["low", "average"]}),
        ("c,x\naverage,1\nlow,2\naverage,3", {"c": ["average", "low", "average"], "x": [1, 2, 3]}),
        ("at,x\n2020-01-01 10:00,1\n2020-01-02 11:00,3",
         {"at": ["2020-01-01 10:00", "2020-01-02 11:00"], "x": [1, 3]}),
        ("1st,2nd\n1,2\n4,5", {"1st": [1, 4], "2nd": [2, 5]}),
        ("<b>x</b>,$x$,=1+1\n1,2,3", {"<b>x</b>": [1], "$x$": [2], "=1+1": [3]}),
    ],
)  # fmt: skip
def test_small_typed_tables_mean_what_they_say(text, expected):
    assert_frame_equal(read(text), pd.DataFrame(expected), check_exact=True)


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
def test_floats_round_trip_to_the_last_bit(separator):
    rng = np.random.default_rng(0)
    values = rng.normal(size=(500, 2)) * 10.0 ** rng.integers(-300, 300, size=(500, 2))
    text = "\n".join(f"{a!r}{separator}{b!r}" for a, b in values.tolist())
    np.testing.assert_array_equal(read(text.replace(".", ",") if separator == ";" else text), values)


@pytest.mark.slow
def test_random_tables_written_by_pandas_come_back_whole():
    rng = np.random.default_rng(1)
    for _ in range(150):
        rows = int(rng.integers(2, 30))
        columns = {
            "size (mm)": rng.normal(size=rows),
            "n": rng.integers(-5, 5000, rows),
            "kind": rng.choice(["big one", "b, c", "Type 2", "é"], rows),
            "z": np.where(np.arange(rows) % 3 == 1, np.nan, rng.normal(size=rows).round(2)),
        }
        table = pd.DataFrame(columns)[rng.permutation(list(columns))[: rng.integers(2, 5)]]
        separator, decimal = [",.", ";.", ";,", "\t.", "\t,", " .", "|."][rng.integers(7)]
        header, stream = bool(rng.integers(2)), io.StringIO()
        table.to_csv(stream, sep=separator, decimal=decimal, header=header, index=False, na_rep="NA")
        if not header:
            table.columns = [f"column {n + 1}" for n in range(table.shape[1])]
        assert_frame_equal(read(stream.getvalue()), table, check_exact=True, obj=stream.getvalue())


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (SAME["a title"], "Skipped 1 line above the table, starting “Penguins"),
        (SAME["a total"], "Skipped 1 line below the table, starting “Total"),
        ('age,pay\n19,"19,000"\n35,"20,500"', "“19,000” was read as 19000"),
        ("x,ticket\n1,113\n2,PC 17\n3,248\n4,A/5\n5,31", "“PC 17” on line 3 is not one"),
    ],
)
def test_what_was_skipped_or_assumed_is_noted(text, note):
    (noted,) = read(text).attrs["notes"]
    assert note in noted


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a;b\n1;19.000\n2;20.500", "“19.000” on line 2.*thousands"),
        ("a\tb\n1\t1,234\n2\t2,345", "“1,234” on line 2.*thousands"),
        ("a;b\n1,5;1\n2.5;2", "mixes decimal points and commas"),
        ("x,y\n1,5,2,5\n3,5,4,5", "header has 2 names.*decimal commas"),
        ("x,y\n7,5,2\n3,5,4", "header has 2 names"),
        ("x,y\n1,2\n3,4,5\n6,7", "Line 3 has 3 values"),
        ("x y z\n1 2 3\n4 5\n6 7 8", "Line 3 has 2 values"),
        ("1,2,3\n4,5,6\n7,8", "Line 3 has 2 values"),
        ("a,1\nb,2,3\nc,4,5\nd,6,7", "Line 1 has 2 values"),
        ("x,y\n1,(2.5)\n3,(4)\n5,6", "minus sign"),
        ('x,y,c\n1,2,"a\n3,4,b\n5,6,c', "quotation mark on line 2"),
        ("x,y\n", "numbers"),
        ("Dear reader,\nthis is a letter.", "numbers"),
        ("# nothing here", "no rows"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
