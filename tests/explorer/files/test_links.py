import base64
import zlib
from urllib.parse import parse_qsl

import numpy as np
import pytest

from explorer.files.links import MAX_LINK, from_link, to_link
from explorer.scene import DEFAULT

# Links of format version 1, which every later release must open.
RELEASED = {
    "data=wave&N=200&noise=0.1&gamma=0.5&K=12&C=100": {
        "data": "wave", "N": 200, "noise": 0.1, "gamma": 0.5, "K": 12,
    },
    "data=blank&C=inf&z=eJyrVirIz8wrKVayio420DPU0TXQMzKN1QGyjdGAjqEBFOgZxMbqKOUkJqXmgPQBNRnG1gIAs-cSbg": {
        "data": "blank", "C": None, "points": [(0.1, -0.25), (1 / 3, 1e8)], "labels": [1, -1],
    },
}  # fmt: skip


def opened(query, view="compare"):
    return from_link(dict(parse_qsl(query)), view)


@pytest.mark.parametrize("query", RELEASED)
def test_released_links_open_whole(query):
    assert opened(query) == (DEFAULT.edited(RELEASED[query]), "")


@pytest.mark.parametrize("view", ["compare", "interpolation"])
def test_a_link_keeps_every_digit_and_every_word(view):
    points = np.random.default_rng(0).normal(size=(100, 2)).tolist()
    scene = DEFAULT.edited({"points": points, "gamma": 1 / 3, "axes": ("a&b=c", "<b>γ</b>"), "source": "1.0"})
    scene = scene.edited({"pin": scene.edited({"C": None, "points": points[:5]}), "view": view})
    query, whole = to_link(scene)
    assert whole
    assert opened(query, view) == (scene, "")


def test_points_that_do_not_fit_are_left_out_and_the_receiver_is_told():
    points = np.random.default_rng(0).normal(size=(2000, 2)).tolist()
    query, whole = to_link(DEFAULT.edited({"points": points, "K": 4}))
    scene, notice = opened(query)
    assert not whole
    assert len(query) < MAX_LINK
    assert (scene.models.K, scene.data.name) == (4, "blank")
    assert "too many" in notice


def test_one_bad_setting_leaves_the_others():
    scene, notice = opened("gamma=abc&K=4&utm_source=mail")
    assert scene == DEFAULT.edited({"K": 4})
    assert notice == "Part of this link could not be used. γ must be a number."


def test_every_misspelt_parameter_is_named_beside_its_right_spelling():
    assert opened("k=3&Gamma=9&colour=red&N=20") == (
        DEFAULT.edited({"N": 20}),
        "Part of this link could not be used. There is no setting “k”: write “K”. "
        "There is no setting “Gamma”: write “gamma”. There is no setting “colour”.",
    )


def test_the_pages_own_parameters_are_no_mistakes():
    query = "embed=true&embed_options=dark_theme&lesson=slack&controls=gamma,C&present=1&fbclid=x"
    assert opened(query) == (DEFAULT, "")


def test_a_link_cannot_unpack_past_the_limit():
    packed = zlib.compress(b'{"source": "x"' + b" " * 5_000_000 + b"}", 9)
    scene, notice = from_link({"z": base64.urlsafe_b64encode(packed).decode()}, "compare")
    assert scene == DEFAULT
    assert "damaged" in notice
