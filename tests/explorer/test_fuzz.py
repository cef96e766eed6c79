"""Damaged and odd input to everything that we parse ourselves. Each gives a Scene or a plain message."""

import base64
import contextlib
import json
import os
import random
import zlib
from urllib.parse import parse_qsl

import pytest

from core import InputError
from explorer import views
from explorer.answers import dispatch
from explorer.board.wire import decode, encode
from explorer.compute.jobs import Scheduler
from explorer.files.links import MAX_UNPACKED, from_link, to_link
from explorer.files.scenes import read_scene, write_scene
from explorer.scene import DEFAULT, Scene, parse
from explorer.views import VIEWS

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 25))  # on each tab
WORK = 0.02  # seconds of each scene's slow work, which is done here as a worker would do it
SCENE = DEFAULT.edited({"points": [(0.1, 0.2), (0.5, -0.3)], "labels": [1, -1], "axes": ("a", "b"), "K": 2})
NUMBERS = [0, 1, -1, 2, 7, 0.5, 1e-3, 1e-12, 1e-36, 1e6, 1e12, 1e15, -1e15, 1e36, 10**400]
WORDS = [
    "",
    "blank",
    "file",
    "iris",
    "spirals",
    "uniform",
    "polynomial",
    "gaussian",
    "fewer",
    "\ud800",
    "<b>",
]


def odd_points(chance):
    scale = chance.choice([1, 1, 1, 1e-14, 1e5, 1e15])
    places = [-1, -0.5, 0, 0.3, 1]
    size = chance.choice([0, 1, 2, 2, 3, 12])
    return [[scale * chance.choice(places), scale * chance.choice(places)] for _ in range(size)]


def odd_value(chance):
    low = chance.choice(NUMBERS[:-1])
    box = [low, low + chance.choice(NUMBERS[:-1])] * 2
    return chance.choice([None, True, False, {}, box, odd_points(chance), *NUMBERS, *WORDS])


def odd_scene(chance, view, tab):
    """A valid scene, with extreme values in many of its fields."""
    points = odd_points(chance)
    labels = [chance.choice([-1, 1, -1, 1, 0]) for _ in points]
    scene = {"version": 1, "view": view, "tab": tab} | chance.choice(
        [{}, {"points": points, "labels": labels}]
    )
    for name in chance.sample(sorted(Scene.places().keys() - scene.keys()), 20):
        for _ in range(4):
            with contextlib.suppress(InputError):
                parse(changed := scene | {name: odd_value(chance)})
                scene = changed
                break
    return scene


def damaged(chance, text):
    at = chance.randrange(len(text))
    extra = chance.choice(["", "0", "-", "e9", '"', "[", "}", "&", "%", "null", "\\u0000", "é"])
    return chance.choice([text[:at], text[:at] + extra + text[at + chance.randrange(4) :]])


@pytest.mark.slow
@pytest.mark.parametrize(("view", "tab"), [(view, tab) for view in VIEWS for tab in VIEWS[view]])
def test_any_valid_scene_gets_a_frame_while_its_work_waits_and_as_it_is_done(view, tab):
    chance = random.Random(view + tab)
    for _ in range(ROUNDS):
        scene = parse(odd_scene(chance, view, tab))
        numerics = VIEWS[view][tab].numerics
        for seconds in (0, WORK):
            with Scheduler(seconds).turn():
                frame = views.frame(scene)
                parts = numerics(views.shown(scene)) if numerics else []
            assert decode(encode({"frame": frame, "numerics": parts}))["frame"]["panels"], scene


def test_a_damaged_live_message_gets_a_frame_or_its_cause():
    chance, kinds = random.Random(0), set()
    message = json.dumps({"id": 1, "scene": SCENE.shortest()})
    for _ in range(500):
        answer = dispatch.answer(damaged(chance, message))
        kinds.add(type(answer))
        assert isinstance(answer, bytes) or json.loads(answer)["error"] != dispatch.FAULT
    assert kinds == {bytes, str}


def test_a_damaged_link_never_gives_other_points_without_a_word():
    chance, link = random.Random(0), to_link(SCENE)[0]
    for _ in range(1000):
        parameters = dict(parse_qsl(damaged(chance, link)))
        scene, notice = from_link(parameters, "compare")
        assert scene.sample.points == SCENE.sample.points or notice or "z" not in parameters


def test_any_value_in_a_link_is_used_or_named():
    chance = random.Random(0)
    for name in Scene.places().keys() - {"view"}:
        for text in ["", "nan", "-1", "1e999", "9" * 5000, "²", "[1]", chance.choice(WORDS)]:
            scene, notice = from_link({name: text}, "compare")
            used = scene[name] != DEFAULT[name] or scene[name] == text
            assert bool(notice) != used or name == "version", (name, text)


def test_a_link_cannot_unpack_past_the_limit():
    packed = zlib.compress(b'{"K": 3' + b" " * MAX_UNPACKED + b"}")
    scene, notice = from_link({"z": base64.urlsafe_b64encode(packed).decode()}, "compare")
    assert (scene, "damaged" in notice) == (DEFAULT, True)


def test_a_damaged_scene_file_opens_or_is_refused():
    chance, text, opened = random.Random(0), write_scene(SCENE), 0
    for _ in range(1000):
        with contextlib.suppress(InputError):
            opened += isinstance(read_scene(damaged(chance, text).encode()), Scene)
    assert 0 < opened < 500
