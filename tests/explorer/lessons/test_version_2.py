"""Formulas, builds and a step's choice of parts."""

import re
from pathlib import Path

import pytest

from core import InputError
from explorer.lessons import read_lesson
from explorer.lessons.controls import unknown_controls
from explorer.lessons.document import check_document, read_document
from explorer.lessons.dollars import Math, escaped, split
from explorer.lessons.packing import packed, unpacked
from explorer.lessons.writing import write_lesson

HERE = Path(__file__).parent
SAMPLE = (HERE / "version-2.toml").read_text("utf-8")
FILES = [*HERE.glob("*.toml"), *(HERE.parents[2] / "explorer" / "lessons" / "library").glob("*.toml")]
AWKWARD = ["it's", "\\'", "a\n'''b'''\n'", '"\\n"', "a\tb\r\x7f\0c", "😀\ufffd", "\\$x$ \\", "[[step]]\n#"]


def test_a_version_2_file_still_means_what_it_did():
    words, picture, question = read_lesson(SAMPLE).steps
    assert words.scene is question.scene is None
    assert [part for part in split(words.written.text) if isinstance(part, Math)] == [
        Math(r"\Phi w = y", True)
    ]
    first, second, third = picture.slides
    assert (first.scene.models.K, second.scene.models.K, third.scene.view) == (4, 5, "centers")
    assert [side.layers for side in first.written.side_by_side] == [("centers",), ("support-vectors",)]
    assert (second.written.caption, second.written.controls) == (first.written.caption, ("K",))
    assert [(each.title, each.tex) for each in second.written.formulas] == [("Own", r"K \ll N"), ("SVM", "")]
    assert third.written.model_dump(exclude_defaults=True) == {"title": "Two kinds", "link": "/centers"}
    assert [unknown_controls(slide, 2) for slide in picture.slides] == [""] * 3


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("a $x^2$, b", ["a ", Math("x^2"), ", b"]),
        ("$5 or $10, and $5,$10", ["$5 or $10, and $5,$10"]),
        ("5$ or 10 $", ["5$ or 10 $"]),
        ("$10 + 5$", [Math("10 + 5")]),
        ("$5.\n\n$$x$$", ["$5.\n\n", Math("x", True)]),
        ("$5.\n\nOr 6$.", ["$5.\n\nOr 6$."]),
        (r"\$x\$ $\$$", ["$", "x", "$", " ", Math(r"\$")]),
        ("<b>$$ $", ["<b>$$ $"]),
    ],
)
def test_only_what_stands_between_dollars_is_a_formula(text, parts):
    assert split(text) == parts
    assert "".join(split(escaped(text))) == text


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ("version = 2", "", "Step 1, formulas: needs version = 2"),
        ('link = "/?K=4"', "", "Step 2, link: is missing, and caption needs a picture"),
        ("K = 5", "K = 0", "Step 2, build 1, settings: K must be at least 1"),
        ('link = "/centers"', 'question = "?"', "Step 2, build 2, question: is not a field"),
        (""", tex = 'w = \\Phi^{-1} y'""", "", "Step 1, formulas: “Solved” needs its tex"),
        ("0$.' }]", "0$.' }]\n[[step.build]]", "Step 3, build: cannot follow a question"),
        ("'The weights $w$'", r'"$\alpha$"', "Step 1, title: This is not valid TOML.*single quotes"),
    ],
)
def test_a_fault_is_named_with_its_step_and_build(old, new, start):
    with pytest.raises(InputError, match=f"^{start}"):
        read_lesson(SAMPLE.replace(old, new, 1))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [('"points", "c', '"dots", "c', "layers: .*“dots”.* points"), ('"SVM"', '"x"', "formulas: .*“x”.* SVM")],
)
def test_a_part_that_the_picture_lacks_is_named_beside_those_that_it_has(old, new, told):
    slide = read_lesson(SAMPLE.replace(old, new)).steps[1].builds[0]
    assert re.match(f"Step 2, build 1, {told}", unknown_controls(slide, 2, 1))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_lesson_is_the_same_once_written_and_fits_a_link(path):
    document = read_document(text := path.read_text("utf-8"))
    assert read_document(write_lesson(document)) == document
    assert unpacked(packed(text)) == text


@pytest.mark.parametrize("text", AWKWARD)
def test_any_text_is_written_so_that_it_reads_back(text):
    document = check_document({"version": 2, "title": text, "step": [{"title": "-", "text": text}]})
    assert read_document(write_lesson(document)).step[0].text == text


def test_the_docs_example_of_a_build_names_what_its_picture_has():
    docs = (HERE.parents[2] / "docs" / "lessons.md").read_text("utf-8")
    example = re.findall(r"```toml\n(.*?)```", docs, re.DOTALL)[1]
    (step,) = read_lesson(f'version = 2\ntitle = "-"\n{example}').steps
    assert [unknown_controls(slide, 1) for slide in step.slides] == ["", ""]
