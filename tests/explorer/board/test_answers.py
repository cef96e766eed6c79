import json

import numpy as np
import pytest

from explorer.board import answers
from explorer.board.wire import decode, encode
from explorer.frame import Field


def message(**scene):
    return json.dumps({"id": 7, "scene": {"version": 1, **scene}})


def test_a_scene_is_answered_with_its_frame():
    answer = decode(answers.answer(message(points=[[0.1, 0.2], [0.5, -0.25]], labels=[1, -1])))
    layers = {layer["name"]: layer for layer in answer["frame"]["panels"][0]["layers"]}
    assert answer["id"] == 7
    assert layers["points"]["xy"].tolist() == [[0.1, 0.2], [0.5, -0.25]]


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ({"gamma": -1}, "gamma"),
        ({"gamma": float("nan")}, "gamma"),
        ({"K": 0}, "K must be at least 1"),
        ({"points": [[0, 0]], "labels": [1, 1]}, "one label for each"),
        ({"points": [[0, 0]] * 10_001}, "at most 10,000"),
        ({"points": [[0]]}, "too short"),
        ({"colour": "red"}, "colour is not a setting"),
        ({"version": 2}, "version 2"),
    ],
)
def test_a_faulty_scene_is_refused_by_name(scene, words):
    answer = json.loads(answers.answer(message(**scene)))
    assert answer["id"] == 7
    assert words in answer["error"]


@pytest.mark.parametrize("text", [None, "", "[]", "{", '{"id": {}}', "[" * 100_000], ids=range(6))
def test_what_is_no_message_is_refused(text):
    assert "must be JSON" in json.loads(answers.answer(text))["error"]


def test_arrays_cross_the_wire_exactly_and_fields_in_255_shades():
    values = np.array([[np.nan, 1e-300], [1 / 3, -7]])
    sent = {"field": Field("f", np.array([[-5, 0, 0.5]])), "array": values.T, "empty": np.empty((0, 2))}
    received = decode(encode(sent))
    np.testing.assert_array_equal(received["array"], values.T)
    assert received["empty"].shape == (0, 2)
    assert received["field"]["values"].tolist() == [[-127, 0, 63]]
