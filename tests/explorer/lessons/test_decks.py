"""What makes both decks lectures, and the links to their first release."""

import re

import pytest

from explorer.answers import latex
from explorer.answers.reader import opened
from explorer.lessons import library, read_lesson
from tests.explorer.lessons import test_rbf_lecture, test_svm_lecture  # noqa: F401  They prove the steps.
from tests.explorer.lessons.slides import PROVEN

DECKS = {name: library()[name] for name in ("rbf-lecture", "svm-lecture")}
each_deck = pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
# For each step of a released deck, a word from the title of the one that now has its idea.
RELEASED = {
    "radial-basis-functions": "model exact effect classification neighbour centers lloyd against weights "
    "network neural learning against regularisation",
    "support-vector-machines": "line margin widest dual support slack loss lifting trick three matrix",
}
# The title of the slide that introduces each word or symbol.
INTRODUCED = {
    "rbf-lecture": {
        r"\\Phi": "Exact interpolation",
        r"λ|\\lambda": "Regularisation",
        r"center|\\mu": "K centers",
        "support.vector|SVM": "From centers to support vectors",
    },
    "svm-lecture": {
        r"α|\\alpha": "The Lagrangian and the dual",
        "support.vector": "Support vectors",
        r"\bC\b|slack|\\xi": "Slack",
        r"[Ll]ift|\\varphi": "Lifting",
        r"kernel|K\(": "The kernel trick",
        r"γ|\\gamma": "A kernel in the dual",
    },
}


def slides_of(deck):
    return [slide.written for step in deck.steps for slide in step.slides]


def shown(slide):
    formulas = [each.title + each.tex for each in slide.formulas or ()]
    answers = [each.text + each.reason for each in slide.answer]
    parts = [*(slide.layers or ()), *(slide.controls or ())]
    return " ".join(
        [slide.title, slide.text, slide.caption or "", slide.question, *formulas, *answers, *parts]
    )


@each_deck
def test_every_formula_of_a_deck_is_typeset(deck):
    slides = [slide for step in deck.steps for slide in step.slides]
    assert [fault for slide in slides if (fault := latex.of_slide(deck, slide, "")[2])] == []


@each_deck
def test_a_lecture_opens_with_a_question_asks_three_more_and_ends_with_a_summary(deck):
    assert deck.is_deck
    assert deck.steps[0].written.question
    assert sum(bool(step.written.question) for step in deck.steps[1:]) >= 3
    assert deck.steps[-1].written.title == "Summary"


@each_deck
def test_each_press_has_one_sentence_of_its_own(deck):
    said = [slide.caption or slide.text for slide in slides_of(deck) if not slide.question]
    assert len(set(said)) == len(said)
    assert [each for each in said if not re.fullmatch(r"[^.?]{20,105}[.?]", each)] == []
    assert not re.search("E_in|E_out", " ".join(map(shown, slides_of(deck))))


@each_deck
def test_nothing_appears_before_it_is_introduced(deck):
    for pattern, title in INTRODUCED[deck.name].items():
        assert next(slide.title for slide in slides_of(deck) if re.search(pattern, shown(slide))) == title


@each_deck
def test_every_step_but_the_summary_has_a_test_that_proves_its_right_answer(deck):
    answers = {
        step.written.title: next((each.text for each in step.written.answer if each.right), None)
        for step in deck.steps[:-1]
    }
    assert answers == PROVEN[deck.name]


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_link_to_a_decks_step_leads_to_the_same_idea(name):
    for number, idea in enumerate(RELEASED[name].split(), 1):
        assert idea in opened(f"lesson={name}&step={number}")["lesson"]["step"]["title"].lower()


def test_a_released_link_to_a_build_keeps_it():
    page = opened("lesson=support-vector-machines&step=4&build=3")["lesson"]
    assert page["step"]["title"] == "The dual needs only inner products"


def test_a_file_with_questions_is_a_deck_only_if_it_has_builds():
    answers = 'answer = [{ text = "a", right = true }, { text = "b" }]'
    asking = f'version = 2\ntitle = "-"\n[[step]]\ntitle = "-"\nquestion = "?"\n{answers}\n'
    assert not read_lesson(asking).is_deck
    assert read_lesson(f'{asking}[[step]]\ntitle = "-"\n[[step.build]]\ntext = "-"').is_deck
