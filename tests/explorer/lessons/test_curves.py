"""What each step of the lesson on curves says, against the solver."""

import numpy as np
import pytest

from explorer.lessons.measures import MEASURES
from explorer.lessons.tasks import MOVED, judge
from explorer.views.compare.curves.regressions import network_of, points_of, svr_of
from tests.explorer.lessons.claims import about, says


@about("curves", 1)
def test_four_bumps_fit_once_they_stand_on_the_hills_and_valleys_that_lloyd_cannot_see(step):
    assert network_of(step.scene).training_error > 0.4
    assert np.sign(network_of(step.solution).model.weights).tolist() == [1, -1, 1, -1]
    level = step.scene.edited({"curve": [(x, 0) for x, _ in points_of(step.scene).points]})
    assert network_of(level).model.centers == pytest.approx(network_of(step.scene).model.centers)


@about("curves", 1)
def test_the_task_is_not_solved_by_moving_or_holding_out_a_point(step):
    explicit = step.solution.edited(points_of(step.scene).explicit)
    assert judge(step, explicit).solved
    assert judge(step, explicit.edited({"curve": [(-1, 1), *explicit.curve.points[1:]]})).reason == MOVED
    assert judge(step, explicit.edited({"curve_held": [1, *explicit.curve.held[1:]]})).reason == MOVED


@about("curves", 2, "Training falls, test rises")
def test_thirty_bumps_lower_the_training_error_and_double_the_held_out_error(step):
    few, many = network_of(step.scene), network_of(step.reveal)
    assert (len(few.model.centers), len(many.model.centers)) == (9, 30)
    assert says(step, f"from {few.training_error:.3f} to {many.training_error:.3f}")
    assert many.test_error / few.test_error == pytest.approx(2, abs=0.1)


@about("curves", 3, "Fewer")
def test_a_tube_twice_as_wide_has_fewer_support_vectors_and_the_other_points_could_go(step):
    narrow, wide = svr_of(step.scene), svr_of(step.reveal)
    assert wide.model.epsilon == 2 * narrow.model.epsilon
    assert says(step, f"were {len(narrow.model.support)}, and now there are {len(wide.model.support)}")
    kept = [point for point in points_of(step.scene).points if point[0] in wide.model.support_vectors]
    alone = svr_of(step.reveal.edited({"curve": kept, "curve_held_every": 0, "C_curve": wide.model.C}))
    assert alone.h == pytest.approx(wide.h)


@about("curves", 4, "The network's")
def test_a_wild_point_pulls_the_network_further_until_c_is_raised(step):
    def pull(fit, **settings):
        before, after = (fit(scene.edited(settings)).model for scene in (step.scene, step.reveal))
        return (after.decision_function([0]) - before.decision_function([0]))[0]

    assert pull(network_of) > 4 * pull(svr_of) > 0
    assert svr_of(step.reveal).model.alpha[10] == step.scene.curve.C
    assert pull(svr_of, C_curve=1000) > 2 * pull(svr_of)
    assert max(MEASURES[name].of(step.scene, step.scene) for name in ("network_miss", "svr_miss")) < 0.1
