"""A Scene's flat names, its old spellings, and what it says of a value that it refuses."""

import contextlib
import json
import re

import pytest

from core import InputError
from explorer.files.links import from_link
from explorer.files.scenes import read_scene
from explorer.scene import DEFAULT, NEW_SAMPLE, Scene, parse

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


@pytest.mark.parametrize("name", Scene.places())
def test_every_field_is_refused_by_its_title_in_plain_words(name):
    title, messages = Scene.places()[name].title, []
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
        ({"colour": 1}, "colour is not a setting of a scene."),
        ({"test_points": [[0, 0]]}, "Each test point needs a label."),
    ],
)
def test_a_refusal_reads_as_a_sentence(patch, message):
    with pytest.raises(InputError) as refusal:
        DEFAULT.edited(patch)
    assert str(refusal.value) == message


def test_every_field_of_every_part_has_a_flat_name_of_its_own():
    parts = [vars(each) for each in vars(DEFAULT).values() if hasattr(each, "model_dump")]
    assert len(DEFAULT.flat()) == sum(map(len, parts)) + len(["version", "view", "tab", "pin"])


def test_a_flat_name_reaches_its_part_and_leaves_the_others_alone():
    scene = DEFAULT.edited({"gamma": 3, "b_K": 12, "curve": [[0, 1]], "data": "moons"})
    assert (scene.models.gamma, scene.b.K, scene.curve.points, scene.data.name) == (3, 12, ((0, 1),), "moons")
    assert (scene.a, scene.b.model, scene.sample) == (DEFAULT.a, "network", DEFAULT.sample)
    assert parse(scene.flat()) == parse(scene.shortest()) == parse(scene.patchable()) == scene


def test_a_new_sample_replaces_the_sample_and_nothing_else():
    settings = DEFAULT.edited({"K": 4, "seed": 2})
    placed = settings.edited({"points": [[0, 0]], "starts": [[0, 0]], "step": 1, "centers": [[1, 1]]})
    assert placed.edited(NEW_SAMPLE) == settings


def test_gamma_stands_for_interpolations_first_only_when_written_by_hand():
    assert parse({"version": 1, "view": "interpolation", "gamma": 3}).interpolation.gamma_small == 3
    scene = DEFAULT.edited({"view": "interpolation", "gamma": 3})
    assert parse(scene.shortest()) == scene
    assert parse(DEFAULT.patchable() | {"view": "interpolation", "gamma": 3}) == scene


@pytest.mark.parametrize(
    ("view", "old", "kernel"),
    [
        ("margins", {"tab": "soft", "margin_kernel": "gaussian"}, "gaussian"),
        ("margins", {"tab": "support", "margin_kernel": "polynomial"}, "polynomial"),
        ("margins", {"tab": "soft", "margin_kernel": "gaussian", "svm_kernel": "linear"}, "linear"),
        ("margins", {"tab": "soft", "margin_kernel": "linear"}, None),
        ("compare", {"margin_kernel": "polynomial", "cell_limit": "400"}, None),
    ],
)
def test_an_old_kernel_is_kept_where_it_was_drawn(view, old, kernel):
    scene, notice = from_link(old, view)
    assert (scene.models.svm_kernel, notice) == (kernel, "")


@pytest.mark.parametrize(("typed", "values"), [("1,10, 100", "1 10 100"), ("1, 2, …, 100", "1 2 10 20 100")])
def test_a_stored_list_that_is_ambiguous_when_typed_keeps_its_values(typed, values):
    stored = {"version": 1, "grid_C": typed}
    assert read_scene(json.dumps(stored).encode()).experiments.grid_C == values
    assert from_link({"grid_C": typed}, "experiments")[0].experiments.grid_C == values
    with pytest.raises(InputError):
        parse(stored)
