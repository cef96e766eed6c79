"""Compare's caption makes claims. They are checked on fresh points that no fit or trial has seen."""

import numpy as np
import pytest

from explorer import views
from explorer.compute.jobs import Scheduler
from explorer.datasets.plane import plane_of
from explorer.scene import DEFAULT
from explorer.views.compare import caption
from tests.explorer.views.seeded_scenes import diagnosed, gain_of_move, seeded

MOONS = DEFAULT.edited({"data": "moons", "N": 80, "noise": 0.1, "seed": 5, "gamma": 3, "K": 9, "C": 3})


def errors(scene):
    return {name: fit(scene).e_out for name, fit in views.tab_of(scene).models.items()}


@pytest.mark.parametrize(
    ("kind", "count", "least_advised", "least_helped"),
    [("generator", 120, 0.6, 0.98), ("table", 90, 0.25, 0.9), ("three classes", 40, 0.2, 0.85)],
)
def test_following_the_move_lowers_the_error_of_the_model_that_is_named(
    kind, count, least_advised, least_helped
):
    """The thresholds were chosen on the seeds from 10,000."""
    gains = [gain_of_move(*seeded(kind, seed, sizes=(20, 40, 60, 100))) for seed in range(count)]
    advised = np.array([gain for gain in gains if gain is not None])
    assert len(advised) >= least_advised * count
    assert np.mean(advised > 0) >= least_helped


@pytest.mark.parametrize(
    ("fields", "words", "move"),
    [
        ({"gamma": 0.05}, "The SVM's bumps are too wide", "Raise γ"),
        ({"gamma": 100}, "The SVM's bumps are too narrow: its boundary chases 5 flipped labels", "Lower γ"),
        ({"K": 2}, "The network has too few centers", "Raise K"),
        ({"K": 50}, "The network has too many centers", "Lower K"),
        ({"C": 0.01}, "Mistakes are too cheap for the SVM", "Raise C"),
        ({"C": 1e4}, "Mistakes cost the SVM too much", "Lower C"),
        ({"C": None}, "Mistakes cost the SVM too much", "Lower C"),
        ({"gamma": 100, "svm_kernel": "linear", "K": 4}, "The network's bumps are too narrow", "Lower γ"),
    ],
)
def test_each_bad_setting_is_named_and_the_moves_end_at_a_better_picture(fields, words, move):
    scene = start = MOONS.edited(fields)
    said = diagnosed(scene)
    assert said.text.startswith(words)
    assert said.move.label.startswith(move)
    for _ in range(4):
        if said.move:
            said = diagnosed(scene := scene.edited(said.move.patch))
    assert not said.move
    assert sum(errors(scene).values()) < sum(errors(start).values()) - 0.04


def test_islands_round_the_flipped_labels_are_not_praised_though_they_cost_little():
    scene = views.shown(DEFAULT.edited({"data": "noisy-wave", "gamma": 10, "C": 1e5}))
    said = diagnosed(scene)
    assert "That is overfitting" in said.text
    assert 0.02 < errors(scene)["svm"] - errors(scene.edited(said.move.patch))["svm"] < caption.LEAST_GAIN


def test_the_points_out_of_reach_are_counted():
    scene = views.shown(DEFAULT.edited({"gamma": 100}))
    centers = views.tab_of(scene).models["network"](scene).sources
    nearest = np.linalg.norm(plane_of(scene).X[:, None] - centers, axis=2).min(axis=1)
    beyond = np.count_nonzero(nearest > np.sqrt(np.log(10) / 100))
    assert f"too narrow to reach {beyond} of its 100" in diagnosed(scene).text


def test_wide_bumps_are_never_blamed_for_the_networks_mistakes():
    for seed in range(20):
        text = diagnosed(seeded("generator", seed, sizes=(40,))[0].edited({"gamma": 0.05})).text
        assert "too wide" not in text or "network" not in text


def test_the_home_sample_cannot_be_overfitted_until_the_noise_on_offer_is_added():
    def harm(scene):
        now, largest = errors(views.shown(scene)), errors(views.shown(scene.edited({"K": 50, "C": 1e6})))
        return [largest[name] - now[name] for name in now]

    frame = views.frame(DEFAULT)
    assert "nothing to overfit" in frame.caption
    assert max(harm(DEFAULT)) <= 0
    noisy = DEFAULT.edited(frame.move.patch)
    assert min(harm(noisy)) > 0.04
    assert "would overfit" in views.frame(noisy).caption


def test_noise_is_not_offered_in_place_of_points_that_were_edited():
    edited = DEFAULT.edited(views.frame(DEFAULT).own["points"])
    assert "about right" in diagnosed(edited).text
    assert not diagnosed(edited).move


def test_the_test_rows_of_a_table_have_no_say_and_a_move_changes_one_setting():
    moves = 0
    for seed in range(12):
        scene = seeded("table", seed, sizes=(60,))[0]
        said = diagnosed(scene)
        assert diagnosed(scene.edited({"test_labels": [-y for y in scene.sample.test_labels]})) == said
        if said.move:
            moves += 1
            assert scene.edited(said.move.patch).sample.points == scene.sample.points
            assert "validation error" in said.move.hint
    assert moves


def test_a_drag_makes_no_trial_fit(monkeypatch):
    monkeypatch.delattr(caption, "trials_of")
    with Scheduler().turn(draft=True):
        frame = views.frame(MOONS.edited({"K": 2}), draft=True)
    assert (frame.caption_due, frame.move, frame.pending) == (True, None, False)


def test_a_large_boards_picture_does_not_wait_for_its_diagnosis():
    scene = MOONS.edited({"K": 2, "N": 201})
    with Scheduler(seconds=0).turn():
        waiting = views.frame(scene)
    assert (waiting.caption_due, waiting.pending, waiting.move) == (True, True, None)
    assert "%" in waiting.tables[0].rows[1][2]
    assert "too few centers" in views.frame(scene).caption


def test_lloyd_is_said_to_cost_accuracy_only_where_it_has():
    assert "up from 4.3% to 6.6%: a better clustering" in views.frame(DEFAULT.edited({"step": 12})).caption
    scenes = [views.shown(MOONS.edited({"step": step})) for step in range(6)]
    for n, scene in enumerate(scenes):
        rise = errors(scene)["network"] - min(errors(each)["network"] for each in scenes[: n + 1])
        assert ("better clustering" in diagnosed(scene).text) == (rise >= 0.01)


@pytest.mark.parametrize("fields", [{"epsilon": 2}, {"curve_held_every": 0}])
def test_the_move_beside_a_curve_ends_what_its_caption_tells_of(fields):
    scene = DEFAULT.edited({"tab": "curves", **fields})
    after = views.frame(scene.edited(views.frame(scene).move.patch))
    assert after.caption.startswith("The network answers to every point")
