"""Headers of numbers, bad cells, units, code pages and declared dates."""

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from core import InputError
from explorer.files import read_table
from explorer.files.columns import guess
from explorer.files.tables.formats import read_sheet

GAP = np.nan


def read(text, header=None):
    return read_sheet(text.replace(" / ", "\n").encode(), "t", None, header)


def assert_holds(table, expected):
    assert_frame_equal(table, pd.DataFrame(expected), check_exact=True)


@pytest.mark.parametrize("rows", [1, 100])
@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("рост;вес", "cp1251"),
        ("długość;szerokość", "cp1250"),
        ("výška;váha", "cp1250"),
        ("Länge;Höhe", "cp1252"),
        ("âge;durée", "cp1252"),
        ("preço;população", "cp1252"),
        ("ύψος;βάρος", "cp1253"),
        ("yaş;ağırlık", "cp1254"),
        ("身高;体重", "gbk"),
        ("рост;вес", "utf-16"),
        ("x;y", "utf-16-le"),
    ],
)
def test_names_come_whole_however_many_numbers_follow(names, encoding, rows):
    text = names + "\r\n170,5;65,2\r\n160,1;55,0" * rows
    assert list(read_table(text.encode(encoding), "t")) == names.split(";")


@pytest.mark.parametrize(
    "text",
    [
        "geo,2021,2020 / AA,81.5,80.5 / BB,72.5,73.1 / CC,83.5,84.0",
        "geo,1990,2000 / AA,50000,61000 / BB,300,2050 / CC,900,1200",
        "sample,400,500 / a,0.1,0.2 / b,0.3,0.1 / c,0.2,0.4",
        "400.5,410.5,420.5 / 0.1,0.2,0.3 / 0.3,0.1,0.2 / 0.2,0.4,0.1",
        "id,400,500 / 7,0.1,0.2 / 8,0.3,0.1 / 9,0.2,0.4",
        "x,2020 / 1.5,81 / 2.5,72 / 3.5,83",
        "1,2,3 / 0.1,2.2,0.3 / 1.3,0.1,4.2 / 0.2,0.4,0.1",
    ],
)
def test_numbers_in_order_and_unlike_their_columns_are_a_header(text):
    table = read(text)
    assert (list(table), len(table), table.attrs["header"]) == (text.split()[0].split(","), 3, True)
    assert "for the columns' names" in table.attrs["notes"][0]
    table = read(text, header=False)
    assert (table.columns[0], len(table), table.attrs["header"]) == ("column 1", 4, False)


@pytest.mark.parametrize(
    "text",
    [
        "1,2 / 3,4 / 5,6 / 7,8",
        "1000,2000 / 1,2 / 2,1 / 3,3",
        "0,0,0 / 10.1,10.2,10.3 / 10.2,10.4,10.1 / 10.3,10.1,10.2",
        "1990,1995 / 1991,1999 / 1985,2001 / 1970,1980",
        "1,2,3 / 1,2,3 / 2,1,4 / 3,3,1",
    ],
)
def test_a_first_row_like_the_rest_is_data_unless_the_user_says_otherwise(text):
    assert (len(read(text)), read(text).attrs["header"]) == (4, False)
    table = read(f"A title /  / {text}", header=True)
    assert (table.columns[0], len(table), table.attrs["header"]) == (text.split(",")[0], 3, True)


def test_words_that_the_user_calls_data_are_gaps():
    assert_holds(read("x,y / 1,2 / 3,4", header=False), {"column 1": [GAP, 1, 3], "column 2": [GAP, 2, 4]})


def test_a_format_that_names_its_columns_has_no_header_to_choose():
    table = read('[{"x": 1, "y": 2}, {"x": 3, "y": 4}]', header=True)
    assert (len(table), table.attrs["header"]) == (2, None)


@pytest.mark.parametrize(
    ("text", "expected", "named"),
    [
        ("geo\t2020\t2021 / AA\t1.5\t: / BB\t2.5\t3.1 p / CC\t3.5\t4.0",
         {"geo": ["AA", "BB", "CC"], "2020": [1.5, 2.5, 3.5], "2021": [GAP, 3.1, 4]}, "“3.1 p” on line 3"),
        ("x,y / 1,2* / 3,4[a] / 5,6 ep", {"x": [1, 3, 5], "y": [2, 4, 6]}, "“2*” on line 2"),
        ("a,c / 1.5,5 / 2.5,shut / 3.5,7", {"a": [1.5, 2.5, 3.5], "c": [5, GAP, 7]}, "“shut” on line 3"),
        ("x,y / 1,2 / 3,4o / 5,6", {"x": [1, 3, 5], "y": [2, GAP, 6]}, "“4o” on line 3"),
        ("x,y / 1,2 / 3,4 k / 5,6", {"x": [1, 3, 5], "y": [2, GAP, 6]}, "“4 k” on line 3"),
        ("x,y / 1,2 / 3,(4) / 5,6", {"x": [1, 3, 5], "y": [2, GAP, 6]}, "“(4)” on line 3"),
        ("x;y / 1;2,5 / 3;4.5 / 5;6,5", {"x": [1, 3, 5], "y": [2.5, GAP, 6.5]}, "“4.5” on line 3"),
        ("x,y / 1,shut / 3,$4 / 5,$6", {"x": [1, 3, 5], "y ($)": [GAP, 4, 6]}, "“shut” on line 2"),
        ("1.5,oops / 3,4 / 5,6", {"column 1": [1.5, 3, 5], "column 2": [GAP, 4, 6]}, "“oops” on line 1"),
        ("1,2 / 3,4 / five,6", {"column 1": [1, 3, GAP], "column 2": [2, 4, 6]}, "“five” on line 3"),
        ("month,v / 2020-01,about 5 / 2020-02,6 / 2020-03,8",
         {"month": ["2020-01", "2020-02", "2020-03"], "v": [GAP, 6, 8]}, "“about 5” on line 2"),
        ("month,v / May 2020,6 / June 2020,8 / July 2020,shut",
         {"month": ["May 2020", "June 2020", "July 2020"], "v": [6, 8, GAP]}, "“shut” on line 4"),
        ("x,y,z / 1,shut,shut / 2,3,4 / 5,6,7",
         {"x": [1, 2, 5], "y": [GAP, 3, 6], "z": [GAP, 4, 7]}, "“shut” on line 2"),
    ],
)  # fmt: skip
def test_an_odd_cell_is_named_and_the_table_opens(text, expected, named):
    table = read(text)
    assert_holds(table, expected)
    assert named in " ".join(table.attrs["notes"])


def test_negative_numbers_in_brackets_are_not_all_dropped_as_gaps():
    with pytest.raises(InputError, match="minus sign"):
        read("x,y / 1,(2.5) / 2,(3.5)" + " / 3,4.5" * 50)


@pytest.mark.parametrize(
    "cells",
    [
        ["1. Male"] * 3,
        ["(1) low", "2", "(3) high"],
        ["1st", "1st", "2nd"],
        ["Day 1", "Day 2", "Day 3"],
        ["5 kg", "6 kg", "700 g"],
        ["$5", "$6", "€7"],
    ],
)
def test_words_with_digits_in_them_stay_words(cells):
    assert (
        read("x,y,c" + "".join(f" / 1.5,{n},{cell}" for n, cell in enumerate(cells)))["c"].tolist() == cells
    )


@pytest.mark.parametrize(
    ("form", "unit"),
    [
        ("R$ {}", "R$"),
        ("{} zł", "zł"),
        ("{} руб.", "руб."),
        ("EUR {}", "EUR"),
        ("₺{}", "₺"),
        ("{}\xa0€", "€"),
    ],
)
@pytest.mark.parametrize("thousands", ". ")
def test_an_amount_of_any_currency_is_a_number(form, unit, thousands):
    large, small = form.format(f"1{thousands}200,50"), form.format("3,25")
    table = read(f"a;b / {large};{small} / {small};{large}")
    assert_holds(table, {f"a ({unit})": [1200.5, 3.25], f"b ({unit})": [3.25, 1200.5]})


def test_the_row_names_of_r_are_no_axis():
    choice = guess(read('"","a","b" / "907",1.2,3.1 / "15",2.2,1.1 / "4410",3.3,4.5'))
    assert (choice.x, choice.y) == ("a", "b")


def test_a_short_header_that_starts_with_an_empty_name_is_kept():
    table = read(",zone,a,b / 1,north,1,10.5,3.2 / 2,south,2,11.5,3.9")
    assert table.iloc[0].to_dict() == {"row": 1, "column 2": "north", "zone": 1, "a": 10.5, "b": 3.2}


@pytest.mark.parametrize(
    ("form", "cell", "date"),
    [
        ('"M/d/yyyy"', "1/2/2020", "2020-01-02"),
        ("d/M/yy", "1/2/20", "2020-02-01"),
        ("yyyyMMdd", "20200102", "2020-01-02"),
        ("'dd MMM yyyy h:mm a'", "'02 Jan 2020 3:04 PM'", "2020-01-02 15:04:00"),
        ("\"yyyy-MM-dd'T'HH:mm\"", "2020-01-02T03:04", "2020-01-02 03:04:00"),
    ],
)
def test_an_arff_date_is_read_as_declared(form, cell, date):
    table = read(f"@attribute d date {form} / @attribute v real / @data / {cell},1 / ?,2 / soon,3")
    assert (table["d"][0], table["d"].count()) == (date, 1)
    assert "“soon” on line 6" in table.attrs["notes"][0]


def test_an_impossible_date_format_is_refused():
    with pytest.raises(InputError, match="date format of column “d”"):
        read("@attribute d date d/d / @attribute v real / @data / 1/2,1")
