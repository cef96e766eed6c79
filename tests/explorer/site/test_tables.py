"""A teacher's tables, from the command line's files to the Scene that a student's link opens."""

import io
import os

import numpy as np
import pandas as pd
import pytest
from scipy.io import savemat

from core import InputError
from explorer import views
from explorer.answers import course, gallery
from explorer.files.scenes import write_scene
from explorer.lessons import EXAMPLE
from explorer.scene import parse
from explorer.scene.kept import unpack
from explorer.site import teacher

RNG = np.random.default_rng(0)
PASSED = np.arange(40) % 2
MARKS = pd.DataFrame(
    {
        "Name": [f"Student {chr(65 + n // 2)}{'ab'[n % 2]}" for n in range(40)],
        "Student ID": 7_000_000 + RNG.permutation(900)[:40],
        "hours": (RNG.normal(size=40) + 5 * PASSED).round(2),
        "sleep": (RNG.normal(size=40) + 3 * PASSED).round(2),
        "outcome": np.array(["fail", "pass"])[PASSED],
    }
)
CSV = MARKS.to_csv(index=False)
XY = MARKS[["hours", "sleep"]].to_numpy()


def saved(write):
    write(file := io.BytesIO())
    return file.getvalue()


def forget():
    for kept in (course._scenes, course._tables, course.pictures, course.lessons, gallery.cards):
        kept.cache_clear()


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Fills the course's folder as the site has it. Returns the links."""
    (folder := tmp_path / "course").mkdir()
    monkeypatch.setenv(course.FOLDER_VARIABLE, str(folder))

    def publish(files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        published = teacher.read_files([tmp_path / name for name in files])
        for file in published:
            (folder / file.name).write_bytes(file.content)
        forget()
        return [file.link for file in published]

    yield publish
    forget()


def follow(link, notice=""):
    page, _, query = link.partition("?")
    answer = course.opened(page.strip("/") or "compare", query)
    assert answer["notice"] == notice
    return parse(answer["scene"])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("marks.csv", CSV),
        ("marks.txt", MARKS.to_csv(index=False, sep="\t")),
        ("marks.json", MARKS.to_json(orient="records")),
        ("marks", MARKS.to_csv(index=False, sep=";", decimal=",").encode("utf-16")),
        ("marks.xlsx", saved(lambda file: MARKS.to_excel(file, index=False))),
        ("marks.npz", saved(lambda file: np.savez(file, X=XY, y=PASSED))),
    ],
    ids=lambda value: value[:10] if isinstance(value, str) and value.startswith("marks") else "",
)
def test_a_table_has_a_short_link_a_card_and_pickers(publish, name, content):
    assert publish({name: content}) == ["?table=marks"]
    scene = follow("?table=marks")
    assert np.array_equal(scene.sample.points, XY)
    assert np.array_equal(scene.sample.labels, 2 * PASSED - 1)
    assert {"x", "y", "label", "held_out"} <= {getattr(each, "name", "") for each in views.frame(scene).data}
    assert gallery.cards()["table=marks"] == scene


def test_the_public_columns_are_named_and_those_that_name_people_stay_behind(publish, capsys):
    publish({"marks.csv": CSV})
    told = capsys.readouterr().out
    assert "can read 40 rows of these columns: “hours”, “sleep”, “outcome”.\n" in told
    assert "Left out, as naming the rows: “Name”, “Student ID”." in told
    table = unpack(follow("?table=marks").file.table)
    assert {*table.columns, *table.classes} == {"hours", "sleep", "outcome"}


def test_a_scene_that_keeps_a_table_says_so_too(publish, capsys):
    publish({"marks.csv": CSV})
    moons = follow("?table=marks").edited({"data": "moons", "points": None, "labels": (), "columns": None})
    capsys.readouterr()
    publish({"moons.json": write_scene(moons)})
    assert "40 rows of these columns: “hours”" in capsys.readouterr().out


def test_the_page_says_what_the_rows_are_for_and_settings_are_laid_over_them(publish):
    publish({"marks.csv": CSV})
    searched = follow("experiments/?table=marks&tab=svm-map&grid_C=1,10")
    assert (searched.view, searched.tab, searched.experiments.grid_C) == ("experiments", "svm-map", "1,10")
    assert len(searched.sample.labels) == 40
    clustered = follow("centers/?table=marks")
    assert (clustered.sample.labels, clustered.models.K) == ((), 2)
    assert np.array_equal(follow("?table=marks&tab=curves").curve.points, XY)
    follow("?table=mark", "This link names a table that is not here: “mark”.")


def test_a_curve_opens_where_it_is_fitted(publish):
    [link] = publish({"cooling.csv": "time,heat\n" + "".join(f"{t / 2},{90 - t**1.5}\n" for t in range(12))})
    assert link == "?table=cooling&tab=curves"
    assert follow(link).curve.points[2] == (1, 90 - 2**1.5)


@pytest.mark.parametrize(
    ("second", "first", "link", "choose_by"),
    [
        ("zip.test", "zip.train", "?table=zip", "test"),
        ("zip.te", "zip.tr", "?table=zip", "test"),
        ("Zip_val.csv", "zip-training.csv", "?table=zip", "held_out"),
        ("test.csv", "train.csv", "?table=train", "test"),
    ],
)
def test_training_and_held_out_files_are_one_table(publish, second, first, link, choose_by):
    files = {second: MARKS[37:].to_csv(index=False), first: MARKS[:37].to_csv(index=False)}
    assert publish(files) == [link]
    scene = follow(link)
    assert np.array_equal(scene.sample.test_points, XY[37:])
    assert (len(scene.sample.points), scene.experiments.choose_by) == (37, choose_by)


def test_a_files_own_validation_rows_are_held_out_as_such(publish):
    arrays = {"X": XY[:30], "y": PASSED[:30], "Xval": XY[30:], "yval": PASSED[30:]}
    scene = follow(*publish({"ex.mat": saved(lambda file: savemat(file, arrays))}))
    assert (len(scene.sample.test_points), scene.experiments.choose_by) == (10, "held_out")


def test_a_lesson_a_scene_and_a_table_can_share_a_name(publish):
    files = {"a.txt": EXAMPLE.read_text("utf-8"), "a.json": '{"version": 1, "N": 17}', "a.csv": CSV}
    assert publish(files) == ["lessons/?lesson=a", "?scene=a", "?table=a"]
    assert follow("?scene=a&gamma=7").select("N", "gamma") == {"N": 17, "gamma": 7}


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Prüfung #2 (final) 100%.v2.CSV", "prufung-2-final-100-v2"),
        ("-a&b=<i>.csv", "a-b-i"),
        ("blood test.csv", "blood-test"),
        (os.fsdecode(b"caf\xe9s.csv"), "cafs"),
    ],
)
def test_an_odd_name_gives_a_plain_link(publish, name, short):
    assert publish({name: CSV}) == [f"?table={short}"]
    assert len(follow(f"?table={short}").sample.points) == 40


def test_a_changed_table_keeps_its_link(publish):
    assert publish({"marks.csv": CSV}) == publish({"marks.csv": MARKS[:30].to_csv(index=False)})
    assert np.array_equal(follow("?table=marks").sample.points, XY[:30])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.csv": ""}, "is empty"),
        ({"a.png": b"\x89PNG"}, "is an image"),
        ({"a.csv": "x;y\n1.234;5.678\n2.345;6.789\n"}, "may have decimals or a thousands separator"),
        ({"a.csv": b" " * 21_000_000}, "limit of 20 MB"),
        ({"a.npy": saved(lambda file: np.save(file, RNG.random((10_001, 2))))}, "10,000 of its 10,001 rows"),
        ({"a.npz": saved(lambda file: np.savez(file, A=XY, B=XY[:9]))}, "more than one table: “A”, “B”"),
        ({"a.tsv": CSV[: CSV.index("Student K")], "a.csv": CSV}, r"a\.tsv already has the link \?table=a\."),
        ({"a.test": CSV, "a.val": CSV, "a.train": CSV}, "one held-out set"),
        ({"a.test": CSV.replace("sleep", "rest"), "a.train": CSV}, "“a.test” cannot be used.*“sleep”"),
        ({"omitted.csv": CSV}, "another meaning"),
    ],
)
def test_a_bad_table_is_refused_with_its_name_and_the_cause(publish, tmp_path, files, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        publish(files)
    assert str(refusal.value).startswith(f"{tmp_path / list(files)[-1]}: ")
