"""Reading a teacher's lesson file."""

import contextlib
import random
import re
from pathlib import Path

import pytest

from core import InputError
from explorer.lessons import EXAMPLE, read_lesson
from explorer.lessons.controls import unknown_controls
from explorer.lessons.document import MAX_LENGTH, MAX_STEPS
from explorer.lessons.measures import MEASURES
from explorer.lessons.migrations import RELEASED_LABELS
from explorer.lessons.tasks import judge

SAMPLE = (Path(__file__).parent / "version-1.toml").read_text("utf-8")
DOCS = (Path(__file__).parents[3] / "docs" / "lessons.md").read_text("utf-8")
BARE_STEP = '\n[[step]]\ntitle = "More"\nlink = "/"\n'


def test_a_version_1_file_still_means_what_it_did():
    first, second = read_lesson(SAMPLE).steps
    scene = first.scene
    assert (scene.view, scene.tab, scene.data.name, scene.data.N, scene.models.C) == (
        "margins",
        "soft",
        "moons",
        40,
        None,
    )
    assert (scene.models.gamma, first.reveal.models.gamma, first.solution.models.gamma) == (2, 100, 1.5)
    assert re.fullmatch(r"There are \d\d\.", judge(first, first.reveal).reason)
    assert judge(first, first.solution).reason == "Wide bumps need few."
    assert (second.scene.view, second.scene.models.K) == ("compare", 2)
    assert (second.scene.sample.points, second.scene.sample.labels) == (
        ((0, 0), (0.5, 0.25), (-0.5, 1)),
        (1, -1, 1),
    )


@pytest.mark.parametrize(
    "text", ["\ufeff" + SAMPLE, SAMPLE.replace("\n", "\r\n"), SAMPLE.replace("title =", "Title =")]
)
def test_windows_and_capitals_change_nothing(text):
    assert read_lesson(text).steps == read_lesson(SAMPLE).steps


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ("version = 1", "version = 3", "This lesson has format version 3"),
        ('title = "A link with points"', "", "Step 2, title: is missing"),
        ('title = "A link with points"', 'titel = "A"', "Step 2, titel: is not a field"),
        ('title = "A link with points"', "title = “A”", "Step 2, title: This is not valid TOML"),
        ("/margins?", "/lessons?", "Step 1, link: it must lead to one of the views"),
        ("gamma=2", "gamma=-2", "Step 1, link: Part of this link could not be used. γ must be above 0."),
        ("&z=", "&z=A", "Step 2, link: Part of this link could not be used. Its points are damaged"),
        ("/margins?", "/margin?", "Step 1, link: it must lead to one of the views"),
        ("tab=soft", "tab=sofa", "Step 1, link: tab must be one of"),
        ("N = 40", "N = 10_001", "Step 1, settings: N must be at most"),
        ("{ gamma = 100 }", "{ gama = 100 }", "Step 1, reveal: gama is not a setting"),
        ("{ gamma = 100 }", "100", "Step 1, reveal: must be a link in quotes"),
        ("{ gamma = 1.5 }", "{ gamma = nan }", "Step 1, solution: γ must be a finite number."),
        ('reason = "Yes."', "", "Step 1, answer 2, reason: is missing"),
        ("right = true", "", "Step 1, answer: a question needs two or more, just one"),
        ('question = "What will γ = 100 do?"', "", "Step 1, question: is missing"),
        ('"support_vectors"', '"__import__"', "Step 1, require 1, measure: must be one of"),
        ('"support_vectors"', '"centers"', "Step 1, require 1, measure: this picture has no centers"),
        ("at_least = 1\nat_most = 12", "", "Step 1, require 1: needs at_least or at_most"),
        ("at_least = 1", "at_least = 13", "Step 1, require 1, at_least: is above at_most"),
        ("Two moons.", "Two m\ufffdons.", "A lesson must be plain text in UTF-8"),
        ("Two moons.", "x" * 2001, "Step 1, text:"),
        ("Two moons.", "x" * MAX_LENGTH, "A lesson can hold at most"),
        ("\n[[step]]", BARE_STEP * MAX_STEPS + "[[step]]", "step: can hold at most 100"),
    ],
    ids=lambda text: text[:30],
)
def test_a_faulty_file_gets_one_line_that_names_the_step_and_the_field(old, new, start):
    with pytest.raises(InputError) as refusal:
        read_lesson(SAMPLE.replace(old, new, 1))
    assert str(refusal.value).startswith(start)
    assert "\n" not in str(refusal.value)


def test_an_invisible_fault_is_named():
    with pytest.raises(InputError, match=r"Step 1, settings: .*non-breaking space"):
        read_lesson(SAMPLE.replace("settings = ", "settings =\u00a0"))


def test_a_control_that_the_picture_lacks_is_named_beside_those_that_it_has():
    step = read_lesson(SAMPLE.replace('"hard margin"', '"timeline"')).steps[0]
    assert re.match(r"Step 1, controls: there is no “timeline”.*hard_margin", unknown_controls(step, 1))


@pytest.mark.parametrize(
    ("link", "controls"),
    [
        ("/", ["hard margin", "hard_margin", "Pin", "pin", "exact", "a center on every point", "C"]),
        ("/experiments", ["Map of", "map_of", "Run", "Cancel"]),
        ("/experiments?tab=runs", ["start", "preset", "The lecture asks", "b_K", "A", "a_model"]),
        ("/centers?tab=minima", ["Starts", "init", "Replay the best"]),
        ("/interpolation", ["gamma_small", "gamma", "point", "clear"]),
    ],
)
def test_a_control_is_known_by_its_name_its_field_or_its_label(link, controls):
    text = f'title = "L"\n[[step]]\ntitle = "S"\nlink = "{link}"\ncontrols = {controls}'
    assert unknown_controls(read_lesson(text).steps[0], 1) == ""


@pytest.mark.slow
def test_every_control_is_still_known_by_the_name_that_it_was_released_with():
    lesson = read_lesson((Path(__file__).parent / "version-1-controls.toml").read_text("utf-8"))
    assert [fault for n, step in enumerate(lesson.steps, 1) if (fault := unknown_controls(step, n))] == []


def test_no_label_gets_past_the_reader():
    text = (Path(__file__).parent / "version-1-controls.toml").read_text("utf-8")
    assert {name for step in read_lesson(text).steps for name in step.written.controls}.isdisjoint(
        RELEASED_LABELS
    )


@pytest.mark.parametrize(
    ("link", "label", "names"),
    [
        ("/margins?tab=soft", "Kernel", ("svm_kernel",)),
        ("/kernels?tab=matrix", "Kernel", ("kernel",)),
        ("/", "Kernel", ("svm_kernel",)),
        ("/experiments?tab=runs", "hard margin", ("a_hard",)),
        ("/experiments?tab=runs&b_model=svm", "hard margin", ("a_hard", "b_hard")),
        ("/", "Unpin γ 1.5, C 1,000", ("pin",)),
    ],
)
def test_a_released_label_becomes_the_names_that_it_had_in_that_picture(link, label, names):
    step = f'title = "S"\nlink = "{link}"\n[[step.build]]\ncontrols = ["{label}"]'
    text = f'version = 2\ntitle = "L"\n[[step]]\n{step}'
    assert read_lesson(text).steps[0].builds[0].written.controls == names


def test_a_reason_is_no_format_string():
    step = read_lesson(SAMPLE.replace("{value}", "{value.__class__} {0} %s")).steps[0]
    assert judge(step, step.reveal).reason == "There are {value.__class__} {0} %s."


@pytest.mark.slow
def test_mangled_text_gives_a_lesson_or_a_refusal():
    rng = random.Random(0)
    values = [
        "1",
        "-1",
        "1e999",
        "inf",
        "nan",
        "true",
        '""',
        '"/"',
        '"//["',
        "[]",
        "[[]]",
        "{}",
        "2024-01-02",
    ]
    values += [
        "{ C = [inf] }",
        "{ pin = { version = 1 } }",
        "{ view = [] }",
        "{ points = [[1]] }",
        "9" * 5000,
    ]
    read = 0
    for _ in range(1000):
        lines = rng.choice([SAMPLE, EXAMPLE.read_text("utf-8")]).split("\n")
        for at in rng.sample(range(len(lines)), rng.randint(1, 2)):
            line, cut = lines[at], rng.randint(0, len(lines[at]))
            retyped = f"{line.partition('=')[0]}= {rng.choice(values)}"
            slipped = line[:cut] + rng.choice("\"'[]{}=.&%\\\0γ") + line[cut:]
            lines[at] = rng.choice(["", line[:cut], rng.choice(lines), retyped, retyped, slipped])
        with contextlib.suppress(InputError):
            read += bool(read_lesson("\n".join(lines)).steps)
    assert 50 < read < 950


def test_the_example_in_the_docs_does_what_it_says():
    predict, tune = read_lesson(re.search(r"```toml\n(.*?)```", DOCS, re.DOTALL)[1]).steps
    count = MEASURES["support_vectors"].of
    assert count(predict.reveal, predict.scene) > 4 * count(predict.scene, predict.scene)
    assert [answer.text for answer in predict.written.answer if answer.right] == ["More"]
    assert not judge(tune, tune.scene).solved
    assert judge(tune, tune.solution).solved
    assert unknown_controls(predict, 1) == unknown_controls(tune, 2) == ""


def test_the_docs_list_every_measure():
    assert [name for name in MEASURES if f"`{name}`" not in DOCS] == []
