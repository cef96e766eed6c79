"""What each step of the story of γ, K and C says, against the solver."""

from itertools import product

import numpy as np
import pytest

from explorer.datasets.plane import plane_of
from explorer.lessons import drawn, library
from explorer.lessons.former import STORY
from explorer.lessons.tasks import judge
from tests.explorer.lessons.claims import about, says

STEPS = library()[STORY].steps


def svm(step, **settings):
    return drawn.svm(step.scene.edited(settings))


def network(step, **settings):
    return drawn.network(step.scene.edited(settings))


def solves(step, **settings):
    return judge(step, step.scene.edited(settings)).solved


def strays(scene):
    return plane_of(scene).y != plane_of(scene.edited({"noise": 0})).y


def wrong(fit, scene):
    return fit.model.predict(plane_of(scene).X) != plane_of(scene).y


def test_the_story_comes_first_stays_on_one_sample_and_brings_one_slider_at_a_time():
    assert next(iter(library())) == STORY
    assert [step.written.controls for step in STEPS[:5]] == [("gamma",), ("gamma",), ("K",), ("C",), ("C",)]
    scenes = [scene for step in STEPS[:-1] for scene in (step.scene, step.reveal) if scene]
    assert all(np.array_equal(plane_of(scene).X, plane_of(scenes[0]).X) for scene in scenes)
    assert STEPS[-1].scene["data"] != scenes[0]["data"]


@about(STORY, 1)
def test_narrower_bumps_let_the_boundary_wind_between_the_moons(step):
    assert not any(solves(step, gamma=gamma) for gamma in (0.1, 0.3, 0.6))
    assert all(solves(step, gamma=gamma) for gamma in (2, 3, 10, 30, 100))


@about(STORY, 2, "Only the training error")
def test_narrow_bumps_learn_the_strays(step):
    before, after = svm(step), drawn.svm(step.reveal)
    assert strays(step.scene).mean() == pytest.approx(0.1)
    assert after.e_in == before.e_in / 2
    assert after.e_out / before.e_out == pytest.approx(2, abs=0.1)
    assert strays(step.scene)[wrong(before, step.scene) & ~wrong(after, step.scene)].all()
    assert svm(step, gamma=0.1).e_out > 2 * before.e_out


@about(STORY, 3, "Fall, then rise")
def test_the_test_error_falls_and_then_rises_with_k(step):
    errors = {K: network(step, K=K).e_out for K in range(2, 51)}
    floor = np.median([errors[K] for K in range(8, 31)])
    assert network(step).e_in > 0.2
    assert says(step, f"{errors[2]:.0%} falls to {floor:.0%}")
    assert says(step, f"back at {errors[50]:.0%}")
    assert min(errors[K] for K in range(31, 51)) > floor
    assert wrong(drawn.network(step.reveal), step.scene)[strays(step.scene)].mean() < 0.6


@about(STORY, 4)
def test_a_fair_price_follows_the_moons_and_not_the_strays(step):
    assert min(svm(step).e_in, svm(step).e_out) > 0.2
    assert [solves(step, C=C) for C in (0.3, 1, 3, 10, 10_000)] == [False, True, True, True, False]
    assert wrong(drawn.svm(step.solution), step.scene)[strays(step.scene)].mean() > 0.85


@about(STORY, 5, "Twist to reach the strays")
def test_dear_mistakes_twist_the_boundary(step):
    before, after = svm(step), drawn.svm(step.reveal)
    assert says(step, f"gets {before.errors} of its points wrong")
    assert says(step, f"falls to {after.e_in:.0%}, and the test error rises to {after.e_out:.0%}")
    assert len(after.boundary) > 1.5 * len(before.boundary)
    assert after.model.alpha.max() > 100 * before.model.alpha.max()


@about(STORY, 6, "Smaller")
def test_the_good_pairs_of_gamma_and_c_lie_on_a_diagonal(step):
    errors = np.array(
        [[svm(step, gamma=gamma, C=C).e_out for C in (10_000, 100, 1)] for gamma in (0.3, 3, 30)]
    )
    assert errors[0, 0] == svm(step).e_out
    assert errors.diagonal().max() < 0.15
    assert errors[2].argmin() == 2
    assert min(errors[1, 0], errors[2, 0], errors[0, 2]) > 0.25


@about(STORY, 7)
def test_few_narrow_bumps_are_mended_by_width_or_by_number(step):
    assert (network(step).model.centers.shape[0], network(step).e_in > 0.35) == (3, True)
    offsets = plane_of(step.scene).X[:, None] - network(step).model.centers
    assert np.mean(np.exp(-step.scene["gamma"] * (offsets**2).sum(axis=2)).max(axis=1) < 0.2) > 0.5
    assert max(network(step, gamma=3).e_out, network(step, K=9).e_out) < network(step).e_out - 0.15


@about(STORY, 8)
def test_the_challenge_has_one_fault_of_each_kind_and_many_cures(step):
    assert min(network(step).e_in, network(step).e_out) > 0.3
    assert svm(step).e_in == 0 < 0.24 < svm(step).e_out
    assert (
        sum(solves(step, gamma=g, K=K, C=C) for g, K, C in product((1, 2, 3), (6, 9, 12), (1, 3, 10))) >= 18
    )
    assert not any(solves(step, **one) for one in ({"gamma": 2}, {"K": 9}, {"C": 3}, {"gamma": 100, "K": 50}))
