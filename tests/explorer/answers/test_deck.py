"""The deck editor's messages, a teacher's formulas, and links that carry a lesson."""

import itertools
import json
import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from core.samples import sample
from explorer.answers import latex
from explorer.answers.dispatch import answer
from explorer.board.wire import decode
from explorer.lessons import library, read_lesson
from explorer.scene import parse

SAMPLES = Path(__file__).parents[1] / "lessons"


def ask(kind, **message):
    reply = answer(json.dumps({"ask": kind, **message}))
    return json.loads(reply) if isinstance(reply, str) else decode(reply)


def deck(**step):
    return ask("deck", deck={"title": "D", "step": [{"title": "S", **step}]})


def test_a_picture_too_large_for_a_link_goes_into_the_deck_whole():
    X, y = sample("moons", 2000)
    scene = {
        "version": 1,
        "view": "margins",
        "C": None,
        "points": X.tolist(),
        "labels": y.astype(int).tolist(),
    }
    written = deck(link=ask("slide", scene=scene)["link"])
    assert read_lesson(written["text"]).steps[0].scene == parse(scene)
    assert written["carried"] == ""


def test_a_link_opens_its_lesson_without_the_file_and_judges_its_task():
    file = (SAMPLES / "version-1.toml").read_text("utf-8")
    opened = ask("lesson", query="lesson=file", file=file)
    query = opened["lesson"]["place"] + opened["lesson"]["carried"]
    assert ask("lesson", query=query) == opened
    assert ask("frame", scene=opened["scene"], task={"query": query})["verdict"]["reason"]


@pytest.mark.parametrize(
    ("change", "notice"),
    [
        (lambda z: z[:-9], "damaged or cut short"),
        (lambda z: z + "é", "damaged or cut short"),
        (lambda z: z + "A" * 9000, "longer than 8,000"),
        (lambda _: "", "Open that file below"),
    ],
)
def test_a_broken_link_leads_to_the_list_with_its_reason(change, notice):
    written = deck(text="Some words.")
    opened = ask("lesson", query=f"lesson={written['name']}{change(written['carried'])}")
    assert notice in opened["notice"]
    assert opened["lesson"]["lessons"]


def test_a_dollar_of_version_1_stays_text_also_through_the_editor():
    file = 'title = "$a$"\n[[step]]\ntitle = "S"\nlink = "/"\ntext = \'$x$ \\$ $\\foo$\''
    opened = ask("lesson", query="lesson=file", file=file)
    shown = ["".join(parts) for _, parts in opened["lesson"]["math"]]
    assert (opened["typeset"], shown) == ({}, [r"$x$ \$ $\foo$", "$a$"])
    (slide,) = ask("draft", file=file)["slides"]
    again = ask("lesson", query="lesson=file", file=deck(text=slide["text"])["text"])
    assert again["typeset"] == {}
    assert "".join(again["lesson"]["math"][0][1]) == shown[0]


@pytest.mark.parametrize("name", ["version-1", "version-2"])
def test_a_file_keeps_its_pictures_and_tasks_in_the_editor(name):
    file = (SAMPLES / f"{name}.toml").read_text("utf-8")
    slides = [{k: v for k, v in each.items() if k != "builds"} for each in ask("draft", file=file)["slides"]]
    after = read_lesson(ask("deck", deck={"title": "D", "step": slides})["text"]).steps
    before = [slide for step in read_lesson(file).steps for slide in step.slides]
    for old, new in zip(before, after, strict=True):
        assert (new.scene, new.reveal, new.solution) == (old.scene, old.reveal, old.solution)
        others = {"link", "settings", "reveal", "solution", "build"}
        assert new.written.model_dump(exclude=others) == old.written.model_dump(exclude=others)


@pytest.mark.parametrize(
    ("tex", "problem"),
    [
        (r"\foo", r"unknown command \foo"),
        (r"\frac{1}", "not valid LaTeX"),
        (r"\hat\displaystyle x", "not valid LaTeX"),
        (r"\begin{matrix}\end{matrix}", "not valid LaTeX"),
        (r"x^", "not valid LaTeX"),
        (r"\frac{1}{2", "brace"),
        ("50% x", "has a %"),
        ("\frac12 x\tfrac12", "single quotes"),
        (r"\def\a{\a\a}\a", "cannot define"),
        (r"\left(\rule{1em}{99999em}\right)", "too large"),
        (r"\sqrt{" * 40 + "x" + "}" * 40, "nested too deeply"),
        ("x" * 501, "longer than 500"),
    ],
    ids=lambda text: text[:12],
)
def test_a_faulty_formula_is_named_however_slow_the_computer(tex, problem, monkeypatch):
    monkeypatch.setattr(latex, "time", SimpleNamespace(monotonic=itertools.count(0, 60).__next__))
    monkeypatch.setattr(latex, "typeset", pytest.fail)  # which is the slow part
    error = deck(text=f"So $a{tex}$.")["error"]
    assert error.startswith("Step 1, text: the formula")
    assert problem in error


@pytest.mark.slow
def test_a_faulty_formula_is_found_after_thousands_of_sound_ones():
    steps = [{"title": "S", "text": " ".join(f"$x_{{{n}}}^{{{k}}}$" for k in range(30))} for n in range(99)]
    error = ask("deck", deck={"title": "D", "step": [*steps, {"title": "S", "text": r"$\frac{1}$"}]})["error"]
    assert error.startswith("Step 100, text: the formula")


def test_a_formula_is_refused_if_it_draws_nothing():
    assert "shows nothing" in deck(text=r"$\phantom{x}\quad$")["error"]
    assert "error" not in deck(text=r"$\rule{1em}{1em}$ and $\sqrt{}$")


def test_any_formula_is_typeset_or_refused():
    rng = random.Random(0)
    pieces = [
        r"x",
        r"2",
        r"{",
        r"}",
        r"^",
        r"_",
        r"&",
        r"\\",
        r"\frac",
        r"\sqrt",
        r"\left(",
        r"\right)",
        r"\text{",
        r"<",
        r"\sum",
        r"\,",
        r"\begin{matrix}",
        r"\end{matrix}",
        r"\hat",
        r"γ",
    ]
    for _ in range(200):
        written = deck(text=f"${' '.join(rng.choices(pieces, k=rng.randint(1, 5)))}$")
        if "error" in written:
            assert written["error"].startswith("Step 1, text: the formula")
        else:
            assert ask("lesson", query=f"lesson=file-0{written['carried']}")["typeset"]


@pytest.mark.parametrize(
    "message",
    [
        {"kind": "deck", "deck": []},
        {
            "kind": "deck",
            "deck": {"title": "D", "step": [{"title": "S", "link": "/", "settings": {"a b": None}}]},
        },
        {"kind": "deck", "deck": {"title": "D", "step": [{"title": "S", "formulas": [1]}]}},
        {"kind": "parts", "link": "/nowhere"},
        {"kind": "draft", "file": "="},
        {"kind": "slide", "scene": None},
    ],
)
def test_a_faulty_message_gets_a_reason(message):
    assert "fault in RBF Explorer" not in ask(**message)["error"]


def test_a_build_beyond_the_last_opens_the_last():
    opened = ask("lesson", query="lesson=support-vector-machines&step=2&build=99")["lesson"]
    assert opened["place"].endswith(f"build={len(library()['svm-lecture'].steps[1].builds)}")
    assert opened["slides"][opened["at"]]["place"] == opened["place"]
