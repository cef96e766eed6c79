"""A short message or answer means just what the whole one does."""

import json

import numpy as np
import pytest

from core.samples import sample
from explorer.answers.dispatch import answer
from explorer.board.wire import decode, encode
from explorer.compute import cache
from explorer.compute.jobs import Scheduler
from explorer.frame import Field
from explorer.views import VIEWS

X, y = sample("wave", 300, seed=4)
LONG = {"points": X.round(4).tolist(), "labels": y.astype(int).tolist()}
VERSIONS = {"points": "a", "labels": "b"}


def ask(scheduler=None, **message):
    reply = answer(json.dumps(message | {"scene": {"version": 1} | message["scene"]}), scheduler)
    return json.loads(reply) if isinstance(reply, str) else decode(reply)


def assembled(reply, held):
    held |= {digest: decode(part.tobytes()) for digest, part in reply["parts"].items()}

    def whole(value):
        return held[value["part"]] if value and isinstance(value, dict) else value

    frame = {name: whole(value) for name, value in reply["frame"].items()}
    return frame | {
        "panels": [each | {"layers": list(map(whole, each["layers"]))} for each in frame["panels"]]
    }


def test_a_field_that_is_left_out_is_the_last_scenes():
    board = Scheduler()
    ask(board, scene=LONG, versions=VERSIONS)
    np.testing.assert_equal(ask(board, scene={"K": 4}, versions=VERSIONS), ask(scene=LONG | {"K": 4}))
    fewer = ask(board, scene={"labels": [1, -1]}, versions={"points": "a"})
    assert "one label for each" in fewer["error"]


def test_a_field_is_never_taken_from_another_version_or_another_board():
    board = Scheduler()
    ask(board, scene=LONG, versions=VERSIONS)
    assert ask(board, scene={}, versions=VERSIONS | {"points": "c"})["field"] == "versions"
    assert ask(Scheduler(), scene={}, versions=VERSIONS)["field"] == "versions"
    np.testing.assert_equal(ask(board, scene={}), ask(scene={}))


@pytest.mark.parametrize("bad", [{"versions": [1]}, {"versions": {"points": 1}}, {"holds": "all"}])
def test_a_bad_list_is_refused_by_name(bad):
    assert next(iter(bad)) in ask(scene={}, **bad)["error"]


@pytest.mark.parametrize("view", [name for name in VIEWS if name != "experiments"])
def test_the_parts_of_a_draft_make_the_plain_draft(view):
    held = {}
    for gamma in (2, 3):
        scene = {"view": view, "gamma": gamma}
        reply = ask(scene=scene, draft=True, holds=list(held))
        assert not reply["parts"].keys() & held.keys()
        np.testing.assert_equal(assembled(reply, held), ask(scene=scene, draft=True)["frame"])


def test_a_drag_of_gamma_sends_the_boundary_and_not_the_points_or_the_tabs():
    first = ask(scene={"gamma": 2}, draft=True, holds=[])
    sent = [
        decode(each.tobytes())
        for each in ask(scene={}, draft=True, holds=list(first["parts"]))["parts"].values()
    ]
    names = {each.get("name") for each in sent if isinstance(each, dict)}
    assert "svm-boundary" in names
    assert not names & {"points", "centers", "tab"}


def test_a_plain_draft_is_a_third_of_65_kb_and_has_the_picture_at_rest():
    draft = answer(json.dumps({"scene": {"version": 1}, "draft": True}))
    assert len(draft) < 65_000 / 3
    np.testing.assert_equal(decode(draft)["frame"]["panels"], ask(scene={})["frame"]["panels"])


@pytest.mark.parametrize("shape", [(1, 1), (1, 127), (2, 127), (160, 160), (3, 85)])
@pytest.mark.parametrize("change", [0, 0.02, 1])
def test_a_wash_arrives_cell_for_cell(shape, change):
    grid = (np.random.default_rng(0).random(shape) < change).cumsum().reshape(shape) % 3 - 1
    np.testing.assert_array_equal(decode(encode(Field("regions", grid)))["values"], 127 * grid)


def test_a_drafts_value_is_shelved_only_when_it_is_wanted_again():
    kept, *passing = [(np.full, 3, n + 0.125) for n in range(2 + cache.MAX_PASSING)]
    with Scheduler().turn(draft=True):
        assert cache.computed(kept) is cache.computed(kept)
        first, *_, last = map(cache.computed, passing)
    assert [cache.recall(call) is not None for call in (kept, passing[-1])] == [True, False]
    assert cache.computed(passing[-1]) is last
    assert cache.computed(passing[0]) is not first
