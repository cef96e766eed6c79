import json

import numpy as np
import pytest

from explorer import views
from explorer.answers import dispatch
from explorer.answers.typeset import typeset
from explorer.board.wire import decode, encode
from explorer.compute.jobs import Scheduler
from explorer.frame import Field
from explorer.frame.glossary import GLOSSARY
from explorer.lessons import EXAMPLE
from explorer.scene import DEFAULT


def message(**scene):
    return json.dumps({"id": 7, "scene": {"version": 1, **scene}})


def test_a_scene_is_answered_with_its_frame():
    answer = decode(dispatch.answer(message(points=[[0.1, 0.2], [0.5, -0.25]], labels=[1, -1])))
    layers = {layer["name"]: layer for layer in answer["frame"]["panels"][0]["layers"]}
    assert answer["id"] == 7
    assert layers["points"]["xy"].tolist() == [[0.1, 0.2], [0.5, -0.25]]


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ({"gamma": -1}, "γ"),
        ({"gamma": float("nan")}, "γ"),
        ({"K": 0}, "K must be at least 1"),
        ({"points": [[0, 0]], "labels": [1, 1]}, "one label for each"),
        ({"points": [[0, 0]] * 10_001}, "at most 10,000"),
        ({"points": [[0]]}, "entry 1, value 2 is missing"),
        ({"colour": "red"}, "colour is not a setting"),
        ({"version": 2}, "version 2"),
    ],
)
def test_a_faulty_scene_is_refused_by_name(scene, words):
    answer = json.loads(dispatch.answer(message(**scene)))
    assert answer["id"] == 7
    assert words in answer["error"]


@pytest.mark.parametrize("text", [None, "", "[]", "{", '{"id": {}}', "[" * 100_000], ids=range(6))
def test_what_is_no_message_is_refused(text):
    assert "must be JSON" in json.loads(dispatch.answer(text))["error"]


def test_arrays_cross_the_wire_exactly_and_fields_in_255_shades():
    values = np.array([[np.nan, 1e-300], [1 / 3, -7]])
    sent = {"field": Field("f", np.array([[-5, 0, 0.5]])), "array": values.T, "empty": np.empty((0, 2))}
    received = decode(encode(sent))
    np.testing.assert_array_equal(received["array"], values.T)
    assert received["empty"].shape == (0, 2)
    assert received["field"]["values"].tolist() == [[-127, 0, 63]]


def ask(scheduler=None, **message):
    reply = dispatch.answer(json.dumps(message), scheduler)
    return json.loads(reply) if isinstance(reply, str) else decode(reply)


def test_a_refusal_names_the_field_to_take_back():
    assert ask(scene={"version": 1, "K": 0})["field"] == "K"


def test_a_formula_is_typeset_unless_the_board_has_it():
    first = ask(scene={"version": 1}, have=[])
    network, svm = (tex for _, tex in first["frame"]["formulas"])
    assert list(first["typeset"]) == [network, svm]
    assert list(ask(scene={"version": 1}, have=[network])["typeset"]) == [svm]


def test_the_glyphs_of_a_formula_carry_the_glossary_but_a_kernel_is_no_count_of_centers():
    meanings = [meaning for _, meaning in typeset(r"K \, \frac{\gamma}{2} K(x)")["glyphs"]]
    assert meanings == [GLOSSARY["K"], GLOSSARY["γ"], *[""] * 6]


@pytest.mark.slow
def test_every_formula_can_be_typeset():
    with Scheduler(seconds=0).turn():
        frames = [
            views.frame(DEFAULT.edited({"view": view, "tab": tab}))
            for view, tabs in views.VIEWS.items()
            for tab in tabs
        ]
    formulas = {tex for frame in frames for _, tex in frame.formulas}
    assert len(formulas) > 20
    assert all(len(typeset(tex)["glyphs"]) > 2 for tex in formulas)


def test_a_link_gives_its_scene_and_names_what_it_could_not_use():
    reply = ask(ask="link", view="centers", query="K=4&Gamma=9")
    assert (reply["scene"]["view"], reply["scene"]["K"]) == ("centers", 4)
    assert "Gamma" in reply["notice"]


@pytest.mark.parametrize(("step", "index"), [("2", 1), ("0", 0), ("x", 0), ("9" * 5000, -1)], ids=range(4))
def test_a_step_outside_a_lesson_is_its_nearest(step, index):
    lesson = ask(ask="lesson", query=f"lesson=slack&step={step}")["lesson"]
    assert lesson["step"]["title"] == lesson["slides"][index]["title"]


def test_a_file_is_refused_when_it_is_opened_and_ignored_afterwards():
    text = EXAMPLE.read_text("utf-8")
    place = ask(ask="lesson", query="lesson=file", file=text)["lesson"]["place"]
    assert ask(ask="lesson", query=place, file=text)["lesson"]["own"]
    assert "Open that file" in ask(ask="lesson", query=place)["notice"]
    assert "error" in ask(ask="lesson", query="lesson=file", file="title = 3")
    assert ask(ask="lesson", file="title = 3") == ask(ask="lesson")


def test_a_download_waits_until_it_is_whole():
    scene = {"version": 1, "view": "experiments", "tab": "runs", "runs": 100, "seed": 4711}
    assert ask(Scheduler(seconds=0), ask="download", scene=scene)["pending"]
    assert "not computed" not in ask(ask="download", scene=scene)["csv"]


def test_a_download_is_named_after_its_pair_of_classes():
    scene = {"version": 1, "view": "experiments", "tab": "curves", "data": "pinwheel", "class_pair": [0, 2]}
    scene["show_pair"] = True
    assert ask(ask="download", scene=scene)["name"] == "curves, C against the rest.csv"


@pytest.mark.parametrize(
    "message",
    [
        {"ask": "tea"},
        {"ask": [1]},
        {"ask": "link", "view": "nowhere"},
        {"ask": "lesson", "file": 3},
        {"ask": "download", "scene": {"version": 1}},
        {"ask": "qr", "link": "x" * 3000},
    ],
)
def test_a_faulty_message_is_refused_in_words(message):
    assert ask(**message)["error"] != dispatch.FAULT


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ({}, "A message's “scene” is missing."),
        ({"scene": 3}, "A scene must be a JSON object."),
        ({"scene": {"version": 1}, "draft": "yes"}, "A message's “draft” must be true or false."),
        ({"scene": {"version": 1}, "have": "x"}, "A message's “have” must be a list."),
        ({"scene": {"version": 1}, "task": {"query": 1}}, "A message's “task.query” must be text."),
        ({"ask": "point", "scene": {"version": 1}, "at": [0, "x"]}, "A message's “at.1” must be a number."),
        ({"ask": "lesson", "file": 3}, "A message's “file” must be text."),
    ],
)
def test_a_refusal_names_the_faulty_field_of_a_message(message, error):
    assert ask(**message)["error"] == error


def test_a_field_that_is_null_or_unknown_counts_as_left_out():
    assert ask(ask="lesson", query=None, file=None, colour="red") == ask(ask="lesson")


def test_half_a_surrogate_pair_is_still_text():
    assert ask(ask="qr", link="\ud800") == ask(ask="qr", link="?")
