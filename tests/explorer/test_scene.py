"""What a Scene says of a value that it refuses."""

import contextlib
import re

import pytest

from core import InputError
from explorer.scene import DEFAULT, Scene

WRONG = [
    -1,
    0,
    1e-99,
    0.5,
    1e99,
    float("nan"),
    "x" * 300,
    "",
    None,
    {},
    [],
    [1],
    [[1]],
    [["a", 1e99]],
    [0] * 4,
]
JARGON = r"\w_\w|\de[+-]\d|valid|[Ii]nput|integer|boolean|string|tuple|rescale|gamma"


@pytest.mark.parametrize("name", Scene.model_fields)
def test_every_field_is_refused_by_its_title_in_plain_words(name):
    title, messages = Scene.model_fields[name].title, []
    for value in WRONG:
        with contextlib.suppress(pytest.fail.Exception):
            with pytest.raises(InputError) as refusal:
                DEFAULT.edited({name: value})
            messages.append(str(refusal.value))
    assert title
    assert any(message.startswith(title) for message in messages)
    # The values that a link may give, such as e_out, follow "must be" and end in "or …".
    assert [each for each in messages if re.search(JARGON, re.sub(r"must be .* or .*", "", each))] == []


@pytest.mark.parametrize(
    ("patch", "message"),
    [
        ({"gamma_small": 0}, "γ must be above 0."),
        ({"gamma": 1e-40}, "γ must be at least 10⁻³⁶."),
        ({"b_K": 2.5}, "B's K must be a whole number."),
        ({"rescale": 1e7}, "Factor must be at most 10⁶."),
        ({"N": 10_001}, "N must be at most 10,000."),
        ({"kernel": "rbf"}, "Kernel must be linear, polynomial or gaussian."),
        ({"points": [[0, 0], [1, "a"]]}, "Points: entry 2, value 2 must be a number."),
        ({"pin": {"version": 1, "C": -1}}, "The pinned picture: C must be above 0."),
        (
            {"curve_window": [1, 0, 0, 1]},
            "The curve's window must run from left to right and from bottom to top.",
        ),
        ({"test_points": [[0, 0]]}, "Each test point needs a label."),
    ],
)
def test_a_refusal_reads_as_a_sentence(patch, message):
    with pytest.raises(InputError) as refusal:
        DEFAULT.edited(patch)
    assert str(refusal.value) == message
