"""What the RBF deck's slides say, against the numbers."""

import re
from functools import partial

import numpy as np
import pytest
from scipy import ndimage
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.svm import SVC

from core.samples import target
from explorer import views
from explorer.datasets.plane import plane_of
from explorer.fitting import fits
from explorer.lessons import drawn
from explorer.views.centers import runs
from explorer.views.interpolation import neighbour, on_line
from explorer.views.network import learning, neural
from tests.explorer.lessons import slides
from tests.explorer.lessons.slides import cross, points_of
from tests.explorer.views.svm_frames import layer, numbers, places

about, formulas, step_of = (
    partial(each, "rbf-lecture") for each in (slides.about, slides.formulas, slides.step_of)
)


def curve(scene):
    """The model that the picture draws, and its points."""
    settings, (x, y) = scene.interpolation, places(views.frame(scene), "points").T
    line = on_line.line_of(scene, tuple(zip(x, y, strict=True)))
    return on_line.fitted(line, settings.gamma_smooth, settings.lam_smooth).model, x, y


def interpolant(scene):
    return fits.interpolant(plane_of(scene), scene.interpolation.gamma_small)


def disc_middles(scene, name):
    return places(views.frame(scene), name)


def best_clustering(scene):
    return KMeans(3, n_init=10, random_state=0).fit(plane_of(scene).points)


@about("What class is the new point?", "The nearer, the more")
def test_the_nearest_points_have_the_new_ones_class_and_the_majority_has_not(scenes):
    plane, spot = plane_of(scenes[0]), scenes[0].viewport.probe
    by_distance = plane.y[cdist(spot, plane.X)[0].argsort()]
    assert target(plane.generator, plane.seed).predict(spot) == -1
    assert (by_distance[:4] == -1).all()
    assert plane.y.sum() > 0
    assert by_distance[-10:].sum() > 0


@about("The model")
def test_a_larger_gamma_narrows_the_bump_and_the_sum_meets_every_point(scenes):
    wide, narrow = (curve(scene)[0].decision_function([0])[0] for scene in scenes[:2])
    assert narrow < wide / 100
    model, x, y = curve(scenes[-1])
    assert np.exp(-model.gamma * (x[:, None] - x) ** 2) @ model.weights == pytest.approx(y)
    assert set(np.sign(model.weights)) == {-1, 1}


@about("When bumps overlap", "Get deeper")
def test_the_middle_bump_deepens_as_its_neighbours_widen(scenes):
    before, after = (places(views.frame(scene), "bumps-down")[:, 1].min() for scene in scenes)
    assert after < 3 * before < 0


@about("Exact interpolation")
def test_the_written_equations_are_those_of_the_pictures_three_points(scenes):
    model, x, y = curve(scenes[0])
    Phi = np.exp(-model.gamma * (x[:, None] - x) ** 2)
    row, system, _, solution = (
        numbers(re.sub(r"w_\d|\^\{-1\}", "", each)) for each in formulas("Exact interpolation")
    )
    assert row == pytest.approx([*Phi[1], y[1]], abs=0.005)
    assert system == pytest.approx([*Phi.flat, *y], abs=0.005)
    assert solution == pytest.approx(np.linalg.inv(Phi) @ y, abs=0.05)
    assert model.weights == pytest.approx(solution, abs=0.05)
    assert scenes[0].curve.points == step_of("When bumps overlap").scene.curve.points


@about("The effect of γ")
def test_a_small_gamma_needs_large_weights_and_a_large_one_leaves_nothing_between_the_points(scenes):
    (small, x, y), (middling, *_), (large, *_) = map(curve, scenes)
    assert small.gamma < middling.gamma < large.gamma
    assert (np.abs(small.weights) > 2 * np.abs(y)).all()
    assert middling.weights == pytest.approx(y, abs=0.2)
    assert large.decision_function(x) == pytest.approx(y)
    assert large.decision_function((x[1:] + x[:-1]) / 2) == pytest.approx(0, abs=1e-6)


@about("Classification")
def test_the_exact_fit_has_no_training_error_and_islands_without_a_point(scenes):
    fit, plane = interpolant(scenes[-1]), plane_of(scenes[-1])
    assert fit.model.decision_function(plane.X) == pytest.approx(plane.y)
    columns, rows = ((plane.X - plane.box[::2]) / np.ptp(plane.box) * len(fit.signal)).astype(int).T
    patches, count = ndimage.label(fit.signal < 0)
    assert len(set(range(1, count + 1)) - set(patches[rows, columns])) >= 2


@about("Very narrow bumps", "The nearest point")
def test_narrow_bumps_give_the_nearest_points_class(scenes):
    (X, y), spots = points_of(scenes[1]), np.random.default_rng(0).uniform(-1, 1, (2000, 2))
    assert np.mean(interpolant(scenes[1]).model.predict(spots) == y[cdist(spots, X).argmin(axis=1)]) > 0.99


@about("Nearest neighbour")
def test_the_grey_vanishes_as_gamma_grows(scenes):
    before, after = (neighbour.rule_of(plane_of(each)).agreement(interpolant(each).signal) for each in scenes)
    assert before < 0.9 < 0.99 < after


@about("Regularisation")
def test_a_price_on_roughness_brings_the_curve_nearer_to_the_noiseless_sine(scenes):
    (exact, x, y), (smooth, *_) = map(curve, scenes[:2])
    xs = np.linspace(x[0], x[-1], 200)
    far, near = (np.std(each.decision_function(xs) - np.sin(np.pi * xs)) for each in (exact, smooth))
    assert near < far / 2
    Phi = np.exp(-smooth.gamma * (x[:, None] - x) ** 2)
    assert (Phi + smooth.lam * np.eye(len(x))) @ smooth.weights == pytest.approx(y)

    panel = views.frame(scenes[1].edited({"show_roughness": True})).panels[1]
    areas = [abs(cross(band.xy, np.roll(band.xy, 1, axis=0)).sum()) / 2 for band in panel.layers]
    assert sum(areas) == pytest.approx(smooth.weights @ Phi @ smooth.weights, rel=0.01)


@about("K centers")
def test_the_bumps_stand_on_every_point_and_then_on_the_means_of_clusters(scenes):
    (X, _), centers = points_of(scenes[0]), disc_middles(scenes[1], "bumps")
    assert disc_middles(scenes[0], "bumps") == pytest.approx(X)
    clusters = cdist(X, centers).argmin(axis=1)
    assert centers == pytest.approx(np.array([X[clusters == k].mean(axis=0) for k in range(9)]))


@about("Lloyd’s algorithm")
def test_each_press_is_the_step_that_it_names_and_the_run_finds_the_blobs(scenes):
    run = runs.run_of(scenes[0])
    steps = [run.steps[scene.sample.step] for scene in scenes[1:]]
    assert [step.kind for step in steps[:-1]] == ["start", "assign", "move", "assign", "move"]
    assert (steps[3].labels != steps[2].labels).any()
    assert (np.diff(run.steps.objectives) <= 1e-12).all()
    assert scenes[-1].sample.step == len(run.steps) - 1
    assert run.objective == pytest.approx(best_clustering(scenes[0]).inertia_)


@about("Another start", "No: it can get stuck")
def test_three_starts_in_one_blob_leave_two_there(scenes):
    run, blobs = runs.run_of(scenes[0]), best_clustering(scenes[0])
    (first,) = set(blobs.predict(run.starts))
    assert np.count_nonzero(blobs.predict(run.centers) == first) == 2
    assert run.converged
    assert scenes[1].sample.step == len(run.steps) - 1


@about("Local minima")
def test_the_written_objectives_are_those_of_the_two_runs(scenes):
    objectives = [runs.run_of(scene).objective for scene in scenes]
    assert [*map(float, formulas("Local minima"))] == pytest.approx(objectives, abs=0.005)
    earlier = [
        runs.run_of(step_of(title).scene).objective for title in ("Another start", "Lloyd’s algorithm")
    ]
    assert objectives == earlier


@about("The weights")
def test_nine_weights_by_plain_least_squares_beat_fifty_on_fresh_points(scenes):
    (X, y), fit = points_of(scenes[-1]), drawn.network(scenes[-1])
    Phi = fit.model.activations(X)
    assert Phi.shape == (50, 9)
    assert fit.model.weights == pytest.approx(np.linalg.inv(Phi.T @ Phi) @ Phi.T @ y)
    assert fit.e_out < interpolant(step_of("Classification").slides[-1].scene).e_out / 1.5


@about("The RBF network")
def test_the_network_calls_the_opening_point_orange_and_far_away_gives_its_bias(scenes):
    plain, biased = (drawn.network(scene).model for scene in scenes)
    spot = step_of("What class is the new point?").scene.viewport.probe
    assert scenes[0].viewport.probe == spot
    assert plain.predict(spot) == -1
    assert biased.decision_function([[9, 9]]) == pytest.approx(biased.bias)


@about("Neural networks")
def test_a_bump_is_local_a_tanh_unit_is_not_and_five_of_either_surround_the_middle(scenes):
    scene, frame = scenes[0], views.frame(scenes[0])
    bump, tanh = (layer(frame, "unit", panel).values for panel in (0, 1))
    assert np.mean(bump > 0.5) < 0.15 < np.mean(tanh > 0.5)
    network = neural.trained(plane_of(scene), scene.models.K, scene.network.neural_seed)
    assert len(network.model.weights) == 5
    assert max(drawn.network(scene).errors, network.errors) <= 2


@about("Learning γ")
def test_the_bumps_widen_and_both_errors_fall(scenes):
    history = learning.history_of(scenes[0])
    networks = [history.steps[history.step_of(scene)] for scene in scenes]
    assert (np.diff([(each.gamma, each.squared_error) for each in networks], axis=0) < 0).all()
    first, *_, last = (fits.scored(plane_of(scenes[0]), each).e_out for each in networks)
    assert last < first / 2


@about("From centers to support vectors")
def test_of_a_bump_on_every_point_only_those_of_libsvms_support_vectors_are_left(scenes):
    (X, y), (few, every, left, _) = points_of(scenes[0]), scenes
    assert disc_middles(few, "bumps") == pytest.approx(places(views.frame(few), "centers"))
    assert disc_middles(every, "bumps") == pytest.approx(X)
    assert drawn.network(every).e_out > 4 * drawn.network(few).e_out
    support = np.sort(SVC(C=1e9, gamma=left.models.gamma, tol=1e-9).fit(X, y).support_)
    assert disc_middles(left, "bumps") == pytest.approx(X[support])
    assert len(support) < len(X) / 3
    assert disc_middles(left, "fading") == pytest.approx(X)
    assert layer(views.frame(left), "fading").opacity == 0


@about("RBF network against SVM")
def test_most_support_vectors_are_near_the_other_class_and_the_svm_errs_less(scenes):
    (X, y), svm = points_of(scenes[0]), drawn.svm(scenes[0])
    to_other_class = np.where(y[:, None] != y, cdist(X, X), np.inf).min(axis=1)
    assert np.mean(to_other_class[svm.model.support] < np.median(to_other_class)) > 0.5
    assert svm.e_out < drawn.network(scenes[0]).e_out
