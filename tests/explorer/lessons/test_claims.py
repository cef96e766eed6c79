"""What each step of each lesson says, against the solver. `about` names the answer that its test proves."""

import numpy as np
import pytest

from core import NotSeparable, Polynomial
from core.experiments.tally import tally
from core.features import best_threshold, quadratic_features
from core.margins import Status, statuses
from explorer import views
from explorer.datasets.plane import plane_of
from explorer.fitting import fits
from explorer.lessons import drawn, library
from explorer.lessons.tasks import judge
from explorer.views.centers import elbow, error, placing, runs, stages
from explorer.views.experiments import contests, sweeps, testing
from explorer.views.interpolation import curve, neighbour, on_line, smoothing
from explorer.views.interpolation.on_line import line_of
from explorer.views.kernels import bowl, lift
from explorer.views.margins import straight, support, widest
from explorer.views.parts import shared_fits
from explorer.views.parts.words import percent
from tests.explorer.lessons import test_curves, test_many_classes, test_story  # noqa: F401  They prove steps too.
from tests.explorer.lessons.claims import PROVEN, about, says


def fitted(scene, gamma):
    return on_line.fitted(line_of(scene, curve.EXAMPLE), gamma)


def status_counts(scene):
    plane = plane_of(scene)
    return np.bincount(statuses(drawn.svm(scene).model, plane.X, plane.y), minlength=len(Status))


def test_every_step_has_a_test_that_proves_its_right_answer():
    marked = {
        (name, number): next((answer.text for answer in step.written.answer if answer.right), None)
        for name, lesson in library().items()
        if not lesson.is_deck
        for number, step in enumerate(lesson.steps, 1)
    }
    assert marked == PROVEN


@about("one-bump", 1, "Get narrower")
def test_a_larger_gamma_makes_a_narrower_bump_of_the_same_height(step):
    before, after = (fitted(scene, scene.interpolation.gamma_large) for scene in (step.scene, step.reveal))
    assert before.h.max() == after.h.max() == pytest.approx(1)
    assert (after.h > 0.5).sum() < (before.h > 0.5).sum() / 4
    assert says(
        step, f"from {step.scene.interpolation.gamma_large:g} to {step.reveal.interpolation.gamma_large:g}"
    )


@about("one-bump", 2, "Less than 1")
def test_overlapping_bumps_share_the_work(step):
    wide = fitted(step.reveal, step.reveal.interpolation.gamma_small).model.weights
    assert wide == pytest.approx([1 / (1 + np.exp(-5 * 0.3**2))] * 2)
    assert says(step, f"{wide[0]:.2f} each")
    assert fitted(step.reveal, step.reveal.interpolation.gamma_large).model.weights == pytest.approx(
        1, abs=1e-3
    )


@about("one-bump", 3, "Fall back to zero")
def test_narrow_bumps_know_nothing_between_the_points(step):
    x, y = np.transpose(curve.EXAMPLE)
    model = fitted(step.reveal, step.reveal.interpolation.gamma_large).model
    assert len(x) == 5
    assert model.weights == pytest.approx(y)
    assert np.abs(model.decision_function((x[1:] + x[:-1]) / 2)).max() < 1e-3


@about("one-bump", 4, "Swing far below zero")
def test_a_small_gamma_is_not_tame(step):
    x, y = np.transpose(step.scene.curve.points)
    tame, wild = (fitted(scene, scene.interpolation.gamma_small) for scene in (step.scene, step.reveal))
    assert len(y) == 9
    assert y.min() > 0
    assert tame.h.min() > 0
    assert wild.model.trusted
    assert wild.model.decision_function(x) == pytest.approx(y, abs=1e-6)
    assert wild.h[np.abs(wild.xs) < 1].min() == pytest.approx(-1, abs=0.1)
    assert np.abs(wild.model.weights).max() > 1e9


@about("a-bump-on-every-point", 1)
def test_h_is_each_points_label(step):
    plane = plane_of(step.scene)
    model = fits.interpolant(plane, step.scene.interpolation.gamma_small).model
    assert model.decision_function(plane.X) == pytest.approx(plane.y)


@about("a-bump-on-every-point", 2, "All but vanish")
def test_narrow_bumps_become_the_nearest_neighbour(step):
    plane = plane_of(step.scene)
    before, after = (
        neighbour.rule_of(plane).agreement(fits.interpolant(plane, scene.interpolation.gamma_small).signal)
        for scene in (step.scene, step.reveal)
    )
    assert before < 0.9
    assert after > 0.995


@about("a-bump-on-every-point", 3, "Miss the points a little")
def test_lambda_trades_fit_for_smoothness(step):
    line = line_of(step.scene, smoothing.EXAMPLE)
    exact, smooth, flat = (
        on_line.fitted(line, step.scene.interpolation.gamma_smooth, lam)
        for lam in (step.scene.interpolation.lam_smooth, step.reveal.interpolation.lam_smooth, 100)
    )
    x, y = line.xy.T
    between = np.linspace(x.min(), x.max(), 200)
    off = [
        np.abs(each.model.decision_function(between) - np.sin(np.pi * between)) for each in (smooth, exact)
    ]
    assert 0.1 < np.abs(smooth.model.decision_function(x) - y).mean() < 0.3
    assert smooth.model.objective.roughness < exact.model.objective.roughness / 10
    assert off[0].mean() < off[1].mean() / 2
    assert np.abs(flat.h).max() < 0.05


@about("finding-centers", 2, "No, they will mix the classes")
def test_clusters_are_not_classes(step):
    plane, run = plane_of(step.reveal), runs.run_of(step.reveal)
    assert run.converged
    assert all(0.25 < np.mean(plane.y[run.labels == k] > 0) < 0.75 for k in range(2))
    assert stages.mixed(plane, runs.run_of(step.reveal.edited({"K": 6}))) > 1


@about("finding-centers", 1, "Neither")
def test_lloyd_takes_turns_from_its_starts_until_nothing_changes(step):
    run = runs.run_of(step.scene)
    assert stages.lloyd_step(step.scene, run) == 0
    assert [run.steps[n].kind for n in range(4)] == ["start", "assign", "move", "assign"]
    assert run.converged
    assert run.objective == pytest.approx(runs.search_of(step.scene).minima.best.objective)


@about("finding-centers", 1, "Neither")
def test_no_step_raises_the_objective_though_a_move_lengthens_some_lines(step):
    run, X = runs.run_of(step.scene), plane_of(step.scene).points
    lines = np.array([np.linalg.norm(X - each.centers[each.labels], axis=1) for each in run.steps])
    assert (lines**2).sum(axis=1) == pytest.approx([each.objective for each in run.steps])
    assert np.diff((lines**2).sum(axis=1)).max() <= 0
    assert (lines[2] > lines[1]).any()


@about("finding-centers", 3, "The largest that we try")
def test_the_objective_falls_with_every_center_and_bends_at_six(step):
    falls = -np.diff([run.objective for run in elbow.runs_of(step.reveal)[0]])
    assert falls.min() > 0
    assert falls[:5].min() > 5 * falls[5:].max()


@about("starts-and-ends", 1, "No: it may stop higher")
def test_lloyd_does_not_always_find_the_best_clustering(step):
    first, second = placing.outcome_of(step.scene), placing.outcome_of(step.reveal)
    assert first.model.objective == pytest.approx(first.best)
    assert second.model.converged
    assert second.model.objective / first.best == pytest.approx(2, abs=0.1)
    blobs = np.linalg.norm(second.model.centers[:, None] - first.model.centers, axis=2).argmin(axis=1)
    assert np.bincount(blobs).max() == 2


@about("starts-and-ends", 2)
def test_one_drag_as_the_hint_advises_often_traps_lloyd_and_a_pile_of_starts_does_not_count(step):
    starts = np.array(step.scene.sample.starts)
    assert len(set(placing.outcome_of(step.scene).model.labels)) == 6
    trapped = []
    for n, start in enumerate(starts):
        furthest = starts[np.linalg.norm(starts - start, axis=1).argmax()]
        moved = np.where(np.arange(6)[:, None] == n, 0.7 * furthest, starts)
        trapped.append(judge(step, step.scene.edited({"starts": moved.tolist()})).solved)
    assert sum(trapped) >= 4
    assert "no points" in judge(step, step.scene.edited({"starts": [[1.1, -1.1]] * 6})).reason


@about("starts-and-ends", 3)
def test_most_runs_get_stuck_unless_the_starts_are_spread(step):
    plain, spread = (runs.search_of(step.scene.edited(patch)).minima for patch in ({}, {"init": "k-means++"}))
    assert len(plain.runs) == 40
    assert plain.counts[0] < 20
    assert plain.median.objective > 1.5 * plain.best.objective
    assert spread.median.objective == pytest.approx(plain.best.objective)


@pytest.mark.slow
@about("starts-and-ends", 4, "There is no telling")
def test_the_best_clustering_does_not_classify_best(step):
    trials = error.trials_of(step.reveal)
    assert trials.search.best is trials.search.minima.best
    assert step.reveal.models.start_seed == trials.search.minima.seeds[0]
    assert 17 <= (trials.errors < trials.errors[0]).sum() <= 23
    assert trials.errors[-1] > trials.errors.min()
    assert 10 <= trials.errors.argmin() < 30, "the best network comes from a middling clustering"
    for seed in range(4):
        other = error.trials_of(step.reveal.edited({"seed": seed}))
        assert abs(np.corrcoef([run.objective for run in other.search.runs], other.errors)[0, 1]) < 0.3


@about("the-network", 1)
def test_the_network_adds_weighted_bumps_and_a_bias(step):
    net, spot = drawn.network(step.scene).model, np.array([0.3, -0.2])
    heights = np.exp(-step.scene.models.gamma * ((net.centers - spot) ** 2).sum(axis=1))
    assert net.predict([spot]) == np.sign(heights @ net.weights + net.bias)
    assert net.decision_function([spot]) == pytest.approx(heights @ net.weights + net.bias)


@about("the-network", 2, "No, only close")
def test_ten_numbers_cannot_meet_a_hundred_conditions(step):
    assert len(plane_of(step.reveal).y) == 100
    assert drawn.network(step.reveal).model.centers == pytest.approx(runs.run_of(step.scene).centers)
    for gamma in np.geomspace(0.1, 100, 13):
        net = drawn.network(step.reveal.edited({"gamma": gamma})).model
        assert len(net.weights) == 9
        assert net.squared_error > 15


@about("the-network", 3)
def test_two_centers_are_the_fewest_and_only_if_they_are_dragged(step):
    with pytest.raises(NotSeparable):  # No circle parts the classes, so no single bump does.
        bowl.cut_of(step.scene.edited({"C": None}))
    assert not any(judge(step, step.scene.edited({"K": K})).solved for K in range(1, 10))
    by_hand = step.solution.sample.centers + np.random.default_rng(0).normal(0, 0.1, (30, 2, 2))
    assert sum(judge(step, step.solution.edited({"centers": each.tolist()})).solved for each in by_hand) >= 12


@about("the-network", 4, "Down, to widen the bumps")
def test_learning_widens_bumps_that_are_too_narrow(step):
    traces = views.frame(step.reveal.edited({"step": None})).chart.figure["data"]
    gamma, squared_error, e_out = traces[1]["x"], traces[1]["y"], traces[4]["y"]
    assert gamma[0] == pytest.approx(50)
    assert gamma[-1] < 2
    assert (np.diff(squared_error[:3]) < 0).all()
    assert says(step, f"from {e_out[0]:.0%} to about {e_out[-1]:.0%}")


@about("the-widest-margin", 1)
def test_the_widest_line_is_the_svms(step):
    plane = plane_of(step.scene)
    own, best = widest.own_line(step.solution), straight.widest(plane)
    assert own.decision_function(plane.X) == pytest.approx(
        best.decision_function(plane.X) / best.norm, abs=0.01
    )


@about("the-widest-margin", 2, "Not move at all")
def test_only_the_support_vectors_matter(step):
    refit = support.refit_of(step.reveal)
    assert list(status_counts(step.scene)) == [17, 3, 0, 0]
    assert len(refit.fit.model.alpha) == 3
    assert refit.change < 1e-9
    assert support.refit_of(step.reveal.edited({"kept": "fewer"})).moved


@about("the-widest-margin", 3)
def test_a_point_pushed_into_the_margin_gains_a_ring_and_moves_the_boundary(step):
    points = list(step.solution.sample.points)
    points[2] = (0.1, 0.25)
    pushed = step.solution.edited({"points": points})
    assert 2 not in drawn.svm(step.solution).model.support
    assert 2 in drawn.svm(pushed).model.support
    assert "The boundary has moved" in judge(step, pushed).reason


@about("slack", 1, "On the edges, or past them")
def test_not_all_support_vectors_lie_on_the_margin(step):
    assert not status_counts(step.scene)[[Status.INSIDE, Status.MISCLASSIFIED]].any()
    _, on, inside, wrong = status_counts(step.reveal)
    svm = drawn.svm(step.reveal).model
    flipped = (plane_of(step.scene).y != plane_of(step.reveal).y).sum()
    assert says(step, f"{on} are on the edges, and {inside + wrong} past them")
    assert says(step, f"Only {on} of the {len(svm.support)} rings")
    assert says(step, f"{len(svm.support)} support vectors, and only {flipped} flipped")
    assert svm.alpha[svm.slack > 1e-9] == pytest.approx(step.reveal.models.C)


@about("slack", 2, "None")
def test_slack_does_not_mean_misclassified(step):
    before, after = drawn.svm(step.scene), drawn.svm(step.reveal)
    assert before.model.slack.max() < 1e-9
    assert (after.model.slack > 1e-9).sum() == 8
    assert after.model.slack.max() < 1
    assert after.errors == 0


@about("slack", 3, "Twist to fit the noise")
def test_a_larger_c_regularises_less(step):
    before, after = drawn.svm(step.scene), drawn.svm(step.reveal)
    assert len(after.boundary) > 2 * len(before.boundary)
    assert says(step, f"training error falls to {after.e_in:.0%}")
    assert after.e_out / before.e_out == pytest.approx(2, abs=0.1)
    assert after.model.norm > 10 * before.model.norm


@about("slack", 3, "Twist to fit the noise")
def test_the_right_c_is_in_the_middle(step):
    assert drawn.svm(step.solution).e_in > drawn.svm(step.reveal).e_in
    assert not judge(step, step.scene.edited({"C": 0.01})).solved
    assert all(judge(step, step.scene.edited({"C": C})).solved for C in (1, 2, 5, 10))


@about("kernels", 1, "Two thresholds")
def test_one_cut_of_the_parabola_is_two_thresholds(step):
    (x, y), cut = lift.row_of(step.reveal), lift.cut_of(step.reveal)
    along = np.linspace(-2, 2, 401)
    assert says(step, f"gets {best_threshold(x, y)[1]} points wrong")
    assert (cut.predict(np.column_stack([x, x**2])) == y).all()
    assert np.count_nonzero(np.diff(cut.predict(np.column_stack([along, along**2])))) == 2


@about("kernels", 2)
def test_a_flat_cut_of_the_bowl_is_a_circle(step):
    fit = bowl.cut_of(step.scene).fit
    w, b = fit.model.cut.w, fit.model.cut.b
    center = -w[:2] / (2 * w[2])
    radius = np.sqrt(center @ center - b / w[2])
    on_it = fit.boundary[~np.isnan(fit.boundary[:, 0])]
    assert fit.errors == 0
    assert np.linalg.norm(on_it - center, axis=1) == pytest.approx(radius, abs=0.01)


@about("kernels", 3)
def test_the_kernel_is_the_dot_product_of_six_coordinates(step):
    pair = np.array(step.scene.kernels.pair)
    first, second = quadratic_features(pair)
    assert len(first) == 6
    assert first @ second == pytest.approx((1 + pair[0] @ pair[1]) ** 2)
    assert first @ second == pytest.approx(Polynomial(2).matrix(pair, pair)[0, 1])


@about("kernels", 4, "Only the Gaussian")
def test_only_the_gaussian_parts_the_spirals(step):
    assert step.reveal.kernels.degree == 2
    assert shared_fits.svm(step.reveal, "linear").errors > 15
    assert shared_fits.svm(step.reveal, "polynomial").errors > 15
    assert shared_fits.svm(step.reveal, "gaussian").errors == 0


@about("centers-against-support-vectors", 1, "No: even the places will differ")
def test_the_same_formula_is_not_the_same_model(step):
    network, svm = drawn.network(step.reveal), drawn.svm(step.reveal)
    assert network.signal == pytest.approx(drawn.network(step.scene).signal)
    assert len(network.model.centers) == len(svm.model.support) == 10
    assert np.mean((network.signal > 0) != (svm.signal > 0)) > 0.05
    centers, vectors = (
        np.abs(x2 - x1 + 0.25 * np.sin(np.pi * x1))  # how far from the true boundary
        for x1, x2 in (network.model.centers.T, svm.model.support_vectors.T)
    )
    assert np.median(centers) > 4 * np.median(vectors)


@about("centers-against-support-vectors", 2, "Only the support vectors")
def test_only_support_vectors_listen_to_the_labels(step):
    before, after = (drawn.network(scene).model for scene in (step.scene, step.reveal))
    counts = [len(drawn.svm(scene).model.support) for scene in (step.scene, step.reveal)]
    assert (plane_of(step.scene).X == plane_of(step.reveal).X).all()
    assert (before.centers == after.centers).all()
    assert before.weights != pytest.approx(after.weights)
    assert says(step, "from {} to {}".format(*counts))


@about("centers-against-support-vectors", 3, "About nine times in ten")
def test_the_svm_usually_wins(step):
    played = contests.results(step.reveal).items
    assert drawn.svm(step.scene).e_out < drawn.network(step.scene).e_out
    assert says(step, f"{len(played)} fresh")
    assert 0.87 < tally(played).wins(0).value < 0.95
    assert tally(played).wins(1).value > 0.02


def groups(scene):
    """For each of two clusters, the people in it."""
    labels = runs.run_of(scene).labels
    return {frozenset(np.flatnonzero(labels == k)) for k in range(2)}


def split(values, at):
    return {frozenset(np.flatnonzero(values < at)), frozenset(np.flatnonzero(values > at))}


@about("units", 1, "Split by salary instead")
def test_units_matter(step):
    age, salary = np.transpose(step.scene.sample.points)
    assert np.array_equal(step.reveal.sample.points, np.column_stack([age, 1000 * salary]))
    assert len(age) == 16
    assert groups(step.scene) == split(age, 40)
    assert groups(step.reveal) == split(salary, 42)


@about("units", 2, "No, the units cancel")
def test_standardising_cancels_the_units(step):
    age, salary = np.transpose(step.reveal.sample.points)
    in_thousands = step.reveal.edited({"points": np.column_stack([age, salary / 1000]).tolist()})
    assert plane_of(in_thousands).points == pytest.approx(plane_of(step.reveal).points)
    assert groups(step.reveal) == groups(in_thousands) == split(age, 40)


@about("units", 3)
def test_gamma_goes_with_the_square_of_the_spread(step):
    spread = plane_of(step.scene).spread
    assert len(drawn.svm(step.scene).model.support) == len(step.scene.sample.points)
    assert spread == pytest.approx(20, abs=0.5)
    assert judge(step, step.scene.edited({"gamma": step.scene.models.gamma / spread**2})).solved


@pytest.mark.slow
@about("validation", 1, "Higher")
def test_the_best_validation_error_flatters(step):
    def errors(scene):
        found = sweeps.Sweep(scene)
        return found.cells["svm"][found.best["svm"]].e_out, testing.errors(found)["svm"]

    found = sweeps.Sweep(step.scene)
    validated, tested = errors(step.reveal)
    assert (found.validation.folds, len(found.cells["svm"])) == (5, 400)
    assert found.grid[found.best["svm"]] == (step.scene.models.gamma, step.scene.models.C)
    assert not testing.errors(found)
    assert says(step, f"scores {percent(validated)}")
    assert says(step, f"It is {percent(tested)}")

    # Nor is this sample a fluke, even with far fewer cells to be lucky in.
    coarse = {"grid_widths": "0.1, 0.3, …, 30", "grid_C": "0.1, 1, …, 1000"}
    validated, tested = np.transpose([errors(step.reveal.edited({**coarse, "seed": n})) for n in range(30)])
    assert np.mean(tested > validated) > 0.6
    assert np.mean(tested - validated) > 0.01


@pytest.mark.slow
@about("validation", 2)
def test_the_irises_map_never_sees_the_test_set(step):
    plane, found = plane_of(step.scene), sweeps.Sweep(step.scene)
    flipped = step.scene.edited({**plane.explicit, "test_labels": -plane.y_test})
    assert (len(plane.y), len(plane.y_test)) == (100, 50)
    assert sweeps.Sweep(flipped).cells["svm"] == found.cells["svm"]
    assert (
        sum(cell.e_out <= found.cells["svm"][found.best["svm"]].e_out + 0.01 for cell in found.cells["svm"])
        > 50
    )
    assert len({sweeps.Sweep(step.scene.edited({"folds": n})).best["svm"] for n in (2, 3, 5)}) > 1
